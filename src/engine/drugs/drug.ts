import * as v from "valibot";
import { EffectSchema } from "../effects/effect-schema";
import { ImageSchema, NameSchema, SoundSchema } from "../name-schemas";
import { IdSchema, LineSchema } from "../schemas";
import { TimeSchema, durationOf } from "../time/duration";

export const GENRES = ["fantasy", "modern", "science-fiction"] as const;
export const MAX_OUTCOMES = 20;

export const FELT_PHASES = ["onset", "high", "crash", "withdrawal"] as const;
export type FeltPhase = (typeof FELT_PHASES)[number];
/** The fields that hold each phase's "you feel…" line, and its sound. */
export const FEELINGS = FELT_PHASES.map((phase) => `${phase}Feeling` as const);
export const SOUNDS = FELT_PHASES.map((phase) => `${phase}Sound` as const);

/** What every drug has, whatever its rule set. */
export const DrugSchema = v.strictObject({
  id: IdSchema,
  name: NameSchema,
  ruleset: v.string(),
  /** Stimulant, sedative, painkiller and so on. Some rule sets read it. */
  class: v.optional(v.pipe(v.string(), v.trim(), v.toLowerCase(), v.maxLength(40))),
  /** Drugs of one family and rule set are one addiction. */
  family: v.optional(IdSchema),
  genre: v.optional(v.picklist(GENRES)),
  img: v.optional(ImageSchema),
  price: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(1e9))),
  /** The only text that may be HTML. */
  description: v.optional(v.pipe(v.string(), v.maxLength(20_000))),
  onset: v.optional(
    v.pipe(
      TimeSchema,
      v.rawCheck(({ dataset, addIssue }) => {
        const { unit, until } = durationOf(dataset.issues ? "" : dataset.value);
        if (until || unit === "encounter") addIssue({ message: "problem.unit" });
      }),
    ),
  ),
  duration: v.optional(TimeSchema),
  /** Happens at each dose's onset, or only the first of a run with `onsetOnce`. */
  onsetEffect: v.optional(EffectSchema),
  onsetOnce: v.optional(v.boolean()),
  benefit: v.optional(EffectSchema),
  drawback: v.optional(EffectSchema),
  /** One of these is drawn at even odds at each onset, and joins the benefit. */
  outcomes: v.optional(
    v.pipe(
      v.array(v.strictObject({ name: NameSchema, duration: v.optional(TimeSchema), effect: EffectSchema })),
      v.maxLength(MAX_OUTCOMES),
    ),
  ),
  crash: v.optional(EffectSchema),
  crashDuration: v.optional(TimeSchema),
  ...v.entriesFromList(FEELINGS, v.optional(LineSchema)),
  ...v.entriesFromList(SOUNDS, v.optional(SoundSchema)),
  rules: v.record(v.string(), v.unknown()),
});

export type Drug<Rules = unknown> = Omit<v.InferOutput<typeof DrugSchema>, "rules"> & { rules: Rules };

/** The key of the addiction that this drug feeds. */
export const familyOf = (drug: Drug): string => drug.family ?? drug.id;

/** The drug less its "you feel…" lines, which change nothing in play. */
export const withoutFeelings = <D extends object>(drug: D): D =>
  Object.fromEntries(Object.entries(drug).filter(([key]) => !FEELINGS.some((feeling) => feeling === key))) as D;
