import type { Context } from "../context";
import type { State } from "../record/state";
import { viewsOf } from "../rules/character-view";
import type { Condition, DerivedEffect } from "./effect";
import { effectsFrom, imposes, rulesetEffects } from "./gather-effects";

/** For each state that never changes: its effects, by the settings and immunities that they were derived under. */
const remembered = new WeakMap<State, Map<string, DerivedEffect[]>>();

/** Promises that this state will never change, so that its effects need be derived only once. */
export const rememberEffectsOf = (state: State): void => void remembered.set(state, new Map());

const derive = (state: State, context: Context): DerivedEffect[] =>
  effectsFrom(state, context, () => viewsOf(state, context).flatMap(rulesetEffects));

/** All that the record does to the character now. Callers may share the list, so none may change it. */
export function deriveEffects(state: State, context: Context): DerivedEffect[] {
  const known = remembered.get(state);
  if (!known) return derive(state, context);
  const key = JSON.stringify([context.options, context.profile.immuneTo ?? []]);
  const effects = known.get(key) ?? derive(state, context);
  known.set(key, effects);
  return effects;
}

export const hasCondition = (state: State, context: Context, ...any: Condition[]): boolean =>
  imposes(state, () => deriveEffects(state, context), any);
