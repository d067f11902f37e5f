import { describe, expect, test } from "vitest";
import { chanceOf, resultOf, rollCheck } from "../../src/engine/checks/check";
import { d20Formula, naturalRange } from "../../src/engine/checks/d20";
import { parseFormula, printFormula, seededRandom } from "../../src/engine/checks/dice";
import { sum } from "../../src/engine/text";
import { Character } from "../support/character";
import { timed } from "./support";

const parts = (value: number) => [{ label: "", value }];
const NO_DICE = { ability: 0, proficiency: 0, boost: 0, setback: 0 };

const narrative = (skill: object, { difficulty = 0, boons = 0, banes = 0 } = {}): any => ({
  mechanic: "narrative",
  skill: { ...NO_DICE, ...skill },
  difficulty: parts(difficulty),
  boons: parts(boons),
  banes: parts(banes),
});
const pool = (dice: number): any => ({ mechanic: "pool", pool: parts(dice) });
const formula = (formula: string, dc: number, bonus: number, under = false): any => ({
  ...{ mechanic: "formula", formula, under, chance: 99, dc: parts(dc), bonus: parts(bonus) },
});

// An ability die has one success on 3 faces of 8 and two on 1. A difficulty die has one failure on 2 faces of 8 and
// two on 1. A boost or setback die has one on 2 faces of 6, and a proficiency die succeeds on 8 of 12.
test.each([
  ["an ability die", narrative({ ability: 1 }), 1 / 2],
  ["a proficiency die", narrative({ proficiency: 1 }), 8 / 12],
  ["ability against difficulty", narrative({ ability: 1 }, { difficulty: 1 }), (3 * 5 + 1 * 7) / 64],
  ["ability with a Boon", narrative({ ability: 1 }, { boons: 1 }), 1 - (1 / 2) * (4 / 6)],
  ["ability with a Bane", narrative({ ability: 1 }, { banes: 1 }), (3 / 8) * (4 / 6) + 1 / 8],
  ["a chance die", pool(0), 0.1],
  ["a pool of one", pool(1), 0.3],
  ["a pool of two", pool(2), 1 - 0.7 * 0.7],
  ["1d4 + 1 against 4", formula("1d4", 4, 1), 2 / 4],
  ["1d4 at or under 3", formula("1d4", 3, 0, true), 3 / 4],
])("%s succeeds as often as is shown", (_, check, chance) => {
  const random = seededRandom(1);
  const rolls = Array.from({ length: 2000 }, () => resultOf(check, rollCheck(check, random)));
  expect(Math.abs(chanceOf(check) - chance)).toBeLessThan(check.mechanic === "formula" ? 0.01 : 1e-9);
  expect(Math.abs(rolls.filter(({ success }) => success).length / rolls.length - chance)).toBeLessThan(0.04);
});

test("only a chance die can fail dramatically", () =>
  expect([0, 1].map((dice) => resultOf(pool(dice), -1).dramatic)).toEqual([true, false]));

test("a constant in bonus dice adds to the roll and to its formula", () => {
  const check = { extras: [{ label: "", dice: "1d4 + 1" }] };
  expect([naturalRange(check), d20Formula(check, 3)]).toEqual([[3, 25], "1d20 + 1d4 + 4"]);
});

describe("on narrative dice", () => {
  const diceWith = (modifier: object) => {
    const skill = { ...NO_DICE, ability: 2 };
    const character = new Character({ profile: { dice: "narrative", narrative: { fortitude: skill, will: skill } } });
    const checks: any[] = [];
    character.roller = ({ check }) => void checks.push(check);
    character.dose(timed({ benefit: { modifiers: [modifier] } })).dose(timed({ name: "Moreish" }, { habit: 1 }));
    character.order({ type: "endSession" });
    return [sum(checks.at(-1).boons), sum(checks.at(-1).banes)];
  };

  test.each([
    [{ stat: "saves", value: 3 }, 2, 0],
    [{ stat: "saves", value: -2 }, 0, 1],
    [{ stat: "saves", mode: "advantage" }, 1, 0],
    [{ stat: "saves", mode: "disadvantage" }, 0, 1],
    [{ stat: "boons", value: 2 }, 2, 0],
  ])("%j is %i boost and %i setback dice", (modifier, boosts, setbacks) => {
    const [boons, banes] = diceWith({ stat: "ac", value: 1 });
    expect(diceWith(modifier)).toEqual([boons! + boosts, banes! + setbacks]);
  });
});

test.each([
  ["2d6 - 1d4 + 3", "2d6 - 1d4 + 3"],
  ["d8", "1d8"],
  [" + 2", "2"],
  ["-1", "-1"],
  ["0", "0"],
  ["60d6 + 41d4", "problem.tooManyDice"],
])("the formula %j is %s", (written, read) => {
  const formula = parseFormula(written);
  expect(typeof formula === "string" ? formula : printFormula(formula)).toBe(read);
});
