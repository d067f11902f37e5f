import { expect, test } from "vitest";
import { cardsFor, effects, evening, setSetting } from "./support";

const MORPHINE = "dependency-morphine";

async function switchNames(table, on: boolean) {
  await setSetting(table, "inventedNames", on);
  await table.settle({ timers: true });
}

test("invented names reach items, effects, new cards and the compendium, and go again", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, MORPHINE, 3);
  await gm.api.dose(actor, MORPHINE);
  await table.settle();
  const [item] = actor.items.contents;
  const shown = () => JSON.stringify([item.name, item.system.description.value, effects(actor)]);
  const index = () => table.gm.game.packs.get("comedown.drugs-dnd5e").index.map(({ name }) => name);
  const [real, flag, listed] = [shown(), JSON.stringify(item.flags.comedown.drug), index()];
  expect(effects(actor).join()).toContain("Morphine");

  await switchNames(table, true);
  expect([item.name, effects(actor).join()]).toEqual(["Lullwort", expect.stringContaining("Lullwort")]);
  expect(shown()).not.toMatch(/Morphine|medic/);
  expect(index().join()).not.toMatch(/Morphine|Heroin|Cocaine|LSD/);

  await switchNames(table, false);
  expect([shown(), JSON.stringify(item.flags.comedown.drug), index()]).toEqual([real, flag, listed]);

  await switchNames(table, true);
  await gm.api.give(actor, MORPHINE, 1);
  await table.player.api.dose(table.player.own(actor), MORPHINE);
  await table.settle();
  expect(actor.items.map(({ name, system }) => [name, system.quantity])).toEqual([["Lullwort", 2]]);
  expect(cardsFor(table.player).at(-1)).toContain("Lullwort");
});

test("a name and description that the GM wrote stay, and an item from the compendium arrives renamed", async () => {
  const { table, actor, gm } = await evening();
  const item = await gm.api.give(actor, MORPHINE, 1);
  await item.update({ name: "Blue vial", "system.description.value": "From the surgeon." });
  await switchNames(table, true);
  expect([item.name, item.system.description.value]).toEqual(["Blue vial", "From the surgeon."]);

  const [heroin] = await gm.game.packs.get("comedown.drugs-dnd5e").getDocuments({ name: "Heroin" });
  const [carried] = await actor.createEmbeddedDocuments("Item", [heroin.toObject()]);
  expect(carried.name).toBe("Hushwater");
});
