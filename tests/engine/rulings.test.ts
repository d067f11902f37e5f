import { describe, expect, test } from "vitest";
import { CONDITION_NUMBERS } from "../../src/engine/effects/conditions";
import { Character, HOUR, drug } from "../support/character";
import { CATALOGUE } from "../support/stories";
import { hyperleaf, timed } from "./support";

describe("in every rule set", () => {
  test.each([
    [0, 11, false],
    [0, 12, true],
    [11, 1, true],
    [-9, 20, false],
  ])("a bonus of %i and a natural %i against DC 12 is a success: %s", (fortitude, natural, success) => {
    const character = new Character({ profile: { fortitude } }).force("addiction", natural).dose(hyperleaf);
    expect(character.checks()).toEqual([{ name: "addiction", dc: 12, total: fortitude + natural, success }]);
  });

  test("one rule set's penalty to all rolls reaches another's checks", () => {
    const character = new Character().order({ type: "setStage", drug: drug("severity-overtime"), stage: 2 });
    expect(character.force("addiction", 13).dose(hyperleaf).checks()).toMatchObject([{ total: 11, success: false }]);
  });

  test.each([
    [3, 5],
    [8, 8],
  ])("with %i temporary HP, 5 more leave %i", (value, left) => {
    const character = new Character({ pools: { temp: { value } } }).dose(timed({ benefit: { tempHp: "5" } }));
    expect(character.context.pools.temp.value).toBe(left);
  });

  test.each([...new Set(CATALOGUE.map(({ ruleset }) => ruleset))])(
    "a character who is opted out gets the effects of %s drugs, and no addiction",
    (id) => {
      const [taken] = CATALOGUE.filter(({ ruleset, duration, rules }) => ruleset === id && (duration || rules.stages));
      const character = new Character({ addictive: false });
      character.roller = ({ check }) => check && 0;
      character.dose(taken).advance(HOUR).rest().order({ type: "endSession" });
      expect(character.events.some(({ type }) => type.startsWith("active") || type === "stage")).toBe(true);
      expect(character.checks().filter(({ name }: any) => /addiction|habit|dependency/.test(name))).toEqual([]);
    },
  );
});

const WEARY = ["ac", "attacks", "meleeDamage", "reflex", "initiative", "strChecks", "dexChecks"];
const each = (value: number, stats: string[]) => Object.fromEntries(stats.map((stat) => [stat, value]));

test.each([
  ["shaken", each(-2, ["attacks", "saves", "checks"])],
  ["sickened", each(-2, ["attacks", "saves", "checks", "weaponDamage"])],
  ["fatigued", each(-1, WEARY)],
  ["exhausted", { ...each(-3, WEARY), speedFactor: 0.5 }],
  ["flatFooted", { ac: -2 }],
  ["encumbered", { speed: -10, strChecks: -5, dexChecks: -5 }],
  ["overburdened", { strChecks: -5, dexChecks: -5 }],
] as const)("where a system lacks %s, it is %j", (condition, numbers) => {
  expect(Object.fromEntries(CONDITION_NUMBERS[condition]!.map(({ stat, value }) => [stat, value]))).toEqual(numbers);
});
