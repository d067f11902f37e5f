import type { CheckRequest } from "../../engine/checks/check";
import type { FamilyTable } from "../../engine/rules/family-table";
import { part, text } from "../../engine/text";
import { poisonOf, tellMove } from "./poison";
import {
  type Addiction,
  DISEASE_END,
  type Rules,
  type TracksDrug,
  type TracksCharacter,
  type TracksView,
} from "./state";

const DC_STEP = 2;
export const SAVES_TO_CURE = 3;

export const addictionsOf = (view: TracksView): FamilyTable<Addiction, Rules> => view.byFamily(view.own.addictions);

export const addictionOf = (view: TracksView, drug: TracksDrug): Addiction =>
  addictionsOf(view).get(drug) ?? { stage: 0, peak: 0, fall: 0, streak: 0 };

/** Replaces the family's addiction with one that has this drug's DC, save and tracks. */
export function setAddiction(character: TracksCharacter, drug: TracksDrug, addiction?: Addiction): void {
  addictionsOf(character).delete(drug);
  if (addiction) addictionsOf(character).set(drug, addiction);
}

export function diseaseSave(
  name: string,
  { rules }: TracksDrug,
  { peak, fall }: Addiction,
  save = rules.save ?? "fortitude",
): CheckRequest {
  const dc = [
    part("tracks.part.addiction", rules.addictionDc),
    part("tracks.part.peak", peak),
    part("tracks.part.fall", -fall),
  ];
  return { name, save, against: ["disease", "addiction"], mechanic: "d20", dc };
}

/** The addiction as a dose would leave it, before the save. Ask before the poison step lands. */
export function afterDose(view: TracksView, drug: TracksDrug): Addiction {
  const { stage, peak } = addictionOf(view, drug);
  const rise = poisonOf(view, drug) ? DC_STEP : 0;
  return { stage, peak: peak + rise, fall: 0, streak: 0 };
}

export const afterFreeDay = (addiction: Addiction): Addiction => ({
  ...addiction,
  fall: Math.min(addiction.peak, addiction.fall + DC_STEP),
});

export const currentDc = (drug: TracksDrug, { peak, fall }: Addiction): number => drug.rules.addictionDc + peak - fall;

export const usedToday = (view: TracksView, drug: TracksDrug): boolean =>
  view.family(drug).some((other) => view.course(other).today);

function moveStage(character: TracksCharacter, drug: TracksDrug, addiction: Addiction, stage: number): void {
  tellMove(character, drug, drug.rules.addiction, addiction.stage, stage);
  Object.assign(addiction, { stage, streak: 0 });
}

export function exposeToAddiction(character: TracksCharacter, drug: TracksDrug, addiction: Addiction): void {
  const cause = addiction.stage ? addictionsOf(character).cause(drug) : drug;
  setAddiction(character, cause, addiction);
  if (addiction.stage) character.report("fed", drug, { dc: currentDc(cause, addiction) });
  else if (!character.check(drug, diseaseSave("addiction", drug, addiction)).success)
    moveStage(character, drug, addiction, 1);
}

function recoverySave(character: TracksCharacter, drug: TracksDrug, addiction: Addiction): void {
  const { stage } = addiction;
  if (character.check(drug, diseaseSave("recovery", drug, addiction)).success) {
    if (++addiction.streak === SAVES_TO_CURE) moveStage(character, drug, addiction, stage - 1);
    else character.report("streak", drug, { saves: addiction.streak, needed: SAVES_TO_CURE });
    return;
  }
  addiction.streak = 0;
  if (stage + 1 < DISEASE_END || character.mayDie(drug, text("tracks.death.addiction"))) {
    moveStage(character, drug, addiction, stage + 1);
  }
}

export function endDay(character: TracksCharacter): void {
  if (!character.context.addictive) return;
  for (const [drug, addiction] of addictionsOf(character).entries()) {
    if (character.dead) return;
    if (!usedToday(character, drug)) {
      Object.assign(addiction, afterFreeDay(addiction));
      if (addiction.stage) recoverySave(character, drug, addiction);
    } else if (addiction.stage) character.report("usedToday", drug);
  }
}

/** Forgets each peak whose poison and addiction are both Healthy, and care that has nothing left to treat. */
export function forgetHealed(character: TracksCharacter): void {
  const { own } = character;
  for (const [drug, { stage }] of addictionsOf(character).entries()) {
    if (!stage && !character.family(drug).some((other) => poisonOf(character, other))) delete own.addictions[drug.id];
  }
  if (!Object.keys(own.poisons).length) own.care = false;
}

export function clear(character: TracksCharacter, drug: TracksDrug): void {
  delete character.own.poisons[drug.id];
  setAddiction(character, drug);
  forgetHealed(character);
}
