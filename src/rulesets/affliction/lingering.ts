// Conditions that outlast their stage: a night's rest, a turn or retching ends them.
import { type DerivedEffect, type Effect, splitCondition } from "../../engine/effects/effect";
import { text } from "../../engine/text";
import { CONDITION_RULES } from "./game";
import { type AfflictionDrug, type Character, LINGERING, type Lingering, type View } from "./state";

/** The value that an effect gives a condition, or 0. */
export function valueIn({ conditions = [] }: Effect, wanted: string): number {
  const values = conditions
    .map(splitCondition)
    .map(([id, value = CONDITION_RULES[id]?.level ?? 1]) => (id === wanted ? value : 0));
  return Math.max(0, ...values);
}

export const lingeringOf = ({ own }: View, { id }: AfflictionDrug, condition: Lingering): number =>
  own.lingering[id]?.[condition] ?? 0;

/**
 * Frightened falls by 1 each round. Retching takes one action and can be repeated, so sickened is gone within a minute
 * even if nobody rolls it.
 */
const CLOCKS = { frightened: "round", sickened: "minute" } as const;

export function setLingering(character: Character, drug: AfflictionDrug, condition: Lingering, value: number): void {
  const { lingering } = character.own;
  const { [condition]: _old, ...rest } = lingering[drug.id] ?? {};
  const values = value > 0 ? { ...rest, [condition]: value } : rest;
  if (Object.keys(values).length) lingering[drug.id] = values;
  else delete lingering[drug.id];
  if (condition !== "frightened" && condition !== "sickened") return;
  if (value > 0) character.schedule(condition, drug, character.calendar[CLOCKS[condition]]);
  else character.cancel(condition, drug);
}

export function lower(character: Character, drug: AfflictionDrug, condition: Lingering, by: number): void {
  const value = lingeringOf(character, drug, condition);
  if (!value) return;
  setLingering(character, drug, condition, value - by);
  const data = { condition: text(`affliction.condition.${condition}`) };
  if (value > by) character.report("eased", drug, { ...data, value: value - by });
  else character.report("shakenOff", drug, data);
}

/** Keeps what the stage that is ending gave, unless the next one gives as much. */
export function linger(character: Character, drug: AfflictionDrug, ended: Effect, next: Effect = {}): void {
  for (const condition of LINGERING) {
    const value = valueIn(ended, condition);
    if (value > Math.max(valueIn(next, condition), lingeringOf(character, drug, condition)))
      setLingering(character, drug, condition, value);
  }
}

export function sleepOff(character: Character): void {
  for (const drug of character.drugs) {
    for (const condition of ["drained", "fatigued"] as const) lower(character, drug, condition, 1);
  }
}

export const lingeringEffects = ({ own }: View): DerivedEffect[] =>
  Object.entries(own.lingering).map(([drug, values]) => ({
    key: `lingering/${drug}`,
    drug,
    label: text("affliction.effect.lingering"),
    conditions: Object.entries(values).map(([id, value]) => (id === "fatigued" ? id : `${id} ${value}`)),
  }));
