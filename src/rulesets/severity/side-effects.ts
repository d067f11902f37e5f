import type { CheckRequest } from "../../engine/checks/check";
import { part } from "../../engine/text";
import { type SeverityDrug, type SeverityCharacter, useOf } from "./state";

export const DC_PER_DOSE = 2;

export const sideEffectSave = (drug: SeverityDrug, doses: number): CheckRequest => ({
  name: "side-effects",
  save: "fortitude",
  against: ["poison"],
  mechanic: "d20",
  dc: [part("severity.part.base", drug.rules.dc), part("severity.part.doses", DC_PER_DOSE * Math.max(0, doses - 1))],
});

/** A drug's side effects are its crash. */
export function riskSideEffects(character: SeverityCharacter, drug: SeverityDrug, doses: number): void {
  if (character.check(drug, sideEffectSave(drug, doses)).success) return character.report("shrugged", drug);
  character.report("sideEffects", drug);
  character.crash(drug);
}

export function exposePartly(character: SeverityCharacter, drug: SeverityDrug): void {
  useOf(character, drug).exposed = true;
  character.report("exposed", drug);
  riskSideEffects(character, drug, 1);
}
