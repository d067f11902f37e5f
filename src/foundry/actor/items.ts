// Which items are drugs, and how many doses they hold.
import type { Drug } from "../../engine/drugs/drug";
import { drugIdFor, hasRules, isDrugItem } from "../../library/pf2e-item/identify";
import type { Data, Uses } from "../../systems/adapter";
import { flagOf, iconPath } from "../module";
import { adapter } from "../world/system";

/** Whether it holds a drug in our flag, which comes before anything that the game system's item says. */
export const hasStoredDrug = (item: object): boolean => Boolean(flagOf(item, "drug"));

/** One of Pathfinder 2e's own drugs, which is read from the item's text. No other system's item has its shape. */
export const isSystemDrug = (item: Item): boolean =>
  !hasStoredDrug(item) && isDrugItem(item._source) && hasRules(item._source);

export const drugIdOf = (item: Item): string | undefined =>
  isSystemDrug(item) ? drugIdFor(item._source) : (flagOf(item, "drug") as Drug | undefined)?.id;

export const isDrug = (item: Item): boolean => hasStoredDrug(item) || isSystemDrug(item);

export const iconOf = (drug: Pick<Drug, "img"> | undefined): string => drug?.img || iconPath("pill");

/** Undefined where each item of the stack is simply one dose. */
function usesOf(item: Item): Uses | undefined {
  const uses = adapter().uses?.(item);
  return uses && uses.max > (uses.keptEmpty ? 0 : 1) ? uses : undefined;
}

/** The doses in a stack. Each use of an item that has several is one. */
export function quantityOf(item: Item): number {
  const stored = Number(foundry.utils.getProperty(item, adapter().quantityPath(item)) ?? 1);
  const count = Math.max(0, Math.floor(stored) || 0);
  const uses = usesOf(item);
  return uses && count ? (count - 1) * uses.max + Math.max(0, uses.left) : count;
}

/** The update that leaves a stack with so many doses. */
export function quantityUpdate(item: Item, doses: number): Data {
  const path = adapter().quantityPath(item);
  const uses = usesOf(item);
  if (!uses) return { [path]: doses };
  const count = Math.max(Math.ceil(doses / uses.max), Number(uses.keptEmpty));
  return { [path]: count, ...uses.update(doses - (count - 1) * uses.max) };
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
