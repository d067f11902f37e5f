import type { CheckResult } from "../../engine/checks/check";
import type { DerivedEffect } from "../../engine/effects/effect";
import { type Text, text } from "../../engine/text";
import {
  addictionOf,
  addictionSaves,
  dosesToday,
  addictionsOf,
  recoverySaves,
  requestsOf,
  stageFrom,
  stageOf,
} from "./saves";
import type { SeverityDrug, SeverityCharacter, SeverityView } from "./state";

/** By stage. */
const PENALTY = [0, -1, -2, -4];
const RELIEF_HOURS = [0, 8, 4, 1];

export const stageName = (stage: number): Text => text(`severity.stage.${stage}.name`);
export const stageEffect = (stage: number): Text => text(`severity.stage.${stage}.effect`);

export const unrelieved = (view: SeverityView, drug: SeverityDrug): boolean =>
  stageOf(view, drug) > 0 && !view.timer("relief", drug) && !view.withdrawalLifted(drug);

/** Times relief from the family's last onset by the present stage, so it also covers a stage reached since. */
export function relieve(character: SeverityCharacter, drug: SeverityDrug): number {
  const family = character.family(drug);
  character.cancel("relief", drug);
  const onset = Math.max(...family.map(({ id }) => character.own.uses[id]?.onset ?? -Infinity));
  const left = onset + (RELIEF_HOURS[stageOf(character, drug)] ?? 0) * character.calendar.hour - character.now;
  if (left <= 0) return 0;
  character.schedule("relief", drug, left);
  return left;
}

export function forgetAddiction(character: SeverityCharacter, drug: SeverityDrug): void {
  addictionsOf(character).delete(drug);
  relieve(character, drug);
}

export function setStage(character: SeverityCharacter, drug: SeverityDrug, stage: number): void {
  const before = addictionOf(character, drug);
  if (!before && !stage) return;
  if (before?.stage) before.stage = stage;
  else {
    forgetAddiction(character, drug);
    addictionsOf(character).set(drug, { stage, freeDays: 0, medic: null, tier: 0 });
  }
  relieve(character, drug);
}

const anyPassed = (results: CheckResult[]): boolean => results.some(({ success }) => success);
const stageAt =
  (degree: number) =>
  (results: CheckResult[]): number =>
    stageFrom(results, degree);

function riskAddiction(character: SeverityCharacter, drug: SeverityDrug): void {
  const saves = addictionSaves(character, drug);
  if (!saves) return;
  const stage = character.checkTogether(drug, requestsOf(saves), stageAt(character.option("degree")));
  const before = stageOf(character, drug);
  if (stage > before) {
    setStage(character, drug, stage);
    character.report("addicted", drug, { stage: stageName(stage), effect: stageEffect(stage) });
  } else if (before) character.report("unchanged", drug, { stage: stageName(before) });
  else character.report("notAddicted", drug);
}

function tryRecovery(character: SeverityCharacter, drug: SeverityDrug): void {
  const saves = recoverySaves(character, drug);
  if (!saves) return;
  const before = stageOf(character, drug);
  if (!character.checkTogether(drug, requestsOf(saves), anyPassed)) {
    return character.report("unchanged", drug, { stage: stageName(before) });
  }
  setStage(character, drug, before - 1);
  if (before > 1) character.report("eased", drug, { stage: stageName(before - 1) });
  else character.report("recovered", drug);
}

export function endDay(character: SeverityCharacter): void {
  const { own, drugs } = character;
  // An addiction that begins tonight has had no day to recover in.
  const addicted = drugs.filter((drug) => stageOf(character, drug));
  for (const drug of drugs) riskAddiction(character, drug);
  for (const drug of addicted) tryRecovery(character, drug);

  const longestRelief = Math.max(...RELIEF_HOURS) * character.calendar.hour;
  for (const drug of drugs) {
    const addiction = own.addictions[drug.id];
    if (addiction) {
      const abstained = addiction.stage && addicted.includes(drug) && !dosesToday(character, drug);
      Object.assign(addiction, { freeDays: abstained ? addiction.freeDays + 1 : 0, medic: null, tier: 0 });
    }
    const use = own.uses[drug.id];
    if (use && (character.working(drug) || (use.onset ?? -Infinity) + longestRelief > character.now))
      use.exposed = false;
    else delete own.uses[drug.id];
  }
}

const PENALTY_KEY = "addiction";

/** Of several addictions, only the worst that is not relieved. */
export function penalty(view: SeverityView): DerivedEffect[] {
  const worst = addictionsOf(view)
    .entries()
    .sort(([, a], [, b]) => b.stage - a.stage)
    .find(([drug]) => unrelieved(view, drug));
  if (!worst) return [];
  const [{ id: drug }, { stage }] = worst;
  const label = text("severity.effect.addiction", { stage: stageName(stage) });
  return [{ key: PENALTY_KEY, drug, label, modifiers: [{ stat: "rolls", value: PENALTY[stage] ?? 0 }] }];
}

/** The same, of the penalties of families that were played apart. */
export function worstPenalty(effects: DerivedEffect[]): DerivedEffect[] {
  const valueOf = ({ modifiers }: DerivedEffect): number => modifiers?.[0]?.value ?? 0;
  const penalties = effects.filter(({ key }) => key === `severity/${PENALTY_KEY}`);
  const [, ...lesser] = penalties.sort((a, b) => valueOf(a) - valueOf(b));
  return effects.filter((effect) => !lesser.includes(effect));
}
