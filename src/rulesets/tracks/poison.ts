import { text } from "../../engine/text";
import { POISON_END, type Track, type TracksDrug, type TracksCharacter, type TracksView } from "./state";
import { stepName, trackName } from "./steps";

export const poisonOf = (view: TracksView, drug: TracksDrug): number => view.own.poisons[drug.id]?.step ?? 0;

/** Nights of normal rest for one step back. */
export const nightsNeeded = (drug: TracksDrug): number => 2 * (drug.rules.tenacity ?? 1);

export function tellMove(
  character: TracksCharacter,
  drug: TracksDrug,
  tracks: Track[],
  from: number,
  to: number,
): void {
  for (const track of tracks) {
    const place = { track: trackName(track), step: stepName(track, to) };
    if (to > from) character.report("worse", drug, place);
    else if (to < from) character.report("better", drug, place);
  }
}

export function setPoison(character: TracksCharacter, drug: TracksDrug, step: number): void {
  const { poisons } = character.own;
  tellMove(character, drug, drug.rules.poisonTracks, poisonOf(character, drug), step);
  if (step) poisons[drug.id] = { step, nights: poisons[drug.id]?.nights ?? 0 };
  else delete poisons[drug.id];
}

/** One step down the drug's poison tracks. False if it killed. */
export function poison(character: TracksCharacter, drug: TracksDrug): boolean {
  const step = poisonOf(character, drug) + 1;
  const lethal = step >= POISON_END;
  if (lethal) {
    character.report("overdose", drug);
    if (!character.mayDie(drug, text("tracks.death.poison"))) return true;
  }
  setPoison(character, drug, step);
  return !lethal;
}

/** A day of bed rest is worth two nights, and long-term care doubles either. */
export function sleepOff(character: TracksCharacter, { night, bed }: { night: boolean; bed: boolean }): void {
  const nights = (Number(night) + Number(bed)) * (character.own.care ? 2 : 1);
  for (const drug of character.drugs) {
    const dose = character.own.poisons[drug.id];
    if (!dose || !nights || character.inSystem(drug)) continue;
    const needed = nightsNeeded(drug);
    const rested = dose.nights + nights;
    dose.nights = rested % needed;
    if (rested < needed) character.report("rested", drug, { nights: rested, needed });
    else setPoison(character, drug, Math.max(0, dose.step - Math.floor(rested / needed)));
  }
}
