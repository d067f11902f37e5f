import { describe, expect, test } from "vitest";
import { EARTH } from "../../src/engine/time/earth";
import { Character, DAY, HOUR, MINUTE, drug } from "../support/character";
import { addict, count, daysEnded, hoursPassed, hyperleaf, measured, tally, timed, types } from "./support";

// A tally is hours passed, days ended and nights slept.

describe("world time", () => {
  test("passes on the record, and each midnight ends a day", () => {
    const character = measured(9);
    expect(tally(character.advance(15 * HOUR - 1))[1]).toBe(0);
    expect(tally(character.advance(1))).toEqual([15, 1, 0]);
    expect(tally(character.advance(3 * DAY))).toEqual([87, 4, 3]);
  });

  test("runs onset, duration and crash in order, each at its own time", () => {
    const slow = timed({ onset: "10 minutes", crash: { conditions: ["fatigued"] }, crashDuration: "2 hours" });
    const { last } = new Character({ world: 9 * HOUR }).dose(slow).advance(5 * HOUR);
    expect(last.map(({ type, at }) => [type, at / MINUTE - 9 * 60])).toEqual([
      ["active", 10],
      ["woreOff", 70],
      ["crash", 70],
      ["crashOver", 190],
    ]);
  });

  test("starts a redose before it ends the dose that runs out at that instant", () => {
    const slow = timed({ onset: "10 minutes", crash: { damage: "5" } });
    const character = new Character().dose(slow).advance(HOUR).dose(slow);
    expect(types(character.advance(10 * MINUTE).last)).toEqual(["renewed"]);
  });

  test("lets no second crash cut the first one short", () => {
    const twice = timed({ duration: "1 minute", crash: { conditions: ["fatigued"] }, crashDuration: "1d6 hours" });
    const character = new Character().force("crashDuration", 6, 1).dose(twice).advance(MINUTE);
    expect(count(character.dose(twice).advance(MINUTE), "crash")).toBe(2);
    expect(character.status.drugs.timed).toMatchObject({ phase: "crash", remaining: 6 * HOUR - MINUTE });
  });

  test("stores nothing while nothing falls due, and still shows the time left", () => {
    const character = new Character().dose(timed({}));
    const { record } = character;
    expect(character.advance(59 * MINUTE).record).toBe(record);
    expect(character.status.drugs.timed.remaining).toBe(MINUTE);
  });

  test.each(["tracks-hyperleaf", "severity-overtime", "habit-morphine", "craving-heroin", "dependency-morphine"])(
    "gives an addict of %s the same record in one 30-day jump as in 720 hours",
    (id) => {
      const [jumped, stepped] = [1, 2].map(() => {
        const character = new Character({ profile: { fortitude: 8, will: 4 } });
        return character.order({ type: "setStage", drug: drug(id), stage: 2 }).dose(drug(id));
      });
      jumped.advance(30 * DAY);
      for (let hour = 0; hour < 720; hour++) stepped.advance(HOUR);
      expect(jumped.events.length).toBeGreaterThan(8);
      expect([stepped.events, stepped.status]).toEqual([jumped.events, jumped.status]);
    },
  );
});

describe("calendars", () => {
  const short = { ...EARTH, day: 20 * HOUR };

  test.each([
    ["a 20-hour day", short, 19 * HOUR, 20 * HOUR],
    ["a new year", EARTH, 365 * DAY - HOUR, 365 * DAY],
    ["a world that starts at 18:00", { ...EARTH, offset: 18 * HOUR }, 0, 6 * HOUR],
    ["hours of 100 minutes", { ...EARTH, minute: 100, hour: 10_000, day: 100_000 }, 90_000, 100_000],
    ["a day too short for 08:00", { ...EARTH, day: 6 * HOUR }, HOUR, 6 * HOUR],
    ["time before the epoch", EARTH, -DAY - HOUR, -DAY],
  ])("with %s end exactly one day at midnight", (_, calendar, world, midnight) => {
    const character = addict({ calendar, world });
    expect(daysEnded(character.advance(midnight - world - 1))).toBe(0);
    expect(daysEnded(character.advance(1))).toBe(1);
    expect(daysEnded(character.advance(calendar.day - 1))).toBe(1);
    expect(daysEnded(character.advance(9 * calendar.day + 1))).toBe(11);
  });

  test("end each day once when world time has fractions", () => {
    for (let tenths = 1; tenths < 40; tenths++) {
      const character = addict({ world: 9 * HOUR + tenths / 10, calendar: { ...EARTH, offset: tenths } });
      for (let day = 0; day < 3; day++) character.advance(DAY + 0.1);
      expect(daysEnded(character)).toBe(3);
    }
  });

  test("set the length of a drug's day, and of a long rest's", () => {
    const character = measured(0, { calendar: short }).dose(timed({ duration: "2 days" }));
    expect(character.status.drugs.timed.remaining).toBe(40 * HOUR);
    expect(tally(character.rest().rest())).toEqual([40, 2, 2]);
  });
});

describe("sleep without a rest", () => {
  test("is counted at 08:00", () => {
    const character = measured(22);
    expect(tally(character.advance(10 * HOUR - 1))[2]).toBe(0);
    expect(tally(character.advance(1))[2]).toBe(1);
  });

  test.each([
    ["dose", (character: Character) => character.dose(timed({}))],
    ["round", (character: Character) => character.round(1).round(2).endCombat()],
  ])("is lost to a %s after midnight, but not to one before", (_, wake) => {
    expect(tally(wake(measured(22).advance(HOUR)).advance(10 * HOUR))[2]).toBe(1);
    const woken = wake(measured(22).advance(9 * HOUR));
    expect(tally(woken.advance(2 * HOUR))[2]).toBe(0);
    expect(tally(woken.advance(DAY))[2]).toBe(1);
  });

  test("is lost to a combat that is still going on", () => {
    expect(
      tally(
        measured(22)
          .advance(4 * HOUR)
          .round(1)
          .advance(7 * HOUR),
      )[2],
    ).toBe(0);
  });
});

describe("the GM's buttons", () => {
  test("End scene passes its time as credit, and ends an encounter's drug", () => {
    const character = measured(13).dose(timed({ duration: "1 encounter" }));
    character.order({ type: "endScene", seconds: HOUR });
    expect([hoursPassed(character), types(character.last)]).toEqual([1, ["woreOff"]]);
    expect(hoursPassed(character.advance(90 * MINUTE))).toBe(1.5);
  });

  test("End day is played live though it is over a day, and a longer advance is not", () => {
    const unattended = (hours: number) => {
      const character = addict({ world: HOUR });
      const seen = new Set();
      character.roller = (_ask, skip) => void seen.add(skip);
      character.reading = { world: (1 + hours) * HOUR };
      character.order({ type: "tick", attended: true });
      return [...seen];
    };
    expect([unattended(31), unattended(100)]).toEqual([[false], [true]]);
  });

  test("End game session rolls what is owed, once, and passes no time", () => {
    const character = measured(13).dose(timed({}, { habit: 1 }));
    character.order({ type: "endSession" }).order({ type: "endSession" });
    expect([count(character, "habit"), hoursPassed(character)]).toEqual([1, 0]);
  });

  test("a waiting onset is skipped without passing time", () => {
    const character = measured(13).dose(timed({ onset: "30 minutes" }));
    character.order({ type: "skipOnset", drug: "timed" });
    expect(character.status.drugs.timed).toMatchObject({ phase: "active", remaining: HOUR });
    expect(hoursPassed(character)).toBe(0);
    expect(() => character.order({ type: "skipOnset", drug: "timed" })).toThrow("unavailable");
  });
});

describe("a day's end", () => {
  const linesOf = (character: Character) => types(character.advance(14 * HOUR).advance(HOUR).last);

  test("gives a line to a user, and none to anyone else", () => {
    const character = new Character().force("addiction", 20).dose(hyperleaf);
    expect(linesOf(character)).toEqual(["dayUsed"]);
    expect(linesOf(character.advance(9 * HOUR))).toEqual([]);
  });

  test("tells an addict who used that there is no save", () => {
    expect(linesOf(new Character().force("addiction", 1).dose(hyperleaf))).toEqual(["usedToday"]);
  });

  test.each(["habit-morphine", "craving-alcohol", "dependency-morphine"])("gives a line to an addict of %s", (id) => {
    expect(linesOf(new Character().order({ type: "setStage", drug: drug(id), stage: 1 }))).toEqual(["dayWithout"]);
  });

  test("does not say that an addict went without when they took another drug of the family", () => {
    const character = new Character().order({ type: "setStage", drug: drug("habit-strong-drink"), stage: 1 });
    expect(linesOf(character.dose(drug("habit-deepdelver-brandy")))).toEqual(["dayUsed"]);
  });
});

describe("a paused character", () => {
  test("passes no time, rests or rounds, and goes on from where they were", () => {
    const character = measured(13).advance(HOUR).order({ type: "pause", paused: true });
    character
      .advance(10 * DAY)
      .rest()
      .round(1)
      .round(9)
      .endCombat()
      .order({ type: "endScene", seconds: HOUR });
    expect(() => character.dose(hyperleaf)).toThrow("paused");
    expect(tally(character.order({ type: "pause", paused: false }))).toEqual([1, 0, 0]);
    expect(tally(character.advance(10 * HOUR))).toEqual([11, 1, 0]);
  });
});
