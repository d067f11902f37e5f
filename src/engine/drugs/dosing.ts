import * as v from "valibot";
import { hasCondition } from "../effects/derived-effects";
import type { Drug } from "./drug";
import { type Field, type Input, fieldsSchema } from "../rules/field";
import { admitDrug } from "./lifecycle";
import type { Dose } from "../rules/ruleset";
import type { Execution } from "../rules/execution";
import { MAX_DOSES } from "../record/state";
import { unmask } from "../secrets/belief";
import { playFor } from "../secrets/play-both";
import { isMasked } from "../secrets/secrecy";
import { Refusal, refuse } from "../text";

/** What a person entered, checked, with defaults filled in. */
export function readInput(fields: Field[] = [], input: Input = {}): Input {
  if (!fields.length && !Object.keys(input).length) return {};
  const result = v.safeParse(fieldsSchema(fields), input);
  return result.success
    ? (result.output as Input)
    : refuse("bad-input", { field: v.getDotPath(result.issues[0]) ?? "" });
}

/** Gives the record the drug, and plays one dose of it. Throws a `Refusal` if the rules do not allow one. */
export function takeDose(execution: Execution, given: Drug, dose: Dose): void {
  const character = execution.characterFor(given.ruleset);
  const drug = admitDrug(execution.state, given);
  character.ruleset.vet?.(character, drug, dose);
  execution.spend(drug, 1);
  character.ruleset.dose(character, drug, dose);
}

/** Takes the morning's dose from stock, if it is due and the character is awake. */
export function followRoutine(execution: Execution): void {
  const { state, context } = execution;
  const { routine } = state;
  const drug = routine?.due && state.courses[routine.drug]?.drug;
  if (!routine || !drug) return;
  const character = execution.characterFor(drug.ruleset);
  // A sheet whose HP were never filled in shows 0 of 0.
  const down = (): boolean => (context.pools.hp?.value ?? 1) <= 0 && context.pools.hp?.max !== 0;
  const awake = (): boolean => !down() && !context.unconscious && !hasCondition(state, context, "unconscious", "dead");
  if (!awake()) return;

  routine.due = false;
  if (!isMasked(state, drug.id)) unmask(state, drug.id);
  const doses = Math.min(MAX_DOSES, routine.doses * (character.ruleset.dosesNeeded?.(character, drug) ?? 1));
  const defaults = (character.ruleset.doseFields?.(drug) ?? []).map((field) => [field.key, field.default]);
  const dose = { unwilling: false, unaware: false, byOther: false, input: Object.fromEntries(defaults) };
  // Being spared stops the routine, even between two doses.
  for (let taken = 0; taken < doses && state.routine && (!taken || awake()); taken++) {
    if (character.stock(drug) < 1) {
      state.routine = null;
      return playFor(execution, drug.id, (side) => side.report({ type: "stashEmpty", drug: drug.id }));
    }
    try {
      playFor(execution, drug.id, (side) => takeDose(side, drug, dose));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const data = { reason: error.reason };
      return playFor(execution, drug.id, (side) => side.report({ type: "routineRefused", drug: drug.id, data }));
    }
    context.stock[drug.id] = character.stock(drug) - 1;
    state.clock.lastActive = state.clock.now;
    state.clock.upSinceMidnight = true;
  }
}
