import * as v from "valibot";
import type { Context, ClockReading } from "../context";
import { type Drug, DrugSchema } from "../drugs/drug";
import type { Calendar } from "../time/duration";
import { EffectSchema } from "../effects/effect";
import { wholeNumber } from "../schemas";

const Seconds = v.pipe(v.number(), v.finite());

export const ClockSchema = v.object({
  /** The record's own time. Every deadline is on this clock. */
  now: Seconds,
  /** The world time that `now` answers to. */
  world: Seconds,
  /** Time that rests and scenes passed, which the world clock uses up before it passes any more. */
  credit: Seconds,
  /** Coming midnights that are one night with a rest already taken. */
  paired: v.number(),
  /** The last midnight ended a day, and no rest has claimed it. */
  unpaired: v.boolean(),
  dayStart: Seconds,
  /** When the last dose, round or rest was. */
  active: Seconds,
  /** There was a dose or a round since midnight. */
  wakeful: v.boolean(),
  /** The sleep counted today. `early` is a second long rest, which stands for the coming night. */
  rested: v.picklist(["no", "night", "bed"]),
  early: v.boolean(),
  /** `turned` is the last round whose turn-start effects fired. */
  combat: v.nullable(v.object({ id: v.string(), round: v.number(), turned: v.number() })),
  /** The combat last left, and at which round, so that none of its rounds is counted again. */
  left: v.optional(v.object({ id: v.string(), round: v.number() })),
});
export type Clock = v.InferOutput<typeof ClockSchema>;

/** One drug's passage through the character. */
const CourseSchema = v.object({
  drug: DrugSchema,
  /** When each waiting dose starts to work, earliest first. */
  onsets: v.array(Seconds),
  /** When each working dose stops, earliest first. */
  ends: v.array(Seconds),
  /** When the present phase began. */
  since: Seconds,
  /** Its doses last for an encounter, so they do not end during a combat. */
  encounter: v.boolean(),
  outcome: v.nullable(v.number()),
  /** Temporary HP that go when it wears off. */
  fading: v.number(),
  today: v.number(),
  lastDose: v.nullable(Seconds),
});
export type Course<Rules = unknown> = Omit<v.InferOutput<typeof CourseSchema>, "drug"> & { drug: Drug<Rules> };

/** A rule set's deadline. One with an `effect` imposes it until then, as a crash does. */
const TimerSchema = v.object({
  ruleset: v.string(),
  name: v.string(),
  drug: v.optional(v.string()),
  since: Seconds,
  at: Seconds,
  effect: v.optional(EffectSchema),
});
export type Timer = v.InferOutput<typeof TimerSchema>;

export const CRASH = "crash";
export const MAX_DOSES = 100;
export const MAX_ROUTINE_DAYS = 365;

export const RoutineSchema = v.object({
  drug: v.string(),
  doses: wholeNumber(1, MAX_DOSES),
  everyDays: wholeNumber(1, MAX_ROUTINE_DAYS),
  /** Mornings until the next dose. */
  wait: v.number(),
  /** Today's morning has been counted. */
  woke: v.boolean(),
  /** The morning's dose is still to be taken. */
  due: v.boolean(),
});

/** All that is in play, which is all that rule sets change. */
const PlaySchema = v.object({
  courses: v.record(v.string(), CourseSchema),
  timers: v.array(TimerSchema),
  /** Each rule set's own state, by its id. */
  rules: v.record(v.string(), v.unknown()),
});
export type InPlay = Omit<v.InferOutput<typeof PlaySchema>, "courses"> & { courses: Record<string, Course> };

export const StateSchema = v.object({
  clock: ClockSchema,
  ...PlaySchema.entries,
  /** Pools that the game system lacks. */
  kept: v.object({ temp: v.number(), strain: v.number() }),
  /** Drugs given in secret and not yet revealed. `masked` ends with a knowing dose, or as the drug leaves the record. */
  secrets: v.record(v.string(), v.object({ label: v.string(), masked: v.boolean() })),
  /** While any drug is masked: what would be in play without the secret doses. */
  belief: v.optional(PlaySchema),
  routine: v.nullable(RoutineSchema),
  /** An absent character, for whom no time passes. */
  paused: v.boolean(),
});
export type State = Omit<v.InferOutput<typeof StateSchema>, "courses" | "belief"> & InPlay & { belief?: InPlay };

export function sinceMidnight(world: number, { day, offset }: Calendar): number {
  return (((world + offset) % day) + day) % day;
}

export function newState({ world, combat }: ClockReading, { calendar }: Pick<Context, "calendar">): State {
  return {
    clock: {
      now: world,
      world,
      credit: 0,
      paired: 0,
      unpaired: false,
      dayStart: world - sinceMidnight(world, calendar),
      active: world,
      wakeful: false,
      rested: "no",
      early: false,
      combat: combat && !combat.ended ? { id: combat.id, round: combat.round, turned: 0 } : null,
    },
    courses: {},
    timers: [],
    rules: {},
    kept: { temp: 0, strain: 0 },
    secrets: {},
    routine: null,
    paused: false,
  };
}

/** Nothing is in play, so neither time nor rest can matter. */
export const isIdle = ({ rules, kept }: State): boolean => !Object.keys(rules).length && !kept.temp && !kept.strain;

export const playOf = ({ courses, timers, rules }: InPlay): InPlay => ({ courses, timers, rules });

/** Replaces one rule set's drugs, timers and own state with those that it has in `source`. */
export function replacePart(target: InPlay, ruleset: string, source: InPlay): void {
  const pick = ({ courses, timers, rules }: InPlay, wanted: boolean): InPlay => ({
    courses: Object.fromEntries(
      Object.entries(courses).filter(([, { drug }]) => (drug.ruleset === ruleset) === wanted),
    ),
    timers: timers.filter((timer) => (timer.ruleset === ruleset) === wanted),
    rules: Object.fromEntries(Object.entries(rules).filter(([id]) => (id === ruleset) === wanted)),
  });
  const [others, part] = [pick(target, false), pick(source, true)];
  target.courses = { ...others.courses, ...part.courses };
  target.timers = [...others.timers, ...part.timers];
  target.rules = { ...others.rules, ...part.rules };
}
