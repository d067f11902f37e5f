import { EARTH } from "../../engine/time/duration";
import type { Rest } from "../../engine/time/rests";
import { SLEEP_SECONDS } from "../define";
import { call, listAt, on, read, requiredNumber, systemSetting, toNumber } from "../host";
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

interface RestConfig {
  type: string;
  /** In minutes. */
  duration?: number;
  newDay?: boolean;
  advanceTime?: boolean;
  /** A group rests its members itself, instead of asking them with a card. */
  autoRest?: boolean;
  /** That card. */
  request?: unknown;
}

const CLOCK_MOVED = "flags.comedown.clockMoved";
const movesClock = ({ advanceTime, duration = 0 }: RestConfig): boolean =>
  !!advanceTime && duration > 0 && !!game.user?.isGM;

export const restSeconds = (kind: string): number =>
  requiredNumber(CONFIG, `DND5E.restTypes.${kind}.duration.${String(systemSetting("restVariant"))}`) * EARTH.minute;

export const rest: Listener = (events, failed) => {
  /** While a group rest that moves the clock is under way: the members' rests, to report once it has moved. */
  let held: [Actor, Rest][] | undefined;

  for (const hook of ["dnd5e.shortRest", "dnd5e.longRest"]) {
    on(hook, (actor: Actor, config: RestConfig) => {
      if ((actor.type as string) === "group") held = movesClock(config) ? [] : undefined;
    });
  }
  // Players answer the card later, on their own clients, and the system does not tell them about the clock.
  on("preCreateChatMessage", (message: ChatMessage) => {
    if (held && read(message, "system.handler") === "rest") call(message, "updateSource", { [CLOCK_MOVED]: true });
  });
  on("dnd5e.groupRestCompleted", () => {
    for (const [actor, taken] of held ?? []) events.rested(actor, { ...taken, clockMoved: true });
    held = undefined;
  });
  on("dnd5e.restCompleted", (actor: Actor, _result: unknown, config: RestConfig) => {
    const minutes = toNumber(config.duration);
    if (minutes === undefined) return failed("rest", "config.duration");
    const seconds = minutes * EARTH.minute;
    const newDay = config.newDay === true;
    // Under the gritty variant, a night's sleep is a short rest.
    const kind = config.type === "long" || (newDay && seconds >= SLEEP_SECONDS) ? "long" : "short";
    const clockMoved = movesClock(config) || read(config, `request.${CLOCK_MOVED}`) === true;
    if (held && config.autoRest) held.push([actor, { kind, seconds, newDay }]);
    else events.rested(actor, { kind, seconds, newDay, clockMoved });
  });
};

/** A roll knows that it failed only where it was given a DC. */
export const skill: Listener = (events) =>
  on("dnd5e.rollSkill", (rolls: unknown, { subject }: { subject: Actor }) => {
    if (read(rolls, "0.isFailure")) events.skillFailed(subject);
  });
