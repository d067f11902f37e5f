import type { Drug } from "../../engine/drugs/drug";
import type { Spent } from "../../engine/record/record";
import { refuse } from "../../engine/text";
import { storedDrug, validDrug } from "../../library/drug";
import type { Data } from "../../systems/adapter";
import { findDrug } from "../world/catalogue";
import { contains } from "./contains";
import { drugIdOf, quantityOf, sourceOf, stacksOf } from "./items";
import { drugItemData } from "./drug-items";
import { actorAt, derivedId, flagOf, flagPath } from "../module";
import type { StockChange } from "./storage";
import { adapter } from "../world/system";

/** Spreads doses spent or returned over real stacks. A named stack is drawn on first. */
export function planStock(actor: Actor, spent: Spent[], copyOf: (id: string) => Drug | undefined): StockChange[] {
  const changes = new Map<string, StockChange>();
  for (const { drug, doses, source } of spent) {
    const [uuid = actor.uuid, itemId] = source?.split(" ") ?? [];
    const holder = actorAt(uuid);
    if (!holder) continue;
    const stacks = stacksOf(holder, drug).sort((a, b) => Number(b.id === itemId) - Number(a.id === itemId));
    const change = (item: string): StockChange => {
      const known = changes.get(sourceOf(holder, item)) ?? { actor: uuid, item, by: 0 };
      changes.set(sourceOf(holder, item), known);
      return known;
    };
    if (doses < 0) {
      const returned = change(stacks[0]?.id ?? itemId ?? derivedId(uuid, drug));
      returned.by -= doses;
      if (!stacks.length) returned.drug = copyOf(drug) ?? drug;
      continue;
    }
    let left = doses;
    for (const stack of stacks) {
      const taken = change(stack.id ?? "");
      const amount = Math.min(left, quantityOf(stack) + taken.by);
      taken.by -= amount;
      left -= amount;
    }
  }
  return [...changes.values()].filter(({ by }) => by);
}

const isStamped = (item: Item, step: string): boolean => flagOf(item, "step") === step;

/** Each write carries its step's id, so that it is made once. An empty stack stays, for undo and for restocking. */
function stackUpdate(item: Item, by: number, step: string): Data {
  return { _id: item.id, [adapter().quantityPath()]: Math.max(0, quantityOf(item) + by), [flagPath("step")]: step };
}

async function createStack(actor: Actor, id: string, drug: Drug, quantity: number, step: string): Promise<void> {
  const data = foundry.utils.mergeObject(drugItemData(drug, quantity), { _id: id, [flagPath("step")]: step });
  await actor.createEmbeddedDocuments("Item", [data as never], { keepId: true });
}

export async function writeStock(changes: StockChange[], step: string): Promise<void> {
  for (const uuid of new Set(changes.map(({ actor }) => actor))) {
    const holder = actorAt(uuid);
    if (!holder) continue;
    const updates: Data[] = [];
    for (const { item: id, by, drug } of changes.filter(({ actor }) => actor === uuid)) {
      const item = holder.items.get(id);
      if (item && !isStamped(item, step)) updates.push(stackUpdate(item, by, step));
      if (item || by < 0 || !drug) continue;
      const known = typeof drug === "string" ? await findDrug(drug) : validDrug(drug);
      if (known) await createStack(holder, id, known, by, step);
    }
    if (updates.length) await holder.updateEmbeddedDocuments("Item", updates as never);
  }
}

/** Adds doses to the stack of the very same drug, or starts one. Gives the item's id. */
export async function addStock(actor: Actor, drug: Drug, quantity: number, step: string): Promise<string> {
  const rulesOf = (stored: unknown): Data => ({ ...(stored as Data), description: "" });
  const wanted = rulesOf(storedDrug(drug));
  const isSame = (item: Item): boolean => {
    const held = rulesOf(flagOf(item, "drug"));
    return drugIdOf(item) === drug.id && contains(held, wanted) && contains(wanted, held);
  };
  const stack = stacksOf(actor).find(isSame);
  const id = stack?.id ?? derivedId(step);
  if (!stack) await createStack(actor, id, drug, quantity, step);
  else if (!isStamped(stack, step))
    await actor.updateEmbeddedDocuments("Item", [stackUpdate(stack, quantity, step) as never]);
  return actor.items.has(id) ? id : refuse("vetoed");
}
