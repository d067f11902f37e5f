// Events that would tell a reader one thing twice. The record keeps them all.
import type { HistoryEntry } from "../../engine/record/event";

type Told = Pick<HistoryEntry, "at" | "type" | "drug" | "ruleset" | "data">;

/** Doses of one drug that come on together read as one line, with the time that the last of them leaves. */
function mergeRenewals<E extends Told>(events: E[]): E[] {
  const merged: E[] = [];
  const starts = new Map<string | undefined, E>();
  for (const event of events) {
    const { at, type, drug, ruleset, data } = event;
    const start = starts.get(drug);
    if (ruleset || (type !== "active" && type !== "renewed")) merged.push(event);
    else if (type === "renewed" && start?.at === at) start.data = data;
    else {
      const copy = { ...event };
      starts.set(drug, copy);
      merged.push(copy);
    }
  }
  return merged;
}

/** Whether this is an overdose's own effect beginning, whose line names the overdose and gives its time. */
function beginsOverdose({ type, data }: Told): boolean {
  const effect = data?.effect;
  return type === "suffers" && typeof effect === "object" && "key" in effect && effect.key.includes(".overdose-");
}

/** The events that a card or the history tells, each thing once. */
export function saidOnce<E extends Told>(events: E[]): E[] {
  const moment = ({ at, drug }: Told): string => `${at} ${drug}`;
  const named = new Set(events.filter(beginsOverdose).map(moment));
  return mergeRenewals(events.filter((event) => event.type !== "overdose" || !named.has(moment(event))));
}
