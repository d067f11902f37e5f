// What players are shown of a character who was given a secret dose. `belief.ts` keeps it up to date.
import type { Context } from "../context";
import { deriveEffects } from "../effects/derived-effects";
import type { Attachment, Condition, DerivedEffect } from "../effects/effect";
import { type State, beliefOf } from "../record/state";

/** Whether the character has this drug only in secret, so that nothing may name it. */
export function isMasked(state: State, drug = ""): boolean {
  return state.secrets[drug]?.masked === true && !(drug in (state.belief ?? state).courses);
}

/** The state as the character believes it to be: as if no secret dose had been given. */
export function withoutSecrets(state: State): State {
  const belief = beliefOf(state);
  if (!belief) return state;
  const { belief: stored, routine, ...shared } = state;
  return { ...shared, ...belief, routine: routine && routine.drug in belief.courses ? routine : null };
}

const holds = (effect: DerivedEffect | undefined, attachment: Attachment): boolean =>
  !!effect?.attached?.some((one) => JSON.stringify(one) === JSON.stringify(attachment));

export type FeltEffect = DerivedEffect & { masked?: boolean };

/**
 * The real numbers under the words that the character expects. An effect that they do not expect is `masked`, and
 * one that a secret dose has lifted keeps its name.
 */
export function feltEffects(state: State, context: Context): FeltEffect[] {
  const real = deriveEffects(state, context);
  if (!state.belief) return real;
  const believed = deriveEffects(withoutSecrets(state), context);
  const unexpected = real.filter(({ key }) => !believed.some((one) => one.key === key));
  // Only the first effect that gives a common condition holds it. If that is a secret one, the expected one takes it.
  const taken = new Set<Condition>();
  const takes = (condition: Condition): boolean =>
    unexpected.some(({ conditions }) => conditions?.includes(condition)) && !!taken.add(condition);
  const expected = believed.map((effect) => {
    const actual = real.find(({ key }) => key === effect.key);
    const missing = effect.conditions?.filter((one) => actual && !actual.conditions?.includes(one) && takes(one)) ?? [];
    const conditions = actual?.conditions?.concat(missing);
    const attached = effect.attached?.map((one) => (holds(actual, one) ? one : { ...one, data: {} }));
    return { ...effect, modifiers: actual?.modifiers, conditions, ...(attached && { attached }) };
  });
  const others = real.flatMap((effect): DerivedEffect[] => {
    const { key, drug, label } = effect;
    const known = expected.find((one) => one.key === key);
    if (!known) return [{ ...effect, conditions: effect.conditions?.filter((one) => !taken.has(one)) }];
    const attached = effect.attached?.filter((one) => !holds(known, one));
    return attached?.length ? [{ key, drug, label, attached }] : [];
  });
  return [...expected, ...others.map((effect) => ({ ...effect, masked: true }))];
}
