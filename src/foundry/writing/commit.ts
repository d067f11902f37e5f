// The writer's work on records. The record is written first, with a note of its pending writes; stock, effects and
// the card follow; then the note is cleared. Whoever finds a note finishes it.
import { type Order, apply } from "../../engine/apply";
import { newRecord } from "../../engine/record/record";
import { clockReadingOf } from "../actor/clock-reading";
import { contextOf } from "../actor/context";
import { presentPlan } from "../actor/effect-plan";
import { bodyOf, originalOf } from "../actor/forms";
import { pendingWritesOf, pendingWritesUpdate } from "../actor/pending-writes";
import { editedRoutineDrug } from "../actor/routine-drug";
import { writeStock } from "../actor/stock";
import { isCopy, isSound, recordOf, recordUpdate, soundRecordOf, write } from "../actor/storage";
import { writeEffects, effectsUpdate, syncEffects } from "../actor/sync-effects";
import { isTestSubject } from "../actor/trust";
import { postCards } from "../chat/cards";
import type { Source } from "../chat/reports";
import { explainAndLog } from "../errors";
import { derivedId, unlinkedActors } from "../module";
import { adapter } from "../world/system";
import { adopt } from "./copies";
import { withDice } from "./dice";
import { noteState, withPendingWrites } from "./due-index";
import { finishGifts } from "./gifts";
import { type StepOptions, planWrites } from "./plan-writes";
import { poolOptions, writeFormPools } from "./pools";
import { noteNothingDue, summaryUpdate, syncedUpdate } from "./summarise";

const REMEMBERED_REQUESTS = 20;

/** Plays an order and stores the result in one write. Gives whether it wrote, in which case `finish` must follow. */
export async function store(actor: Actor, order: Order, given: StepOptions = {}): Promise<boolean> {
  const options = { ...given, rolls: given.rolls ?? [] };
  if (pendingWritesOf(actor)) await finish([actor]);
  const stored = recordOf(actor);
  if (options.request && stored?.requests.includes(options.request)) return false;
  const routineDrug = await editedRoutineDrug(actor, stored?.state);
  // The character's own numbers are found by subtracting our effects from the sheet's, so those must be up to date.
  await syncEffects(actor);

  const adopted = stored !== undefined && isCopy(actor, stored);
  const reading = clockReadingOf(actor);
  const context = { ...contextOf(actor), routineDrug };
  const before = adopted ? adopt(actor, stored) : (stored ?? newRecord(actor.uuid, reading, context));
  const transaction = await withDice(actor, options.rolls, (roller) => apply(before, order, reading, context, roller));
  const { record, pools } = transaction;
  if (!transaction.changed && !adopted) {
    if (!stored) return false;
    noteState(actor, record.state);
    await noteNothingDue(actor, record.state);
    return false;
  }

  if (options.request) record.requests = [...record.requests, options.request].slice(-REMEMBERED_REQUESTS);
  const id = derivedId(actor.uuid, record.revision, record.state.clock.world, options.request ?? "");
  const { update: written, readBack } = recordUpdate(actor, record);
  const pendingWrites = await planWrites({ id, actor, order, before, transaction }, readBack, options);
  const update = {
    ...options.update,
    ...(Object.keys(pools).length && bodyOf(actor) === actor ? adapter().poolUpdate(actor, pools) : {}),
    ...effectsUpdate(actor, readBack.state),
    ...pendingWrites,
    ...written,
    ...summaryUpdate(actor, readBack, written, context),
  };
  await write(actor, update, poolOptions(transaction.events));
  return true;
}

/**
 * Lets every piece of work end before the first failure is thrown, so that none overlaps what comes next.
 * Any other failures are logged.
 */
export async function together<T>(work: Promise<T>[]): Promise<T[]> {
  const results = await Promise.allSettled(work);
  const [failure, ...others] = results.filter((result) => result.status === "rejected");
  for (const { reason } of others) explainAndLog(reason);
  if (failure) throw failure.reason;
  return Promise.all(work);
}

/** Unlinked tokens inherit their base actor's effects, so each is put back to those of its own record. */
export async function syncUnlinkedTokens(actor: Actor): Promise<void> {
  if (actor.isToken || !game.user.isGM) return;
  const tokens = actor.getDependentTokens() as TokenDocument[];
  const copies = unlinkedActors(tokens.filter(({ id }) => id));
  await together(copies.filter((copy) => isSound(copy) && !pendingWritesOf(copy)).map((copy) => syncEffects(copy)));
}

async function commit(body: Actor, order: Order, request: string): Promise<void> {
  const actor = originalOf(body);
  if (await store(actor, order, { request })) await finish([actor]);
}

/** Makes the pending writes of these actors' last steps. */
export async function finish(actors: Actor[]): Promise<void> {
  const sources = actors.flatMap((actor): Source[] => {
    const pending = pendingWritesOf(actor);
    const record = pending && soundRecordOf(actor);
    return pending && record ? [{ actor, record, pending }] : [];
  });
  // Stock and effects are separate documents, so the table need not wait for one after the other.
  await together([
    postCards(sources.filter(({ actor }) => !isTestSubject(actor))),
    ...sources.map(({ actor, pending }) =>
      writeStock(
        actor,
        pending.stock.filter((change) => change.actor === actor.uuid),
        pending.id,
      ),
    ),
    ...sources.map(({ actor, pending }) => writeFormPools(actor, pending)),
    ...sources.map(({ actor, record }) => writeEffects(actor, presentPlan(actor), record.revision)),
  ]);
  for (const { actor, pending } of sources) await finishGifts(commit, actor, pending);
  await together(
    sources.map(async ({ actor, pending: { hpOverMax } }) => {
      await syncUnlinkedTokens(actor);
      const hp = hpOverMax ? adapter().poolUpdate(actor, { hp: hpOverMax }) : {};
      await syncEffects(actor, { ...hp, ...pendingWritesUpdate(actor), ...syncedUpdate(actor) });
    }),
  );
  for (const { uuid } of actors) withPendingWrites.delete(uuid);
}
