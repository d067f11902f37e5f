import type { ActorDocument } from "../../foundry/documents/actor";
import type { ItemDocument } from "../../foundry/documents/item";
import { getProperty } from "../../server/objects";
import type { Data } from "../../server/types";
import type { Release } from "./releases";

export interface ActivityData {
  _id: string;
  type: string;
  consumption?: { targets: { type: string; value: string }[] };
}

interface Stock {
  quantity: number;
  uses: { max: string; spent: number; autoDestroy: boolean };
}

interface Updates {
  item: Data[];
  delete: string[];
}

/** With `autoDestroy`, the last use lowers the quantity, and the last of those deletes the item. */
function consumption(item: ItemDocument, activity: ActivityData): Updates | string {
  const updates: Updates = { item: [], delete: [] };
  const target = activity.consumption?.targets.find(({ type }) => type === "itemUses");
  if (!target) return updates;
  const { quantity, uses } = item.system as unknown as Stock;
  const spent = uses.spent + Number(target.value);
  const max = Number(uses.max);
  if (spent > max) return `${item.name} has no uses left.`;
  if (!uses.autoDestroy || spent < max) updates.item.push({ _id: item.id, "system.uses.spent": spent });
  else if (quantity > 1) updates.item.push({ _id: item.id, "system.uses.spent": 0, "system.quantity": quantity - 1 });
  else updates.delete.push(item.id);
  return updates;
}

/** The activity that the system gives a new weapon. Of the bonuses to its rolls, the model has only the actor's. */
export function attackActivity(weapon: ItemDocument, release: Release): ActivityData & Data {
  const actionType = getProperty<string>(weapon.system, "type.value").endsWith("R") ? "rwak" : "mwak";
  const bonus = (roll: "attack" | "damage"): unknown =>
    getProperty(weapon.actor?.system ?? {}, release.attackBonus(actionType, roll));
  return {
    ...{ _id: "attack", type: "attack" },
    getAttackData: () => ({ parts: bonus("attack") ? ["@actorBonus"] : [], data: { actorBonus: bonus("attack") } }),
    getDamageConfig() {
      const { number, denomination } = getProperty<Data>(weapon.system, "damage.base");
      return { rolls: [{ parts: [`${number}d${denomination}`, bonus("damage")].filter(Boolean), data: {} }] };
    },
  };
}

export function postCard(item: ItemDocument): Promise<unknown> {
  const { ChatMessage } = item.client.classes;
  return ChatMessage.create({ speaker: ChatMessage.getSpeaker({ actor: item.actor }), content: "Uses an item." });
}

/** Hooks are handed an activity on a clone of the item. */
export async function useActivity(owned: ItemDocument, data: ActivityData): Promise<void> {
  const { Hooks, notifications } = owned.client;
  const actor = owned.actor as ActorDocument;
  const activity = { effects: [], ...data, item: owned.clone({}, { keepId: true }), actor };
  if (!Hooks.call("dnd5e.preUseActivity", activity, {}, {}, {})) return;
  const updates = consumption(owned, data);
  if (typeof updates === "string") return void notifications.error(updates);
  if (!Hooks.call("dnd5e.activityConsumption", activity, {}, {}, updates)) return;
  if (updates.delete.length) await actor.deleteEmbeddedDocuments("Item", updates.delete);
  if (updates.item.length) await actor.updateEmbeddedDocuments("Item", updates.item);
  await postCard(owned);
  Hooks.call("dnd5e.postUseActivity", activity, {}, { updates });
}
