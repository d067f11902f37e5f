import { sheetAhead } from "../../engine/forecast/coming-checks";
import type { CharacterView } from "../../engine/rules/character-view";
import type { Section } from "../../engine/rules/ruleset";
import { withoutSecrets } from "../../engine/secrets/secrecy";
import type { Character } from "./character";
import { clockReadingOf } from "./context";

/** A rule set's part of the sheet as this user may see it, with each coming check as it will be rolled. */
export function sectionsOf(actor: Actor, { record }: Character, view: CharacterView): Section[] {
  const stored = game.user.isGM ? record.state : withoutSecrets(record.state);
  // A step that waits is only half played, so nothing can be played on from it.
  return record.waiting ? view.ruleset.sheet(view) : sheetAhead(view, stored, clockReadingOf(actor));
}
