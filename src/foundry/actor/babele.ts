// Babele translates the name and description of a compendium's items, but not the drug in their flags.
import type { Drug } from "../../engine/drugs/drug";
import { isRealDrug } from "../../engine/drugs/invented-names";
import { readDrug } from "../../library/drug";
import { read } from "../../systems/host";
import { MODULE } from "../module";
import { setting } from "../world/settings";
import { adapter } from "../world/system";
import { drugIdOf } from "./items";

export const isTranslated = (item: Item): boolean => Boolean(read(item, "flags.babele.translated"));

/** The drug in its item's words. One that the world hides under an invented name is left, or its real one would show. */
export function inWordsOf(item: Item, drug: Drug): Drug {
  if (setting("inventedNames") && isRealDrug(drug.id)) return drug;
  const path = adapter().descriptionPath();
  const description = path && read(item._source, path);
  return readDrug({ ...drug, name: item._source.name, ...(Boolean(description) && { description }) }).drug ?? drug;
}

let translatedItems: Promise<Item[]> | undefined;

/** The catalogue as its compendium shows it to this user. */
export async function translatedCatalogue(drugs: Drug[]): Promise<Drug[]> {
  const pack = game.packs.get(`${MODULE}.drugs-${game.system.id}`);
  if (!game.modules.get("babele")?.active || !pack?.visible) return drugs;
  translatedItems ??= pack.getDocuments().then((items) => (items as Item[]).filter(isTranslated));
  const items = new Map((await translatedItems).map((item) => [drugIdOf(item), item]));
  return drugs.map((drug) => {
    const item = items.get(drug.id);
    return item ? inWordsOf(item, drug) : drug;
  });
}
