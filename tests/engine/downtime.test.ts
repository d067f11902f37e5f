import { describe, expect, test } from "vitest";
import { Character, DAY, HOUR, MINUTE, drug } from "../support/character";
import {
  addict,
  count,
  daysEnded,
  hoursPassed,
  hp,
  hyperleaf,
  measured,
  prompted,
  routine,
  rush,
  timed,
  types,
} from "./support";

const doseHours = ({ events }: Character) => events.filter(({ type }) => type === "dose").map(({ at }) => at / HOUR);

describe("while a roll waits", () => {
  test("doses are refused with the reason, and nothing is spent", () => {
    const character = prompted(new Character({ stock: { [hyperleaf.id]: 2 } })).dose(hyperleaf);
    expect(character.status.pending).toMatchObject([{ kind: "roll" }]);
    expect(() => character.dose(hyperleaf)).toThrow("roll-waiting");
    expect(character.answer(20).context.stock[hyperleaf.id]).toBe(1);
    expect(count(character, "dose")).toBe(1);
  });

  test("time and rests queue, and then pass in their order", () => {
    const character = prompted(measured(13)).dose(hyperleaf);
    character
      .advance(30 * MINUTE)
      .rest("short")
      .advance(3 * HOUR);
    expect(hoursPassed(character)).toBe(0);
    character.answer(20);
    expect(character.last.map(({ type, at }) => [type, at / HOUR])).toEqual([
      ["check", 13],
      ["rest", 13.5],
      ["woreOff", 14],
    ]);
    expect(hoursPassed(character)).toBe(3.5);
  });

  test("each queued rest waits for its own rolls", () => {
    const character = prompted(addict()).rest().rest().rest();
    let answers = 0;
    for (; character.record.waiting; answers++) character.answer(1);
    expect([answers, daysEnded(character)]).toEqual([6, 3]);
  });

  test("an answer counts once, and must be a whole number", () => {
    const character = prompted(new Character()).dose(hyperleaf);
    const { id } = character.record.waiting;
    expect(() => character.answer(1.5)).toThrow("bad-number");
    expect(() => character.answer(20).order({ type: "answer", id, value: 1 })).toThrow("not-waiting");
  });

  test("a skip of over a day rolls by itself, and a day does not", () => {
    expect(prompted(addict()).advance(DAY).record.waiting).not.toBeNull();
    expect(prompted(addict()).advance(DAY + 1).record.waiting).toBeNull();
  });
});

describe("a routine", () => {
  test("takes a dose at 08:00 each day while the stash lasts", () => {
    const character = routine(new Character(), timed({}), 3).advance(10 * DAY);
    expect(doseHours(character)).toEqual([32, 56, 80]);
    expect([character.context.stock.timed, count(character, "stashEmpty"), character.state.routine]).toEqual([
      0,
      1,
      null,
    ]);
  });

  test("can take several doses, some days apart", () => {
    const character = routine(new Character(), timed({}), 9, { doses: 2, everyDays: 3 }).advance(6 * DAY);
    expect(doseHours(character)).toEqual([32, 32, 104, 104]);
  });

  test("takes one dose for a morning that comes by both a rest and the clock", () => {
    const character = routine(new Character({ world: 22 * HOUR }), timed({}), 9);
    expect(doseHours(character.rest().advance(12 * HOUR))).toEqual([30]);
  });

  test.each([
    ["the clock", (character: Character) => character.advance(DAY)],
    ["a rest", (character: Character) => character.rest("long", { seconds: DAY })],
    ["a rest after midnight", (character: Character) => character.advance(17 * HOUR).rest()],
  ])("comes before a deadline at that instant, by %s", (_, passDay) => {
    const allDay = timed({ duration: "1 day", crash: { damage: "5" } });
    const character = passDay(routine(new Character({ world: 8 * HOUR }).dose(allDay), allDay, 9));
    expect([doseHours(character), count(character, "renewed"), hp(character)]).toEqual([[8, 32], 1, 50]);
  });

  test("is doubled for a Tolerant user", () => {
    const character = new Character().order({ type: "setStage", drug: timed({}), stage: 1 });
    expect(doseHours(routine(character, timed({}), 9).advance(DAY))).toEqual([32, 32]);
  });

  test("waits while they are unconscious", () => {
    const draught = timed({ name: "Draught", duration: "26 hours", drawback: { conditions: ["unconscious"] } });
    const character = routine(new Character().dose(draught), timed({}), 9).advance(2 * DAY);
    expect(doseHours(character)).toEqual([9, 35, 56]);
  });
});

describe("nobody dies off screen", () => {
  const dying = () => routine(measured(9), hyperleaf, 20).advance(20 * DAY);

  test("a step that would kill pauses just short of it, and asks the GM", () => {
    const character = routine(new Character(), hyperleaf, 20, { doses: 5 }).advance(20 * DAY);
    expect(character.status.pending).toMatchObject([{ kind: "death" }]);
    expect(character.status.drugs[hyperleaf.id].poison).toBe(4);
    expect(() => character.dose(rush)).toThrow("death-waiting");
  });

  test("a death that is allowed stops the character's time", () => {
    const character = dying().answer(1);
    const [hours, { record }] = [hoursPassed(character), character];
    expect(character.conditions).toContain("dead");
    expect([hoursPassed(character.advance(DAY).rest()), character.record]).toEqual([hours, record]);
    expect(() => character.dose(rush)).toThrow("dead");
  });

  test("sparing stops the routine, and the rest of the skip plays out", () => {
    const character = dying().answer(0);
    expect([character.state.routine, character.status.pending]).toEqual([null, []]);
    expect([hoursPassed(character), daysEnded(character)]).toEqual([480, 20]);
  });

  test("sparing holds for the rest of that skip, and no longer", () => {
    const character = new Character({ profile: { fortitude: -20 } }).order({
      type: "setStage",
      drug: hyperleaf,
      stage: 6,
    });
    character.advance(10 * DAY).answer(0);
    expect([count(character, "recovery"), count(character, "spared")]).toEqual([10, 1]);
    expect(character.status.drugs[hyperleaf.id].stage).toBe(6);
    expect(character.advance(DAY).status.pending).toMatchObject([{ kind: "death" }]);
  });

  test.each([
    [1, 0],
    [0, 1],
  ])("damage that would reach 0 HP in a skip waits, and an answer of %i leaves %i HP", (answer, left) => {
    const character = routine(new Character({ pools: { hp: { value: 15 } } }), rush, 9).advance(9 * DAY);
    expect([hp(character), character.status.pending[0].kind]).toEqual([5, "death"]);
    expect([hp(character.answer(answer)), character.context.stock.rush]).toEqual([left, 6]);
  });

  test("a second fatal step in the skip in which the GM spared them asks nothing and does not kill", () => {
    const fatal = (name: string, duration: string) => timed({ name, duration, crash: { damage: "60" } });
    const character = new Character().dose(fatal("First", "1 hour")).dose(fatal("Second", "2 days"));
    character.advance(3 * DAY).answer(0);
    expect([hp(character), count(character, "woreOff"), character.status.pending]).toEqual([1, 2, []]);
  });

  test("a dose of several stops at the one from which the GM spared them", () => {
    const character = new Character({ stock: { [hyperleaf.id]: 9 } }).dose(hyperleaf, { doses: 9 });
    const taken = count(character, "dose");
    expect([count(character.answer(0), "dose"), character.context.stock[hyperleaf.id]]).toEqual([taken, 9 - taken]);
    expect(taken).toBeLessThan(9);
  });

  test("damage in combat does not wait", () => {
    const character = new Character({ pools: { hp: { value: 5 } } }).round(1).dose(rush).round(4);
    expect([hp(character), character.status.pending]).toEqual([0, []]);
  });
});

describe("a century", () => {
  const CENTURY = 36_525 * DAY;

  /** The work done is counted in rolls, which are the same on any machine. */
  function rollsIn(character: Character) {
    let rolls = 0;
    character.roller = ({ kind }) => (kind === "death" ? 0 : void rolls++);
    character.advance(CENTURY);
    expect(character.record.state.clock.world).toBe(character.reading.world);
    return rolls;
  }

  test("costs nothing once a character is clean", () => {
    const character = new Character({ profile: { fortitude: 30 } }).order({
      type: "setStage",
      drug: hyperleaf,
      stage: 2,
    });
    expect([rollsIn(character), character.status.drugs]).toEqual([6, {}]);
  });

  test("leaps to a deadline in the middle of it", () => {
    const character = new Character().dose(timed({ duration: "20000 days" })).advance(CENTURY);
    expect(character.last.at(-1)).toMatchObject({ type: "woreOff", at: 9 * HOUR + 20_000 * DAY });
  });

  test("rolls every day for an addict who never recovers", () => {
    expect(rollsIn(addict())).toBe(2 * 36_525);
  });

  test("takes every dose of a routine", () => {
    expect(routine(new Character(), timed({}), 40_000).advance(CENTURY).context.stock.timed).toBe(3475);
  });

  test("is cut short, and says so, where a roll falls due every 10 minutes", () => {
    const rules = { potency: 0, addictionModifier: 0, interval: "10 minutes" };
    const character = new Character().order({
      type: "setStage",
      drug: drug({ name: "X", ruleset: "craving", rules }),
      stage: 1,
    });
    expect(rollsIn(character)).toBeLessThan(260_000);
    expect(types(character.last.slice(-1))).toEqual(["skipCut"]);
  });
});

describe("a rest", () => {
  test("of a week rolls by itself, and one of a day waits for the player", () => {
    const waits = (seconds: number) => prompted(addict()).rest("bed", { seconds }).record.waiting !== null;
    expect([waits(7 * DAY), waits(DAY)]).toEqual([false, true]);
  });

  test("that is queued waits for the rolls of the time before it", () => {
    const character = prompted(measured(23))
      .dose(hyperleaf)
      .advance(2 * HOUR)
      .rest("short")
      .answer(20);
    expect([count(character, "rest"), character.record.queue.length]).toEqual([0, 1]);
    expect(hoursPassed(character.answer(1).answer(1))).toBe(3);
  });
});

test("an answer passes time only as far as a clock that has gone back since the question", () => {
  const character = prompted(measured(23))
    .advance(5 * HOUR)
    .advance(-3 * HOUR);
  expect(hoursPassed(character.answer(1).answer(1))).toBe(2);
});

test("an answer after a rewind leaves the later days their dice", () => {
  const character = addict().advance(3 * DAY);
  const first = character.checks();
  character.advance(-3 * DAY);
  // A new roll that the saved dice do not cover.
  prompted(character).order({ type: "setStage", drug: hyperleaf, stage: 1 }).advance(DAY).answer(20);
  character.roller = ({ check }) => (check.name === "recovery" ? 20 : expect.fail("rolled again"));
  const hopeless = (checks: any[]) => checks.filter(({ name }) => name.startsWith("recovery-"));
  expect(hopeless(character.advance(2 * DAY).checks())).toEqual(hopeless(first));
});

test("of time that passed unseen, only so much is played, and the rest changes the date", () => {
  const character = addict({ world: 12 * HOUR });
  character.reading = { world: 12 * HOUR + 100 * DAY };
  character.order({ type: "tick", maxOverdue: 3 * DAY });
  // The first midnight is due, and three days more are allowed.
  expect([daysEnded(character), count(character, "skipCut"), daysEnded(character.advance(DAY))]).toEqual([4, 1, 5]);
});

test("End scene passes no time for someone paused, and is stored for anyone else", () => {
  const scene = (character: Character) => hoursPassed(character.order({ type: "endScene", seconds: HOUR }));
  expect([scene(measured(9)), scene(measured(9).order({ type: "pause", paused: true }))]).toEqual([1, 0]);
});
