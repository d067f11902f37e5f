import { describe, expect, test } from "vitest";
import { chanceOf } from "../../../src/engine/checks/check";
import { readRecord } from "../../../src/engine/record/record";
import { allRulesets, removeRuleset } from "../../../src/engine/rules/ruleset";
import { removedStages, withMoves } from "../../../src/library/house/moves";
import { routineTrial, sittingTrial } from "../../../src/library/house/trial";
import { PRESETS } from "../../../src/rulesets/house/presets";
import { Character, DAY, HOUR, drug } from "../../support/character";
import { houseRule, play, stagesNamed } from "../../support/house-rules";

const penalty = (stat: string, value: number) => ({ modifiers: [{ stat, value }] });
const STAGES = [
  { id: "clean", name: "Clean" },
  { id: "mild", name: "Mild", using: penalty("ac", 1), withdrawal: penalty("rolls", -1) },
  { id: "bad", name: "Bad", withdrawal: { ...penalty("rolls", -3), damage: "2" } },
];

/** A character, and a drug of a rule with these checks. */
function under(checks: object[], more = {}, profile = {}) {
  const dust = drug({
    name: "Dust",
    ruleset: play({ stages: STAGES, checks, ...more }),
    duration: "1 hour",
    rules: { dc: 10 },
  });
  const character = new Character({ profile });
  const at = (stage: number) => character.order({ type: "setStage", drug: dust, stage });
  return { character, dust, at, stage: () => character.status.drugs.dust?.stage ?? 0 };
}
const hook = (more = {}) => ({ name: "addiction", when: "dose", failure: { stages: 1 }, ...more });
const lastCheck = ({ events }: Character) => events.findLast(({ check }) => check).check;

describe("withdrawal", () => {
  test("replaces the stage's effect some time after the drug wears off, until the next dose", () => {
    const { character, dust } = under([hook()], { withdrawal: { delay: "2 hours" } });
    const felt = () => [character.modifier("ac"), character.modifier("rolls"), character.status.drugs.dust.withdrawal];
    character
      .force("addiction", 1, 20)
      .dose(dust)
      .advance(3 * HOUR - 1);
    expect(felt()).toEqual([1, 0, false]);
    character.advance(1);
    expect(felt()).toEqual([0, -1, true]);
    character.dose(dust);
    expect(felt()).toEqual([1, 0, false]);
  });

  test("can wait for a clean day, and does its damage once", () => {
    const { character, dust, at } = under([], { withdrawal: { starts: "cleanDay" } });
    expect(at(2).dose(dust).advance(DAY).modifier("rolls")).toBe(0);
    expect([character.advance(5 * DAY).modifier("rolls"), character.context.pools.hp.value]).toEqual([-3, 48]);
  });

  test("does not start for someone who is being cured", () => {
    const { character, dust, at } = under([]);
    at(2).dose(dust).order({ type: "cure", drug: "dust" });
    expect([character.last.map(({ type }) => type), character.record.state.rules]).toEqual([["stopped", "cured"], {}]);
  });
});

test("an interval counts from the last dose, and the DC keeps within its bounds", () => {
  const dcChanges = [
    { amount: -2, per: "cleanDays" },
    { amount: 5, per: "stage", most: 3 },
  ];
  const { character, dust, at } = under([
    { name: "craving", when: "interval", interval: "1 day", dcChanges, neverBelowBase: true },
  ]);
  expect(
    at(2)
      .advance(20 * HOUR)
      .dose(dust)
      .advance(DAY - 1)
      .checks(),
  ).toEqual([]);
  expect(
    character
      .advance(2 * DAY + 1)
      .checks()
      .map(({ dc }: any) => dc),
  ).toEqual([13, 11, 10]);
});

test("a fatal stage asks the GM, again for someone spared, and a lower stage undoes it", () => {
  const stages = [...stagesNamed("clean"), { id: "end", name: "End", using: { conditions: ["dead"] } }];
  const { character, dust, at } = under([hook({ roll: "none" })], { stages, withdrawal: { starts: "never" } });
  expect(character.force("death", 0).dose(dust).conditions).toEqual([]);
  expect(character.views[0].ruleset.risks!(character.views[0], dust)).toEqual([{ key: "house.risk.lethal" }]);
  expect(character.force("death", 1).dose(dust).conditions).toEqual(["dead"]);
  expect(character.order({ type: "setStage", drug: { ...dust, id: "leaf" }, stage: 0 }).conditions).toEqual(["dead"]);
  expect(at(0).conditions).toEqual([]);
});

describe("dice", () => {
  test.each([
    [false, [10, 9]],
    [true, [10, 11]],
  ])("a formula with under: %s passes and fails at %s", (under_, totals) => {
    const { character, dust } = under([hook({ roll: "formula", formula: "3d6", under: under_, failure: {} })]);
    character.force("addiction", ...totals).dose(dust, { doses: 2 });
    expect(character.checks().map(({ success }: any) => success)).toEqual([true, false]);
  });

  test("a penalty to all rolls hinders a formula either way, unless it reads the sheet", () => {
    const rolled = (check: object) => {
      const { character, at } = under([{ name: "recovery", when: "cleanDay", roll: "formula", ...check }]);
      character.context.profile.rollData = { "stats.grit": -2 };
      const { formula, total } = lastCheck(at(2).force("recovery", 10).advance(DAY));
      return [formula, total];
    };
    expect(rolled({ formula: "3d6" })).toEqual(["3d6", 7]);
    expect(rolled({ formula: "3d6", under: true })).toEqual(["3d6", 13]);
    expect(rolled({ formula: "3d6 + @stats.grit + @none" })).toEqual(["3d6 + -2 + 0", 10]);
  });

  test("the assumed chance moves 5 points with each point of DC", () => {
    const dcChanges = [{ amount: 2, per: "dosesToday" }];
    const chance = (check: object) => {
      const { character, dust } = under([hook({ chance: 60, dcChanges, ...check })]);
      return chanceOf(lastCheck(character.dose(dust)));
    };
    expect(chance({ roll: "buttons" })).toBe(0.5);
    expect(chance({ roll: "formula", formula: "3dp", under: true })).toBe(0.7);
  });

  test("a game's own save counts our changes to it and to its score, and otherwise the nearest stands in", () => {
    const stages = [
      STAGES[0],
      {
        ...STAGES[1],
        using: {
          modifiers: [
            { stat: "save.cha", value: -1 },
            { stat: "will", value: -5 },
            { stat: "ability.cha", value: -4 },
          ],
        },
      },
    ];
    const total = (game?: object) => {
      const { dust, at } = under([hook({ save: "cha" })], { stages }, { will: 1, game });
      return lastCheck(at(1).force("addiction", 10).dose(dust)).total;
    };
    expect([total({ ownSaves: [{ id: "cha", bonus: 6, score: 16 }] }), total()]).toEqual([13, 6]);
  });
});

describe("an edit", () => {
  const reload = (character: Character) => (character.record = readRecord(JSON.stringify(character.record)));
  const [clean, mild, bad] = STAGES;

  test("that renames, reorders and adds stages moves nobody", () => {
    const { character, at, stage } = under([]);
    at(2);
    play({ stages: [clean, { ...bad, name: "Worse" }, ...stagesNamed("new"), mild] });
    reload(character);
    expect([stage(), character.modifier("rolls")]).toEqual([1, -3]);
  });

  test("that removes a stage moves those at it, through later edits and undo too", () => {
    const { character, at, stage } = under([]);
    at(2);
    at(0);
    const [first, second] = [STAGES, [clean, mild]].map((stages) => houseRule({ stages }));
    expect(removedStages(first, second).map(({ stage, to }) => [stage.id, to])).toEqual([["bad", "mild"]]);
    const third = houseRule({ stages: stagesNamed("clean", "one", "two") });
    play(withMoves(withMoves(first, second, { bad: "mild" }), third, { mild: "two" }));
    reload(character);
    character.order({ type: "undo" });
    expect(stage()).toBe(2);
  });

  test("that joins the tracks leaves a character at their worst", () => {
    const { character, dust, at, stage } = under([]);
    at(1).order({ type: "setStage", drug: { ...dust, id: "leaf" }, stage: 2 });
    play({ stages: STAGES, oneTrack: true });
    expect([character.advance(DAY).modifier("rolls"), character.status.drugs.leaf.stage, stage()]).toEqual([-3, 2, 0]);
  });

  test("that deletes the rule keeps everyone's place until it is back", () => {
    const { character, dust, at, stage } = under([]);
    at(2);
    removeRuleset(dust.ruleset);
    reload(character);
    expect(character.advance(DAY).effects).toEqual([]);
    play({ stages: STAGES });
    reload(character);
    expect(stage()).toBe(2);
  });
});

describe("the builder's odds", () => {
  function finished<T>(steps: Iterator<T, T>): T {
    for (;;) {
      const { done, value } = steps.next();
      if (done) return value;
    }
  }
  const trial = { bonus: 0, doses: 1, days: 1 };

  test.each([
    ["a save", {}, 0.55],
    ["a formula", { roll: "formula", formula: "2d6", dc: 8 }, 21 / 36],
    ["a formula rolled under", { roll: "formula", formula: "1d100", under: true, dc: 30 }, 0.7],
    ["buttons", { roll: "buttons", chance: 80 }, 0.2],
    ["dice that only the table can roll", { roll: "formula", formula: "2dp", chance: 10 }, 0.9],
  ])("of %s are its chance of failing, and leave no rule set behind", (_, check, chance) => {
    const before = allRulesets();
    const { addicted, runs } = finished(routineTrial(houseRule({ stages: STAGES, checks: [hook(check)] }), trial));
    expect(Math.abs(addicted[1] / runs - chance)).toBeLessThan(0.04);
    expect(allRulesets()).toBe(before);
  });

  test("tell a bad failure from a failure", () => {
    const check = hook({ dc: 21, badFailure: { by: 16, effect: { conditions: ["dead"] } } });
    const { dead, runs } = finished(routineTrial(houseRule({ stages: STAGES, checks: [check] }), trial));
    expect(Math.abs(dead[1] / runs - 0.25)).toBeLessThan(0.04);
  });

  test("of one tavern drink at DC 10 and −5 are 30% sober, 45% merry and 25% tipsy", () => {
    const { atStage, runs } = finished(sittingTrial(PRESETS.tavern, { ...trial, bonus: -5 }));
    [0.3, 0.45, 0.25, 0].forEach((share, at) => expect(Math.abs(atStage[at] / runs - share)).toBeLessThan(0.04));
  });
});

test("a stage that kills does so when the GM sets it, and a cure takes the death back", () => {
  const stages = [STAGES[0], { id: "gone", name: "Gone", using: { conditions: ["dead"] } }];
  const { character, at, dust } = under([hook()], { stages });
  const dose = () => character.dose(dust);
  at(1);
  expect(dose).toThrow("dead");
  character.order({ type: "cure", drug: dust.id });
  expect(character.conditions).toEqual([]);
});

test("a check every third dose counts the doses of earlier days, until they are forgotten", () => {
  const checksAfter = (days: number) => {
    const { character, dust } = under([hook({ every: 3 })], { fading: { forgetDays: 3 } });
    return character
      .dose(dust, { doses: 2 })
      .advance(days * DAY)
      .dose(dust)
      .checks().length;
  };
  expect([checksAfter(3), checksAfter(4)]).toEqual([1, 0]);
});

test("the sheet shows the stage, the doses against the limit and the next dose's checks", () => {
  const checks = [hook(), { name: "overdose", when: "overLimit", failure: { stages: 1 } }];
  const { character, dust } = under(checks, { limit: { doses: 2 } });
  const sheet = () => {
    const [view] = character.views;
    const [{ gauges, upcoming }] = view.ruleset.sheet(view);
    return [
      gauges.map(({ position, value, limit }: any) => position ?? [value, limit]),
      upcoming.map(({ check }) => check.name),
    ];
  };
  character.force("addiction", 1, 20).dose(dust);
  expect(sheet()).toEqual([[1, [1, 2]], ["addiction"]]);
  character.dose(dust);
  expect(sheet()).toEqual([
    [1, [2, 2]],
    ["addiction", "overdose"],
  ]);
});

test("a check on a clean day is only for those past stage 0", () => {
  const checks = [hook({ every: 3 }), { name: "recovery", when: "cleanDay", success: { stages: -1 } }];
  const { character, dust } = under(checks);
  expect(
    character
      .dose(dust)
      .advance(2 * DAY)
      .checks(),
  ).toEqual([]);
});

test("a stage fades after each stretch without a dose", () => {
  const { at, stage, character } = under([hook()], { fading: { every: "2 hours" } });
  at(2);
  expect([1, 1, 2].map((hours) => character.advance(hours * HOUR) && stage())).toEqual([2, 1, 0]);
});
