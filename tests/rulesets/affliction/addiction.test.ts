import { describe, expect, test } from "vitest";
import { Character, DAY, drug as valid } from "../../support/character";
import { CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS, staged, statusOf } from "./support";

const WEEK = 7 * DAY;
const drug = staged({});
const addict = (stage: number, of = drug) => new Character().order({ type: "setStage", drug: of, stage });
const stageOf = (character: Character) => statusOf(character).stage;

test("the rulings' example", () => {
  const character = new Character().force("addiction", 13).dose(drug);
  expect([stageOf(character.advance(DAY - 1)), stageOf(character.advance(1))]).toEqual([0, 1]);
  expect(character.conditions).toEqual(["fatigued"]);

  character.force("addiction", 4).dose(drug);
  expect([statusOf(character), character.conditions]).toMatchObject([{ stage: 3, withdrawal: false }, []]);
  expect(character.advance(DAY).conditions).toEqual(["drained 1", "fatigued", "sickened 1"]);

  // Each of these stages takes 1 off the save.
  character.force("recovery", 4, 15, 25).advance(WEEK - DAY);
  const after = [stageOf(character), stageOf(character.advance(WEEK)), stageOf(character.advance(WEEK))];
  expect(character.checks("recovery").map(({ total }: any) => total)).toEqual([3, 14, 24]);
  expect([after, character.conditions]).toEqual([[3, 2, 0], []]);

  expect(stageOf(character.force("addiction", 13).dose(drug).advance(DAY))).toBe(4);
  expect(character.conditions).toEqual(["drained 2", "fatigued", "sickened 2", "stupefied 2"]);
});

test("the addiction save is rolled at its own DC, even if the drug is resisted", () => {
  const character = new Character().force("initial", SUCCESS).dose(staged({ addictionDc: 19 }), { unwilling: true });
  expect(character.checks().map(({ name, dc }: any) => [name, dc])).toEqual([
    ["initial", 14],
    ["addiction", 19],
  ]);
});

test.each([
  [{ fortitude: 13 }, 1, 1],
  [{ fortitude: 0 }, 1, 2],
  [{ fortitude: -10 }, 20, 0],
])("with %j, a natural %i leaves stage %i", (profile, face, stage) => {
  const character = new Character({ profile }).force("addiction", face).dose(drug).advance(DAY);
  expect(statusOf(character)?.stage ?? 0).toBe(stage);
});

test("failures during the day's onset count from the highest stage reached before it", () => {
  const character = new Character().force("addiction", FAILURE, FAILURE, FAILURE).dose(drug, { doses: 3 });
  expect(stageOf(character.advance(DAY))).toBe(1);
});

test("a successful save with a dose lowers nothing, and the dose does not restart the week", () => {
  const character = addict(2).advance(6 * DAY);
  expect(stageOf(character.force("addiction", CRITICAL_SUCCESS).dose(drug))).toBe(2);
  expect(character.advance(DAY).checks("recovery")).toHaveLength(1);
});

test("a cap holds", () => {
  const capped = staged({ maxStage: 1 });
  expect(stageOf(addict(1, capped).force("addiction", CRITICAL_FAILURE).dose(capped))).toBe(1);
});

test.each([
  [[SUCCESS], 3],
  [[SUCCESS, SUCCESS], 2],
  [[SUCCESS, FAILURE, SUCCESS], 3],
  [[CRITICAL_SUCCESS], 2],
  [[SUCCESS, SUCCESS, SUCCESS], 2],
])("a virulent addiction at stage 3, after weekly saves of %j, is at %i", (rolls, stage) => {
  const character = addict(3, staged({ virulent: true })).force("recovery", ...rolls);
  expect(stageOf(character.advance(rolls.length * WEEK))).toBe(stage);
});

test("the highest stage outlasts a cure, until the GM forgets it", () => {
  const cured = () => addict(2).order({ type: "cure", drug: "test" }).force("addiction", FAILURE);
  expect(cured().conditions).toEqual([]);
  expect(stageOf(cured().dose(drug).advance(DAY))).toBe(3);
  expect(stageOf(cured().act("affliction", "forget", drug).dose(drug).advance(DAY))).toBe(1);
});

test("drugs of one family feed and suppress one addiction", () => {
  const [ale, wine] = ["Ale", "Wine"].map((name) => staged({}, { name, family: "drink" }));
  const character = addict(1, ale).force("addiction", FAILURE).dose(wine);
  expect(character.status.drugs.ale).toMatchObject({ stage: 2, withdrawal: false });
});

describe("treatment", () => {
  const weeklyTotals = (character: Character) => character.checks("recovery").map(({ total }: any) => total);

  test.each([
    [CRITICAL_SUCCESS, 4],
    [SUCCESS, 2],
    [FAILURE, 0],
    [CRITICAL_FAILURE, -2],
  ])("Treat Disease with a %i gives the next save %i, and cannot be tried twice", (roll, bonus) => {
    const character = addict(1).force("treatDisease", roll).act("affliction", "treatDisease", drug);
    expect(() => character.act("affliction", "treatDisease", drug)).toThrow();
    expect(weeklyTotals(character.force("recovery", 5, 5).advance(2 * WEEK))).toEqual([5 - 1 + bonus, 5 - 1]);
  });

  test("a suppressant lifts the symptoms for a day, and helps a save made in it", () => {
    const character = addict(2).advance(WEEK - DAY / 2);
    character.act("affliction", "suppressant", drug, { grade: "greater" }).force("recovery", 5, 5);
    expect(character.conditions).toEqual([]);
    expect(character.advance(DAY).conditions).toEqual(["fatigued", "sickened 1"]);
    expect(weeklyTotals(character.advance(WEEK))).toEqual([5 + 3, 5 - 1]);
  });

  test("a suppressant of the drug's own level does nothing", () => {
    const character = addict(1, staged({ level: 6 })).act("affliction", "suppressant", drug, { grade: "moderate" });
    expect(character.conditions).toEqual(["fatigued"]);
  });

  test("any cure that lifts withdrawal suppresses it too", () => {
    const benefit = { cures: [{ ends: "withdrawal" }] };
    const character = addict(2).dose(valid({ name: "Tonic", ruleset: "plain", duration: "1 day", benefit }));
    expect([character.conditions, statusOf(character).withdrawal]).toEqual([[], false]);
  });
});

test("someone immune to disease makes no addiction save", () => {
  const character = new Character({ profile: { game: { others: [{ stat: "immunity.disease" }] } } });
  expect(character.dose(drug).checks()).toEqual([]);
});

test("someone who makes no addiction checks rolls no recovery, and keeps the stage that the GM set", () => {
  const character = new Character({ addictive: false }).order({ type: "setStage", drug, stage: 2 }).advance(2 * WEEK);
  expect([character.checks(), stageOf(character)]).toEqual([[], 2]);
});

test("a failure after one success does not lower a virulent addiction", () => {
  const character = addict(1, staged({ virulent: true })).force("recovery", SUCCESS, FAILURE, SUCCESS);
  expect(stageOf(character.advance(3 * WEEK))).toBe(1);
});

test("forgetting the highest stage keeps the present one", () => {
  const character = addict(3).order({ type: "setStage", drug, stage: 1 }).act("affliction", "forget", drug);
  expect(stageOf(character)).toBe(1);
  expect(stageOf(character.force("addiction", FAILURE).dose(drug))).toBe(2);
});

test("Treat Disease adds the healer's Medicine", () => {
  const character = addict(1).force("treatDisease", 10).act("affliction", "treatDisease", drug, { medicine: 7 });
  expect(character.checks("treatDisease")).toMatchObject([{ total: 17, success: true }]);
});

test("a worse stage does not start the week again", () => {
  const character = addict(1)
    .advance(3 * DAY)
    .force("addiction", FAILURE)
    .dose(drug);
  expect([stageOf(character), character.advance(4 * DAY).checks("recovery").length]).toEqual([2, 1]);
});

test("a second failure in the first day neither lowers the coming stage nor puts it off", () => {
  const after = (first: number, second: number) =>
    stageOf(
      new Character()
        .force("addiction", first, second)
        .dose(drug)
        .advance(DAY / 2)
        .dose(drug)
        .advance(DAY / 2),
    );
  expect([after(CRITICAL_FAILURE, FAILURE), after(FAILURE, CRITICAL_FAILURE)]).toEqual([2, 2]);
});

test("a dose in the first day suppresses the stage that then sets in", () => {
  const character = new Character()
    .force("addiction", FAILURE, SUCCESS)
    .dose(drug)
    .advance(DAY / 2)
    .dose(drug);
  expect([character.advance(DAY / 2).conditions, character.advance(DAY / 2).conditions]).toEqual([[], ["fatigued"]]);
});
