import { listAt, on, read } from "../host";
import type { Listener } from "../table";
import { wrapUse } from "../use";

interface Activity {
  type: string;
  /** A clone, which outlives the last dose. */
  item: Item;
}

/** Whether the activity does more than spend a use. */
const acts = (activity: Activity): boolean =>
  activity.type !== "utility" || !!read(activity, "roll.formula") || listAt(activity, "effects").length > 0;

const original = (clone: Item): Item => (clone.id && clone.actor?.items.get(clone.id)) || clone;

export const use: Listener = (events) => {
  on("dnd5e.preUseActivity", (activity: Activity) => {
    if (!events.isDrug(activity.item) || acts(activity)) return true;
    events.used(original(activity.item), false);
    return false;
  });
  on("dnd5e.postUseActivity", ({ item }: Activity, _usage: unknown, results: unknown) => {
    if (!events.isDrug(item)) return;
    const changed = listAt<{ _id: string }>(results, "updates.item").map(({ _id }) => _id);
    events.used(original(item), [...changed, ...listAt(results, "updates.delete")].includes(item.id));
  });
  // Using an item with no activity only shows its card, by the same hook as sharing it in chat.
  wrapUse(events, "CONFIG.Item.documentClass.prototype.use", (item) => listAt(item, "system.activities").length);
};

/** A roll knows that it failed only where it was given a DC. */
export const skill: Listener = (events) =>
  on("dnd5e.rollSkill", (rolls: unknown, { subject }: { subject: Actor }) => {
    if (read(rolls, "0.isFailure")) events.skillFailed(subject);
  });
