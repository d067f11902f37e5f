// Where a record stands in time, and when it next needs a run.
import type { Context, ClockReading } from "../context";
import { hasCondition, viewsOf } from "../effects/derived-effects";
import { withoutSecrets } from "../secrets/secrecy";
import type { Calendar } from "./duration";
import type { Clock, Course, State, Timer } from "../record/state";

/** 08:00, or a third of a day too short to have one. */
export const morningOf = ({ hour, day }: Calendar): number => (8 * hour < day ? 8 * hour : Math.floor(day / 3));

/** The first midnight or morning after this world time. */
export function nextMark(world: number, calendar: Calendar): { at: number; midnight: boolean } {
  const { day, offset } = calendar;
  // Counted in whole days, so that a world time with a fraction cannot round to just short of its mark.
  const last = Math.floor((world + offset) / day) * day - offset;
  const midnight = world >= last + morningOf(calendar);
  return { at: last + (midnight ? day : morningOf(calendar)), midnight };
}

export type Deadline = { at: number } & ({ kind: "onset" | "end"; course: Course } | { kind: "timer"; timer: Timer });

export const heldByCombat = ({ clock }: State, course: Course): boolean => course.encounter && clock.combat !== null;

/** The earliest deadline. At one instant, onsets come first, so that a redose renews what would have ended. */
export function nextDeadline(state: State): Deadline | undefined {
  let next: Deadline | undefined;
  const sooner = (at: number | undefined): at is number => at !== undefined && at < (next?.at ?? Infinity);
  for (const kind of ["onset", "end"] as const) {
    for (const id in state.courses) {
      const course = state.courses[id] as Course;
      const at = (kind === "onset" ? course.onsets : course.ends)[0];
      if (sooner(at) && !(kind === "end" && heldByCombat(state, course))) next = { at, kind, course };
    }
  }
  for (const timer of state.timers) if (sooner(timer.at)) next = { at: timer.at, kind: "timer", timer };
  return next;
}

/** When the next deadline falls, be it real or only believed. */
export function nextDeadlineAt(state: State): number {
  const real = nextDeadline(state)?.at ?? Infinity;
  return state.belief ? Math.min(real, nextDeadlineAt(withoutSecrets(state))) : real;
}

/** Whether a day's end or a night's sleep could change anything. */
export function daysMatter(state: State, context: Context): boolean {
  if (state.routine || state.kept.strain || state.kept.temp) return true;
  if (state.belief && daysMatter(withoutSecrets(state), context)) return true;
  if (Object.values(state.courses).some(({ today }) => today)) return true;
  return viewsOf(state, context).some((view) => view.ruleset.daily(view));
}

/** The world time at which the record next needs a run. */
export function nextDue(state: State, context: Context): number {
  if (state.paused || hasCondition(state, context, "dead")) return Infinity;
  const { now, world, credit } = state.clock;
  const deadline = world + credit + nextDeadlineAt(state) - now;
  return daysMatter(state, context) ? Math.min(deadline, nextMark(world, context.calendar).at) : deadline;
}

/** A dose, round or rest: the world clock no longer owes anything to earlier rests. */
export function clearRestCredit(clock: Clock): void {
  Object.assign(clock, { credit: 0, paired: 0, active: clock.now });
}

/** Seconds by which the record is ahead of a reading; at least 1 if only by a round. */
export function secondsAhead({ world, combat }: Clock, reading: ClockReading): number {
  const rounds = combat && combat.id === reading.combat?.id ? Math.max(0, combat.round - reading.combat.round) : 0;
  return Math.max(0, world - reading.world) + rounds * (reading.combat?.roundSeconds || 1);
}

/** The last round of this combat that the record has passed. */
export function roundCounted({ combat, left }: Clock, { id, round }: NonNullable<ClockReading["combat"]>): number {
  if (combat?.id === id) return combat.round;
  return left?.id === id ? Math.min(left.round, round) : 1;
}

/** The record's time at a reading that it has not been run to, because nothing fell due. */
export function projectedNow({ clock }: State, { world, combat }: ClockReading): number {
  const rounds = combat ? Math.max(0, combat.round - roundCounted(clock, combat)) * combat.roundSeconds : 0;
  return clock.now + Math.max(0, world - clock.world - clock.credit) + rounds;
}

/** Declares that the record's present is this reading, passing no time. */
export function reanchor(clock: Clock, { world, combat }: ClockReading): void {
  clock.world = world;
  if (!combat || combat.ended) clock.combat = null;
  else {
    const turned = clock.combat?.id === combat.id ? Math.min(clock.combat.turned, combat.round) : 0;
    clock.combat = { id: combat.id, round: combat.round, turned };
  }
}
