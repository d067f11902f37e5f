// The writer's work on records. The record is written first, with a note of what is still owed; stock, effects and
// the card follow; then the note is cleared. Whoever finds a note finishes it.
import { type Order, apply } from "../../engine/apply";
import type { Transaction } from "../../engine/record/transaction";
import { type CharacterRecord, newRecord } from "../../engine/record/record";
import { validDrug } from "../../library/drug";
import type { Data } from "../../systems/adapter";
import { postCards } from "../chat/cards";
import { contextOf, clockReadingOf } from "../actor/context";
import { actorAt, derivedId, flagOf, unlinkedActors } from "../module";
import { carry, effectsUpdate, syncEffects } from "../actor/sync-effects";
import type { Source } from "../chat/card-data";
import { withDice } from "./dice";
import { noteState, withPendingWrites } from "./due-index";
import { planStock, writeStock } from "../actor/stock";
import {
  type PendingWrites,
  isCopy,
  isSound,
  pendingWritesOf,
  pendingWritesUpdate,
  recordOf,
  recordUpdate,
  soundRecordOf,
  write,
} from "../actor/storage";
import { adapter } from "../world/system";

const MAX_CARD_EVENTS = 3000;
const REMEMBERED_REQUESTS = 20;

export interface StepOptions {
  /** The request being served. A record that has served it is left alone. */
  request?: string;
  /** Steps of one batch share a card. */
  batch?: string;
  /** Rolls already made for this step. */
  rolls?: Roll[];
  /** To share the record's write. */
  update?: Data;
  /** Doses that the game system has already taken from stock. */
  prepaid?: boolean;
}

/** Whether a copy's original is here with the very same record, which shows that its date is this world's. */
function sharesClock(actor: Actor, record: CharacterRecord): boolean {
  const original = actorAt(record.owner);
  return original !== undefined && flagOf(original, "record") === flagOf(actor, "record") && !isCopy(original, record);
}

/** A duplicated or imported actor keeps its state, but the steps were its original's, and an import's date too. */
function adopt(actor: Actor, record: CharacterRecord): CharacterRecord {
  const own = { ...record, owner: actor.uuid, requests: [], steps: record.waiting ? record.steps.slice(-1) : [] };
  const steps = own.steps.map((step) => ({ ...step, spent: step.spent.map(({ source, ...spent }) => spent) }));
  if (sharesClock(actor, record)) return { ...own, steps };
  return apply({ ...own, steps }, { type: "setDate" }, clockReadingOf(actor), contextOf(actor), () => undefined).record;
}

function pendingWritesFor(
  actor: Actor,
  order: Order,
  before: CharacterRecord,
  transaction: Transaction,
  options: StepOptions,
): PendingWrites {
  const { record, events, spent, accidents } = transaction;
  const id = derivedId(actor.uuid, record.revision, record.state.clock.world, options.request ?? "");
  const copyOf = (drug: string): never => (before.state.courses[drug] ?? record.state.courses[drug])?.drug as never;
  const source = record.steps.findLast((step) => step.type === "dose")?.spent[0]?.source;
  const giver = source?.split(" ")[0];
  const dosed = order.type === "dose" ? order.drug : undefined;
  return {
    owner: actor.uuid,
    id,
    batch: options.batch ?? id,
    revision: record.revision,
    stock: options.prepaid ? [] : planStock(actor, spent, copyOf),
    events: events.slice(-MAX_CARD_EVENTS),
    omitted: Math.max(0, events.length - MAX_CARD_EVENTS),
    skip: transaction.skipped,
    rolls: (options.rolls ?? []).map((roll) => JSON.stringify(roll)),
    accidents:
      giver && giver !== actor.uuid ? accidents.map((drug) => ({ actor: giver, drug: dosed ?? copyOf(drug) })) : [],
  };
}

/** Plays an order and stores the result in one write. Gives whether anything is now owed. */
export async function store(actor: Actor, order: Order, given: StepOptions = {}): Promise<boolean> {
  const options = { ...given, rolls: given.rolls ?? [] };
  if (pendingWritesOf(actor)) await finish([actor]);
  const stored = recordOf(actor);
  if (options.request && stored?.requests.includes(options.request)) return false;
  // The character's own numbers are the sheet's less ours, so ours must be on it.
  await syncEffects(actor);

  const adopted = stored !== undefined && isCopy(actor, stored);
  const reading = clockReadingOf(actor);
  const context = contextOf(actor);
  const before = adopted ? adopt(actor, stored) : (stored ?? newRecord(actor.uuid, reading, context));
  const transaction = await withDice(actor, options.rolls, (roller) => apply(before, order, reading, context, roller));
  const { record, pools } = transaction;
  if (!transaction.changed && !adopted) {
    if (stored) noteState(actor, record.state);
    return false;
  }

  if (options.request) record.requests = [...record.requests, options.request].slice(-REMEMBERED_REQUESTS);
  const update = {
    ...options.update,
    ...(Object.keys(pools).length ? adapter().poolUpdate(actor, pools) : {}),
    ...effectsUpdate(actor, record.state),
    ...pendingWritesUpdate(pendingWritesFor(actor, order, before, transaction, options)),
    ...recordUpdate(actor, record),
  };
  await write(actor, update);
  return true;
}

/** Lets every piece of work end before the first failure is thrown, so that none overlaps what comes next. */
export async function together<T>(work: Promise<T>[]): Promise<T[]> {
  const results = await Promise.allSettled(work);
  return results.map((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value;
  });
}

/** An unlinked token inherits its base actor's effects, which are not its own. */
export async function shieldTokens(actor: Actor): Promise<void> {
  if (actor.isToken || !game.user.isGM) return;
  const tokens = actor.getDependentTokens() as TokenDocument[];
  const copies = unlinkedActors(tokens.filter(({ id }) => id));
  await together(copies.filter((copy) => isSound(copy) && !pendingWritesOf(copy)).map((copy) => syncEffects(copy)));
}

/** Does whatever these actors' last steps still owe. */
export async function finish(actors: Actor[]): Promise<void> {
  const sources = actors.flatMap((actor): Source[] => {
    const owed = pendingWritesOf(actor);
    const record = owed && soundRecordOf(actor);
    return owed && record ? [{ actor, record, owed }] : [];
  });
  // Stock and effects are separate documents, so the table need not wait for one after the other.
  await together([
    postCards(sources.filter(({ actor }) => !flagOf(actor, "selfTest"))),
    ...sources.map(({ owed }) => writeStock(owed.stock, owed.id)),
    ...sources.map(({ actor, record }) => carry(actor, record.state, record.revision).then(() => undefined)),
  ]);
  for (const { owed } of sources) {
    for (const [index, { actor: uuid, drug }] of owed.accidents.entries()) {
      const giver = actorAt(uuid);
      const order = { type: "signal", signal: { name: "exposed" }, drug: validDrug(drug) } as const;
      if (giver && (await store(giver, order, { request: derivedId(owed.id, index) }))) await finish([giver]);
    }
  }
  await together(
    sources.map(async ({ actor }) => {
      await shieldTokens(actor);
      await syncEffects(actor, pendingWritesUpdate());
    }),
  );
  for (const { uuid } of actors) withPendingWrites.delete(uuid);
}
