// A sentence with a save, from the text to the card and the game system's sheet.
import { expect, test } from "vitest";
import { getProperty } from "../../sandbox/server/objects";
import { chatLog, drawnCards, textsIn } from "../support/cards";
import { openWith } from "../systems/contract/support";

test("a failed save is on the card, and its condition is on the sheet for its own time", async () => {
  const { table, actor } = await openWith({ system: "dnd5e", users: ["gm"], absent: ["player"] });
  const benefit =
    "Make a DC 13 Constitution save or take 4 poison damage and be poisoned for 1 minute; half on a success";
  const drug = { name: "Venom", ruleset: "plain", duration: "1 hour", benefit };
  expect((await table.gm.api.describe(drug)).lines.map(({ text, how }: any) => `${how}: ${text}`)).toEqual([
    "automatic: DC 13 Constitution save",
    "automatic: On a failure: 4 poison damage",
    "automatic: On a failure: Poisoned (1 minute)",
    "automatic: On a success: Half damage",
  ]);
  const hp = () => getProperty<number>(actor, "system.attributes.hp.value");
  const before = hp();
  table.dice.fix(20, 2);
  await table.gm.api.dose(actor, await table.gm.api.give(actor, drug));
  await table.settle();
  const [card] = await chatLog(table, table.gm);
  expect(textsIn(card, ".comedown-roll summary")).toEqual([expect.stringMatching(/Constitution DC 13 Failure$/)]);
  expect((await drawnCards(table, table.gm)).join()).toContain("Poisoned");
  expect([before - hp(), actor.statuses.has("poisoned")]).toEqual([4, true]);
  await table.advance(60);
  expect(actor.statuses.has("poisoned")).toBe(false);
});

test("ability damage and a rolled bonus reach the sheet's scores", async () => {
  const { table, actor } = await openWith({ system: "pf1", users: ["gm"], absent: ["player"] });
  const scores = () => ["str", "dex"].map((key) => getProperty<number>(actor, `system.abilities.${key}.total`));
  const [str = 0, dex = 0] = scores();
  const drug = { name: "Grit", ruleset: "plain", duration: "1 hour", benefit: "+1d4 Strength; 1d4 Dex damage" };
  table.dice.fix(4, 3);
  await table.gm.api.dose(actor, await table.gm.api.give(actor, drug));
  await table.settle();
  expect(scores()).toEqual([str + 3, dex - 3]);
  // A day, and the night after it.
  await table.advance(36 * 3600);
  expect(scores()).toEqual([str, dex - 2]);
});
