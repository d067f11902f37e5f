import { expect, test } from "vitest";
import { drawnCards } from "../support/cards";
import { openTable } from "../support/table";

test("a drug with German times is stored in English, and each reader has its card in their own language", async () => {
  // There is no Latin translation, so that reader has our words in English.
  const table = await openTable({ users: ["gm", "player", "assistant"], lang: { gm: "de", assistant: "la" } });
  const actor = await table.createCharacter({ owners: ["player"] });
  const item = await table.gm.api.give(actor, { name: "Staub", ruleset: "plain", duration: "2 Stunden" });
  expect(item.flags.comedown.drug.duration).toBe("2 hours");
  await table.gm.api.dose(actor, item);
  await table.settle();
  const cardOf = async (user: string) => (await drawnCards(table, table.seat(user))).at(-1);
  expect(await cardOf("gm")).toContain("2 Stunden");
  expect(await cardOf("player")).toContain("It works for 2 hours.");
  expect(await cardOf("assistant")).toContain("It works for");
});
