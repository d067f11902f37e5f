import type { HistoryEntry } from "../../engine/record/event";
import { isHidden, realEvents } from "../../engine/secrets/secrecy";
import type { State } from "../../engine/record/state";
import { hasNumbers } from "../../engine/text";
import { type Detail, setting } from "../world/settings";
import { configOf } from "./storage";

/** How much this character's players are shown. */
export const playerDetail = (actor: Actor): Detail => configOf(actor).detail ?? setting("detail");

/** "Everyone" means the party: the GM's own characters stay the GM's. */
export const isPublic = (actor: Actor): boolean => setting("audience") === "everyone" && actor.hasPlayerOwner;

/** How much this user is shown. */
export function detailFor(actor: Actor): Detail {
  if (game.user.isGM) return "numbers";
  return actor.isOwner || isPublic(actor) ? playerDetail(actor) : "nothing";
}

/** The players who may read this character's cards, or nothing if everyone may. */
export function playersOf(actor: Actor): string[] | undefined {
  if (isPublic(actor)) return undefined;
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER")).map(({ id }) => id);
}

type AnyEvent = Omit<HistoryEntry, "check"> & { check?: unknown; offers?: unknown };

/** A check, or a rule set's bookkeeping such as a DC or a score. One that offers a button must still be seen. */
const isArithmetic = ({ check, ruleset, data, offers }: AnyEvent): boolean =>
  Boolean(check || (ruleset && !offers && hasNumbers({ data })));

/** Events as players may know them. Of a secret drug they learn only that a falsely labelled dose was taken. */
export function forPlayers<E extends AnyEvent>(events: E[], state: State, detail: Detail): E[] {
  if (detail === "nothing") return [];
  return events.flatMap((event) => {
    const { imagined, cause, ...told } = event;
    if (!isHidden(state, event)) return detail === "numbers" || !isArithmetic(event) ? [told as E] : [];
    const label = event.data?.label;
    return label && event.type === "dose" ? [{ at: event.at, type: "doseOf", data: { label } } as unknown as E] : [];
  });
}

export function visibleEvents<E extends HistoryEntry>(actor: Actor, events: E[], state: State): E[] {
  return game.user.isGM ? realEvents(events) : forPlayers(events, state, detailFor(actor));
}
