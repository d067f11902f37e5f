// Which items are drugs, and how many doses they hold.
import type { Drug } from "../../engine/drugs/drug";
import { flagOf, iconPath } from "../module";
import { adapter } from "../world/system";

export const isDrug = (item: object): boolean => Boolean(flagOf(item, "drug"));
export const drugIdOf = (item: Item): string | undefined => (flagOf(item, "drug") as Drug | undefined)?.id;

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
