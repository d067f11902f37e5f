import type { Pool } from "../context";
import { applyCure } from "../drugs/apply-cure";
import type { Drug } from "../drugs/drug";
import type { Execution } from "../rules/execution";
import type { MutableCharacter } from "../rules/mutable-character";
import { type Values, text } from "../text";
import type { Effect } from "./effect";
import { afterDefences, isDefence } from "./game-rules";
import { damageAbility } from "./own-timers";

const isKept = (pool: Pool): pool is "temp" | "strain" => pool === "temp" || pool === "strain";

/** The game system's pool, else the record's. HP and Stamina that the system hides are left to the table. */
function valueOf({ context, state }: Execution, pool: Pool): number | undefined {
  return context.pools[pool]?.value ?? (isKept(pool) ? state.kept[pool] : undefined);
}

/** Moves a pool as far as its bounds allow, and gives how far that was. A rule set's hook calls it within `shared`. */
export function movePool(execution: Execution, pool: Pool, by: number): number {
  const native = execution.context.pools[pool];
  const value = native?.value ?? valueOf(execution, pool);
  if (value === undefined) return 0;
  const room = (isKept(pool) ? Infinity : (native?.max ?? Infinity)) - value;
  const held = native?.belowZero ? Infinity : Math.max(0, value);
  const moved = by < 0 ? -Math.min(-by, held) : Math.min(by, Math.max(0, room));
  if (!moved) return 0;
  if (native) {
    native.value += moved;
    execution.pools[pool] = (execution.pools[pool] ?? 0) + moved;
  } else if (isKept(pool)) execution.state.kept[pool] += moved;
  return moved;
}

function report(execution: Execution, type: string, pool: Pool, drug: Drug | undefined, data: Values): void {
  execution.report({ type, drug: drug?.id, data });
  if (valueOf(execution, pool) === undefined) execution.report({ type: "byHand", drug: drug?.id });
}

/** Call it within `shared`. */
export function damage<S, R>(
  character: MutableCharacter<S, R>,
  drug: Drug<R> | undefined,
  rolled: number,
  lost: boolean,
  /** The pools that take it before HP do. */
  beforeHp: Pool[] = lost ? [] : ["temp"],
): void {
  const { execution } = character;
  const hp = valueOf(execution, "hp") ?? Infinity;
  const absorbed = beforeHp.reduce((total, pool) => total + (valueOf(execution, pool) ?? 0), 0);
  const fatal = execution.offScreen && hp > 0 && rolled >= hp + absorbed;
  const amount =
    fatal && !character.mayDie(drug, text("death.damage", { amount: rolled })) ? hp + absorbed - 1 : rolled;
  if (amount <= 0) return;
  const shares: Record<string, number> = {};
  let left = amount;
  for (const pool of beforeHp) {
    const taken = -movePool(execution, pool, -left);
    if (taken) shares[pool] = taken;
    left -= taken;
  }
  movePool(execution, "hp", -left);
  report(execution, "damage", "hp", drug, left < amount ? { amount, ...shares, hp: left } : { amount });
}

/** As with a weapon's damage, the sheet's and the record's resistances apply, and Stamina Points go before HP. */
function typedDamage<S, R>(
  character: MutableCharacter<S, R>,
  drug: Drug<R> | undefined,
  rolled: number,
  type: string,
): void {
  const { others = [], vulnerability } = character.profile.game ?? {};
  const defences = others.filter(isDefence);
  for (const { modifiers = [] } of character.effects) defences.push(...modifiers.filter(isDefence));
  const amount = defences.length ? afterDefences(rolled, type, defences, vulnerability) : Math.max(0, rolled);
  if (amount !== rolled && rolled > 0) {
    character.execution.report({ type: "defended", drug: drug?.id, data: { rolled, amount } });
  }
  // Where nonlethal damage is counted apart, what goes past the maximum HP is lethal.
  damage(character, drug, amount, false, [
    ...(type === "nonlethal" ? (["nonlethal"] as const) : []),
    "temp",
    "stamina",
  ]);
}

/** Every kind of damage in an effect. A save's `factor` comes before resistances, and rounds down. */
export function applyDamage<S, R>(
  character: MutableCharacter<S, R>,
  drug: Drug<R> | undefined,
  effect: Effect,
  factor = 1,
): void {
  const roll = (roller: MutableCharacter<S, R>, name: string, dice: string): number =>
    Math.floor(roller.roll(name, drug, dice) * factor);
  if (effect.damage || effect.typedDamage) {
    character.shared((hurt) => {
      if (effect.damage) damage(hurt, drug, roll(hurt, "damage", effect.damage), false);
      for (const { dice, type } of effect.typedDamage ?? [])
        typedDamage(hurt, drug, roll(hurt, `damage.${type}`, dice), type);
    });
  }
  for (const one of effect.abilityDamage ?? [])
    damageAbility(character, drug, one, roll(character, `damage.${one.ability}`, one.dice));
}

function addToPools<S, R>(character: MutableCharacter<S, R>, drug: Drug<R> | undefined, effect: Effect): void {
  const { execution } = character;
  const gain = (type: string, pool: Pool, amount: number): void => {
    if (amount <= 0) return;
    movePool(execution, pool, amount);
    report(execution, type, pool, drug, { amount });
  };
  const heal = (amount: number): void => {
    gain("healing", "hp", amount);
    // Where nonlethal damage is counted apart, healing removes as much of that too.
    movePool(execution, "nonlethal", Math.max(0, amount));
  };
  // Without Stamina Points, HP take the damage that those would have.
  const regainStamina = (amount: number): void =>
    character.context.pools.stamina ? gain("stamina", "stamina", amount) : heal(amount);
  if (effect.strain) gain("strain", "strain", character.roll("strain", drug, effect.strain));
  if (effect.healing) heal(character.roll("healing", drug, effect.healing));
  if (effect.stamina) regainStamina(character.roll("stamina", drug, effect.stamina));
  if (effect.staminaPerLevel) regainStamina(effect.staminaPerLevel * character.number("level"));
}

/**
 * Temporary HP do not stack: the higher amount stands, and any that were to fade are then gone. With `quiet`, nothing
 * is reported if the earlier ones stand.
 */
export function giveTempHp<S, R>(
  character: MutableCharacter<S, R>,
  drug: Drug<R> | undefined,
  { tempHp, tempHpPerLevel = 0, tempHpFades }: Effect,
  quiet = false,
): void {
  const fades = drug && tempHpFades;
  // Unless they fade, how many they were is not passed on, so that the odds need not tell runs apart by it.
  const fading = character.shared((gaining) => {
    const { execution } = gaining;
    const byLevel = tempHpPerLevel && Math.floor(tempHpPerLevel * gaining.number("level"));
    const amount = byLevel + (tempHp ? gaining.roll("tempHp", drug, tempHp) : 0);
    const raised = movePool(execution, "temp", Math.max(0, amount - (valueOf(execution, "temp") ?? 0))) > 0;
    if (raised || !quiet)
      execution.report({ type: raised ? "tempHp" : "tempHpStands", drug: drug?.id, data: { amount } });
    if (raised) return fades ? amount : 0;
    return undefined;
  });
  if (fading === undefined) return;
  for (const course of Object.values(character.state.courses)) course.fading = 0;
  if (fades) Object.assign(character.course(drug), { fading, fadingGrants: character.context.tempHpGrants });
}

/** Takes away so many temporary HP, unless more than that show that others replaced them. Gives how many went. */
export const dropTempHp = (execution: Execution, amount: number): number =>
  execution.shared((shared) =>
    (shared.context.pools.temp?.value ?? 0) > amount ? 0 : -movePool(shared, "temp", -amount),
  );

export function applyToPools<S, R>(character: MutableCharacter<S, R>, drug: Drug<R> | undefined, effect: Effect): void {
  const { execution } = character;
  for (const cure of effect.cures ?? []) applyCure(execution, cure, drug);
  applyDamage(character, drug, effect);
  if (effect.strain || effect.healing || effect.stamina || effect.staminaPerLevel)
    character.shared((gaining) => addToPools(gaining, drug, effect));
  if (effect.tempHp || effect.tempHpPerLevel) giveTempHp(character, drug, effect);
}
