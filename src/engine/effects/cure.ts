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
  }),
  v.check(({ ends, stages }) => !stages || ends === "addiction", "problem.stages"),
);
export type Cure = v.InferOutput<typeof CureSchema>;

/** Case, punctuation and a plural do not count. */
const plainName = (name: string): string => name.toLowerCase().replace(/s$|[^\p{L}\p{N}]/gu, "");

export const isNamedBy = ({ of }: Cure, drug: Drug): boolean =>
  !of ||
  [drug.id, nameOf(drug, false), nameOf(drug, true), drug.family, drug.class].some(
    (name) => name && plainName(name) === plainName(of),
  );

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

/** Whether a working drug or a timed effect lifts withdrawal from any of these drugs. */
export function liftsWithdrawal(state: State, family: () => Drug[]): boolean {
  const { courses, timers } = state;
  const lifts = (cures: Cure[], source = ""): boolean =>
    cures.some(
      (cure) =>
        cure.ends === "withdrawal" &&
        family().some((drug) => isNamedBy(cure, drug) && (!cure.one || drug.id === courses[source]?.treats)),
    );
  for (const { id } of withCures(state)) if (lifts(workingCures(courses[id] as Course), id)) return true;
  for (const { effect, drug } of timers) if (effect?.cures && lifts(effect.cures, drug)) return true;
  return false;
}
