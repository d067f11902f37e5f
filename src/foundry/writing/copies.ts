// Records that came with a duplicated or imported actor.
import { apply } from "../../engine/apply";
import type { CharacterRecord } from "../../engine/record/record";
import { nextDeadlineAt } from "../../engine/time/clock";
import { clockReadingOf } from "../actor/clock-reading";
import { contextOf } from "../actor/context";
import { deletedAt } from "../actor/deleted";
import { isCopy } from "../actor/storage";
import { warnGmOnce } from "../errors";
import { t } from "../i18n/words";
import { actorAt, flagOf } from "../module";

/** Whether a copy's original is here with the very same record, which shows that its date is this world's. */
function sharesClock(actor: Actor, record: CharacterRecord): boolean {
  const original = actorAt(record.owner);
  return original !== undefined && flagOf(original, "record") === flagOf(actor, "record") && !isCopy(original, record);
}

/** A duplicated or imported actor keeps its state, but the steps were its original's, and an import's date too. */
export function adopt(actor: Actor, record: CharacterRecord): CharacterRecord {
  // A token that the game system made anew, to end a transformation, is the same character as before.
  const continues = flagOf(actor, "continues") === record.owner;
  const kept = continues ? record.steps : record.waiting ? record.steps.slice(-1) : [];
  const own = { ...record, owner: actor.uuid, requests: [], steps: kept };
  const steps = own.steps.map((step) => ({ ...step, spent: step.spent.map(({ source, ...spent }) => spent) }));
  if (continues || sharesClock(actor, record)) return { ...own, steps };
  // Time in which nothing falls due is not stored, so an export does not say how much of it had passed.
  const from = deletedAt.get(flagOf(actor, "record"));
  if (from === undefined && nextDeadlineAt(record.state) < Infinity)
    warnGmOnce(t("warning.imported", { actor: actor.name }));
  return apply({ ...own, steps }, { type: "setDate", from }, clockReadingOf(actor), contextOf(actor), () => undefined)
    .record;
}
