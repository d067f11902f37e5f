import type { GameEvent } from "../record/event";

/** Players can read their own sheet, so they are never told of a change to it that did not happen. */
const SHEET_CHANGES = ["damage", "healing", "strain", "stamina", "tempHp", "tempHpLost", "byHand", "spared"];

/**
 * One list from what happened and what the character believes happened. An event in both is public; the rest are
 * `secret` or `imagined`, with the secret drug that `causeOf` blames.
 */
export function mergeEvents(
  real: GameEvent[],
  believed: GameEvent[],
  causeOf: (event: GameEvent) => string | undefined,
): GameEvent[] {
  const merged: GameEvent[] = [];
  const unmatched = [...real];
  const hide = (events: GameEvent[]): void =>
    events.forEach((event) => merged.push({ ...event, secret: true, cause: causeOf(event) }));
  for (const event of believed) {
    const json = JSON.stringify(event);
    const index = unmatched.findIndex((other) => JSON.stringify(other) === json);
    if (index >= 0) {
      hide(unmatched.splice(0, index));
      merged.push(...unmatched.splice(0, 1));
    } else if (event.ruleset || !SHEET_CHANGES.includes(event.type)) {
      merged.push({ ...event, imagined: true, cause: causeOf(event) });
    }
  }
  hide(unmatched);
  return merged;
}
