import type { Drug } from "../../engine/drugs/drug";
import { drugIdOf, isDrug } from "../actor/items";
import { drugOf } from "../actor/drug-items";

/** The drugs that ship with the module, loaded when first needed. */
export const catalogue = async (): Promise<Drug[]> => (await import("virtual:catalogue")).default;

/** The world's own drugs: those in the Items directory. */
export const homebrewItems = (): Item[] => game.items.filter(isDrug);

/** A drug by its id. The world's own version comes before the catalogue's. */
export async function findDrug(id: string): Promise<Drug | undefined> {
  const item = game.items.find((candidate: Item) => drugIdOf(candidate) === id);
  return item ? drugOf(item) : (await catalogue()).find((drug) => drug.id === id);
}
