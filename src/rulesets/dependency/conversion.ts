import { type Conversion, singleDc } from "../../engine/rules/conversion";
import { text } from "../../engine/text";
import { type Rules, isAlcohol } from "./state";

const dcOf = (potence: number): number => 9 + 2 * potence;

export const conversion: Conversion<Rules> = {
  reads: ["potence"],
  measure(drug) {
    const potence = isAlcohol(drug) ? 0 : drug.rules.potence;
    return { strength: dcOf(potence), habit: potence ? dcOf(potence) : null };
  },
  suggest: (measure, drug) => ({
    potence: measure.habit === null || isAlcohol(drug) ? 0 : Math.max(1, (singleDc(measure) - dcOf(0)) / 2),
  }),
  loses: (drug) => (isAlcohol(drug) ? [text("convert.intoxication")] : []),
};
