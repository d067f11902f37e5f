// Addiction as a disease: a save with each dose, and one each week.
import type { CheckRequest } from "../../engine/checks/check";
import type { DerivedEffect } from "../../engine/effects/effect";
import type { FamilyTable } from "../../engine/rules/family-table";
import { type Text, part, text } from "../../engine/text";
import {
  type Addiction,
  type AfflictionDrug,
  type Character,
  type Rules,
  type View,
  WORST_ADDICTION,
  save,
  stepsOf,
  treatment,
} from "./state";

/** The conditions of each stage, from 0. */
export const SYMPTOMS = [
  [],
  ["fatigued"],
  ["fatigued", "sickened 1"],
  ["fatigued", "drained 1", "sickened 1"],
  ["fatigued", "drained 2", "sickened 2", "stupefied 2"],
];
export const TIMERS = ["onset", "week", "suppressed", "suppressant"];
const WEEK = 7;
const NEVER: Addiction = { stage: 0, coming: 0, highest: 0, halfway: false, treated: null, suppressant: 0 };

/** An event that names the new stage is the caption of its card's banner. */
const reached = (stage: number): { stage: number; name: Text } => ({ stage, name: text(`affliction.stage.${stage}`) });

export const addictionsOf = (view: View): FamilyTable<Addiction, Rules> => view.byFamily(view.own.addictions);
export const addictionOf = (view: View, drug: AfflictionDrug): Addiction => addictionsOf(view).get(drug) ?? NEVER;

export const addictionDcOf = ({ rules }: AfflictionDrug): number => rules.addictionDc ?? rules.dc;
export const maxStageOf = ({ rules }: AfflictionDrug): number => rules.maxStage ?? WORST_ADDICTION;

const TRAITS = ["addiction", "disease"];

export const addictionSave = (drug: AfflictionDrug): CheckRequest => save("addiction", addictionDcOf(drug), TRAITS);

export const recoverySave = (view: View, drug: AfflictionDrug, { treated, suppressant }: Addiction): CheckRequest =>
  save("recovery", addictionDcOf(drug), TRAITS, [
    ...treatment(treated),
    { ...part("affliction.part.suppressant", Math.max(suppressant, view.recoveryBonus(drug))), type: "item" },
  ]);

export const canAddict = ({ context, profile }: View, drug: AfflictionDrug): boolean =>
  context.addictive && maxStageOf(drug) > 0 && !profile.game?.others?.some(({ stat }) => stat === "immunity.disease");

export const inWithdrawal = (view: View, drug: AfflictionDrug): boolean =>
  addictionOf(view, drug).stage > 0 && !view.timer("suppressed", drug) && !view.withdrawalLifted(drug);

/** Starts or stops the weeks as needed. The highest stage never falls. */
export function setStage(character: Character, drug: AfflictionDrug, stage: number): void {
  const cause = addictionsOf(character).cause(drug);
  const before = addictionOf(character, drug);
  const highest = Math.max(before.highest, stage);
  character.cancel("onset", drug);
  if (!stage) for (const timer of TIMERS) character.cancel(timer, drug);
  else if (!character.timer("week", drug)) character.schedule("week", cause, WEEK * character.calendar.day);
  if (!highest) addictionsOf(character).delete(drug);
  else addictionsOf(character).set(drug, { ...(stage ? before : NEVER), stage, highest, coming: 0, halfway: false });
}

export function suppress(character: Character, drug: AfflictionDrug): void {
  character.schedule("suppressed", addictionsOf(character).cause(drug), character.calendar.day);
}

/** The save that comes with every dose. Only a failure changes anything. */
function saveWithDose(character: Character, drug: AfflictionDrug): void {
  const steps = stepsOf(character.check(drug, addictionSave(drug)));
  const before = addictionOf(character, drug);
  const stage = Math.min(maxStageOf(drug), before.highest - steps);
  if (steps > 0 || stage <= Math.max(before.stage, before.coming)) return;
  if (before.stage) {
    setStage(character, drug, stage);
    return character.report("worse", drug, reached(stage));
  }
  addictionsOf(character).set(drug, { ...before, coming: stage });
  if (!before.coming) character.schedule("onset", addictionsOf(character).cause(drug), character.calendar.day);
  character.report("takesHold", drug, { stage });
}

/** A dose lifts the symptoms at once, so they do not count against its own saves. */
export function relieve(character: Character, drug: AfflictionDrug): void {
  if (inWithdrawal(character, drug)) character.report("suppressed", drug);
  if (addictionOf(character, drug).stage) suppress(character, drug);
}

export function exposeToAddiction(character: Character, drug: AfflictionDrug): void {
  if (canAddict(character, drug)) saveWithDose(character, drug);
  if (addictionOf(character, drug).coming) suppress(character, drug);
}

export function endOnset(character: Character, drug: AfflictionDrug): void {
  const { coming: stage } = addictionOf(character, drug);
  setStage(character, drug, stage);
  character.report("addicted", drug, reached(stage));
}

/** The weekly save can only help. Against a virulent addiction, a step takes a critical success or two in a row. */
export function endWeek(character: Character, drug: AfflictionDrug): void {
  const addiction = addictionsOf(character).get(drug);
  if (!addiction?.stage) return;
  character.schedule("week", drug, WEEK * character.calendar.day);
  if (!character.context.addictive) return;
  const steps = Math.max(0, stepsOf(character.check(drug, recoverySave(character, drug, addiction))));
  const fall = drug.rules.virulent ? Number(steps === 2 || (steps === 1 && addiction.halfway)) : steps;
  Object.assign(addiction, { treated: null, halfway: steps > fall });
  if (!steps) return character.report("holds", drug, { stage: addiction.stage });
  if (!fall) return character.report("halfway", drug);
  const stage = Math.max(0, addiction.stage - fall);
  setStage(character, drug, stage);
  if (stage) character.report("better", drug, reached(stage));
  else character.report("recovered", drug);
}

export const symptoms = (view: View): DerivedEffect[] =>
  addictionsOf(view)
    .entries()
    .filter(([drug]) => inWithdrawal(view, drug))
    .map(([{ id }, { stage }]) => ({
      key: `addiction/${id}`,
      drug: id,
      label: text("affliction.effect.addiction", { stage }),
      conditions: SYMPTOMS[stage],
    }));
