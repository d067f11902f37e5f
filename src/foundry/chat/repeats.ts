import type { GameEvent } from "../../engine/record/event";

/** The event of a repeated part, and those that it brings. */
export const REPEAT_EVENTS = ["repeats", "damage", "defended", "healing"];

/** Repeats with nothing else between them read as one, with their amounts added up. */
export function mergeRepeats(events: GameEvent[]): GameEvent[] {
  const merged: GameEvent[] = [];
  const run = new Map<string, GameEvent>();
  let repeatAt: number | undefined;
  for (const event of events) {
    const { at, type, data, ...rest } = event;
    if (type === "repeats") repeatAt = at;
    const isRepeat = at === repeatAt && !event.ruleset && REPEAT_EVENTS.includes(type);
    if (!isRepeat) run.clear();
    const key = JSON.stringify([type, rest, Object.keys(data ?? {})]);
    const first = run.get(key);
    if (!first) {
      const copy = { ...event, ...(data && { data: { ...data } }) };
      if (isRepeat) run.set(key, copy);
      merged.push(copy);
    } else if (first.data) for (const name in data) first.data[name] = Number(first.data[name]) + Number(data[name]);
  }
  return merged;
}
