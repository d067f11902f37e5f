import { type Conversion, singleDc } from "../../engine/rules/conversion";
import { text } from "../../engine/text";
import type { Rules } from "./state";

export const conversion: Conversion<Rules> = {
  reads: ["dc"],
  measure: ({ rules }) => ({ strength: rules.dc, habit: rules.dc }),
  suggest: (measure) => ({ dc: singleDc(measure) }),
  loses: ({ crash }) => (crash ? [text("convert.sideEffects")] : []),
};
