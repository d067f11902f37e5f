import { expect, test } from "vitest";
import { printAttached, readAttached } from "../../src/library/attached-text";
import { readDrug } from "../../src/library/drug";

const attachment = (name: string, value: string) => ({ name, system: "dnd5e", data: { changes: [{ value }] } });

test("different effects of one name each read back as themselves", () => {
  const all = [attachment("Bless", "1"), attachment("Bless", "2"), attachment("Bless", "3"), attachment("[A; b]", "4")];
  const labels = new Map();
  const printed = [...all, all[1]!].map((one) => printAttached(one, labels));
  expect(printed).toEqual(["Bless", "Bless (2)", "Bless (3)", "A b", "Bless (2)"].map((label) => `@Effect[${label}]`));
  expect(printed.slice(0, 4).map((words) => readAttached(words, labels))).toEqual(all);
});

test.each([
  [3, 3500, true],
  [4, 3500, false],
  [1, 4100, false],
])("a drug with %i attached effects of %i characters fits in a record: %s", (count, size, fits) => {
  const attached = Array(count).fill(attachment("Bless", "x".repeat(size)));
  expect(Boolean(readDrug({ name: "Tonic", ruleset: "plain", duration: "1 hour", benefit: { attached } }).drug)).toBe(
    fits,
  );
});
