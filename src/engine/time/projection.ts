// How much time has passed since a record was stored. This file loads at start.
import type { ClockReading, CombatReading } from "../context";
import type { State } from "../record/state";
import type { Clock } from "./clock-state";

export const combatsOf = ({ combat, otherCombats = [] }: ClockReading): CombatReading[] =>
  combat ? [combat, ...otherCombats] : otherCombats;

/** The last round of this combat that the record has passed. Those before the character joined do not count. */
export const roundCounted = ({ rounds }: Clock, { id, round, joined = 1 }: CombatReading): number =>
  Math.max(Math.min(joined, round), rounds[id] ?? 1);

/** The record's time at a reading that it has not been brought to, because nothing fell due. */
export function projectedNow({ clock }: State, reading: ClockReading): number {
  let now = clock.now + Math.max(0, reading.world - clock.world - clock.credit);
  for (const combat of combatsOf(reading))
    now += Math.max(0, combat.round - roundCounted(clock, combat)) * combat.roundSeconds;
  return now;
}
