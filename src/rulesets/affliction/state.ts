import * as v from "valibot";
import type { CheckRequest, CheckResult } from "../../engine/checks/check";
import type { Drug } from "../../engine/drugs/drug";
import type { CharacterView } from "../../engine/rules/character-view";
import { MAX_STAGES, type Stage } from "../../engine/rules/field";
import type { MutableCharacter } from "../../engine/rules/mutable-character";
import { wholeNumber } from "../../engine/schemas";
import { type Part, part } from "../../engine/text";

export const WORST_ADDICTION = 4;

export interface Rules {
  dc: number;
  stages?: Stage[];
  maxDuration?: string;
  addictionDc?: number;
  virulent?: boolean;
  maxStage?: number;
  level?: number;
  onlyDosesWorsen?: boolean;
  redoseRestarts?: boolean;
  notPoison?: boolean;
}

/** What Treat Poison or Treat Disease gave the next save. Null until someone tries, which they may once for each save. */
const TreatedSchema = v.nullable(wholeNumber(-2, 4));

const PoisonSchema = v.object({
  /** Until it has `begun`, the stage that it will start at. */
  stage: wholeNumber(1, MAX_STAGES),
  begun: v.boolean(),
  treated: TreatedSchema,
});
export type Poison = v.InferOutput<typeof PoisonSchema>;

const AddictionSchema = v.object({
  stage: wholeNumber(0, WORST_ADDICTION),
  /** The stage that the day's onset will end in, or 0. */
  coming: wholeNumber(0, WORST_ADDICTION),
  highest: wholeNumber(0, WORST_ADDICTION),
  /** The last weekly save against a virulent addiction was the first of two successes. */
  halfway: v.boolean(),
  treated: TreatedSchema,
  /** The item bonus of the suppressant that is working, or 0. */
  suppressant: wholeNumber(0, 4),
});
export type Addiction = v.InferOutput<typeof AddictionSchema>;

/** The conditions that have their own way of ending, and so outlast the stage that gave them. */
export const LINGERING = ["drained", "fatigued", "frightened", "sickened"] as const;
export type Lingering = (typeof LINGERING)[number];

export const StateSchema = v.object({
  /** By drug, from a failed initial save until the drug ends. */
  poisons: v.record(v.string(), PoisonSchema),
  /** By drug: the value of each condition that has outlasted its stage. */
  lingering: v.record(v.string(), v.record(v.picklist(LINGERING), wholeNumber(1, 99))),
  /** One for each family. The drug that began it gives its DC and traits. */
  addictions: v.record(v.string(), AddictionSchema),
});
export type State = v.InferOutput<typeof StateSchema>;

export type AfflictionDrug = Drug<Rules>;
export type View = CharacterView<State, Rules>;
export type Character = MutableCharacter<State, Rules>;

/** 2 for a critical success, 1 for a success, −1 for a failure and −2 for a critical failure. */
export const stepsOf = ({ success, exceptional, dramatic }: CheckResult): number =>
  (success ? 1 : -1) * (exceptional || dramatic ? 2 : 1);

export const dcPart = (dc: number): Part[] => [part("affliction.part.dc", dc)];

/** A Fortitude save with four degrees. */
export const save = (name: string, dc: number, against: string[], typed?: CheckRequest["typed"]): CheckRequest => ({
  ...{ name, save: "fortitude", mechanic: "d20", degrees: true },
  ...{ dc: dcPart(dc), against, typed },
});

export const treatment = (treated: number | null = null): NonNullable<CheckRequest["typed"]> =>
  treated ? [{ ...part("affliction.part.treated", treated), type: "circumstance" }] : [];
