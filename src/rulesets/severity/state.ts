import * as v from "valibot";
import type { Drug } from "../../engine/drugs/drug";
import type { CharacterView } from "../../engine/rules/character-view";
import type { MutableCharacter } from "../../engine/rules/mutable-character";
import { wholeNumber } from "../../engine/schemas";

export const ROUTES = ["ingested", "contact", "injury", "powder", "vapor"] as const;
export const STAGES = [0, 1, 2, 3].map((stage) => `severity.stage.${stage}.name`);
export const SEVERE = 3;

export interface Rules {
  dc: number;
  route?: (typeof ROUTES)[number];
  linger?: string;
}

/** A drug's recent use, kept until the end of a day finds nothing left that depends on it. */
const UseSchema = v.object({
  /** Doses in the present run. */
  doses: v.number(),
  /** When the last dose began to work. */
  onset: v.nullable(v.number()),
  /** There was a partial exposure today. */
  exposed: v.boolean(),
});
export type Use = v.InferOutput<typeof UseSchema>;

const AddictionSchema = v.object({
  /** 0 is previously addicted. */
  stage: wholeNumber(0, SEVERE),
  freeDays: v.number(),
  /** Whether today's Medic check succeeded; null before one is tried. */
  medic: v.nullable(v.boolean()),
  /** The highest tier of condition removal received today. */
  tier: v.number(),
});
export type Addiction = v.InferOutput<typeof AddictionSchema>;

/** The character's dealings with one cloud. */
const VisitSchema = v.object({
  cloud: v.string(),
  drug: v.string(),
  /** The combat round of the last turn that ended in or beside it, 0 before the first, and null after leaving. */
  round: v.nullable(v.number()),
  inside: v.optional(v.boolean()),
  /** When the cloud clears. */
  until: v.optional(v.number()),
  /** They have breathed some since they came. */
  breathed: v.boolean(),
  /** They breathed it as their last turn ended. */
  stayed: v.optional(v.boolean()),
  /** The result of the one attempt to hold their breath once there. */
  heldLate: v.optional(v.boolean()),
  had: v.picklist(["nothing", "partial", "dose"]),
});
export type Visit = v.InferOutput<typeof VisitSchema>;

export const StateSchema = v.object({
  uses: v.record(v.string(), UseSchema),
  /** One for each family, with the DC of the drug that caused it. */
  addictions: v.record(v.string(), AddictionSchema),
  visits: v.array(VisitSchema),
  /** A token follows its base actor while this is `needed`. With `own` it needs air whatever its base does. */
  breathing: v.picklist(["needed", "own", "optional", "never"]),
});
export type State = v.InferOutput<typeof StateSchema>;

export type SeverityDrug = Drug<Rules>;
export type SeverityView = CharacterView<State, Rules>;
export type SeverityCharacter = MutableCharacter<State, Rules>;

export const useOf = (character: SeverityCharacter, drug: SeverityDrug): Use =>
  (character.own.uses[drug.id] ??= { doses: 0, onset: null, exposed: false });
