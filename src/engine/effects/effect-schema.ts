// The stored shape of a whole effect. It is apart from `effect.ts`, which every world loads at start.
import * as v from "valibot";
import { DiceSchema, LineSchema, wholeNumber } from "../schemas";
import { TimeSchema } from "../time/duration";
import { AttachmentSchema } from "./attachment";
import { CureSchema } from "./cure";
import { ConditionSchema, ModifierSchema, SAVES, SlugSchema, list } from "./effect";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

/** Modifiers and conditions with a duration of their own, counted from the start of their effect. */
const TimedSchema = v.strictObject({
  duration: TimeSchema,
  modifiers: v.optional(list(ModifierSchema)),
  conditions: v.optional(list(ConditionSchema)),
});
export type Timed = v.InferOutput<typeof TimedSchema>;

/** It lowers the score. Each night's rest heals one point, unless it is `drain`. */
const AbilityDamageSchema = v.strictObject({
  ability: v.picklist(ABILITIES),
  dice: DiceSchema,
  drain: v.optional(v.literal(true)),
});
export type AbilityDamage = v.InferOutput<typeof AbilityDamageSchema>;

/** The parts of an effect that can depend on a save. */
const ResultSchema = v.strictObject({
  // While it lasts:
  modifiers: v.optional(list(ModifierSchema)),
  conditions: v.optional(list(ConditionSchema)),
  reminders: v.optional(list(LineSchema)),
  /** Rolled at the start of each of the character's turns. */
  chances: v.optional(list(v.strictObject({ percent: wholeNumber(1, 100), text: LineSchema }))),
  // Once, as it starts:
  damage: v.optional(DiceSchema),
  /** Unlike `damage`, it can be resisted. */
  typedDamage: v.optional(list(v.strictObject({ dice: DiceSchema, type: SlugSchema }))),
  abilityDamage: v.optional(list(AbilityDamageSchema)),
  strain: v.optional(DiceSchema),
  healing: v.optional(DiceSchema),
  tempHp: v.optional(DiceSchema),
  /** What is left of the temporary HP goes when the drug wears off. */
  tempHpFades: v.optional(v.boolean()),
  staminaPerLevel: v.optional(wholeNumber(1, 100)),
  timed: v.optional(list(TimedSchema)),
});

/** The name of such a save's check, under every rule set. */
export const EFFECT_SAVE = "effectSave";

/** Rolled once, as its effect starts. The result then joins the effect. */
const EffectSaveSchema = v.strictObject({
  save: v.picklist([...SAVES, "str", "int", "cha"]),
  dc: wholeNumber(1, 100),
  failure: v.optional(ResultSchema),
  success: v.optional(ResultSchema),
  /** A success takes half of the failure's damage. */
  half: v.optional(v.literal(true)),
});
export type EffectSave = v.InferOutput<typeof EffectSaveSchema>;

export const EffectSchema = v.strictObject({
  ...ResultSchema.entries,
  attached: v.optional(list(AttachmentSchema)),
  /** What it does to other drugs. */
  cures: v.optional(list(CureSchema)),
  saves: v.optional(list(EffectSaveSchema)),
});
export type Effect = v.InferOutput<typeof EffectSchema>;
