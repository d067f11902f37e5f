import { describe, expect, it } from "vitest";
import { chanceOf, rollCheck } from "../../src/engine/checks/check";
import { d20Formula, naturalRange } from "../../src/engine/checks/d20";
import { seededRandom } from "../../src/engine/checks/dice";
import { afterDefences, stacked } from "../../src/engine/effects/game-rules";
import { SheetView } from "../../src/engine/rules/sheet-view";
import { rulesetOf } from "../../src/engine/rules/ruleset";
import { Character, drug } from "../support/character";

const WILL = { name: "test", save: "will", mechanic: "d20", dc: [{ label: "dc", value: 11 }] };
const PF2E = { addingTypes: [], penaltiesAdd: false };
const PF1 = { addingTypes: ["dodge"], penaltiesAdd: true };

/** The check of a character with +0 to saves, who has taken a drug with each of these effects. */
function checkWith(effects: object[], game = {}, request = {}, ruleset = rulesetOf("dependency")): any {
  const character = new Character({ profile: { game } });
  effects.forEach((benefit, index) => {
    const fields = { name: `Drug ${index}`, ruleset: "dependency", rules: { potence: 0 }, duration: "1 hour" };
    character.order({ type: "dose", drug: drug({ ...fields, benefit }) });
  });
  return new SheetView(character.record.state, character.context, ruleset).preview(
    () => ({ ...WILL, ...request }) as any,
  );
}

const onWill = (...modifiers: object[]) => ({ modifiers: modifiers.map((one) => ({ stat: "will", ...one })) });
const bonusOf = ({ bonus }) => bonus.reduce((total, { value }) => total + value, 0);

describe("advantage and dice", () => {
  // DC 11 at +0 is even odds.
  it.each([
    [[{ mode: "advantage" }], "2d20kh", 0.75, [1, 20]],
    [[{ mode: "disadvantage" }], "2d20kl", 0.25, [1, 20]],
    [[{ mode: "advantage" }, { mode: "advantage" }, { mode: "disadvantage" }], "1d20", 0.5, [1, 20]],
    [[{ dice: "+1d4" }], "1d20 + 1d4", 0.625, [2, 24]],
    [[{ dice: "-1d4" }], "1d20 - 1d4", 0.375, [-3, 19]],
    [[{ dice: "1d2" }, { mode: "advantage" }], "2d20kh + 1d2", 1 - (0.45 ** 2 + 0.4 ** 2) / 2, [2, 22]],
  ])("%j rolls %s", (modifiers, formula, chance, range) => {
    const check = checkWith([onWill(...modifiers)]);
    expect([d20Formula(check, 0), naturalRange(check)]).toEqual([formula, range]);
    expect(chanceOf(check)).toBeCloseTo(chance, 10);
    const random = seededRandom(1);
    const rolls = Array.from({ length: 4000 }, () => rollCheck(check, random));
    expect(rolls.filter((roll) => roll >= 11).length / 4000).toBeCloseTo(chance, 1.3);
    expect([Math.min(...rolls), Math.max(...rolls)]).toEqual(range);
  });

  it("count against a situation only in a check that names it", () => {
    const effects = [onWill({ mode: "advantage", against: "Poison" })];
    expect(chanceOf(checkWith(effects))).toBe(0.5);
    expect(chanceOf(checkWith(effects, {}, { against: ["poison"] }))).toBe(0.75);
  });

  it("are a die more in a pool", () => {
    const pool = { mechanic: "pool", pool: [{ label: "", value: 3 }] };
    expect(chanceOf(checkWith([onWill({ mode: "advantage" })], {}, pool))).toBeCloseTo(1 - 0.7 ** 4);
  });
});

describe("typed bonuses", () => {
  const terms = (...list: [number, string?][]) => list.map(([value, type]) => ({ stat: "will" as const, value, type }));
  const MIXED = terms([1, "item"], [2, "item"], [-1, "item"], [-3, "item"], [1, "dodge"], [1, "dodge"], [1], [1]);

  it.each([
    ["all add up", undefined, 3],
    ["the best and the worst of each type count", PF2E, 2 - 3 + 1 + 2],
    ["penalties and dodge bonuses add up", PF1, 2 - 4 + 2 + 2],
  ])("where %s", (_, stacking, total) => expect(stacked(MIXED, stacking)).toBe(total));

  it("give only what they add to those already on the sheet", () => {
    const game = { stacking: PF2E, others: terms([2, "item"], [-1, "status"]) };
    expect(bonusOf(checkWith([onWill({ value: 1, type: "item" })], game))).toBe(0);
    expect(bonusOf(checkWith([onWill({ value: 3, type: "item" }, { value: -2, type: "status" })], game))).toBe(1 - 1);
  });
});

describe("levels", () => {
  const has = (...conditions: string[]) => conditions.map((condition) => ({ conditions: [condition] }));
  const perLevel = (value, more = {}) => [{ stat: "rolls", value, perLevel: true, ...more }];

  it("count at their highest, and as one penalty of their type", () => {
    const modifiers = perLevel(-1, { type: "status" });
    const game = { stacking: PF2E, conditions: { frightened: { modifiers }, sickened: { modifiers } } };
    expect(bonusOf(checkWith(has("frightened 1", "frightened 3", "sickened 2"), game))).toBe(-3);
  });

  it("add up where the game says so, as far as its limit", () => {
    const game = (others) => ({ conditions: { exhaustion: { modifiers: perLevel(-2), adds: { others, max: 5 } } } });
    const effects = has("exhaustion 1", "exhaustion 1", "exhaustion");
    expect([0, 4, 6].map((others) => bonusOf(checkWith(effects, game(others))))).toEqual([-6, -2, 0]);
  });
});

it("a change to Wisdom moves Will by the change in its modifier", () => {
  const raised = [{ modifiers: [{ stat: "ability.wis", value: 3 }] }];
  expect([12, 13].map((will) => bonusOf(checkWith(raised, { scores: { will } })))).toEqual([1, 2]);
});

it("a check can ignore an effect, and is then not the game system's to roll", () => {
  // A dose's own effect has the key `active/<id>`.
  const asActive = { ...rulesetOf("dependency"), id: "active" };
  const effects = [onWill({ value: -4 }), onWill({ value: 1 }), { modifiers: [{ stat: "ac", value: 1 }] }];
  const ignoring = (id: string) => checkWith(effects, {}, { ignore: [id] }, asActive);
  expect([bonusOf(ignoring("drug-0")), ignoring("drug-0").offSheet]).toEqual([1, true]);
  expect([bonusOf(ignoring("drug-2")), ignoring("drug-2").offSheet]).toEqual([-3, undefined]);
});

it.each([
  [[{ stat: "resistance.fire" }], 3],
  [[{ stat: "resistance.cold" }, { stat: "resistance.fire", against: "dragons" }], 7],
  [[{ stat: "resistance.fire" }, { stat: "weakness.fire" }], 6],
  [
    [
      { stat: "resistance.all", value: 2 },
      { stat: "resistance.fire", value: 5 },
      { stat: "weakness.fire", value: 1 },
    ],
    3,
  ],
  [[{ stat: "resistance.fire", value: 10 }], 0],
  [[{ stat: "immunity.fire" }, { stat: "weakness.fire", value: 5 }], 0],
])("7 fire damage against %j is %i", (defences, left) => expect(afterDefences(7, "fire", defences as any)).toBe(left));

it.each([
  ["slashing", "reduction.magic", 2],
  ["slashing", "reduction.slashing", 7],
  ["fire", "reduction.magic", 7],
  ["fire", "resistance.all", 2],
])("7 %s damage against %s 5 is %i", (type, stat, left) =>
  expect(afterDefences(7, type, [{ stat, value: 5 }] as any)).toBe(left),
);

it("a game's own vulnerability multiplies damage before resistance takes its share", () =>
  expect(afterDefences(10, "fire", [{ stat: "weakness.fire" }, { stat: "resistance.fire", value: 5 }], 1.5)).toBe(10));

it("a check takes the game's own save that it asks for", () => {
  const ownSaves = [
    { id: "int", bonus: 1, score: 10 },
    { id: "cha", bonus: 4, score: 10 },
  ];
  expect(bonusOf(checkWith([], { ownSaves }, { ownSave: "cha" }))).toBe(4);
});

it("a drug's reminders reach its effect", () => {
  const tonic = drug({ name: "Tonic", ruleset: "plain", duration: "1 hour", benefit: { reminders: ["Hums."] } });
  expect(new Character().dose(tonic).effects[0].reminders).toEqual(["Hums."]);
});
