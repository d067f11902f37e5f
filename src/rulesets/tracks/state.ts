import * as v from "valibot";
import type { Drug } from "../../engine/drugs/drug";
import type { CharacterView } from "../../engine/rules/character-view";
import type { MutableCharacter } from "../../engine/rules/mutable-character";
import { wholeNumber } from "../../engine/schemas";

export const POISON_TRACKS = ["str", "dex", "con", "int", "wis", "cha"] as const;
export const DISEASE_TRACKS = ["physical", "mental"] as const;
export type Track = (typeof POISON_TRACKS | typeof DISEASE_TRACKS)[number];

/** Dead, in steps past Healthy. */
export const POISON_END = 5;
export const DISEASE_END = 7;

export interface Rules {
  dc: number;
  addictionDc: number;
  poisonTracks: (typeof POISON_TRACKS)[number][];
  addiction: (typeof DISEASE_TRACKS)[number][];
  save?: "fortitude" | "will";
  tenacity?: number;
}

const AddictionSchema = v.object({
  stage: wholeNumber(0, DISEASE_END),
  /** The most that the DC has risen, and how much of that drug-free days have taken off. */
  peak: v.number(),
  fall: v.number(),
  /** Recovery saves made in a row. */
  streak: v.number(),
});
export type Addiction = v.InferOutput<typeof AddictionSchema>;

export const StateSchema = v.object({
  /** By drug, while past Healthy. `nights` of normal rest count toward the next step back. */
  poisons: v.record(v.string(), v.object({ step: wholeNumber(1, POISON_END), nights: v.number() })),
  /** One for each family, until poison and addiction are both Healthy. The drug that began it gives its DC, save and tracks. */
  addictions: v.record(v.string(), AddictionSchema),
  /** Under long-term care. */
  care: v.boolean(),
});
export type State = v.InferOutput<typeof StateSchema>;

export type TracksDrug = Drug<Rules>;
export type TracksView = CharacterView<State, Rules>;
export type TracksCharacter = MutableCharacter<State, Rules>;
