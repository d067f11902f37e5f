// Works out what a step must write outside the record.
import type { Drug } from "../../engine/drugs/drug";
import type { CharacterRecord } from "../../engine/record/record";
import type { Data } from "../../systems/adapter";
import { drawsUpdate } from "../actor/draws";
import { drugItemData } from "../actor/drug-items";
import { bodyOf } from "../actor/forms";
import { MAX_CARD_EVENTS, pendingWritesUpdate } from "../actor/pending-writes";
import { holderOf, itemIdOf, planStock } from "../actor/plan-stock";
import { stepFacts } from "../chat/step-facts";
import { rollJson } from "../typed/dice";
import { type PlayedStep, noteGifts } from "./gifts";
import { hpOverMax } from "./pools";

export interface StepOptions {
  /** The request being served. A record that has served it is left alone. */
  request?: string;
  /** Steps of one batch share a card. */
  batch?: string;
  /** Rolls already made for this step. */
  rolls?: Roll[];
  /** To share the record's write. */
  update?: Data;
  /** The uuid of the character, or the form of theirs, from whose stock the game system has already taken the dose. */
  paidBy?: string;
}

/** Notes any giver's part on the giver, and gives the update that stores the character's own note. */
export async function planWrites(step: PlayedStep, record: CharacterRecord, options: StepOptions): Promise<Data> {
  const { id, actor, order, before, transaction } = step;
  const { events, pools } = transaction;
  const copyOf = (drug: string): Drug | undefined => (before.state.courses[drug] ?? record.state.courses[drug])?.drug;
  const dose = order.type === "dose" ? order : undefined;
  const paid = options.paidBy === actor.uuid ? dose : undefined;

  const own = transaction.spent.filter((spent) => holderOf(spent, actor) === actor.uuid);
  const isPaid = ({ source }: { source?: string }): boolean => paid !== undefined && source === paid.source;
  const unpaid = own.filter((spent) => !isPaid(spent));
  const { stock, draws } = planStock(actor, actor, unpaid, copyOf);
  for (const { drug, doses, source } of own.filter(isPaid))
    draws.push({ taker: actor.uuid, drug, doses, item: itemIdOf({ source }) ?? "" });

  const givers = await noteGifts({ ...step, paidBy: options.paidBy }, copyOf);
  for (const change of stock) {
    // An empty stack on the taker's own sheet would name the drug.
    if (dose?.secret) change.removeEmpty = true;
    if (change.item === itemIdOf(dose ?? {})) change.paidBy = options.paidBy;
  }
  return {
    ...drawsUpdate(actor, draws, paid && drugItemData(paid.drug)),
    ...pendingWritesUpdate(actor, {
      owner: actor.uuid,
      id,
      batch: options.batch ?? id,
      revision: record.revision,
      stock,
      ...(bodyOf(actor) !== actor && Object.keys(pools).length > 0 && { formPools: pools }),
      hpOverMax: hpOverMax(actor, pools),
      givers,
      accidents: [],
      events: events.slice(-MAX_CARD_EVENTS),
      omitted: Math.max(0, events.length - MAX_CARD_EVENTS),
      skip: transaction.skipped,
      facts: stepFacts(order, before, record, events),
      rolls: (options.rolls ?? []).map(rollJson),
    }),
  };
}
