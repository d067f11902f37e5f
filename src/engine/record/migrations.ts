// Brings a record that an earlier release stored up to the present format. It runs before validation, so a record
// that it cannot make sense of throws, and counts as damaged.
import { migrateSecrets } from "../secrets/migrate-secrets";
import { migrateClock } from "../time/migrate-clock";
import { copy, diff, patched } from "./patch";
import type { CharacterRecord } from "./record";
import type { State } from "./state";

export const RECORD_FORMAT = 2;

/** A step stores the clock whole, and the rest as a patch. */
export const withoutClock = ({ clock, ...rest }: State): Omit<State, "clock"> => rest;

/**
 * Changes the present state in place, and also each earlier state that undo can bring back, so that undo never
 * restores an old shape.
 */
export function changeEveryState(record: CharacterRecord, change: (state: State) => void): void {
  let stored: unknown = withoutClock(copy(record.state));
  change(record.state);
  let later = withoutClock(record.state);
  for (const step of record.steps.toReversed()) {
    stored = patched(stored, step.patch);
    const state = copy({ clock: step.clock, ...(stored as object) }) as State;
    change(state);
    const { clock, ...earlier } = state;
    Object.assign(step, { clock, patch: diff(later, earlier) });
    later = earlier;
  }
}

function renameKey(holder: object | null | undefined, from: string, to: string): void {
  const stored = holder as Record<string, unknown> | null | undefined;
  if (!stored) return;
  stored[to] = stored[from] ?? null;
  delete stored[from];
}

/** Format 1 had other names for saved dice and the waiting question. */
function renameFirstKeys(record: CharacterRecord): void {
  renameKey(record, "fated", "replayDice");
  renameKey(record.waiting, "ask", "question");
  for (const holder of [record.replayDice, ...record.steps.map(({ replay }) => replay)])
    renameKey(holder, "tape", "answers");
}

/** Each list turns a record of that format into the next, in place. */
const MIGRATIONS: Record<number, ((record: CharacterRecord) => void)[]> = {
  1: [
    (record) => changeEveryState(record, migrateSecrets),
    (record) => changeEveryState(record, migrateClock),
    renameFirstKeys,
  ],
};

export function migrate(record: CharacterRecord): void {
  for (let steps; (steps = MIGRATIONS[record.format]); record.format++) {
    for (const step of steps) step(record);
  }
}
