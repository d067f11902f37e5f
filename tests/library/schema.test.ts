import { createRequire } from "node:module";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readCatalogue } from "../../scripts/catalogue";
import { drugFileSchema } from "../../scripts/schema";
import { exportDrugs } from "../../src/library/export";
import { parseDrugs } from "../../src/library/parse";
import { anyDrug, seeded } from "./support";

// ESLint brings a validator for this draft of JSON Schema.
const Ajv = createRequire(createRequire(import.meta.url).resolve("eslint"))("ajv");
const validate = new Ajv().compile(JSON.parse(JSON.stringify(drugFileSchema())));

const verdicts = (file: unknown) => ({
  schema: validate(file),
  reader: parseDrugs(JSON.stringify(file)).problems.length === 0,
});

const dust = { name: "Dust", ruleset: "severity", rules: { dc: 14 } };
const leaf = (rules: object) => ({
  name: "Leaf",
  ruleset: "tracks",
  rules: { dc: 12, addictionDc: 12, poisonTracks: ["str"], addiction: ["mental"], ...rules },
});

describe("the JSON Schema and the reader", () => {
  it.each([
    ["the catalogue", readCatalogue()],
    ["its export", JSON.parse(exportDrugs(readCatalogue(), "json")[0]!)],
    ["the least that a drug needs", [dust, leaf({})]],
    ["a drug that names the schema", { $schema: "drug.schema.json", ...dust }],
    ["an item's flag", { format: 1, ...dust }],
    ["a file with no format", { drugs: [dust] }],
    [
      "effects as text",
      { ...dust, duration: "1 hour", benefit: "+2 AC", outcomes: [{ name: "Bad trip", effect: "confused" }] },
    ],
  ])("both accept %s", (_, file) => expect(verdicts(file)).toEqual({ schema: true, reader: true }));

  it("both accept any valid drug", () => {
    const property = fc.property(anyDrug, (drug) => validate(drug));
    fc.assert(property, seeded(300));
  });

  it.each([
    { ...dust, name: undefined },
    { ...dust, name: " " },
    { ...dust, name: "x".repeat(101) },
    { ...dust, ruleset: "other" },
    { ...dust, rules: undefined },
    { ...dust, rules: { dc: 14.5 } },
    { ...dust, rules: { dc: 1000 } },
    { ...dust, rules: { dc: 14, potence: 2 } },
    { ...dust, rules: { dc: 14, route: "osmosis" } },
    { ...dust, durration: "1 hour" },
    { ...dust, duration: 5 },
    { ...dust, price: -1 },
    { ...dust, genre: "western" },
    { ...dust, class: "x".repeat(41) },
    { ...dust, benefit: { modifiers: [{ stat: "luck", value: 1 }] } },
    { ...dust, benefit: { modifiers: [{ stat: "ac", value: 1001 }] } },
    { ...dust, benefit: { conditions: ["very sleepy"] } },
    { ...dust, benefit: { chances: [{ percent: 0, text: "trips" }] } },
    { ...dust, benefit: { script: "alert(1)" } },
    { ...dust, outcomes: Array(21).fill({ name: "A", effect: {} }) },
    leaf({ poisonTracks: [] }),
    leaf({ poisonTracks: ["str", "str"] }),
    { format: 3, drugs: [dust] },
    [[dust, 7]],
  ])("both refuse %j", (file) => expect(verdicts(file)).toEqual({ schema: false, reader: false }));
});
