// Works out what a step must write outside the record.
import type { Order } from "../../engine/apply";
import type { Drug } from "../../engine/drugs/drug";
import type { CharacterRecord } from "../../engine/record/record";
import type { Transaction } from "../../engine/record/transaction";
import type { Data } from "../../systems/adapter";
import type { PendingWrites } from "../actor/pending-writes";
import { planStock } from "../actor/stock";
import { derivedId } from "../module";

const MAX_CARD_EVENTS = 3000;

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

export function pendingWritesFor(
  actor: Actor,
  order: Order,
  before: CharacterRecord,
  transaction: Transaction,
  options: StepOptions,
): PendingWrites {
  const { record, events, spent, accidents } = transaction;
  const id = derivedId(actor.uuid, record.revision, record.state.clock.world, options.request ?? "");
  const copyOf = (drug: string): Drug | undefined => (before.state.courses[drug] ?? record.state.courses[drug])?.drug;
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
