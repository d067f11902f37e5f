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
  const unclaimed: (string | undefined)[] = real.map((event) => JSON.stringify(event));
  const matches = believed.map((event) => {
    const index = unclaimed.indexOf(JSON.stringify(event));
    if (index >= 0) unclaimed[index] = undefined;
    return index;
  });
  const merged: GameEvent[] = [];
  let next = 0;
  const hideUpTo = (end: number): void => {
    for (; next < end; next++) {
      const event = real[next];
      if (event && unclaimed[next]) merged.push({ ...event, secret: true, cause: causeOf(event) });
    }
  };
  for (const [position, event] of believed.entries()) {
    const match = matches[position] ?? -1;
    hideUpTo(match);
    if (match >= 0) merged.push(event);
    else if (event.ruleset || !SHEET_CHANGES.includes(event.type))
      merged.push({ ...event, imagined: true, cause: causeOf(event) });
  }
  hideUpTo(real.length);
  return merged;
}
