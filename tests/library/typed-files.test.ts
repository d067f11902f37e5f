// Files as a GM writes them from the screen: its labels, its titles and the game's coins.
import { describe, expect, it } from "vitest";
import { readLanguage } from "../../scripts/languages";
import { allRulesets } from "../../src/engine/rules/ruleset";
import { valueAt } from "../../src/library/columns";
import { causesFirst, parseDrugs } from "../../src/library/parse";
import { readSingleDrug } from "../../src/library/single-drug";
import { sharedKey } from "../../src/rulesets/house/stored";
import { goldCoins } from "../../src/systems/coins";
import { brief } from "./support";

const ENGLISH = readLanguage("en");
const translate = (key: string) => valueAt(ENGLISH, sharedKey(key)) as string | undefined;
const world = { translate, coins: goldCoins(), defaultRuleset: "severity" };
const parse = (source: string) => parseDrugs(source, world);

describe("the screen's words", () => {
  it("name columns, rule sets and choices", () => {
    const source = `Name,Rule set,Base DC,Route,Crash,Crash lasts
      Dust,Degrees of addiction,14,Inhaled vapor,fatigued,1 hour`;
    expect(parse(source)).toMatchObject({
      drugs: [{ ruleset: "severity", crashDuration: "1 hour", rules: { dc: 14, route: "vapor" } }],
      problems: [],
    });
  });

  it.each(allRulesets())("name every field of $id", ({ id, fields }) => {
    const labels = fields.map(({ key }) => translate(`${id}.field.${key}.label`));
    const cells = Object.fromEntries(labels.map((label) => [label, "1"]));
    const { problems } = parse(JSON.stringify({ Name: "A", "Rule set": translate(`${id}.title`), ...cells }));
    expect(brief(problems).filter((each) => /ignored|otherRuleset|givenTwice| ruleset /.test(each))).toEqual([]);
  });

  it("read Side effects as each rule set means them", () => {
    const { drugs, problems } = parse(`name,ruleset,Save DC,limit,potency,habit,duration,Side effects,Side effects last
      A,severity,14,,,,1 hour,sickened,2 hours
      B,habit,,2,2,1,1 hour,sickened,`);
    const sickened = { conditions: ["sickened"] };
    expect(drugs.map(({ crash, crashDuration, drawback }) => [crash, crashDuration, drawback])).toEqual([
      [sickened, "2 hours", undefined],
      [undefined, undefined, sickened],
    ]);
    expect(problems).toEqual([]);
  });

  it("list the rule sets by title, and blame nothing else, when one is unknown", () => {
    const { problems } = parse("name,ruleset,dc\nA,severe,high");
    expect(brief(problems)).toEqual(["2 ruleset choice"]);
    expect(problems[0]?.reason.data?.choices).toContain("Degrees of addiction");
  });
});

it.each([
  ["name,dc\nA,14", "severity"],
  ["name,potence\nA,2", "dependency"],
  ["Name,Limit,Potency,Habit\nA,2,2,1", "habit"],
  ["Name,Potency,Addiction modifier,Interval\nA,2,1,1 day", "craving"],
  ["Name,Save DC,Addiction DC,Poison tracks,Addiction tracks\nA,14,12,Strength,Mental", "tracks"],
])("%j shows its rule set by its fields", (source, ruleset) => {
  expect(parseDrugs(source, { translate, defaultRuleset: "craving" })).toMatchObject({
    drugs: [{ ruleset }],
    problems: [],
  });
});

it("a spreadsheet's exponent is a number, and its row of totals is no drug", () => {
  const { drugs, problems } = parse("name,dc,price\nA,14,1.200E+03\nTotal,14,1200");
  expect([drugs.map(({ price }) => price), brief(problems)]).toEqual([[1200], ["3 totalRow"]]);
});

it("a misspelt column comes before the errors that it causes", () => {
  const { problems } = parse("name,price,Bse DC,Base DC\nA,x,,9\nB,1,14,");
  expect(brief(causesFirst(problems))).toEqual(["1 Bse DC ignoredColumn", "3 rules.dc required", "2 price number"]);
});

it.each([
  ["5 sp", 0.5],
  ["3sp", 0.3],
  ["1,200 gp", 1200],
  ["2 pp, 1 gp and 5 cp", 21.05],
  ["4 silver pieces", 0.4],
  ["7 shells", undefined],
  ["1.200 gp", undefined],
])("the price %j is %j", (written, price) => {
  const { drugs, problems } = parse(`name,dc,price\nA,14,"${written}"`);
  expect([drugs.length, drugs[0]?.price, problems.length]).toEqual([1, price, price ? 0 : 1]);
});

it("an optional field that cannot be read costs that field, and says what follows", () => {
  const { drugs, problems } = parse("name,dc,genre,duration,benefit\nA,14,western,10,+2 AC");
  expect(Object.keys(drugs[0]!)).toEqual(["id", "name", "ruleset", "benefit", "rules"]);
  expect(brief(problems)).toEqual(["2 genre choice", "2 duration noUnit", "2 duration neverApplies"]);
  expect(problems.every(({ warning }) => warning)).toBe(true);
});

describe("one drug from a macro", () => {
  const dust = { name: "Red Dust", ruleset: "severity", duration: "1d4 hours", rules: { dc: 14 } };

  it("may be written as in a file", () => {
    expect(readSingleDrug({ ...dust, format: 1, benefit: "1d6 temp HP", price: "5 sp" }, world)).toMatchObject({
      benefit: { tempHp: "1d6" },
      price: 0.5,
    });
  });

  it.each([{ durration: "1 hour" }, { onset: "5" }, { rules: {} }])("is refused, not trimmed, for %j", (fault) => {
    expect(() => readSingleDrug({ ...dust, ...fault }, world)).toThrow("invalid-drug");
  });
});

describe("an odd file under the size limit", () => {
  const keys = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`k${n}`, 1]));
  const dust = { name: "A", dc: 14 };
  const few = Object.fromEntries(Object.entries(keys).slice(0, 100));

  it.each([
    ["keys in a drug", JSON.stringify([{ ...dust, ...keys }]), "1 tooManyFields"],
    ["keys in its rules", JSON.stringify({ ...dust, rules: keys }), "1 tooManyFields"],
    ["keys beside the list", JSON.stringify({ drugs: [dust], ...keys }), "tooManyFields"],
    ["columns", `name,dc,${Object.keys(keys)}\nA,14`, "1 tooManyFields"],
    ["blank lines", `name,dc${"\n".repeat(200_001)}A,14`, "tooManyLines"],
    ["a long effect", `name,dc,benefit\nA,14,${"a;".repeat(10_001)}`, "2 benefit tooLong"],
    ["many clauses", `name,dc,benefit\nA,14,${"a;".repeat(201)}`, "2 benefit tooMany"],
    ["a long list", JSON.stringify({ ...dust, outcomes: Array(9000).fill(1) }), "1 outcomes tooMany"],
    ["problems", JSON.stringify(Array(501).fill({ ...dust, ...few })), "tooManyProblems"],
  ])("is cut short for its %s", (_, source, problem) => expect(brief(parse(source).problems)[0]).toBe(problem));

  it("may have a spreadsheet's thousands of empty columns", () => {
    const empty = ",".repeat(16_000);
    expect(parse(`name,dc${empty}\nA,14${empty}`)).toMatchObject({ drugs: [{ name: "A" }], problems: [] });
  });
});
