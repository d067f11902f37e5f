// What players may know of a character who was given a secret dose.
import type { Context } from "../context";
import { cure, prune } from "../drugs/lifecycle";
import { deriveEffects } from "../effects/derived-effects";
import type { Drug } from "../drugs/drug";
import type { DerivedEffect } from "../effects/effect";
import type { HistoryEntry } from "../record/event";
import { copy } from "../record/patch";
import type { MutableCharacter } from "../rules/mutable-character";
import { Execution } from "../rules/execution";
import { type Known, type State, type Timer, unmask } from "../record/state";
import { CharacterView } from "../rules/character-view";

/** Whether the character has this drug only in secret, so that nothing may name it. */
export function isMasked({ secrets }: State, drug = ""): boolean {
  return secrets[drug]?.masked === true && !secrets[drug].known?.course;
}

export function isHidden(state: State, { secret, drug, cause = drug }: Omit<HistoryEntry, "check">): boolean {
  return secret === true && (cause === undefined || cause in state.secrets);
}

/** Whether the character knew of this timer. A secret dose may have put off a deadline, but not renewed an effect. */
export const isExpected = (known: Known | undefined, { name, drug, at }: Timer): boolean =>
  Boolean(
    known?.timers.some((other) => other.name === name && other.drug === drug && (!other.effect || other.at === at)),
  );

/** Masks a drug that is about to be given in secret, and notes what the character knows until then. */
export function mask({ state, context, ruleset }: CharacterView, drug: Drug, label: string): void {
  const view = new CharacterView(withoutSecrets(state, context), context, ruleset);
  const { drug: taken, ...course } = view.state.courses[drug.id] ?? {};
  const known = {
    course: taken && course,
    addicted: Boolean(taken && ruleset.status(view, taken).stage),
    own: view.own,
    timers: view.state.timers.filter((timer) => timer.ruleset === ruleset.id),
    current: true,
  };
  state.secrets[drug.id] = { label, masked: true, ...(ruleset.conceal && { known: copy(known) as Known }) };
}

function conceal(character: MutableCharacter, drug: Drug, known: Known): void {
  const { state, ruleset } = character;
  const { id } = drug;
  // A known run lasts until the real one ends.
  Object.assign(
    character.course(drug),
    known.course,
    !(known.course && character.inSystem(drug)) && { onsets: [], ends: [] },
  );
  state.timers = state.timers.filter((timer) => timer.drug !== id || isExpected(known, timer));
  ruleset.conceal?.(character, drug, known.own, (table, before) => {
    const entry = before[id];
    if (entry === undefined) delete table[id];
    else if (id in table && !known.addicted) table[id] = entry;
  });
}

/** The state as the character believes it to be: as if no secret dose had been given. */
export function withoutSecrets(real: State, context: Context): State {
  const masked = Object.values(real.courses).filter(({ drug }) => real.secrets[drug.id]?.masked);
  if (!masked.length) return real;
  // Forgetting rolls nothing, and the few numbers that it may read do not outlive this copy.
  const execution = new Execution(copy(real), context, () => 0);
  const { state } = execution;
  const secrets = masked.map(({ drug }) => ({ drug, known: copy(real.secrets[drug.id])?.known }));
  for (const { drug, known } of secrets) {
    const character = execution.characterFor(drug.ruleset);
    if (known) conceal(character, drug, known);
    else cure(character, drug);
  }
  for (const { drug, known } of secrets) {
    if (known?.current) {
      state.rules[drug.ruleset] = known.own;
      const timers = known.timers.filter(({ at }) => at > state.clock.now);
      state.timers = [...state.timers.filter(({ ruleset }) => ruleset !== drug.ruleset), ...timers];
    }
    if (known?.course) unmask(state, drug.id);
    else {
      delete state.courses[drug.id];
      if (state.routine?.drug === drug.id) state.routine = null;
    }
  }
  prune(execution);
  return state;
}

export type FeltEffect = DerivedEffect & { masked?: boolean };

/**
 * The real numbers under the words that the character expects. An effect that they do not expect is `masked`, and
 * one that a secret dose has lifted keeps its name.
 */
export function feltEffects(state: State, context: Context): FeltEffect[] {
  const real = deriveEffects(state, context);
  const believed = withoutSecrets(state, context);
  if (believed === state) return real;
  const expected = deriveEffects(believed, context).map((effect) => {
    const { modifiers, conditions } = real.find(({ key }) => key === effect.key) ?? {};
    return { ...effect, modifiers, conditions };
  });
  const others = real.filter(({ key }) => !expected.some((effect) => effect.key === key));
  return [...expected, ...others.map((effect) => ({ ...effect, masked: true }))];
}
