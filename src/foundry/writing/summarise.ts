// Keeps each record's summary (`actor/summary.ts`) and each sheet's fingerprint (`actor/sheet-print.ts`) up to date.
import type { Context } from "../../engine/context";
import { RECORD_FORMAT } from "../../engine/record/migrations";
import type { CharacterRecord } from "../../engine/record/record";
import type { State } from "../../engine/record/state";
import { clockRuns, statusFor } from "../../engine/record/status";
import { HOUSE_PREFIX } from "../../rulesets/house/stored";
import { shippedRulesets } from "../../rulesets/shipped";
import type { Data } from "../../systems/adapter";
import { contextOf, effectsOf } from "../actor/context";
import { dueEntryFor, dueEntryOf, dueTimeOf } from "../actor/due-entry";
import { recordText } from "../actor/record-text";
import { sheetPrint } from "../actor/sheet-print";
import { recordOf } from "../actor/storage";
import { type Summary, contextPrint, currentSummaryOf, recordPrint } from "../actor/summary";
import { flagOf, flagPath } from "../module";
import { updateDocument } from "../typed/documents";

/** Another module's rule set may change or go at any time, and a part that is set aside is reported at every start. */
const canSummarise = ({ state }: CharacterRecord): boolean =>
  !Object.keys(state.setAside ?? {}).length &&
  Object.keys(state.rules).every((id) => id.startsWith(HOUSE_PREFIX) || shippedRulesets().some((one) => one.id === id));

const distinct = <T>(values: T[]): T[] => [...new Map(values.map((one) => [JSON.stringify(one), one])).values()];

function summarise(actor: Actor, record: CharacterRecord, text: unknown, context: Context): Summary | undefined {
  if (!canSummarise(record)) return undefined;
  const effects = effectsOf(record.state, context);
  const hasSecrets = Object.keys(record.state.secrets).length > 0;
  return {
    recordPrint: recordPrint(text),
    contextPrint: contextPrint(actor),
    entry: dueEntryFor(actor, record),
    status: statusFor("gm", record, context),
    ...(hasSecrets && { playersStatus: statusFor("players", record, context) }),
    clockRuns: clockRuns(record, context),
    modifiers: distinct(effects.flatMap(({ modifiers = [] }) => modifiers)),
    conditions: distinct(effects.flatMap(({ conditions = [] }) => conditions)),
  };
}

const stored = (summary: Summary | undefined): Data =>
  summary ? { [flagPath("summary")]: JSON.stringify(summary) } : {};

/** To share the `update` that stores this record, so that no client ever has the one without the other. */
export const summaryUpdate = (actor: Actor, record: CharacterRecord, update: Data, context: Context): Data =>
  stored(summarise(actor, record, update[flagPath("record")], context));

function summariseStored(actor: Actor): Summary | undefined {
  const [entry, text] = [dueEntryOf(actor), recordText(actor)];
  const record = entry && !entry.copy && recordOf(actor);
  // The history is read from the stored text, so that must need no migration.
  const isPlain = record && JSON.parse(String(text)).format === RECORD_FORMAT;
  return isPlain ? summarise(actor, record, text, contextOf(actor)) : undefined;
}

/** Says that the actor's effects match its record, which the caller must have seen to. Empty if that is already said. */
export function syncedUpdate(actor: Actor): Data {
  const current = currentSummaryOf(actor);
  const summary = current ?? summariseStored(actor);
  const print = summary && sheetPrint(actor, summary);
  return {
    ...(!current && stored(summary)),
    ...(print && print !== flagOf(actor, "sheetPrint") && { [flagPath("sheetPrint")]: print }),
  };
}

export async function noteSynced(actor: Actor): Promise<void> {
  const update = syncedUpdate(actor);
  if (Object.keys(update).length) await updateDocument(actor, update);
}

/** What was due has been played to this state, and left nothing to store. Without a note, every start would play it again. */
export async function noteNothingDue(actor: Actor, state: State): Promise<void> {
  const summary = currentSummaryOf(actor);
  if (!summary || summary.entry.due > game.time.worldTime) return;
  await updateDocument(actor, stored({ ...summary, entry: { ...summary.entry, due: dueTimeOf(actor, state) } }));
}
