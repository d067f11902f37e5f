// The parts of an effect that act after it has started: on a repeat, after a delay, or at its end.
import type { Drug } from "../drugs/drug";
import type { Timer } from "../record/state";
import type { Execution } from "../rules/execution";
import type { MutableCharacter } from "../rules/mutable-character";
import type { Effect } from "./effect";
import type { Delayed, Repeated, Triggered } from "./effect-schema";
import { MAX_REPEATS, repeatName, scheduleRepeat } from "./own-timers";
import { applyToPools, giveTempHp } from "./pools";
import { laterKey } from "./settled";
import { keepRoll, startEffect } from "./start-effect";

export function beginPart<S, R>(
  character: MutableCharacter<S, R>,
  drug: Drug<R> | undefined,
  part: Delayed | Triggered,
): void {
  keepRoll(character, drug, laterKey(part), 1);
  startEffect(character, drug, part.effect);
}

export function startDelayed<S, R>(character: MutableCharacter<S, R>, drug: Drug<R> | undefined, part: Delayed): void {
  character.execution.report({ type: "delayed", drug: drug?.id });
  beginPart(character, drug, part);
}

/** Starts the parts that waited for these effects to run out. */
export function startAtEnd<S, R>(
  character: MutableCharacter<S, R>,
  drug: Drug<R> | undefined,
  effects: (Effect | undefined)[],
): void {
  for (const effect of effects)
    for (const part of effect?.delayed ?? []) if (!part.after && !character.dead) startDelayed(character, drug, part);
}

/** What one repeat can do now. Nobody is hurt further off screen once they are down, or once the GM has spared them. */
function dueOf(execution: Execution, { every, healing, abilityDamage, ...damage }: Repeated): Effect {
  const canBeHurt = ({ context: { pools }, offScreen, spared }: Execution): boolean =>
    pools.hp !== undefined && !spared && !(offScreen && pools.hp.value <= 0);
  const canHeal = ({ context: { pools } }: Execution): boolean =>
    [pools.hp, pools.nonlethal].some((pool) => pool !== undefined && pool.value < (pool.max ?? Infinity));
  return {
    ...(abilityDamage && { abilityDamage }),
    ...(execution.shared(canBeHurt) && damage),
    ...(healing && execution.shared(canHeal) && { healing }),
  };
}

/** A withdrawal that a cure holds off is not over, so its repeat does nothing but is set again. */
function waitOutLift(character: MutableCharacter, drug: Drug | undefined, { name, since, at, left = 0 }: Timer): void {
  if (!drug || left <= 0 || !character.withdrawalLifted(drug)) return;
  character.schedule(name, drug, Math.max(character.calendar.round, at - since)).left = left - 1;
}

/** One more of a repeated part, unless its effect has ended. */
export function repeat(character: MutableCharacter, timer: Timer): void {
  const { name, drug: id, left = 0 } = timer;
  const { execution } = character;
  const drug = character.drug(id);
  const parts = character.effects
    .flatMap(({ drug: of, repeated = [] }) => (of === id ? repeated : []))
    .filter((part) => repeatName(part) === name);
  if (!parts[0]) return waitOutLift(character, drug, timer);
  if (left <= 0) return execution.report({ type: "repeatsCut", drug: id, data: { amount: MAX_REPEATS } });
  // A repeat that changed nothing is stored too, or it would be played again on HP that were lost after it.
  execution.mustStore = true;
  scheduleRepeat(character, drug, parts[0], left - 1);
  for (const { tempHp, ...part } of parts) {
    // Reported only if they rose: usually the last repeat's temporary HP are still there.
    if (tempHp) giveTempHp(character, drug, { tempHp }, true);
    const due = dueOf(execution, part);
    if (!Object.keys(due).length) continue;
    execution.report({ type: "repeats", drug: id });
    applyToPools(character, drug, due);
  }
}
