import { describe, expect, test } from "vitest";
import { Character, HOUR, MINUTE } from "../support/character";
import { count, hp, hyperleaf, prompted, rush, timed } from "./support";

const tenRounds = timed({ duration: "10 rounds" });
const left = (character: Character, id = "timed") => character.status.drugs[id].remaining;

/** Moves to a round as a system does whose rounds move the world clock. */
function clockedRound(character: Character, round: number, options = {}) {
  const world = character.reading.world + 6 * (round - (character.reading.combat?.round ?? 1));
  character.reading = { ...character.reading, world };
  return character.round(round, { roundSeconds: 0, ...options });
}
const SYSTEMS = [
  ["leave the clock alone", (character: Character, round: number, options = {}) => character.round(round, options)],
  ["move the clock", clockedRound],
] as const;

describe.each(SYSTEMS)("where rounds %s", (_, go) => {
  test("a round counts once, and is stored only when something falls due", () => {
    const character = go(new Character(), 1).dose(tenRounds);
    const { record } = character;
    for (let round = 2; round <= 10; round++) expect(left(go(character, round))).toBe(66 - 6 * round);
    expect(character.record).toBe(record);
    expect(count(go(character, 11), "woreOff")).toBe(1);
  });

  test("a drug that outlasts the combat ends once, on time by the world clock", () => {
    const character = go(go(new Character(), 1).dose(tenRounds), 5);
    character.reading = { ...character.reading, combat: { ...character.reading.combat, ended: true } };
    character.order({ type: "tick" }).reading = { world: character.reading.world };
    expect(left(character.advance(35))).toBe(1);
    expect(count(character.advance(1).advance(HOUR), "woreOff")).toBe(1);
  });

  test("stepping past a drug's end, back and on again keeps the time left right, and crashes once", () => {
    const character = go(new Character(), 1).dose(rush);
    const seen = [2, 3, 4, 3, 2, 3, 4, 5].map((round) => [left(go(character, round), "rush"), hp(character)]);
    expect(seen.map(([time]) => time)).toEqual([12, 6, null, 6, 12, 6, null, null]);
    expect(seen.map(([, hp]) => hp)).toEqual([50, 50, 45, 50, 50, 50, 45, 45]);
  });

  test("stepping back past the dose and on again changes nothing", () => {
    const character = go(go(new Character(), 1), 4).dose(rush);
    const { record } = character;
    expect([3, 2, 3, 4, 5].map((round) => left(go(character, round), "rush"))).toEqual([18, 18, 18, 18, 12]);
    expect(character.record).toBe(record);
  });

  const [BEFORE, OWN, AFTER] = [0, 1, 2].map((turn) => ({ ownTurn: turn === 1, order: { place: 1, turn } }));
  const oneRound = timed({ duration: "1 round" });

  test("a round's drug lasts until the character's turn in the next round", () => {
    const character = go(new Character(), 1, OWN).dose(oneRound);
    const ended = [BEFORE, BEFORE, OWN].map((turn) => count(go(character, 2, turn), "woreOff"));
    expect(ended).toEqual([0, 0, 1]);
  });

  test("at a table that moves by whole rounds, it ends as the next round begins", () => {
    const character = go(new Character(), 1, BEFORE).dose(oneRound);
    expect(count(go(character, 2, BEFORE), "woreOff")).toBe(1);
  });

  test("what waits for a turn ends when the turn is skipped, the next round begins or the combat ends", () => {
    const waiting = () => go(go(new Character(), 1, OWN).dose(oneRound), 2, BEFORE);
    const after = [go(waiting(), 2, AFTER), go(waiting(), 3, BEFORE), go(waiting(), 2, { ...BEFORE, ended: true })];
    expect(after.map((character) => count(character, "woreOff"))).toEqual([1, 1, 1]);
  });

  test("a drug that ends on a turn brings no chance in that turn", () => {
    const dizzy = timed({ duration: "1 round", drawback: { chances: [{ percent: 100, text: "Stumbles." }] } });
    const character = go(go(go(new Character(), 1, OWN).dose(dizzy), 2, BEFORE), 2, OWN);
    expect(character.last.map(({ type }) => type)).toEqual(["woreOff"]);
  });

  test("an undone chance is not rolled again in that turn, so the dose can be undone too", () => {
    const dizzy = timed({ drawback: { chances: [{ percent: 100, text: "Stumbles." }] } });
    const character = go(go(new Character(), 1, OWN).dose(dizzy), 2, OWN).order({ type: "undo" });
    expect(character.last.map(({ type }) => type)).toEqual(["undone"]);
    expect(go(character, 2, OWN).order({ type: "undo" }).status.drugs).toEqual({});
  });

  test("an ending that waited for their turn comes a round later once it is undone", () => {
    const character = go(new Character(), 1, OWN)
      .dose(timed({ name: "Long", duration: "2 rounds" }))
      .dose(oneRound);
    // The short drug's end is stored as round 3 begins, with the long one's still waiting.
    go(go(character, 3, BEFORE), 3, OWN).order({ type: "undo" });
    expect([left(character, "long"), left(go(character, 4, OWN), "long")]).toEqual([6, null]);
  });

  test("a tracker that is left open before their turn holds nothing back", () => {
    const character = go(go(new Character(), 1, OWN).dose(timed({})), 2, BEFORE).advance(HOUR);
    expect(count(character, "woreOff")).toBe(1);
  });

  test("a turn's chance is rolled once, on the character's own turn, however the combat steps", () => {
    const dizzy = timed({ drawback: { chances: [{ percent: 50, text: "Stumbles." }] } });
    const character = go(new Character().dose(dizzy), 1);
    let rolled = 0;
    character.roller = () => void rolled++;
    for (const round of [2, 2, 3, 2, 1, 2, 3]) go(character, round);
    expect(rolled).toBe(2);
    expect(character.record.history.filter(({ type }: any) => type.startsWith("chance"))).toHaveLength(3);
  });
});

describe("a combat", () => {
  test("takes the length of a round from its reading", () => {
    expect(left(new Character().round(1).dose(timed({})).round(3, { roundSeconds: 10 }))).toBe(HOUR - 20);
  });

  test("fires nothing on another's turn", () => {
    const dizzy = timed({ drawback: { chances: [{ percent: 100, text: "Stumbles." }] } });
    const character = new Character().dose(dizzy).round(1, { ownTurn: false });
    expect([count(character, "chance"), count(character.round(1), "chance")]).toEqual([0, 1]);
  });

  test("counts its rounds once though its end is heard twice", () => {
    const character = new Character().dose(tenRounds).round(5, { ended: true }).round(5, { ended: true });
    expect(left(character)).toBe(36);
  });

  test("counts its rounds once for someone who leaves and rejoins it", () => {
    const character = new Character().dose(tenRounds).round(5, { ended: true });
    expect([left(character.round(6)), left(character.round(7, { ended: true }))]).toEqual([30, 24]);
  });

  test("that ends while a roll waits still passes its rounds", () => {
    const character = prompted(new Character().round(1).dose(tenRounds)).dose(hyperleaf);
    expect(left(character.round(5).endCombat().answer(20))).toBe(36);
  });

  test("holds an encounter's drug until it ends, if it starts within 10 minutes", () => {
    const dosed = () => new Character().dose(timed({ duration: "1 encounter" }));
    const fighter = dosed()
      .advance(9 * MINUTE)
      .round(1)
      .round(500);
    expect([count(fighter, "woreOff"), count(fighter.endCombat(), "woreOff")]).toEqual([0, 1]);
    expect(count(dosed().advance(10 * MINUTE), "woreOff")).toBe(1);
  });
});

describe("an encounter's drug", () => {
  const fighting = () =>
    new Character()
      .round(1)
      .dose(timed({ duration: "1 encounter" }))
      .round(2);

  test("ends with a fight that is over in less than 10 minutes", () =>
    expect(count(fighting().endCombat(), "woreOff")).toBe(1));

  test("ends with a fight that was deleted while nobody was there to hear of it", () => {
    const character = fighting();
    character.reading = { world: character.reading.world };
    expect(count(character.advance(0), "woreOff")).toBe(1);
  });

  test("shows no time left while the fight holds it", () => expect(left(fighting())).toBeNull());

  test("lasts through a fight of two hours, though its rounds are not stored as they pass", () => {
    const character = fighting();
    for (let round = 3; round < 15; round++) character.advance(10 * MINUTE).round(round);
    expect([count(character, "woreOff"), count(character.advance(HOUR), "woreOff")]).toEqual([0, 1]);
  });
});

test("a turn's chance is rolled on a d100", () => {
  const character = new Character().dose(timed({ drawback: { chances: [{ percent: 25, text: "Stumbles." }] } }));
  const dice: object[] = [];
  character.roller = ({ formula }) => void dice.push(formula);
  character.round(1);
  expect(dice).toEqual([{ dice: [{ count: 1, faces: 100 }], constant: 0 }]);
});

test("a change of date in a fight passes none of its rounds again, and repeats no turn", () => {
  const dizzy = timed({ duration: "10 rounds", drawback: { chances: [{ percent: 100, text: "Stumbles." }] } });
  const character = new Character().round(1, { ownTurn: false }).dose(dizzy).round(4);
  character.reading = { ...character.reading, world: 1000 * HOUR };
  character.order({ type: "setDate" });
  expect([left(character.round(4)), count(character, "chance")]).toEqual([42, 1]);
  expect([left(character.round(5)), count(character, "chance")]).toEqual([36, 2]);
});

test("the GM is asked before a crash fells someone as the clock jumps with a tracker still open", () => {
  const character = new Character({ pools: { hp: { value: 3, max: 50 } } }).round(1).dose(rush);
  expect([character.advance(30 * MINUTE).status.pending[0]?.kind, hp(character)]).toEqual(["death", 3]);
});

test("an encounter's drug lasts through a first round that takes half an hour", () => {
  const character = new Character().dose(timed({ duration: "1 encounter" })).round(1);
  expect(count(character.advance(30 * MINUTE), "woreOff")).toBe(0);
});
