// What the index of due records (`writing/due-index.ts`) keeps of one.
import type { CharacterRecord } from "../../engine/record/record";
import { errorInReading } from "../../engine/record/ruleset-parts";
import { type State, isIdle } from "../../engine/record/state";
import { Refusal } from "../../engine/text";
import { nextDue, restedAhead } from "../../engine/time/clock";
import { warnWriterOnce } from "../errors";
import { say, t } from "../i18n/words";
import { configOf } from "./config";
import { isAddictive, worldContext } from "./context";
import { originalOf } from "./forms";
import { isCopy, recordOf } from "./storage";
import type { DueEntry } from "./summary";

export interface Entry extends DueEntry {
  /** It came with a duplicated or imported actor, and has not been adopted. */
  copy?: boolean;
}

export const dueTimeOf = (actor: Actor, state: State): number =>
  nextDue(state, { ...worldContext(), addictive: isAddictive(actor) });

export function dueEntryFor(actor: Actor, { state, waiting, queue }: CharacterRecord): DueEntry {
  const idle = isIdle(state);
  const { wakings } = queue.at(-1)?.reading ?? state.clock;
  return {
    due: waiting ? Infinity : dueTimeOf(actor, state),
    world: state.clock.world,
    idle,
    waiting: waiting !== null,
    rested: waiting || (!idle && restedAhead(state.clock, worldContext())) ? { wakings } : undefined,
  };
}

/** Nothing if the actor has no record of its own. One that cannot be read is reported here. */
export function dueEntryOf(actor: Actor): Entry | undefined {
  // A form shares its original's record, which must be played only once.
  if (originalOf(actor) !== actor) return undefined;
  try {
    configOf(actor);
    const record = recordOf(actor);
    if (!record) return undefined;
    for (const [id, part] of Object.entries(record.state.setAside ?? {}))
      warnWriterOnce(t("rulesets.warning", { actor: actor.name, id }), errorInReading(id, part));
    const entry = dueEntryFor(actor, record);
    // A copy is due at once, to be adopted, and the original's date means nothing to it.
    return isCopy(actor, record) ? { ...entry, copy: true, due: -Infinity, world: game.time.worldTime } : entry;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warnWriterOnce(t("warning.record", { actor: actor.name, reason: say(error.reason) }), error.cause);
    return undefined;
  }
}
