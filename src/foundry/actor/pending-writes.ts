// The note, stored with a step, of what that step has still to write outside the record.
import * as v from "valibot";
import type { GameEvent } from "../../engine/record/event";
import type { Data } from "../../systems/adapter";
import { flagOf, flagPath } from "../module";

/** A change to one stack of doses. */
export interface StockChange {
  actor: string;
  item: string;
  by: number;
  /** To make the item again if doses come back after it was deleted. */
  drug?: unknown;
}

/** What a stored step has yet to do outside the record. Each part can tell whether it was done. */
export interface PendingWrites {
  owner: string;
  id: string;
  /** Shared by the steps that go on one card. */
  batch: string;
  revision: number;
  stock: StockChange[];
  events: GameEvent[];
  /** Events left off a very long skip's card. */
  omitted: number;
  skip: boolean;
  rolls: string[];
  accidents: { actor: string; drug: unknown }[];
}

const Typed = v.looseObject({ type: v.string() });
const StoredPendingWrites = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    ...v.entriesFromList(["owner", "id", "batch"], v.string()),
    stock: v.array(v.looseObject({ actor: v.string(), item: v.string(), by: v.number() })),
    events: v.array(Typed),
    rolls: v.array(v.string()),
    accidents: v.array(v.looseObject({ actor: v.string() })),
  }),
);

/** A copy of an actor owes nothing: its original does. */
export function pendingWritesOf(actor: Actor): PendingWrites | undefined {
  const stored = flagOf(actor, "owed");
  const result = stored ? v.safeParse(StoredPendingWrites, stored) : undefined;
  return result?.success && result.output.owner === actor.uuid
    ? (result.output as unknown as PendingWrites)
    : undefined;
}

export const pendingWritesUpdate = (owed?: PendingWrites): Data => ({
  [flagPath("owed")]: owed ? JSON.stringify(owed) : "",
});
