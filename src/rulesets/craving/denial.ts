import { text } from "../../engine/text";
import { type Place, compulsionPool, denyPool } from "./pools";
import { type CravingDrug, type CravingCharacter, NO_PENALTY, openUse, usesOf } from "./state";

/** In minutes. An interval of no length would never let time pass. */
const SHORTEST_INTERVAL = 10;

/** Sets the next `deny` roll, for a character who makes them. The drug that began the addiction gives its interval. */
export function awaitCraving(character: CravingCharacter, drug: CravingDrug): void {
  if (!character.context.addictive) return character.cancel("deny", drug);
  const interval = character.rollTime("interval", drug, usesOf(character).cause(drug).rules.interval);
  const seconds = Math.max(interval, SHORTEST_INTERVAL * character.calendar.minute);
  character.schedule("deny", drug, openUse(character, drug).longTime ? Math.ceil(seconds / 2) : seconds);
}

export function rollDeny(character: CravingCharacter, drug: CravingDrug): void {
  if (!character.context.addictive) return;
  const use = openUse(character, drug);
  const { success, exceptional, dramatic } = character.check(drug, denyPool(character, drug));
  Object.assign(use, { forgone: true, resolute: exceptional, failures: success ? 0 : use.failures + 1 });
  if (success) character.report(exceptional ? "resolute" : "denied", drug);
  else {
    const uncapped = use.penalty + (dramatic ? 3 : 1);
    use.penalty = Math.min(uncapped, character.option<number>("penaltyCap") || Infinity);
    use.helpless ||= dramatic;
    character.report(use.helpless ? "helpless" : "vulnerable", drug, { penalty: use.penalty }, ["dose", "compulsion"]);
    if (use.penalty < uncapped) character.report("capped", drug, { penalty: use.penalty });
  }
  awaitCraving(character, drug);
}

/** Says what the rules ask and offers the dose. Taking it is left to the player. */
export function rollCompulsion(character: CravingCharacter, drug: CravingDrug, place: Place, support: number): void {
  const use = openUse(character, drug);
  if (use.helpless && place === "usual") return character.report("mustIndulge", drug, undefined, ["dose"]);
  const { success, exceptional, dramatic } = character.check(drug, compulsionPool(character, drug, place, support));
  Object.assign(use, exceptional && NO_PENALTY, { resolute: false });
  if (success) return character.report(exceptional ? "unburdened" : "heldOut", drug);
  const next = text(`craving.supply.${character.stock(drug) ? "ready" : "none"}`);
  character.report(dramatic ? "desperate" : "compelled", drug, { next }, ["dose"]);
}
