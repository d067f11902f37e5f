// What the index of due records (`writing/due-index.ts`) keeps of one.
import { type State, isIdle } from "../../engine/record/state";
import { Refusal } from "../../engine/text";
import { nextDue, restedAhead } from "../../engine/time/clock";
import { warnWriterOnce } from "../errors";
import { say, t } from "../i18n/words";
import { configOf } from "./config";
import { isAddictive, worldContext } from "./context";
import { originalOf } from "./forms";
import { isCopy, recordOf } from "./storage";

export interface Entry {
  /** The world time at which something next falls due. */
  due: number;
  /** The world time that is stored with it. */
  world: number;
  idle: boolean;
  waiting: boolean;
  /** Present while a long rest stands in for the coming midnight. The record is due if the count of wakings changes. */
  rested?: { wakings?: number };
  /** It came with a duplicated or imported actor, and has not been adopted. */
  copy?: boolean;
}

export const dueTimeOf = (actor: Actor, state: State): number =>
  nextDue(state, { ...worldContext(), addictive: isAddictive(actor) });

export function dueEntryOf(actor: Actor): Entry | undefined {
  // A form shares its original's record, which must be played only once.
  if (originalOf(actor) !== actor) return undefined;
  try {
    configOf(actor);
    const record = recordOf(actor);
    if (!record) return undefined;
    const { state, waiting } = record;
    for (const id in state.setAside) warnWriterOnce(t("rulesets.warning", { actor: actor.name, id }));
    const entry = { world: state.clock.world, idle: isIdle(state), waiting: waiting !== null };
    // A copy is due at once, to be adopted, and the original's date means nothing to it.
    if (isCopy(actor, record)) return { ...entry, copy: true, due: -Infinity, world: game.time.worldTime };
    const context = { ...worldContext(), addictive: isAddictive(actor) };
    const { wakings } = record.queue.at(-1)?.reading ?? state.clock;
    const rested = waiting || (!entry.idle && restedAhead(state.clock, context)) ? { wakings } : undefined;
    return { ...entry, rested, due: waiting ? Infinity : nextDue(state, context) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    warnWriterOnce(t("warning.record", { actor: actor.name, reason: say(error.reason) }));
    return undefined;
  }
}
