import * as v from "valibot";
import { type Effect, EffectSchema } from "../effects/effect-schema";
import { DiceSchema, LineSchema, wholeNumber } from "../schemas";
import { TimeSchema } from "../time/duration";

export type FieldValue = number | string | boolean;
/** What a person entered in the fields of a dose or an action. */
export type Input = Record<string, FieldValue>;

/**
 * One value that a rule set asks for: in a drug's `rules`, a world setting, a dose or an action. Validation, the
 * editor, CSV columns and dialogs all come from this. Its words are `<ruleset>.field.<key>.label`, `.hint` and
 * `.choices.<choice>`.
 */
export type Field = { key: string; required?: boolean } & (
  | { type: "number"; min: number; max: number; default?: number }
  | { type: "boolean"; default?: boolean }
  | { type: "choice"; choices: readonly string[]; default?: string }
  | { type: "choices"; choices: readonly string[]; default?: undefined }
  | { type: "time" | "dice" | "text"; default?: string }
  /** `lasts` lists the paths in a drug of the times that say how long it lasts. The first one given counts. */
  | { type: "effect"; default?: undefined; lasts?: readonly string[] }
  /** A list of `Stage`. A rule set has at most one, in a drug's `rules`. */
  | { type: "stages"; default?: undefined }
);

export const MAX_STAGES = 12;

export interface Stage {
  duration?: string;
  effect: Effect;
}

function valueSchema(field: Field): v.GenericSchema {
  switch (field.type) {
    case "number":
      return wholeNumber(field.min, field.max);
    case "boolean":
      return v.boolean();
    case "choice":
      return v.picklist(field.choices);
    case "choices":
      return v.pipe(
        v.array(v.picklist(field.choices)),
        v.minLength(field.required ? 1 : 0, "problem.required"),
        v.check((chosen) => new Set(chosen).size === chosen.length, "problem.repeated"),
      );
    case "stages":
      return v.pipe(
        v.array(v.strictObject({ duration: v.optional(TimeSchema), effect: v.optional(EffectSchema, {}) })),
        v.maxLength(MAX_STAGES),
      );
    default:
      return { time: TimeSchema, dice: DiceSchema, text: LineSchema, effect: EffectSchema }[field.type];
  }
}

/** An object with these fields and no others. Defaults are filled in. */
export function fieldsSchema(fields: readonly Field[]): v.GenericSchema<unknown, Record<string, unknown>> {
  const entry = (field: Field): v.GenericSchema =>
    field.required ? valueSchema(field) : v.optional(valueSchema(field), field.default);
  return v.strictObject(Object.fromEntries(fields.map((field) => [field.key, entry(field)])));
}
