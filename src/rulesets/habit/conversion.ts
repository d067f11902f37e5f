import type { Conversion } from "../../engine/rules/conversion";
import { text } from "../../engine/text";
import type { Rules } from "./state";

/** A difficulty's DC, as this rule set's checks have it on a d20. */
const dcOf = (difficulty: number): number => 7 + 3 * difficulty;
const difficultyOf = (dc: number): number => Math.max(1, Math.round((dc - 7) / 3));

export const conversion: Conversion<Rules> = {
  reads: ["potency", "habit"],
  measure: ({ rules }) => ({ strength: dcOf(rules.potency), habit: rules.habit ? dcOf(rules.habit) : null }),
  suggest: ({ strength, habit }) => ({
    limit: Math.max(1, 4 - difficultyOf(strength)),
    potency: difficultyOf(strength),
    habit: habit === null ? 0 : difficultyOf(habit),
  }),
  loses: ({ onsetEffect, benefit, drawback, crash }) =>
    [onsetEffect, benefit, drawback, crash].some((effect) => effect?.strain) ? [text("convert.strain")] : [],
};
