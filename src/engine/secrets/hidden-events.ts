// Which events a secret dose keeps from players, and which from the GM. This file loads at start.
import type { HistoryEntry } from "../record/event";
import type { State } from "../record/state";
import type { Value } from "../text";

/** Whether players may not see this event. An imagined one is the reverse: they see it until the secret is out. */
export function isHidden({ secrets }: State, event: Omit<HistoryEntry, "check">): boolean {
  const { secret, imagined, drug = "", cause = event.drug } = event;
  if (!secret && !imagined) return false;
  const kept = cause === undefined || cause in secrets || drug in secrets;
  return secret ? kept : !kept;
}

/** What players were told that a secret dose was. They see that much of it, though it is hidden. */
export const falseLabelOf = ({ type, data }: Omit<HistoryEntry, "check">): Value | undefined =>
  type === "dose" ? data?.label : undefined;

/** The events that really happened, which are those that the GM is shown. */
export const realEvents = <E extends { imagined?: true }>(events: E[]): E[] =>
  events.filter(({ imagined }) => !imagined);
