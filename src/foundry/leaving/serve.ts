// The writer's part of leaving and restoring, one character at a time. Each can be repeated after an interruption.
import { apply } from "../../engine/apply";
import { type CharacterRecord, readRecord } from "../../engine/record/record";
import { Refusal, refuse, text } from "../../engine/text";
import type { Data } from "../../systems/adapter";
import { clockReadingOf } from "../actor/clock-reading";
import { readConfig } from "../actor/config";
import { worldContext } from "../actor/context";
import { planEffects } from "../actor/effect-plan";
import { pendingWritesOf } from "../actor/pending-writes";
import { recordUpdate, soundRecordOf, write } from "../actor/storage";
import { writeEffects, effectsUpdate, syncEffects } from "../actor/sync-effects";
import { deletion } from "../generation";
import { actorAt, flagOf, flagPath } from "../module";
import { characterAt } from "../requests/permission";
import type { Request } from "../requests/schema";
import { updateDocument } from "../typed/documents";
import { catchUp, orderAll } from "../writing/catch-up";
import { finish, syncUnlinkedTokens } from "../writing/commit";
import { holdsData, ownFlag, fingerprintOf, savedOf } from "./backup";
import { ACTOR_FLAGS } from "./leaving";

/** What Comedown keeps on users and combatants. */
const NOTE_FLAGS = ["night", "wakings", "joined"];

const deletions = (flags: string[]): Data => Object.assign({}, ...flags.map((key) => deletion(flagPath(key))));

/** Refuses if the actor's data is not what the GM saw, unless there is none. Then finishes any step under way. */
async function requireUnchanged(actor: Actor, print: string): Promise<void> {
  const saved = savedOf(actor);
  if (holdsData(saved) && fingerprintOf(saved) !== print) throw new Refusal("changed", text("leaving.refusal.changed"));
  if (pendingWritesOf(actor)) await finish([actor]);
}

async function clear(actor: Actor, print: string): Promise<void> {
  await requireUnchanged(actor, print);
  // The record is emptied first, so that if this is interrupted, the next load still removes our effects and conditions.
  if (holdsData(savedOf(actor))) await write(actor, { [flagPath("record")]: "", [flagPath("config")]: "" });
  await writeEffects(actor, planEffects(actor, undefined));
  const left = (): string[] => ACTOR_FLAGS.filter((key) => ownFlag(actor, key) !== undefined);
  if (left().length) await write(actor, deletions(left()));
  if (left().length) refuse("vetoed");
}

/** The record as if no time had passed since the world time `from`. What it had yet to play then, it plays now. */
function resumed(actor: Actor, record: CharacterRecord, from: number): CharacterRecord {
  const now = clockReadingOf(actor);
  const world = record.state.clock.world + now.world - from;
  return apply(record, { type: "setDate" }, { ...now, world }, worldContext(), () => undefined).record;
}

async function restore(request: Request & { type: "restore" }, id: string): Promise<void> {
  const { uuid, print, config, from } = request;
  const actor = characterAt(uuid);
  readConfig(config);
  if (!soundRecordOf(actor)?.requests.includes(id)) {
    await requireUnchanged(actor, print);
    const saved = request.record ? readRecord(request.record) : undefined;
    const record = saved && (from === undefined ? saved : resumed(actor, saved, from));
    await write(actor, {
      [flagPath("config")]: config || "",
      [flagPath("record")]: "",
      ...(record && {
        ...effectsUpdate(actor, record.state),
        ...recordUpdate(actor, { ...record, requests: [id] }).update,
      }),
    });
  }
  await syncEffects(actor);
  await syncUnlinkedTokens(actor);
  // The GM chose to play the time since the export, however long that is.
  if (from === undefined && soundRecordOf(actor)) await orderAll([actor], { type: "tick" });
  await catchUp();
}

/** Removes what the table has done since midnight, and when each combatant joined. */
async function clearNotes(): Promise<void> {
  for (const holder of [...game.users, ...game.combats.contents.flatMap(({ combatants }) => combatants.contents)]) {
    const held = NOTE_FLAGS.filter((key) => flagOf(holder, key) !== undefined);
    if (held.length) await updateDocument(holder, deletions(held));
  }
}

export function serveLeaving(request: Request, id: string): Promise<void> {
  if (request.type === "restore") return restore(request, id);
  if (request.type === "leave") return clear(actorAt(request.uuid) ?? refuse("no-actor"), request.print);
  return clearNotes();
}
