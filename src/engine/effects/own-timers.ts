// The parts of an effect that keep their own time: timed clauses, and ability damage. Each is a timer with an effect.
import type { Drug } from "../drugs/drug";
import type { Timer } from "../record/state";
import type { MutableCharacter } from "../rules/mutable-character";
import { type Text, text } from "../text";
import { spanOf } from "../time/duration";
import type { Effect, Modifier } from "./effect";
import type { Ability, AbilityDamage } from "./effect-schema";
import { isRolledOnce, lastingKey, scoreOf } from "./settled";

const KINDS = ["timed", "abilityDamage", "abilityDrain"] as const;

/** Which of these a timer is, if any. Its name is the kind, a colon, and what it holds. */
export const kindOf = ({ name }: Timer): (typeof KINDS)[number] | undefined =>
  name.includes(":") ? KINDS.find((kind) => name.startsWith(`${kind}:`)) : undefined;

/** Its timer waits for a rest only to start again, so it has no end to show. */
export const isAbilityLoss = (timer: Timer): boolean => kindOf(timer)?.startsWith("ability") ?? false;

export const isTimedBy = (timer: Timer, { id }: Drug): boolean => timer.drug === id && kindOf(timer) === "timed";

export const abilityName = (ability: Ability): Text => text(ability === "con" ? "stat.con.name" : `slug.${ability}`);

export function startTimed<S, R>(character: MutableCharacter<S, R>, drug: Drug<R> | undefined, effect: Effect): void {
  const withRoll = (modifier: Modifier): Modifier => {
    const { dice = "", ...rest } = modifier;
    return isRolledOnce(modifier) ? { ...rest, value: character.roll("score", drug, dice) } : modifier;
  };
  for (const { duration, modifiers, conditions } of effect.timed ?? []) {
    const seconds = character.rollTime("timed", drug, duration);
    if (!seconds) continue;
    const lasting = { ...(modifiers && { modifiers: modifiers.map(withRoll) }), ...(conditions && { conditions }) };
    character.impose(`timed:${duration}:${lastingKey({ modifiers, conditions })}`, drug, seconds, lasting, duration);
    character.execution.report({ type: "timed", drug: drug?.id, data: { time: spanOf(duration, seconds) } });
  }
}

const MAX_POINTS = 1000;

const pointsOf = (timer: Timer | undefined): number => -(timer?.effect?.modifiers?.[0]?.value ?? 0);

function holdUntilRest<S, R>(
  character: MutableCharacter<S, R>,
  drug: Drug<R> | undefined,
  name: string,
  modifier: Modifier,
): void {
  character.impose(name, drug, character.calendar.day, { modifiers: [modifier] }, "until a long rest");
}

/** Adds to what the same drug has done to that ability already. */
export function damageAbility<S, R>(
  character: MutableCharacter<S, R>,
  drug: Drug<R> | undefined,
  { ability, drain }: AbilityDamage,
  amount: number,
): void {
  if (amount <= 0) return;
  const type = drain ? "abilityDrain" : "abilityDamage";
  const name = `${type}:${ability}`;
  const points = Math.min(MAX_POINTS, pointsOf(character.timer(name, drug)) + amount);
  holdUntilRest(character, drug, name, { stat: scoreOf(ability), value: -points });
  character.execution.report({ type, drug: drug?.id, data: { amount, ability: abilityName(ability) } });
}

/** Starts an ability's timer again after a night's rest, with what is left. False if nothing is, or if the GM ended it. */
export function restAbility(character: MutableCharacter, timer: Timer): boolean {
  const [modifier] = timer.effect?.modifiers ?? [];
  const heals = kindOf(timer) === "abilityDamage";
  const left = pointsOf(timer) - Number(heals);
  if (!isAbilityLoss(timer) || !timer.until || !modifier || left <= 0) return false;
  holdUntilRest(character, character.drug(timer.drug), timer.name, { ...modifier, value: -left });
  if (heals) character.execution.report({ type: "abilityHeals", drug: timer.drug, data: { amount: left } });
  return true;
}
