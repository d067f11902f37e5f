import type { HistoryEntry } from "../../engine/record/event";
import type { State } from "../../engine/record/state";
import { falseLabelOf, isHidden, realEvents } from "../../engine/secrets/hidden-events";
import { type Value, type Values, hasNumbers, text } from "../../engine/text";
import { t } from "../i18n/words";
import { type Detail, setting } from "../world/settings";
import { isPublic } from "./audience";
import { configOf } from "./config";

/** How much this character's players are shown. */
export const playerDetail = (actor: Actor): Detail => configOf(actor).detail ?? setting("detail");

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

/** Events whose numbers count what a person did, and give away nothing of the rules. */
const OWN_COUNTS = ["dayUsed", "routineSet", "undone", "rewound"];

const wordsHoldNumber = (key: string): boolean => /\d/.test(t(key));

function withoutNumber(value: Value): Value {
  if (typeof value === "string") return value;
  if (typeof value === "number") return "?";
  if ("seconds" in value) return text("card.aWhile");
  return wordsHoldNumber(value.key) ? "" : { ...value, ...withoutNumbers(value) };
}

const withoutNumbers = ({ data }: { data?: Values }): { data?: Values } =>
  data ? { data: Object.fromEntries(Object.entries(data).map(([name, value]) => [name, withoutNumber(value)])) } : {};

/** Drops checks, and a rule set's bookkeeping such as a DC or a score, unless it offers a button. The rest lose their numbers. */
function withStagesOnly<E extends AnyEvent>(event: E): E[] {
  const { check, ruleset, type, offers } = event;
  if (check || (ruleset && !offers && (hasNumbers(event) || wordsHoldNumber(`${ruleset}.event.${type}`)))) return [];
  return [!ruleset && OWN_COUNTS.includes(type) ? event : { ...event, ...withoutNumbers(event) }];
}

/** Events as players may know them. Of a secret drug they learn only that a falsely labelled dose was taken. */
export function forPlayers<E extends AnyEvent>(events: E[], state: State, detail: Detail): E[] {
  if (detail === "nothing") return [];
  return events.flatMap((event) => {
    const { imagined, cause, ...shown } = event;
    if (!isHidden(state, event)) return detail === "numbers" ? [shown as E] : withStagesOnly(shown as E);
    const label = falseLabelOf(event);
    return label ? [{ at: event.at, type: "doseOf", data: { label } } as unknown as E] : [];
  });
}

export function visibleEvents<E extends HistoryEntry>(actor: Actor, events: E[], state: State): E[] {
  return game.user.isGM ? realEvents(events) : forPlayers(events, state, detailFor(actor));
}
