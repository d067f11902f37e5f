import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDrug, readStoredDrug, storedDrug } from "../../src/library/drug";
import { anyDrug, brief, seeded } from "./support";

const dust = { name: "Red Dust", ruleset: "severity", rules: { dc: 14 } };

describe("reading a drug", () => {
  it.each([
    ["Red Dust", "red-dust"],
    ["  Dragon’s Breath (Mk. II) ", "dragons-breath-mk-ii"],
    ["Cre\u0300me", "crème"],
    ["Лунная пыль", "лунная-пыль"],
    ["भांग", "भांग"],
    ["💊", "1f48a"],
    ["Constructor", "drug-constructor"],
  ])("gives %j the id %j", (name, id) => expect(readDrug({ ...dust, name }).drug?.id).toBe(id));

  it("finds an id for any name", () => {
    const names = fc.string({ unit: "binary", maxLength: 50 }).filter((name) => name.trim() !== "");
    fc.assert(
      fc.property(names, (name) => void expect(readDrug({ ...dust, name }).problems).toEqual([])),
      seeded(2000),
    );
  });

  it.each([
    [{ name: " " }, "name required"],
    [{ name: undefined }, "name required"],
    [{ name: 5 }, "name text"],
    [{ name: "x".repeat(101) }, "name tooLong"],
    [{ id: "a.b" }, "id id"],
    [{ id: "__proto__" }, "id id"],
    [{ ruleset: "homemade" }, "ruleset choice"],
    [{ rules: undefined }, "rules.dc required"],
    [{ rules: { dc: "14" } }, "rules.dc quotedNumber"],
    [{ rules: { dc: "high" } }, "rules.dc number"],
    [{ rules: { dc: 1.5 } }, "rules.dc wholeNumber"],
    [{ rules: { dc: 1000 } }, "rules.dc maximum"],
    [{ rules: { dc: 14, colour: 1 } }, "rules.colour unknownField"],
    [{ img: "https://example.com/gallery/42" }, "img image"],
    [{ price: -1 }, "price minimum"],
    [{ onsetOnce: "yes" }, "onsetOnce boolean"],
    [{ benefit: 3 }, "benefit shape"],
    [{ benefit: { conditions: "shaken" } }, "benefit.conditions list"],
    [{ benefit: { conditions: ["very happy"] } }, "benefit.conditions.0 condition"],
    [{ benefit: { damage: "101d6" } }, "benefit.damage tooManyDice"],
  ])("refuses %j", (change, problem) => {
    const { drug, problems } = readDrug({ ...dust, ...change });
    expect([drug, brief(problems)]).toEqual([undefined, [problem]]);
  });

  it.each([null, [], "Red Dust", 7])("says that %j is no drug", (input) => {
    expect(brief(readDrug(input).problems)).toEqual(["notADrug"]);
  });
});

describe("an item's flag", () => {
  it("gives back the drug that it was made from", () => {
    fc.assert(
      fc.property(
        anyDrug,
        (drug) => void expect(readStoredDrug(JSON.parse(JSON.stringify(storedDrug(drug))))).toEqual(drug),
      ),
      seeded(100),
    );
  });

  it.each([
    [{ ...dust, format: 3 }, "newer-drug", undefined],
    [dust, "invalid-drug", "format"],
    ["nonsense", "invalid-drug", "format"],
    [{ ...dust, format: 1, rules: {} }, "invalid-drug", "rules.dc"],
  ])("refuses %j", (flag, code, field) => {
    const reason = { key: `refusal.${code}`, ...(field && { data: expect.objectContaining({ field }) }) };
    expect(() => readStoredDrug(flag)).toThrow(expect.objectContaining({ code, reason }));
  });
});
