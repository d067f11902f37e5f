import * as v from "valibot";
import { DiceSchema, LineSchema, wholeNumber } from "../schemas";
import type { Text } from "../text";

export const SAVES = ["fortitude", "reflex", "will"] as const;
export type Save = (typeof SAVES)[number];

/**
 * What a modifier changes, in no game system's terms. `rolls` is every attack, save, check and initiative roll.
 * `checks` and `strChecks` and their kin are ability and skill checks. `speed` is in feet. The two factors
 * multiply; everything else adds. `boons` and `banes` are dice on every check.
 */
export const STATS = [
  ...["rolls", "saves", ...SAVES, "attacks", "meleeAttacks", "rangedAttacks", "weaponDamage", "meleeDamage"],
  ...["checks", "strChecks", "dexChecks", "conChecks", "intChecks", "wisChecks", "chaChecks", "initiative"],
  ...["ac", "spellDc", "con", "speed", "speedFactor", "carryFactor", "strainMax", "boons", "banes"],
] as const;
export type Stat = (typeof STATS)[number];

export const isFactor = (stat: Stat): boolean => stat.endsWith("Factor");

export const CONDITIONS = [
  ...["shaken", "frightened", "panicked", "sickened", "nauseated", "fatigued", "exhausted", "flatFooted"],
  ...["encumbered", "overburdened", "staggered", "confused", "stunned", "incapacitated", "helpless"],
  ...["unconscious", "dead"],
] as const;
export type Condition = (typeof CONDITIONS)[number];

const ModifierSchema = v.strictObject({
  stat: v.picklist(STATS),
  value: v.pipe(v.number(), v.minValue(-100), v.maxValue(100)),
  /** Situational, such as "fear": a reminder on the sheet, and a number only in those of our checks that name it. */
  against: v.optional(LineSchema),
});
export type Modifier = v.InferOutput<typeof ModifierSchema>;

const list = <T extends v.GenericSchema>(item: T): v.GenericSchema<v.InferOutput<T>[]> =>
  v.pipe(v.array(item), v.maxLength(30));

export const EffectSchema = v.strictObject({
  // While it lasts:
  modifiers: v.optional(list(ModifierSchema)),
  conditions: v.optional(list(v.picklist(CONDITIONS))),
  reminders: v.optional(list(LineSchema)),
  /** Rolled at the start of each of the character's turns. */
  chances: v.optional(list(v.strictObject({ percent: wholeNumber(1, 100), text: LineSchema }))),
  // Once, as it starts:
  damage: v.optional(DiceSchema),
  strain: v.optional(DiceSchema),
  healing: v.optional(DiceSchema),
  tempHp: v.optional(DiceSchema),
  /** What is left of the temporary HP goes when the drug wears off. */
  tempHpFades: v.optional(v.boolean()),
  staminaPerLevel: v.optional(wholeNumber(1, 100)),
});
export type Effect = v.InferOutput<typeof EffectSchema>;

/** One thing that the record does to the character now. It becomes one Active Effect, or the system's like. */
export interface DerivedEffect {
  /** The same from one derivation to the next, and unique among them. */
  key: string;
  /** The drug behind it, for its icon, for secrecy and for `{drug}` in the label. */
  drug?: string;
  label: Text;
  modifiers?: Modifier[];
  conditions?: Condition[];
  reminders?: (string | Text)[];
  chances?: { percent: number; text: string | Text }[];
}
