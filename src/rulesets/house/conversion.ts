import { type Conversion, USUAL_DC, singleDc } from "../../engine/rules/conversion";
import type { HouseRule } from "./format";
import type { DrugRules } from "./state";

/** The usual DC of the rules for 5e, which a rule that rolls saves is compared with. */
const USUAL_SAVE_DC = 12;

/** A save's DC is the common measure itself. Other dice are scaled, so that the rule's usual DC is a usual drug's. */
export function conversionOf({ dc: usual, checks, withdrawal }: HouseRule): Conversion<DrugRules> {
  const check = checks.find(({ roll, dc }) => roll !== "none" && dc === undefined);
  const isSave = check?.roll === "save";
  const centre = isSave ? USUAL_SAVE_DC : USUAL_DC;
  const step = isSave ? 1 : ((check?.under ? -1 : 1) * Math.max(1, usual)) / USUAL_DC;
  const isHabitForming = withdrawal.starts !== "never" || checks.some(({ name }) => name === "addiction");
  return {
    reads: ["dc"],
    measure({ rules }) {
      const strength = centre + (rules.dc - usual) / step;
      return { strength, habit: isHabitForming ? strength : null };
    },
    suggest: (measure) => ({ dc: usual + step * ((isHabitForming ? singleDc(measure) : measure.strength) - centre) }),
  };
}
