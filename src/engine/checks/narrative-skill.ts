// The dice of a skill in a game with narrative dice.
import type { NarrativeSkill, SkillRating } from "../context";
import type { Save } from "../effects/effect";
import type { CharacterView } from "../rules/character-view";

/** The higher of characteristic and rank gives the dice, and the lower upgrades that many. */
export function skillDice({
  characteristic,
  rank,
  upgrades,
}: SkillRating): Pick<NarrativeSkill, "ability" | "proficiency"> {
  const dice = { ability: Math.max(rank, characteristic), proficiency: 0 };
  for (let left = Math.max(0, Math.min(rank, characteristic)) + upgrades; left > 0; left--) {
    if (dice.ability) dice.proficiency++;
    dice.ability += dice.ability ? -1 : 1;
  }
  return dice;
}

/** The skill that stands for a save, with the record's present changes to its characteristic. */
export function narrativeSkill(
  view: Pick<CharacterView, "profile" | "ratingChange">,
  save: Save,
): NarrativeSkill | undefined {
  const found = view.profile.narrative?.[save];
  if (!found?.rating) return found;
  const { rating, ...skill } = found;
  return { ...skill, ...skillDice({ ...rating, characteristic: rating.characteristic + view.ratingChange(save) }) };
}
