// For cures, potions and whatever else nobody gets hooked on: a dose starts, works and ends, with no roll.
import * as v from "valibot";
import { USUAL_DC } from "../../engine/rules/conversion";
import type { Ruleset } from "../../engine/rules/ruleset";

export const plain: Ruleset = {
  id: "plain",
  fields: [],
  conversion: { reads: [], measure: () => ({ strength: USUAL_DC, habit: null }), suggest: () => ({}) },
  state: v.object({}),
  initial: () => ({}),
  stages: ["plain.stage.none"],
  redoseRepeats: true,
  dose(character, drug) {
    character.take(drug);
    character.begin(drug);
  },
  daily: () => false,
  setStage: () => undefined,
  cure: () => undefined,
  keeps: () => false,
  effects: () => [],
  status: () => ({ stage: 0, withdrawal: false }),
  sheet: () => [],
  odds: {},
};
