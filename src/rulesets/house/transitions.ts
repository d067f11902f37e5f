// A withdrawal has no timer, so its start and its end are found by comparing the tracks.
import type { Effect } from "../../engine/effects/effect";
import { startAtEnd } from "../../engine/effects/later-parts";
import { startRepeats } from "../../engine/effects/own-timers";
import { settled } from "../../engine/effects/settled";
import { isWithdrawing, levelsOf } from "./effects";
import { type Character, type HouseDrug, type Rule, stageOf, tracksOf } from "./state";

interface Withdrawal {
  drug: HouseDrug;
  effect: Effect;
  /** A spell has lifted it for now, which is not its end. */
  eased: boolean;
}

function withdrawals(rule: Rule, character: Character): Withdrawal[] {
  const found: Withdrawal[] = [];
  for (const [drug, track] of tracksOf(rule, character).entries()) {
    const withdrawing = isWithdrawing(rule, track);
    if (!withdrawing && !levelsOf(rule, track)) continue;
    const effect = drug.rules.withdrawal ?? (withdrawing && stageOf(rule, track).withdrawal);
    if (effect) found.push({ drug, effect, eased: track.eased });
  }
  return found;
}

const isSame = (a: Withdrawal, b: Withdrawal): boolean => a.drug.id === b.drug.id && a.effect === b.effect;

/**
 * A hook that also starts the repeats of each withdrawal that it brings into force, and what waited for the end of each
 * that it ends. Where the GM ends one, that is `cancelled` instead.
 */
export const withTransitions =
  <Rest extends unknown[]>(
    rule: Rule,
    hook: (character: Character, ...rest: Rest) => void,
    { cancelled = false } = {},
  ) =>
  (character: Character, ...rest: Rest): void => {
    const before = withdrawals(rule, character);
    hook(character, ...rest);
    const after = withdrawals(rule, character);
    for (const one of cancelled ? [] : before)
      if (!after.some((other) => isSame(one, other))) startAtEnd(character, one.drug, [one.effect]);
    for (const one of after) {
      if (one.eased || character.dead || before.some((other) => isSame(one, other) && !other.eased)) continue;
      startRepeats(character, one.drug, settled(one.effect, character.course(one.drug).rolls));
    }
  };
