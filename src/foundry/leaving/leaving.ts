// Taking Comedown off every character, and putting an export back. The writer does each character's part.
import { refuse } from "../../engine/text";
import { oursOnSheet } from "../actor/sheet-print";
import { explainAndLog } from "../errors";
import { t } from "../i18n/words";
import { actorAt, allActors } from "../module";
import { send } from "../requests/client";
import { gmOnly } from "../requests/permission";
import {
  type Backup,
  type PreviewRow,
  type Saved,
  makeBackup,
  ownFlag,
  previewOf,
  fingerprintOf,
  readBackup,
  savedOf,
} from "./backup";

/** What Comedown keeps on an actor. `owed` is format 1's name for `pendingWrites`. */
export const ACTOR_FLAGS = [
  "record",
  "summary",
  "sheetPrint",
  "pendingWrites",
  "owed",
  "conditions",
  "levels",
  "situations",
  "config",
  "draws",
  "gifts",
  "poolsStep",
  "tempHpGrants",
  "continues",
];

export interface Outcome {
  /** The names of the characters that it was done to. */
  done: string[];
  skipped: { name: string; reason: string }[];
}

const isTouched = (actor: Actor): boolean =>
  ACTOR_FLAGS.some((key) => ownFlag(actor, key) !== undefined) || oursOnSheet(actor).length > 0;

/** Base actors come before their tokens, which inherit from them. */
export const touchedActors = (): Actor[] => allActors().filter(isTouched);

/** Refused if the actor's record or settings are no longer those that were `seen`. */
export async function clearActor(actor: Actor, seen: Partial<Saved> = savedOf(actor)): Promise<void> {
  await send({ type: "leave", uuid: actor.uuid, print: fingerprintOf(seen) });
}

async function tally(outcome: Outcome, name: string, work: Promise<unknown>): Promise<void> {
  try {
    await work;
    outcome.done.push(name);
  } catch (error) {
    outcome.skipped.push({ name, reason: explainAndLog(error).message });
  }
}

/** Every character's record and settings, as the text of a file. */
export function exportRecords(): string {
  gmOnly();
  return JSON.stringify(makeBackup(), null, 2);
}

/** Removes what the export holds, with its effects. A character who has changed since then is skipped. */
export async function leave(exported: string): Promise<Outcome> {
  gmOnly();
  const seen = new Map(readBackup(exported).characters.map((saved) => [saved.uuid, saved]));
  const outcome: Outcome = { done: [], skipped: [] };
  for (const actor of touchedActors()) {
    if (isTouched(actor)) await tally(outcome, savedOf(actor).name, clearActor(actor, seen.get(actor.uuid) ?? {}));
  }
  await send({ type: "clearClouds" });
  // The notes on users and combatants stay while any skipped character still needs them.
  if (!outcome.skipped.length) await send({ type: "clearNotes" });
  return outcome;
}

export function previewRestore(exported: string): PreviewRow[] {
  gmOnly();
  return readBackup(exported).characters.map(previewOf);
}

export interface RestoreOptions {
  /** The uuids of characters whose present record and settings may be replaced. */
  replace?: string[];
  /** Plays out the world time since the export. Otherwise everything resumes with the time that it had left. */
  replay?: boolean;
}

async function restoreOne({ worldTime }: Backup, saved: Saved, { replace, replay }: RestoreOptions): Promise<void> {
  const { uuid, record, config } = saved;
  const actor = actorAt(uuid) ?? refuse("no-actor");
  const print = fingerprintOf(replace?.includes(uuid) ? savedOf(actor) : {});
  await send({ type: "restore", uuid, print, record, config, from: replay ? undefined : worldTime });
}

export async function restoreRecords(exported: string, options: RestoreOptions = {}): Promise<Outcome> {
  gmOnly();
  if (options.replace !== undefined && !Array.isArray(options.replace)) refuse("bad-input", { field: "replace" });
  const backup = readBackup(exported);
  const outcome: Outcome = { done: [], skipped: [] };
  for (const saved of backup.characters) {
    const { name, state, reason } = previewOf(saved);
    const allowed = state === "ready" || (state === "occupied" && options.replace?.includes(saved.uuid));
    if (allowed) await tally(outcome, name, restoreOne(backup, saved, options));
    else outcome.skipped.push({ name, reason: reason ?? t(`leaving.state.${state}`) });
  }
  return outcome;
}
