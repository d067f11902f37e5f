// Writes a step's changes to HP and the other pools.
import type { PoolChanges } from "../../engine/context";
import type { GameEvent } from "../../engine/record/event";
import type { Data } from "../../systems/adapter";
import { contextOf } from "../actor/context";
import { bodyOf } from "../actor/forms";
import type { PendingWrites } from "../actor/pending-writes";
import { write } from "../actor/storage";
import { flagOf, flagPath } from "../module";
import { adapter } from "../world/system";

/** The update's options. Without damage in the step, the game system is told that a pool's fall is none. */
export const poolOptions = (events: GameEvent[]): Data =>
  events.some(({ type }) => type === "damage") ? {} : (adapter().notDamage?.() ?? {});

/** The part of a gain in HP for which the sheet's present maximum has no room. Only undo gives such a gain. */
export function hpOverMax(actor: Actor, { hp: gain = 0 }: PoolChanges): number | undefined {
  if (gain <= 0 || bodyOf(actor) !== actor) return undefined;
  const { value = 0, max = Infinity } = contextOf(actor).pools.hp ?? {};
  return Math.max(0, gain - Math.max(0, max - value)) || undefined;
}

/** A form's pools cannot share the write of its original's record, so the step's id is stored with them instead. */
export async function writeFormPools(original: Actor, { id, formPools, events }: PendingWrites): Promise<void> {
  if (!formPools) return;
  const body = bodyOf(original);
  if (flagOf(body, "poolsStep") === id) return;
  await write(body, { ...adapter().poolUpdate(body, formPools), [flagPath("poolsStep")]: id }, poolOptions(events));
}
