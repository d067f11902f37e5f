import * as v from "valibot";
import type { Drug } from "../../engine/drugs/drug";
import type { CharacterView } from "../../engine/rules/character-view";
import type { FamilyTable } from "../../engine/rules/family-table";
import type { MutableCharacter } from "../../engine/rules/mutable-character";
import { wholeNumber } from "../../engine/schemas";

export interface Rules {
  potency: number;
  addictionModifier: number;
  interval: string;
  startsMajor?: boolean;
}

export const STAGES = ["none", "minor", "major"];
export const MAJOR = 2;
export const TIMERS = ["deny", "abstinence", "recent", "resistant"];

export const stageKey = (stage: number): string => `craving.stage.${STAGES[stage]}.name`;

/** A character's dealings with one drug, or one family of them. */
const UseSchema = v.object({
  stage: wholeNumber(0, MAJOR),
  longTime: v.boolean(),
  /** When each dose of the last day was taken. */
  recent: v.array(v.number()),
  /** A dose has been forgone since the last one taken. */
  forgone: v.boolean(),
  /** Dice off every roll, and `deny` rolls failed in a row. */
  penalty: v.number(),
  failures: v.number(),
  helpless: v.boolean(),
  /** An exceptional denial's bonus is waiting for the next roll. */
  resolute: v.boolean(),
  usualPlace: v.boolean(),
  /** The GM's modifier for why the character uses it. */
  reason: v.number(),
  triggers: v.string(),
});
export type Use = v.InferOutput<typeof UseSchema>;

export const StateSchema = v.object({
  uses: v.record(v.string(), UseSchema),
  /** The GM's modifier for every drug, which can be set before the first dose. */
  outlook: v.number(),
});
export type State = v.InferOutput<typeof StateSchema>;

export type CravingDrug = Drug<Rules>;
export type CravingView = CharacterView<State, Rules>;
export type CravingCharacter = MutableCharacter<State, Rules>;

export const NO_PENALTY = { penalty: 0, failures: 0, helpless: false };
export const NOT_ADDICTED = {
  ...NO_PENALTY,
  stage: 0,
  longTime: false,
  forgone: false,
  resolute: false,
  usualPlace: false,
};

const newUse = (): Use => ({ ...NOT_ADDICTED, recent: [], reason: 0, triggers: "" });

export const usesOf = (view: CravingView): FamilyTable<Use, Rules> => view.byFamily(view.own.uses);

/** For reading: a drug never used has a blank one. */
export const useOf = (view: CravingView, drug: CravingDrug): Use => usesOf(view).get(drug) ?? newUse();

/** For changing: a drug never used is given one. */
export const openUse = (character: CravingCharacter, drug: CravingDrug): Use =>
  usesOf(character).set(drug, useOf(character, drug));

export function forgetIfSpent(character: CravingCharacter, drug: CravingDrug): void {
  const { stage, recent, reason, triggers } = useOf(character, drug);
  if (!(stage || recent.length || reason || triggers || character.timer("resistant", drug)))
    usesOf(character).delete(drug);
}
