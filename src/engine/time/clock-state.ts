// The stored shape of a record's clock.
import * as v from "valibot";
import { type ClockReading, POOLS } from "../context";
import type { Calendar } from "./duration";
import { combatsOf } from "./projection";

/** Three million years either way. Far beyond that, adding a second to a time no longer changes it. */
export const Seconds = v.pipe(v.number(), v.minValue(-1e14), v.maxValue(1e14));

export const ClockSchema = v.object({
  /** The record's own time. Every deadline is on this clock. */
  now: Seconds,
  /** The world time that corresponds to `now`. */
  world: Seconds,
  /** Seconds that rests and scenes have passed ahead of the world clock. Its next advance uses these up first. */
  credit: Seconds,
  /** How many coming midnights end no day, because a long rest has already ended it. */
  midnightsRested: v.number(),
  /** How those two stood before time was left out. It holds until `now` moves on. */
  beforeLeftOut: v.optional(v.object({ now: Seconds, world: Seconds, credit: Seconds, midnightsRested: v.number() })),
  /** The reading's `wakings`, when it was last followed. */
  wakings: v.optional(v.number()),
  /** At the last midnight nothing was in play (`missed`), a day ended, or a long rest stood in for it (`rested`). */
  lastMidnight: v.picklist(["missed", "endedDay", "rested"]),
  dayStart: Seconds,
  /** When the last dose, round or rest was. */
  lastActive: Seconds,
  /** There has been a dose or a round since midnight. */
  upSinceMidnight: v.boolean(),
  /** The sleep that has been counted today. */
  rested: v.picklist(["no", "night", "bed"]),
  /** Today's second long rest is the coming night's sleep, and is counted in the morning. */
  sleepsTonight: v.boolean(),
  /** The last deed was this kind of rest, taken as the same night as a midnight. The GM can make it a new day. */
  sameNightRest: v.optional(v.picklist(["long", "bed"])),
  /** A rest has restored these pools, and the world clock has yet to pass its hours. */
  restoring: v.optional(v.object({ until: Seconds, pools: v.array(v.picklist(POOLS)) })),
  /** The fight in progress. `turned` is the last round whose turn-start effects fired. */
  combat: v.nullable(v.object({ id: v.string(), turned: v.number(), abandonedAt: Seconds })),
  /** The last round counted of every combat that the character is in, by its id. */
  rounds: v.record(v.string(), v.number()),
});
export type Clock = v.InferOutput<typeof ClockSchema>;

export function sinceMidnight(world: number, { day, offset }: Calendar): number {
  return (((world + offset) % day) + day) % day;
}

/**
 * The clock at another world time, with the time between left out. The world has still caught up with a rest by that
 * much, and going back over it puts the rest ahead again.
 */
export function withDate(clock: Clock, world: number, calendar: Calendar): Clock {
  const start = clock.beforeLeftOut?.now === clock.now ? clock.beforeLeftOut : clock;
  const { now, credit, midnightsRested } = start;
  const seconds = Math.max(0, world - start.world);
  const midnights = Math.floor((sinceMidnight(start.world, calendar) + seconds) / calendar.day);
  const catchesUp = seconds > 0 && (credit > 0 || midnightsRested > 0);
  return {
    ...clock,
    world,
    credit: Math.max(0, credit - seconds),
    midnightsRested: Math.max(0, midnightsRested - midnights),
    beforeLeftOut: catchesUp ? { now, world: start.world, credit, midnightsRested } : undefined,
  };
}

/** Puts the clock at the combats' present rounds, passing no time. A fight with no round for an hour is abandoned. */
export function alignCombats(clock: Clock, reading: ClockReading, { hour }: Calendar): void {
  const begun = combatsOf(reading).filter(({ id, unstarted }) => !unstarted || id in clock.rounds);
  clock.rounds = Object.fromEntries(begun.map(({ id, round }) => [id, round]));
  const going = begun.filter(({ ended }) => !ended);
  const fight = going.find(({ id }) => id === clock.combat?.id) ?? going[0];
  const counted = fight?.id === clock.combat?.id ? (clock.combat?.turned ?? 0) : 0;
  // The start of a turn that is under way is passed over too.
  const turned = fight?.ownTurn ? fight.round : counted;
  clock.combat = fight ? { id: fight.id, turned: Math.min(turned, fight.round), abandonedAt: clock.now + hour } : null;
}

export function newClock(reading: ClockReading, calendar: Calendar): Clock {
  const { world } = reading;
  const clock: Clock = {
    now: world,
    world,
    credit: 0,
    midnightsRested: 0,
    ...(reading.wakings !== undefined && { wakings: reading.wakings }),
    lastMidnight: "missed",
    dayStart: world - sinceMidnight(world, calendar),
    lastActive: world,
    upSinceMidnight: false,
    rested: "no",
    sleepsTonight: false,
    combat: null,
    rounds: {},
  };
  alignCombats(clock, reading, calendar);
  return clock;
}
