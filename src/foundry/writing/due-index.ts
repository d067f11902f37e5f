// Which records need the clock, and when. It is what lets a tick with nothing due look at no actor.
import { nextDue, restedAhead } from "../../engine/time/clock";
import { isIdle, type State } from "../../engine/record/state";
import { Refusal } from "../../engine/text";
import { isAddictive, worldContext } from "../actor/context";
import { warnWriterOnce } from "../errors";
import { originalOf } from "../actor/forms";
import { actorAt, flagOf } from "../module";
import { configOf } from "../actor/config";
import { hasPendingWrites } from "../actor/pending-writes";
import { isCopy, recordOf } from "../actor/storage";
import { say, t } from "../i18n/words";

export interface Entry {
  /** The world time at which something next falls due. */
  due: number;
  /** The world time that is stored with it. */
  world: number;
  idle: boolean;
  waiting: boolean;
  /** Present while the table's playing on would change it: the count of those times that it has followed. */
  rested?: { wakings?: number };
  /** It came with a duplicated or imported actor, and has not been adopted. */
  copy?: boolean;
}

const entries = new Map<string, Entry>();
const stale = new Set<string>();
/** Actors whose last step may be unfinished. */
export const withPendingWrites = new Set<string>();
let soonest = Infinity;
let latest = -Infinity;

/** The actor's record changed, or it came or went. */
export function touch(actor: Actor): void {
  if (flagOf(actor, "record") || entries.has(actor.uuid)) stale.add(actor.uuid);
  if (hasPendingWrites(actor)) withPendingWrites.add(actor.uuid);
  else withPendingWrites.delete(actor.uuid);
}

export function touchAll(): void {
  for (const uuid of entries.keys()) stale.add(uuid);
}

/** Time was played but left nothing to store. Noting how far it got saves playing it again at every tick. */
export function noteState(actor: Actor, state: State): void {
  const entry = entries.get(actor.uuid);
  if (!entry || entry.waiting) return;
  entry.due = nextDue(state, { ...worldContext(), addictive: isAddictive(actor) });
  soonest = Math.min(soonest, entry.due);
}

function entryFor(actor: Actor): Entry | undefined {
  // A form's record is its original's, and is run once.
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

/** Every sound record that this user owns. */
export function scheduled(): (Entry & { actor: Actor })[] {
  for (const uuid of stale) {
    const actor = actorAt(uuid);
    const entry = actor?.isOwner ? entryFor(actor) : undefined;
    if (entry) entries.set(uuid, entry);
    else entries.delete(uuid);
  }
  stale.clear();
  soonest = Infinity;
  latest = -Infinity;
  return [...entries].flatMap(([uuid, entry]) => {
    const actor = actorAt(uuid);
    if (!actor) entries.delete(uuid);
    soonest = Math.min(soonest, entry.due);
    latest = Math.max(latest, entry.world);
    return actor ? [{ ...entry, actor }] : [];
  });
}

/** Whether any record could have something due at this world time. */
export function mayBeDue(world: number, rewound: boolean): boolean {
  return stale.size > 0 || withPendingWrites.size > 0 || world >= soonest || (rewound && world < latest);
}
