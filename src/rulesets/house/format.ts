// A house rule: a rule set as data. `docs/rules/house-rules.md` describes each field.
import * as v from "valibot";
import { MAX_FORMULA_LENGTH } from "../../engine/checks/check";
import { rollFormula } from "../../engine/checks/dice";
import { type Effect, SAVES, SlugSchema } from "../../engine/effects/effect";
import { EffectSchema } from "../../engine/effects/effect-schema";
import { withResults } from "../../engine/effects/settled";
import { IdSchema, wholeNumber } from "../../engine/schemas";
import { TimeSchema, durationOf, secondsOf } from "../../engine/time/duration";
import { EARTH } from "../../engine/time/earth";
import { HOUSE_PREFIX } from "./stored";

export const HOUSE_FORMAT = 1;
/** Counting the first, at which nothing is wrong. */
export const MAX_STAGES = 12;
export const MAX_DC_CHANGES = 6;
export const MAX_DC = 999;
export const MAX_LEVELS = 10;
/** Bounds the rolls of a long skip. */
export const MIN_INTERVAL_MINUTES = 10;
export const MAX_MOVED = 200;

/** What cards and `history()` call a check. A rule uses each name at most once. */
export const CHECK_NAMES = ["addiction", "recovery", "overdose", "intoxication", "craving", "toll"] as const;
/** Those that a dose brings about. The rest fall only for someone past the first stage. */
export const USE_TRIGGERS = ["dose", "overLimit", "useDay"] as const;
export const TRIGGERS = [...USE_TRIGGERS, "cleanDay", "rest", "interval"] as const;
export const WHO = ["anyone", "unaddicted", "addicted"] as const;
export const ROLLS = ["save", "formula", "buttons", "none"] as const;
export const CHECK_SAVES = [...SAVES, "str", "int", "cha"] as const;
export const COUNTERS = ["dosesToday", "dosesSinceRest", "doses", "overLimit", "stage", "cleanDays"] as const;
export const WITHDRAWAL_STARTS = ["wearsOff", "cleanDay", "levels", "never"] as const;
export const LEVEL_RELIEF = ["all", "one", "none"] as const;
export const RESULTS = ["success", "failure", "badFailure", "run"] as const;

const flag = (usual = false): v.OptionalSchema<v.GenericSchema<boolean>, boolean> => v.optional(v.boolean(), usual);
const count = (min: number, max: number, usual: number): v.OptionalSchema<v.GenericSchema<number>, number> =>
  v.optional(wholeNumber(min, max), usual);

const OneLine = v.pipe(
  v.string(),
  v.transform((words) => words.replace(/[\s\p{Cc}]+/gu, " ").trim()),
);
const NameSchema = v.pipe(OneLine, v.nonEmpty("problem.required"), v.maxLength(60));

const SpanSchema = v.pipe(
  TimeSchema,
  v.rawCheck(({ dataset, addIssue }) => {
    if (!dataset.issues && durationOf(dataset.value).unit === "encounter") addIssue({ message: "problem.unit" });
  }),
);

/** The least that a time can roll, in seconds. */
function shortest(time: string): number {
  const duration = durationOf(time);
  const { dice, constant } = duration.formula;
  const taken = dice.filter(({ count }) => count < 0);
  const added = dice.reduce((total, { count }) => total + Math.max(0, count), constant);
  return secondsOf(duration, added + rollFormula({ dice: taken, constant: 0 }, () => 0), EARTH);
}

/** Adds a problem at each path that `find` gives, once the object's own fields are sound. */
function rule<T>(find: (value: T) => Record<string, string | false | undefined>): v.RawCheckAction<T> {
  return v.rawCheck<T>(({ dataset, addIssue }) => {
    if (dataset.issues) return;
    for (const [path, message] of Object.entries(find(dataset.value))) {
      const steps = path.split(".").map((key) => ({ type: "object", origin: "value", input: {}, key, value: key }));
      if (message) addIssue({ message, input: "", path: steps as [v.ObjectPathItem] });
    }
  });
}

/** Death and reminders need no time: the one is for good, and the others are said on the card. */
const needsTime = (effect: Effect | undefined, time = ""): string | false =>
  withResults(effect).some(
    ({ modifiers, attached, chances, repeated, triggered, conditions }) =>
      [modifiers, attached, chances, repeated, triggered].some((parts) => parts?.length) ||
      conditions?.some((id) => id !== "dead"),
  ) &&
  !time.trim() &&
  "problem.house.needsTime";

const StageSchema = v.pipe(
  v.strictObject({
    /** Characters are stored at this, so that renaming and reordering stages moves nobody. */
    id: IdSchema,
    name: NameSchema,
    using: v.optional(EffectSchema),
    withdrawal: v.optional(EffectSchema),
    /** Happens on reaching the stage from below, and at the last stage on each further step. */
    arrival: v.optional(EffectSchema),
    arrivalDuration: v.optional(SpanSchema),
  }),
  rule(({ using, arrival, arrivalDuration }) => ({
    using:
      Boolean(using?.saves ?? using?.timed ?? using?.abilityDamage ?? using?.repeated ?? using?.delayed) &&
      "problem.house.neverStarts",
    arrivalDuration: needsTime(arrival, arrivalDuration),
  })),
);

const OUTCOME = {
  stages: count(-MAX_STAGES, MAX_STAGES, 0),
  levels: count(-MAX_LEVELS, MAX_LEVELS, 0),
  effect: v.optional(EffectSchema),
  duration: v.optional(SpanSchema),
};
const OutcomeSchema = v.strictObject(OUTCOME);

const DcChangeSchema = v.strictObject({
  amount: wholeNumber(-100, 100),
  per: v.picklist(COUNTERS),
  /** The amount counts once for this many. */
  every: count(1, 100, 1),
  /** This many are free. */
  after: count(0, 100, 0),
  /** The most that it moves the DC, either way. */
  most: v.optional(wholeNumber(1, MAX_DC)),
});

const FormulaSchema = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(MAX_FORMULA_LENGTH),
  v.regex(/^[\w\s@.,+\-*/%(){}<>=[\]]*$/, "problem.house.formula"),
);

const CheckSchema = v.pipe(
  v.strictObject({
    name: v.picklist(CHECK_NAMES),
    when: v.picklist(TRIGGERS),
    /** With `dose`: it falls on every so many doses. */
    every: count(1, 100, 1),
    interval: v.optional(SpanSchema),
    who: v.optional(v.picklist(WHO), "anyone"),
    /** Characters who make no addiction checks make this one. */
    npcs: flag(),
    roll: v.optional(v.picklist(ROLLS), "save"),
    save: v.optional(v.picklist(CHECK_SAVES), "fortitude"),
    formula: v.optional(FormulaSchema),
    under: flag(),
    /** In percent, at the base DC: what skips and the odds use in place of dice that only the table can roll. */
    chance: count(0, 100, 50),
    /** Without one, the drug's. */
    dc: v.optional(wholeNumber(0, MAX_DC)),
    dcChanges: v.optional(v.pipe(v.array(DcChangeSchema), v.maxLength(MAX_DC_CHANGES)), []),
    neverBelowBase: flag(),
    ignoresWithdrawal: flag(),
    success: v.optional(OutcomeSchema, {}),
    failure: v.optional(OutcomeSchema, {}),
    /** Follows the failure. */
    badFailure: v.optional(v.strictObject({ by: wholeNumber(1, 100), ...OUTCOME })),
    /** Follows the success that completes it. */
    run: v.optional(v.strictObject({ count: wholeNumber(1, 30), inARow: flag(), ...OUTCOME })),
  }),
  rule((check) => ({
    formula: check.roll === "formula" && !check.formula && "problem.required",
    interval:
      check.when === "interval" &&
      shortest(check.interval ?? "") < MIN_INTERVAL_MINUTES * EARTH.minute &&
      "problem.house.interval",
    ...Object.fromEntries(RESULTS.map((at) => [`${at}.duration`, needsTime(check[at]?.effect, check[at]?.duration)])),
  })),
);

/** A problem at each entry that repeats an earlier one. */
const repeats = (values: string[], path: (index: number) => string): Record<string, string | false> =>
  Object.fromEntries(values.map((value, at) => [path(at), values.indexOf(value) < at && "problem.house.repeated"]));

export const HouseRuleSchema = v.pipe(
  v.strictObject({
    format: v.optional(v.pipe(v.number(), v.value(HOUSE_FORMAT, "problem.format")), HOUSE_FORMAT),
    id: v.pipe(IdSchema, v.startsWith(HOUSE_PREFIX, "problem.house.id")),
    title: NameSchema,
    summary: v.optional(v.pipe(OneLine, v.maxLength(300)), ""),
    /** What a new drug's DC starts at. */
    dc: count(0, MAX_DC, 12),
    /** All its drugs move a character along one track, as drinks do. Otherwise each family has its own. */
    oneTrack: flag(),
    stages: v.pipe(v.array(StageSchema), v.minLength(2, "problem.house.stages"), v.maxLength(MAX_STAGES)),
    /** Where those who were at a stage that has been removed now are, by the two stages' ids. */
    moved: v.optional(v.pipe(v.record(IdSchema, IdSchema), v.maxEntries(MAX_MOVED)), {}),
    checks: v.optional(v.pipe(v.array(CheckSchema), v.maxLength(CHECK_NAMES.length)), []),
    withdrawal: v.optional(
      v.strictObject({
        starts: v.optional(v.picklist(WITHDRAWAL_STARTS), "wearsOff"),
        /** With `wearsOff`. */
        delay: v.optional(SpanSchema),
        /** What the levels that checks add and remove are levels of. */
        condition: v.optional(SlugSchema, "exhaustion"),
        mostLevels: count(1, MAX_LEVELS, 5),
        levelsWithinStage: flag(),
      }),
      {},
    ),
    /** What a dose does besides ending the stage's withdrawal. */
    relief: v.optional(
      v.strictObject({ levels: v.optional(v.picklist(LEVEL_RELIEF), "all"), endsRuns: flag(true) }),
      {},
    ),
    /** Doses between long rests. */
    limit: v.optional(
      v.strictObject({ doses: count(0, 100, 3), addsCon: flag(), atLeast: count(0, 100, 1), allDrugs: flag(true) }),
      {},
    ),
    fading: v.optional(
      v.strictObject({
        /** One stage goes after this long without a dose. */
        every: v.optional(SpanSchema),
        /** Less the Constitution modifier in hours, and at least an hour. */
        lessCon: flag(),
        restClears: flag(),
        /** Clean days at the first stage, after which past doses no longer count. */
        forgetDays: count(1, 365, 7),
      }),
      {},
    ),
    /** Gives the GM buttons for Lesser and Greater Restoration. */
    restoration: flag(),
  }),
  rule(({ stages, checks, moved }) => {
    const ids = stages.map(({ id }) => id);
    const [first] = stages;
    return {
      ...repeats(ids, (at) => `stages.${at}.id`),
      ...repeats(
        checks.map(({ name }) => name),
        (at) => `checks.${at}.name`,
      ),
      "stages.0": Boolean(first?.using ?? first?.withdrawal ?? first?.arrival) && "problem.house.firstStage",
      moved: Object.values(moved).some((id) => !ids.includes(id)) && "problem.house.moved",
    };
  }),
);

export type HouseRule = v.InferOutput<typeof HouseRuleSchema>;
export type Stage = HouseRule["stages"][number];
export type HouseCheck = HouseRule["checks"][number];
export type Outcome = v.InferOutput<typeof OutcomeSchema>;
export type Counter = (typeof COUNTERS)[number];
export type Trigger = (typeof TRIGGERS)[number];

/** One of our own, with its defaults filled in. Its title, summary and stage names are language keys. */
export const preset = (written: v.InferInput<typeof HouseRuleSchema>): HouseRule => v.parse(HouseRuleSchema, written);
