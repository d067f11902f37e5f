// Writes to stacks of doses. Each write stamps the item with its step's id, so that a repeat changes nothing.
import type { Drug } from "../../engine/drugs/drug";
import { refuse } from "../../engine/text";
import { validDrug } from "../../library/drug";
import type { Data } from "../../systems/adapter";
import { derivedId, flagOf, flagPath } from "../module";
import { createEmbedded, unsavedItem, updateEmbedded } from "../typed/documents";
import { findDrug } from "../world/catalogue";
import { drugItemData } from "./drug-items";
import { bodiesOf } from "./forms";
import { quantityOf, quantityUpdate, stacksOf } from "./items";
import type { StockChange } from "./pending-writes";
import { newStackName, stackFor } from "./same-drug";

/** More than one, because a request can be repeated after other steps have written to the same stack. */
const REMEMBERED_STEPS = 20;

/** Format 1 kept only the last step's id, as `step`. */
function stampsOf(item: Item): unknown[] {
  const steps = flagOf(item, "steps");
  return Array.isArray(steps) ? steps : [flagOf(item, "step")].filter(Boolean);
}

const isStamped = (item: Item, step: string): boolean => stampsOf(item).includes(step);

/** An empty stack stays, for restocking. */
function stackUpdate(item: Item, by: number, step: string): Data {
  return {
    _id: item.id,
    ...quantityUpdate(item, Math.max(0, quantityOf(item) + by)),
    [flagPath("steps")]: [...stampsOf(item), step].slice(-REMEMBERED_STEPS),
  };
}

async function createStack(actor: Actor, id: string, item: Data, step: string): Promise<void> {
  const own = { _id: id, [flagPath("steps")]: [step] };
  await createEmbedded(actor, "Item", [foundry.utils.mergeObject(item, own)], { keepId: true });
}

/** The data of a stack that was deleted. A record's copy of a drug has no price or description, so the world's are used. */
async function deletedItem({ snapshot, drug, by }: StockChange): Promise<Data | undefined> {
  if (snapshot) return foundry.utils.mergeObject(snapshot, quantityUpdate(unsavedItem(snapshot), by)) as Data;
  if (!drug) return undefined;
  const copy = typeof drug === "string" ? undefined : validDrug(drug);
  const original = await findDrug(copy?.id ?? String(drug));
  const whole = copy ? { price: original?.price, description: original?.description, ...copy } : original;
  return whole && drugItemData(whole, by);
}

async function writeStacks(holder: Actor, changes: StockChange[], step: string): Promise<void> {
  const updates: Data[] = [];
  const emptied: string[] = [];
  for (const change of changes) {
    const { item: id, by, removeEmpty } = change;
    const item = holder.items.get(id);
    if (!item) {
      const data = by > 0 && (await deletedItem(change));
      if (data) await createStack(holder, id, data, step);
    } else if (isStamped(item, step)) continue;
    else if (removeEmpty && quantityOf(item) + by <= 0) emptied.push(id);
    else updates.push(stackUpdate(item, by, step));
  }
  if (updates.length) await updateEmbedded(holder, "Item", updates);
  if (emptied.length) await holder.deleteEmbeddedDocuments("Item", emptied);
}

/** A form that kept its original's gear has copies of the stacks, which follow. */
export async function writeStock(holder: Actor, changes: StockChange[], step: string): Promise<void> {
  await writeStacks(holder, changes, step);
  const [original, ...forms] = bodiesOf(holder);
  if (holder !== original) return;
  for (const form of forms)
    await writeStacks(
      form,
      changes.filter(({ item, paidBy }) => form.items.has(item) && paidBy !== form.uuid),
      step,
    );
}

/** Adds doses to the stack of the very same drug, or starts one. Gives the item's id. */
export async function addStock(actor: Actor, drug: Drug, quantity: number, step: string): Promise<string> {
  const stack = stacksOf(actor).find((item) => isStamped(item, step)) ?? stackFor(actor, drug);
  const id = stack?.id ?? derivedId(step);
  if (!stack) await createStack(actor, id, { ...drugItemData(drug, quantity), name: newStackName(actor, drug) }, step);
  else if (!isStamped(stack, step)) await updateEmbedded(actor, "Item", [stackUpdate(stack, quantity, step)]);
  const item = actor.items.get(id);
  return item && isStamped(item, step) ? id : refuse("vetoed");
}
