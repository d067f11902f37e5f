import type { Drug } from "../../engine/drugs/drug";
import { refuse } from "../../engine/text";
import { readStoredDrug, storedDrug } from "../../library/drug";
import type { Data } from "../../systems/adapter";
import { replacement } from "../generation";
import { MODULE, flagOf, flagPath, iconPath } from "../module";
import { adapter } from "../world/system";

export const isDrug = (item: object): boolean => Boolean(flagOf(item, "drug"));
export const drugIdOf = (item: Item): string | undefined => (flagOf(item, "drug") as Drug | undefined)?.id;

/** The item's drug, under the item's name. Throws a `Refusal` if it is invalid or from a newer release. */
export function drugOf(item: Item): Drug {
  const drug = readStoredDrug(flagOf(item, "drug") ?? refuse("not-a-drug"));
  return { ...drug, name: item.name.trim().slice(0, 100) || drug.name };
}

export const iconOf = (drug: Pick<Drug, "img"> | undefined): string => drug?.img || iconPath("pill");

export function quantityOf(item: Item): number {
  const quantity = Number(foundry.utils.getProperty(item, adapter().quantityPath()) ?? 1);
  return Math.max(0, Math.floor(quantity) || 0);
}

/** The actor's drug items, or those of one drug. */
export const stacksOf = (actor: Actor, drugId?: string): Item[] =>
  actor.items.filter((item: Item) => (drugId === undefined ? isDrug(item) : drugIdOf(item) === drugId));

/** Names a stack in a step, so that undo returns doses to where they came from. */
export const sourceOf = (actor: Actor, itemId: string): string => `${actor.uuid} ${itemId}`;

/** Doses carried, by drug id. */
export function stockOf(actor: Actor): Record<string, number> {
  const stock = new Map<string, number>();
  for (const item of stacksOf(actor)) {
    const id = String(drugIdOf(item));
    stock.set(id, (stock.get(id) ?? 0) + quantityOf(item));
  }
  return Object.fromEntries(stock);
}

function sanitised(drug: Drug): Drug {
  const description = drug.description && foundry.utils.cleanHTML(drug.description);
  return { ...drug, ...(description !== undefined && { description }) };
}

/** A new item's data: the game system's own consumable, with our flag. */
export function drugItemData(drug: Drug, quantity = 1): Data {
  const clean = sanitised(drug);
  const native = adapter().itemData({ ...clean, img: iconOf(drug) }, quantity);
  return foundry.utils.mergeObject(native, { flags: { [MODULE]: { drug: storedDrug(clean) } } }) as Data;
}

/** The update that makes an existing item this drug, in place of any that it was. */
export function drugItemUpdate(drug: Drug): Data {
  const clean = sanitised(drug);
  const path = adapter().descriptionPath();
  return {
    name: drug.name,
    ...(drug.img && { img: drug.img }),
    ...(path && clean.description !== undefined && { [path]: clean.description }),
    ...replacement(flagPath("drug"), storedDrug(clean)),
  };
}
