import { type RulesetSheet, playAhead, sheetNow } from "../../engine/forecast/coming-checks";
import { viewsOf } from "../../engine/rules/character-view";
import { withoutSecrets } from "../../engine/secrets/secrecy";
import type { Character } from "./character";
import { clockReadingOf } from "./clock-reading";

/** Gives these parts of the character's sheet, with each coming check made the one that will be rolled. */
export function withComingChecks<Sheet extends RulesetSheet>(
  actor: Actor,
  { record }: Character,
  sheets: Sheet[],
): Sheet[] {
  const stored = game.user.isGM ? record.state : withoutSecrets(record.state);
  // A step that waits is only half played, so nothing can be played on from it.
  if (!record.waiting) playAhead(sheets, stored, clockReadingOf(actor));
  return sheets;
}

/** Each rule set's part of the sheet, as this user may see it. */
export const sheetsOf = (actor: Actor, character: Character): RulesetSheet[] =>
  withComingChecks(actor, character, viewsOf(character.state, character.context).map(sheetNow));
