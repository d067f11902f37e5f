// What a cure is, and which drugs it reaches. `drugs/apply-cure.ts` carries one out.
import * as v from "valibot";
import type { Drug } from "../drugs/drug";
import { nameOf } from "../drugs/invented-names";
import { perCourses } from "../record/per-courses";
import type { Course, State } from "../record/state";
import { wholeNumber } from "../schemas";

export const CURABLE = ["drug", "crash", "withdrawal", "addiction"] as const;

export const CureSchema = v.pipe(
  v.strictObject({
    /** Withdrawal is lifted for as long as the effect lasts. The others happen once, as it starts. */
    ends: v.picklist(CURABLE),
    /** A drug's name or id, a family or a class. Without it, any drug. */
    of: v.optional(v.pipe(v.string(), v.nonEmpty("problem.required"), v.maxLength(100))),
    /** Only one of those, chosen when the cure is used. */
    one: v.optional(v.literal(true)),
    /** Lowers an addiction by this many stages, in place of ending it. */
    stages: v.optional(wholeNumber(1, 20)),
    /** Only a drug of a lower level than this. One without a level counts as 0. */
    belowLevel: v.optional(wholeNumber(1, 99)),
    /** While it lifts withdrawal: a bonus to recover from that addiction, under a rule set that asks for it. */
    recovery: v.optional(wholeNumber(1, 20)),
  }),
  v.check(({ ends, recovery }) => !recovery || ends === "withdrawal", "problem.shape"),
  v.check(({ ends, stages }) => !stages || ends === "addiction", "problem.stages"),
);
export type Cure = v.InferOutput<typeof CureSchema>;

/** Case, punctuation and a plural do not count. */
const plainName = (name: string): string => name.toLowerCase().replace(/s$|[^\p{L}\p{N}]/gu, "");

const isNamed = (drug: Drug, wanted: string): boolean =>
  [drug.id, nameOf(drug, false), nameOf(drug, true), drug.family, drug.class].some(
    (name) => name && plainName(name) === plainName(wanted),
  );

export const reaches = ({ of, belowLevel = Infinity }: Cure, drug: Drug): boolean =>
  (!of || isNamed(drug, of)) && ((drug.rules as { level?: number }).level ?? 0) < belowLevel;

/** The cures of a drug that is working, with those of the outcome drawn. */
const workingCures = ({ drug, ends, outcome }: Course): Cure[] =>
  ends.length
    ? [drug.onsetEffect, drug.benefit, drug.outcomes?.[outcome ?? -1]?.effect, drug.drawback].flatMap(
        (effect) => effect?.cures ?? [],
      )
    : [];

const withCures = perCourses((drugs) =>
  drugs.filter(
    ({ onsetEffect, benefit, drawback, outcomes }) =>
      (onsetEffect?.cures ?? benefit?.cures ?? drawback?.cures) || outcomes?.some(({ effect }) => effect.cures),
  ),
);

/** The cures of working drugs and timed effects that lift withdrawal from any of these drugs. */
export function liftingCures(state: State, family: () => Drug[]): Cure[] {
  const { courses, timers } = state;
  const found: Cure[] = [];
  const add = (cures: Cure[], source = ""): void => {
    for (const cure of cures) {
      const isTreated = (drug: Drug): boolean =>
        reaches(cure, drug) && (!cure.one || drug.id === courses[source]?.treats);
      if (cure.ends === "withdrawal" && family().some(isTreated)) found.push(cure);
    }
  };
  for (const { id } of withCures(state)) add(workingCures(courses[id] as Course), id);
  for (const { effect, drug } of timers) if (effect?.cures) add(effect.cures, drug);
  return found;
}

export const liftsWithdrawal = (state: State, family: () => Drug[]): boolean => liftingCures(state, family).length > 0;
