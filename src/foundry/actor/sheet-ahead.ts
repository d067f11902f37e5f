import { type RulesetSheet, sheetNow, sheetsAhead } from "../../engine/forecast/coming-checks";
import { viewsOf } from "../../engine/rules/character-view";
import { withoutSecrets } from "../../engine/secrets/secrecy";
import type { Character } from "./character";
import { clockReadingOf } from "./context";

/** Each rule set's part of the sheet as this user may see it, with each coming check as it will be rolled. */
export function sheetsOf(actor: Actor, { record, state, context }: Character): RulesetSheet[] {
  const views = viewsOf(state, context);
  const stored = game.user.isGM ? record.state : withoutSecrets(record.state);
  // A step that waits is only half played, so nothing can be played on from it.
  return record.waiting ? views.map(sheetNow) : sheetsAhead(views, stored, clockReadingOf(actor));
}
