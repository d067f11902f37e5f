// Where a record stands in time, and when something next falls due.
import type { Context, ClockReading } from "../context";
import { hasCondition } from "../effects/derived-effects";
import type { Course, State, Timer } from "../record/state";
import { viewsOf } from "../rules/character-view";
import { allRulesets } from "../rules/ruleset";
import { withoutSecrets } from "../secrets/secrecy";
import { type Clock, sinceMidnight } from "./clock-state";
import { type Calendar, UNTIL, type Until, secondsToDawn } from "./duration";
import { combatsOf, roundCounted } from "./projection";

/** 08:00, or a third of a day too short to have one. */
export const morningOf = ({ hour, day }: Calendar): number => (8 * hour < day ? 8 * hour : Math.floor(day / 3));

/** The first midnight or morning after this world time. */
export function nextMidnightOrMorning(world: number, calendar: Calendar): { at: number; midnight: boolean } {
  const { day, offset } = calendar;
  // Counted in whole days, so that a world time with a fraction cannot round to just short of its mark.
  const last = Math.floor((world + offset) / day) * day - offset;
  const midnight = world >= last + morningOf(calendar);
  return { at: last + (midnight ? day : morningOf(calendar)), midnight };
}

export const nextDawn = (world: number, calendar: Calendar): number =>
  Math.floor(world) + secondsToDawn(sinceMidnight(Math.floor(world), calendar), calendar);

/** Whether a dose or an effect, be it real or only believed, lasts until one of these events. */
export function waitsFor(
  { courses, timers, belief }: Pick<State, "timers" | "belief"> & { courses: Record<string, { until?: Until }> },
  ...events: Until[]
): boolean {
  const waits = (one?: { until?: Until }): boolean => one?.until !== undefined && events.includes(one.until);
  for (const id in courses) if (waits(courses[id])) return true;
  return timers.some(waits) || (belief !== undefined && waitsFor(belief, ...events));
}

export type Deadline = { at: number } & ({ kind: "onset" | "end"; course: Course } | { kind: "timer"; timer: Timer });

/** A drug that lasts for an encounter goes on past its own end, until the fight ends or is abandoned. */
const heldUntil = ({ clock }: State, { encounter }: Course): number =>
  encounter && clock.combat ? clock.combat.abandonedAt : -Infinity;

export const heldByCombat = (state: State, course: Course): boolean =>
  heldUntil(state, course) > (course.ends[0] ?? Infinity);

/** Their order at one instant. Onsets come first, so that a redose renews what would have ended. */
export const DEADLINE_KINDS = ["onset", "end", "timer"] as const;

const rankOf = (ruleset: string): number => allRulesets().findIndex(({ id }) => id === ruleset);
const ownerOf = (deadline: Deadline): [ruleset: string, drug: string | undefined] =>
  deadline.kind === "timer"
    ? [deadline.timer.ruleset, deadline.timer.drug]
    : [deadline.course.drug.ruleset, deadline.course.drug.id];

/** In the order in which rule sets are played, and within one in the order of its drugs. */
function goesBefore({ courses }: State, ruleset: string, drug: string | undefined, other: Deadline): boolean {
  const [otherRuleset, otherDrug] = ownerOf(other);
  if (ruleset !== otherRuleset) return rankOf(ruleset) < rankOf(otherRuleset);
  const ids = Object.keys(courses);
  return ids.indexOf(drug ?? "") < ids.indexOf(otherDrug ?? "");
}

/** The earliest deadline. Ties go by kind, then by rule set and drug, and then to the timer that was set first. */
export function nextDeadline(state: State): Deadline | undefined {
  let next: Deadline | undefined;
  const sooner = (at: number, kind: Deadline["kind"], ruleset: string, drug?: string): boolean =>
    at < (next?.at ?? Infinity) || (at === next?.at && kind === next.kind && goesBefore(state, ruleset, drug, next));
  for (const kind of ["onset", "end"] as const) {
    for (const id in state.courses) {
      const course = state.courses[id] as Course;
      const at = kind === "onset" ? course.onsets[0] : Math.max(course.ends[0] ?? Infinity, heldUntil(state, course));
      if (at !== undefined && sooner(at, kind, course.drug.ruleset, id) && (kind === "onset" || !course.until))
        next = { at, kind, course };
    }
  }
  for (const timer of state.timers)
    if (!timer.until && sooner(timer.at, "timer", timer.ruleset, timer.drug))
      next = { at: timer.at, kind: "timer", timer };
  return next;
}

/** When the next deadline falls, be it real or only believed. */
export function nextDeadlineAt(state: State): number {
  const real = nextDeadline(state)?.at ?? Infinity;
  return state.belief ? Math.min(real, nextDeadlineAt(withoutSecrets(state))) : real;
}

/** Whether a day's end or a night's sleep could change anything. */
export function daysMatter(state: State, context: Context): boolean {
  if (state.routine || state.kept.strain || state.kept.temp || waitsFor(state, ...UNTIL)) return true;
  if (state.belief && daysMatter(withoutSecrets(state), context)) return true;
  if (Object.values(state.courses).some(({ today }) => today)) return true;
  return viewsOf(state, context).some((view) => view.ruleset.daily(view));
}

/** The world time at which something next falls due. */
export function nextDue(state: State, context: Context): number {
  if (state.paused || hasCondition(state, context, "dead")) return Infinity;
  const { now, world, credit } = state.clock;
  const dawn = waitsFor(state, "dawn") ? nextDawn(world, context.calendar) : Infinity;
  const deadline = Math.min(dawn, world + credit + nextDeadlineAt(state) - now);
  return daysMatter(state, context) ? Math.min(deadline, nextMidnightOrMorning(world, context.calendar).at) : deadline;
}

/** After a dose, round or rest, any advance of the world clock is new time: it no longer catches up with earlier rests. */
export function clearRestCredit(clock: Clock): void {
  Object.assign(clock, { credit: 0, midnightsRested: 0, lastActive: clock.now });
  clock.sameNightRest &&= undefined;
  clock.restoring &&= undefined;
  clock.beforeLeftOut &&= undefined;
}

/** Whether a long rest has ended the day, so that the coming midnight would end none. */
export const restedAhead = ({ midnightsRested }: Clock, { midnightOnly }: Context): boolean =>
  midnightsRested > 0 && !midnightOnly;

/** Whether the record stands at this reading already, with no combat to follow, so that playing up to it would do nothing. */
export function standsAt(state: State, reading: ClockReading): boolean {
  const { world, wakings, combat, rounds, now } = state.clock;
  const fights = combat || combatsOf(reading).length || Object.keys(rounds).length;
  return world === reading.world && wakings === reading.wakings && !fights && nextDeadlineAt(state) > now;
}

/** Seconds by which the record is ahead of a reading; at least 1 if only by a round. */
export function secondsAhead(clock: Clock, reading: ClockReading): number {
  const fight = combatsOf(reading).find(({ id }) => id === clock.combat?.id);
  const inRounds = fight ? Math.max(0, roundCounted(clock, fight) - fight.round) * (fight.roundSeconds || 1) : 0;
  return Math.max(0, clock.world - reading.world) + inRounds;
}
