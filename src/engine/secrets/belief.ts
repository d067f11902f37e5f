// From a secret dose until it is found out, `state.belief` holds the drugs as they would be without it.
import type { Context } from "../context";
import { familyOf } from "../drugs/drug";
import { mentions } from "../effects/mentions";
import { type State, beliefOf, replacePart, setBelief } from "../record/state";
import { CharacterView } from "../rules/character-view";
import { rulesetOf } from "../rules/ruleset";
import { revealedPart } from "./revealed-part";
import { withoutSecrets } from "./secrecy";

export const maskedDrugs = ({ secrets }: State): string[] => Object.keys(secrets).filter((id) => secrets[id]?.masked);

/** Call before a secret dose changes anything. */
export function mask(state: State, drug: string, label: string): void {
  if (!state.belief) setBelief(state, state);
  state.secrets[drug] = { label, masked: true };
}

/** From now on, players see the drug as it really is. What it has done so far stays hidden until it is revealed. */
export function unmask(state: State, context: Context, id: string): void {
  const { courses } = state;
  const belief = beliefOf(state);
  const secret = state.secrets[id];
  if (!secret?.masked) return;
  secret.masked = false;
  const masked = maskedDrugs(state);
  if (!belief || !masked.length) return void delete state.belief;

  const drug = (courses[id] ?? belief.courses[id])?.drug;
  if (!drug) return;
  // A cure is the one way in which a drug changes another rule set's state.
  const entangled = masked
    .flatMap((other) => courses[other]?.drug ?? [])
    .filter((other) => other.ruleset === drug.ruleset || mentions(other, "cures"));
  replacePart(belief, drug.ruleset, entangled.length ? revealedPart(state, context, belief, drug, entangled) : state);
  setBelief(state, belief);
}

/** Whether a known addiction is as it seems, a day after the last dose, so that the belief has nothing left to hide. */
function hasPassed(state: State, context: Context, id: string): boolean {
  const statuses = [state, withoutSecrets(state)].map((seen) => {
    const course = seen.courses[id];
    const sinceDose = seen.clock.now - (course?.lastDose ?? -Infinity);
    // The day's end tells how many doses there were.
    if (!course || course.today || sinceDose < context.calendar.day) return undefined;
    const view = new CharacterView(seen, context, rulesetOf(course.drug.ruleset));
    const felt = view.inSystem(course.drug) || seen.timers.some(({ drug, effect }) => drug === id && effect);
    return felt ? undefined : view.ruleset.status(view, course.drug);
  });
  const [real, believed] = statuses;
  return Boolean(real?.stage && real.stage === believed?.stage && real.poison === believed.poison);
}

/** What a drug did may pass to another of its family, so one that the character knows has left only when they all have. */
function hasLeft({ courses, belief }: State, id: string): boolean {
  const known = belief?.courses[id]?.drug;
  return !courses[id] && !(known && Object.values(courses).some(({ drug }) => familyOf(drug) === familyOf(known)));
}

/** Unmasks each drug that has left the record, or has nothing left to hide. */
export function unmaskPassed(state: State, context: Context): void {
  for (const id of maskedDrugs(state))
    if (hasLeft(state, id) || hasPassed(state, context, id)) unmask(state, context, id);
}
