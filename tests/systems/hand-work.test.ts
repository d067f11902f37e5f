import { readFileSync } from "node:fs";
import { format } from "prettier";
import { expect, test } from "vitest";
import { readCatalogue } from "../../scripts/catalogue";
import { SYSTEMS_DOC } from "../../scripts/systems-table";
import { shippedAdapters } from "../../src/systems";
import { openTable } from "../support/table";

const catalogue = readCatalogue();
/** The systems in which at least 85% of the catalogue is to need no hand work. */
const MAIN = ["dnd5e", "pf2e", "sfrpg"];

/** The drugs to which the built module's `describe` gives a reminder line. */
async function needingHands(options: object) {
  const { gm } = await openTable({ users: ["gm"], ...options });
  const described = await Promise.all(catalogue.map(({ id }) => gm.api.describe(id)));
  return catalogue.filter((_, index) => described[index].lines.some(({ how }) => how === "reminder"));
}

// To rewrite the manual's figures: npx vitest run tests/systems/hand-work.test.ts --update
test("the manual says how much of the catalogue needs no hand work in each system", async () => {
  const rows = ["| System | No hand work | Share |", "| --- | --- | --- |"];
  const lists: string[] = [];
  for (const { ids, table } of await shippedAdapters()) {
    const system = ids[0]!;
    const needing = await needingHands({ system, generation: table.generations[0] });
    const free = catalogue.length - needing.length;
    rows.push(`| \`${system}\` | ${free} of ${catalogue.length} | ${((100 * free) / catalogue.length).toFixed(1)}% |`);
    if (!MAIN.includes(system)) continue;
    lists.push(`- In \`${system}\`: ${needing.map(({ id }) => `\`${id}\``).join(", ")}.`);
    expect.soft(free / catalogue.length, system).toBeGreaterThanOrEqual(0.85);
  }
  const section = `${rows.join("\n")}\n\nThese have a reminder:\n\n${lists.join("\n")}`;
  const markers = /(<!-- hand-work -->)[^]*(<!-- hand-work ends -->)/;
  const page = readFileSync(SYSTEMS_DOC, "utf8");
  expect(page).toMatch(markers);
  const filled = page.replace(markers, `$1\n\n${section}\n\n$2`);
  await expect(await format(filled, { parser: "markdown" })).toMatchFileSnapshot(SYSTEMS_DOC);
}, 60_000);

test.each([
  ["fifth", { system: "dnd5e" }],
  ["fifth", { system: "dnd5e", version: 6, generation: 14 }],
  ["affliction", { system: "pf2e" }],
])("no %s drug needs hand work in %j", async (id, options) => {
  expect((await needingHands(options)).filter(({ ruleset }) => ruleset === id)).toEqual([]);
});
