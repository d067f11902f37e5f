import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readCatalogue } from "../../scripts/catalogue";
import { Draft } from "../../src/library/draft";
import { seeded } from "./support";

function typed(texts: Record<string, string>, source: Record<string, unknown> = { ruleset: "severity" }) {
  const draft = new Draft(source);
  for (const [name, text] of Object.entries(texts)) draft.write(name, text);
  return draft;
}
const errorsOf = (draft: Draft) => [...draft.read().errors].map(([name, { key }]) => `${name} ${key.slice(8)}`);

describe("the editor's draft", () => {
  it("gives back each catalogue drug, whether untouched or typed anew from its text", () => {
    for (const drug of readCatalogue()) {
      const draft = new Draft(drug);
      expect([draft.read().drug, draft.changed]).toEqual([drug, false]);
      const texts = Object.fromEntries(draft.inputs.map(({ name }) => [name, draft.text(name)]));
      const blank = (rows?: object[]) => rows?.map(() => ({}));
      const blankRows = {
        ruleset: drug.ruleset,
        outcomes: blank(drug.outcomes),
        rules: { stages: blank(drug.rules.stages) },
      };
      expect(typed(texts, blankRows).read().drug).toEqual(drug);
    }
  });

  it("puts each error on its own control, and previews the rest", () => {
    const draft = typed({ name: "Dust", onset: "10", price: "1.200", drugId: "a.b", benefit: "sickened" });
    draft.addOutcome();
    expect(errorsOf(draft).sort()).toEqual([
      "drugId id",
      "onset noUnit",
      "outcome-0-name required",
      "price ambiguousNumber",
      "severity-dc required",
    ]);
    expect(draft.read().partial).toMatchObject({ name: "Dust", benefit: { conditions: ["sickened"] } });
    expect(draft.read().partial).not.toHaveProperty("onset");
  });

  it.each([
    [{ benefit: "+2 AC" }, ["duration neverApplies"]],
    [{ drawback: "sees double", duration: "instant" }, ["duration neverApplies"]],
    [{ crash: "fatigued" }, ["crashDuration neverApplies"]],
    [{ "habit-overdose": "sickened", duration: "1 hour" }, ["habit-overdoseDuration neverApplies"]],
    [{ "habit-unwilling": "sickened", duration: "1 hour" }, []],
    [{ benefit: "1d8 healing", crash: "1d4 damage" }, []],
  ])("asks for a time where %j would never apply", (texts, errors) => {
    const source = { name: "Dust", ruleset: "habit", rules: { limit: 1, potency: 1, habit: 0 } };
    const draft = typed(texts, source);
    expect([errorsOf(draft), Boolean(draft.read().drug)]).toEqual([errors, !errors.length]);
  });

  it("keeps one rule set's numbers while another is tried", () => {
    const draft = typed({ name: "Dust", "severity-dc": "14", ruleset: "dependency", "dependency-potence": "2" });
    expect(draft.read().drug?.rules).not.toHaveProperty("dc");
    draft.write("ruleset", "severity");
    expect(draft.read().drug?.rules).toMatchObject({ dc: 14 });
  });

  it("opens any damaged drug, with every error on a control", () => {
    const keys = ["name", "ruleset", "rules", "benefit", "outcomes", "price", "duration", "onsetOnce", "family"];
    const property = fc.property(fc.dictionary(fc.constantFrom(...keys), fc.jsonValue()), (junk) => {
      const draft = new Draft({ name: "Dust", ruleset: "severity", rules: { dc: 14 }, ...junk });
      const { drug, errors } = draft.read();
      expect(draft.inputs.map(({ name }) => name)).toEqual(expect.arrayContaining([...errors.keys()]));
      expect(Boolean(drug)).toBe(errors.size === 0);
    });
    fc.assert(property, seeded(500));
  });
});

it.each([
  ["outcomes", "removeOutcome"],
  ["stages", "removeStage"],
] as const)("removing one of the %s keeps the text of the others, and counts as a change", (rows, remove) => {
  const draft = new Draft({ ruleset: "affliction" });
  for (let row = 0; row < 3; row++) draft[rows === "stages" ? "addStage" : "addOutcome"]();
  const names = () => draft[rows]!.map((inputs) => inputs.at(-1)!.name);
  names().forEach((name, index) => draft.write(name, `+${index + 1} AC`));
  draft[remove](1);
  expect([names().map((name) => draft.text(name)), draft.changed]).toEqual([["+1 AC", "+3 AC"], true]);
});
