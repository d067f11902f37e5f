// Keeps a record small.
import type { GameEvent } from "./event";
import { mergeSteps } from "./merge-steps";
import type { CharacterRecord, Step } from "./record";

const MAX_STEPS = 20;
/** A record's JSON. Foundry quotes it once more, which adds about a sixth, and the whole should stay under 48 kB. */
const MAX_BYTES = 39_500;

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** Merges the oldest two steps of the clock in a row, the last step apart, or else drops the oldest. Gives bytes saved. */
function shorten(steps: Step[]): number {
  for (let index = 0; index < steps.length - 2; index++) {
    const pair = steps.slice(index, index + 2) as [Step, Step];
    const merged = mergeSteps(...pair);
    if (!merged) continue;
    steps.splice(index, 2, merged);
    return bytesOf(pair) - bytesOf([merged]);
  }
  return bytesOf(steps.shift()) - 1;
}

/** Merges or drops the oldest steps until the record is small, and drops the names that it and `events` do not mention. */
export function trim(record: CharacterRecord, events: GameEvent[]): void {
  const steps = [...record.steps];
  let excess = bytesOf(record) - MAX_BYTES;
  while (steps.length > (excess > 0 ? 1 : MAX_STEPS)) excess -= shorten(steps);
  // The last step is always kept for undo. To shrink it, drop the old history that it holds, and then its dice.
  record.steps = steps.map((step) => {
    if (excess <= 0) return step;
    const { replay, ...bare } = { ...step, dropped: [] };
    return record.waiting || excess < bytesOf(step.dropped) ? { ...bare, ...(replay && { replay }) } : bare;
  });

  const entries = [...record.history, ...record.steps.flatMap(({ dropped }) => dropped), ...events];
  const mentioned = new Set(entries.map(({ drug }) => drug));
  const needed = (id: string): boolean => mentioned.has(id) || id in record.state.secrets || id in record.state.courses;
  for (const id of Object.keys(record.names)) if (!needed(id)) delete record.names[id];
}
