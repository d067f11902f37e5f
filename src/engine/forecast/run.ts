// What both ways of playing a forecast's runs have in common.
import type { Random } from "../checks/dice";
import type { Roller } from "../checks/question";
import type { Context, Pools } from "../context";
import type { Drug } from "../drugs/drug";
import type { State } from "../record/state";
import { CharacterView } from "../rules/character-view";
import { rulesetOf } from "../rules/ruleset";

export interface Plan {
  drug: Drug;
  doses: number;
  everyDays: number;
  days: number;
  /** HP and Strain return each night. The engine leaves that to the game system. */
  heals: boolean;
}

/** Where every run begins: the routine is set, and nothing holds the clock. */
export interface Origin {
  state: State;
  context: Context;
  plan: Plan;
  random: Random;
  /** Rolls with `random`. */
  dice: Roller;
}

/** What the odds count of one day. */
export interface DayResult {
  addicted: boolean;
  /** Nothing is left that could end the addiction, or the character. */
  addictedForGood: boolean;
  overdosed: boolean;
  /** Includes being brought to 0 HP. */
  died: boolean;
  doses: number;
}

/** One character's story, a day at a time. */
export interface Run {
  /** Grows whenever enough has been done to be worth a pause. */
  readonly work: number;
  /** Goes back to the origin, and plays up to the last midnight before the first dose, if that is still to come. */
  start(): DayResult;
  nextDay(): DayResult;
  /** Gives up the routine, and throws the stash away. */
  quit(): void;
}

export const stockOf = ({ context, plan }: Origin, hasQuit: boolean): Context["stock"] =>
  hasQuit ? {} : { ...context.stock, [plan.drug.id]: Infinity };

export function healOvernight({ hp, strain, nonlethal }: Pools, isUnconscious: () => boolean): void {
  if (strain) strain.value = 0;
  if (nonlethal?.max) nonlethal.value = nonlethal.max;
  if (hp?.max && hp.value < hp.max && !isUnconscious()) hp.value = hp.max;
}

/** Whether every drug is under the routine's rule set and out of the system, so that its `neverEnds` covers them all. */
export const onlyAddictions = ({ courses }: State, { plan }: Origin): boolean =>
  Object.values(courses).every(
    ({ drug, onsets, ends }) => drug.ruleset === plan.drug.ruleset && !onsets.length && !ends.length,
  );

export function addictionIn(state: State, origin: Origin): Pick<DayResult, "addicted" | "addictedForGood"> {
  const { drug } = origin.plan;
  const view = new CharacterView(state, origin.context, rulesetOf(drug.ruleset));
  const addicted = view.family(drug).some((member) => view.ruleset.status(view, member).stage > 0);
  const addictedForGood = addicted && view.ruleset.neverEnds?.(view) === true && onlyAddictions(state, origin);
  return { addicted, addictedForGood };
}
