import type { HistoryEntry } from "../../engine/record/event";

/** Doses of one drug that come on together read as one line, with the time that the last of them leaves. */
export function mergeRenewals<E extends Pick<HistoryEntry, "at" | "type" | "drug" | "ruleset" | "data">>(
  events: E[],
): E[] {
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
