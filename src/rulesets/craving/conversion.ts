import { type Conversion, LEAST_HABIT, USUAL_DC } from "../../engine/rules/conversion";
import type { Rules } from "./state";

/** What a die is worth as a DC. A potency of 2 and a modifier of 0 are usual. */
const PER_DIE = 2;

export const conversion: Conversion<Rules> = {
  reads: ["potency", "addictionModifier"],
  measure: ({ rules }) => ({
    strength: USUAL_DC + PER_DIE * (rules.potency - 2),
    habit: USUAL_DC - PER_DIE * rules.addictionModifier,
  }),
  suggest({ strength, habit }) {
    const addictionModifier = Math.round((USUAL_DC - (habit ?? LEAST_HABIT)) / PER_DIE);
    const interval = addictionModifier <= -2 ? "12 hours" : addictionModifier >= 2 ? "2 days" : "1 day";
    return { potency: 2 + (strength - USUAL_DC) / PER_DIE, addictionModifier, interval };
  },
};
