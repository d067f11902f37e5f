import { describe, expect, it, onTestFinished } from "vitest";
import { readCatalogue } from "../../scripts/catalogue";
import { allRulesets, removeRuleset, rulesetOf, setRuleset } from "../../src/engine/rules/ruleset";
import { convertCatalogue, convertDrug } from "../../src/library/convert";
import { Draft } from "../../src/library/draft";
import { validDrug } from "../../src/library/drug";
import { untimedEffects } from "../../src/library/untimed";
import { interpret } from "../../src/rulesets/house/interpret";
import { PRESETS } from "../../src/rulesets/house/presets";
import { houseRule } from "../support/house-rules";

const catalogue = readCatalogue();
const shipped = (id: string) => catalogue.find((drug) => drug.id === id)!;
const named = (lost) => lost.map(({ field, sentence }) => field?.key ?? sentence.key.slice("convert.".length));
const lostBy = (drug, to: string) => named(convertDrug(drug, to).lost);

const STAGED = validDrug({
  name: "Salt",
  ruleset: "affliction",
  benefit: { tempHp: "2", modifiers: [{ stat: "will", value: 1 }] },
  rules: {
    ...{ dc: 19, addictionDc: 21, level: 4, virulent: true, maxDuration: "3 hours" },
    stages: [
      { duration: "1 hour", effect: { tempHp: "1d4", modifiers: [{ stat: "ac", value: 1 }] } },
      { duration: "1 hour", effect: { conditions: ["sickened"] } },
      { effect: { conditions: ["dead"] } },
    ],
  },
});

function register(rule) {
  setRuleset(interpret(rule));
  onTestFinished(() => removeRuleset(rule.id));
}

describe("converting", () => {
  it.each(allRulesets())("gives every catalogue drug a version under $id whose effects all apply", ({ id }) => {
    const drugs = catalogue.map((drug) => convertDrug(drug, id).drug);
    expect(drugs.flatMap(untimedEffects)).toEqual([]);
    expect(new Set(drugs.map((drug) => drug.id)).size).toBe(catalogue.length);
    expect(drugs.filter((drug) => drug.ruleset !== id)).toEqual([]);
  });

  // Megaopiate has DCs of 20, and Hyperleaf of 12.
  it.each([
    ["fifth", { dc: 12 }, { dc: 20 }],
    ["severity", { dc: 12 }, { dc: 20 }],
    ["affliction", { dc: 12, addictionDc: 12 }, { dc: 20, addictionDc: 20 }],
    ["habit", { limit: 2, potency: 2, habit: 2 }, { limit: 1, potency: 4, habit: 4 }],
    ["craving", { potency: 2, addictionModifier: 1 }, { potency: 6, addictionModifier: -3, interval: "12 hours" }],
    ["dependency", { potence: 2 }, { potence: 4 }],
  ])("to %s follows how strong the drug is", (to, mild, extreme) => {
    expect(convertDrug(shipped("tracks-hyperleaf"), to).drug.rules).toMatchObject(mild);
    expect(convertDrug(shipped("tracks-megaopiate"), to).drug.rules).toMatchObject(extreme);
  });

  it("names each field that is lost, and none that is at its default", () => {
    expect(lostBy(shipped("habit-widows-poppy"), "fifth")).toEqual(
      "limit courseChecks courseInterval courseStrain sleep lethal strain".split(" "),
    );
    expect(lostBy(shipped("tracks-hyperleaf"), "fifth")).toEqual(["poisonTracks", "addiction"]);
    expect(lostBy(shipped("severity-overtime"), "fifth")).toEqual(["sideEffects"]);
    expect(lostBy(shipped("dependency-alcohol"), "habit")).toEqual(["intoxication"]);
  });

  it("keeps a drug free of habit where it can, and says so where it cannot", () => {
    const coffee = shipped("habit-black-coffee");
    expect(convertDrug(coffee, "affliction").drug.rules).toEqual({ dc: 10, maxStage: 0 });
    expect(lostBy(coffee, "dependency")).toEqual(["limit", "strain"]);
    expect(lostBy(coffee, "fifth")).toEqual(["limit", "strain", "newHabit"]);
    expect(lostBy(shipped("fifth-owlcap"), "plain")).toEqual(["noHabit"]);
  });

  it("makes a first stage the benefit, and names the later ones", () => {
    const { drug, lost } = convertDrug(STAGED, "tracks");
    expect(drug).toMatchObject({ duration: "1 hour", rules: { dc: 15, addictionDc: 17 } });
    expect(drug.benefit).toMatchObject({ tempHp: "2 + 1d4", modifiers: [{ stat: "will" }, { stat: "ac" }] });
    expect(named(lost)).toEqual(["virulent", "stage", "lethalStage"]);
  });

  it("keeps a family together", () => {
    const tea = { ...shipped("tracks-flatline"), family: "tracks-hyperleaf" };
    expect(convertDrug(tea, "habit").drug.family).toBe(convertDrug(shipped("tracks-hyperleaf"), "habit").drug.id);
  });

  it("scales to a house rule's own dice, and keeps what house rules share", () => {
    const id = "house-percent";
    const checks = [{ name: "addiction", when: "dose", roll: "formula", formula: "1d100", under: true }];
    register(houseRule({ id, dc: 65, stages: PRESETS.blank.stages, checks }));
    register(PRESETS.tavern);
    const wyrdsalt = shipped("fifth-wyrdsalt");
    // DC 16 is 3 harder than usual, and each is a thirteenth of 65.
    expect(convertDrug(wyrdsalt, id)).toMatchObject({ drug: { rules: { ...wyrdsalt.rules!, dc: 50 } }, lost: [] });
    expect(convertDrug(convertDrug(wyrdsalt, id).drug, "fifth").drug.rules).toEqual(wyrdsalt.rules);
    expect(lostBy(shipped("fifth-owlcap"), "house-tavern")).toEqual(["noHabit"]);
  });

  it("goes from another module's rule set, but not to one that suggests nothing", () => {
    setRuleset({ ...rulesetOf("severity"), id: "theirs", conversion: undefined });
    onTestFinished(() => removeRuleset("theirs"));
    const drug = validDrug({ name: "Dust", ruleset: "theirs", rules: { dc: 30 } });
    expect([convertDrug(drug, "fifth").drug.rules, lostBy(drug, "fifth")]).toEqual([{ dc: 13 }, ["dc"]]);
    expect(() => convertDrug(shipped("tracks-hyperleaf"), "theirs")).toThrow("cannot-convert");
  });
});

it.each(allRulesets())("the catalogue under $id has each substance once", ({ id }) => {
  const offered = [
    ...catalogue.filter(({ ruleset }) => ruleset === id),
    ...convertCatalogue(catalogue, id).map(({ drug }) => drug),
  ];
  const names = offered.map(({ name }) => name);
  expect(names).toEqual([...new Set(names)]);
  const missing = catalogue.filter((drug) => drug.class !== "cure" && !names.includes(drug.name));
  expect(missing.map(({ name }) => name)).toEqual(id === "dependency" ? [] : ["Stabiliser"]);
});

describe("the editor's change of rule set", () => {
  it("suggests numbers, keeps the id, and remembers what each change lost", () => {
    const draft = new Draft({ ...shipped("habit-redline") });
    draft.write("ruleset", "severity");
    draft.write("ruleset", "fifth");
    expect(draft.read().drug).toMatchObject({ id: "habit-redline", rules: { dc: 18 } });
    expect(named(draft.lost)).toEqual(expect.arrayContaining(["lethal", "overdose", "sideEffects"]));
  });

  it("is taken back whole by a change back", () => {
    const draft = new Draft({ ...STAGED });
    draft.write("ruleset", "fifth");
    expect(draft.read().drug?.benefit?.modifiers).toHaveLength(2);
    draft.write("ruleset", "affliction");
    expect([draft.read().drug, draft.lost, draft.changed]).toEqual([STAGED, [], false]);
  });
});
