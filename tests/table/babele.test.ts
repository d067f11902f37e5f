import { expect, test } from "vitest";
import { swapName } from "../../src/engine/drugs/invented-names";
import { openTable } from "../support/table";

const GERMAN: Record<string, string> = { "craving-cocaine": "Kokain", "tracks-hyperleaf": "Hyperblatt" };

/** As Babele does, this translates the compendium's documents and marks them. */
async function openTranslated() {
  const table = await openTable({ system: "dnd5e", users: ["gm"], modules: ["babele"] });
  const items = await table.gm.game.packs.get("comedown.drugs-dnd5e").getDocuments();
  const itemOf = (id: string) => items.find(({ flags }: any) => flags.comedown.drug.id === id);
  for (const [id, name] of Object.entries(GERMAN))
    itemOf(id).updateSource({
      name,
      "system.description.value": `<p>Über ${name}</p>`,
      "flags.babele.translated": true,
    });
  return { table, itemOf, api: table.gm.api, actor: await table.createCharacter() };
}

test("a drug given from the catalogue has its translated name and description", async () => {
  const { api, actor } = await openTranslated();
  const item = await api.give(actor, "tracks-hyperleaf");
  expect([item.name, item.system.description.value]).toEqual(["Hyperblatt", "<p>Über Hyperblatt</p>"]);
  expect((await api.give(actor, "craving-heroin")).name).toBe("Heroin");
});

test("an item from the compendium plays under its translated name, unless the world invents one", async () => {
  const { table, itemOf, api, actor } = await openTranslated();
  const cardWhenTaken = async (id: string) => {
    const [item] = await actor.createEmbeddedDocuments("Item", [itemOf(id).toObject()]);
    await api.dose(actor, item);
    await table.settle();
    return table.gm.game.messages.contents.at(-1).content;
  };
  await table.gm.game.settings.set("comedown", "inventedNames", true);
  await table.settle();
  expect(await cardWhenTaken("tracks-hyperleaf")).toContain("Hyperblatt");
  expect(await cardWhenTaken("craving-cocaine")).toContain(swapName("Cocaine", true));
  expect(JSON.stringify(actor.items.map((item: any) => item.toObject()))).not.toContain("Kokain");
});
