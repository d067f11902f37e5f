import { flagOf } from "../module";

const REMEMBERED = 100;

/** The world time at which each record was deleted, by its text. A token that is cut and pasted goes on from there. */
export const deletedAt = new Map<unknown, number>();

/** `holder` is an actor, or an unlinked token's changes to its base actor. */
export function noteDeleted(holder: object | null | undefined): void {
  const record = holder && flagOf(holder, "record");
  if (record) deletedAt.set(record, game.time.worldTime);
  for (const old of [...deletedAt.keys()].slice(0, -REMEMBERED)) deletedAt.delete(old);
}
