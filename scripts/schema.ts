import { type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { DrugSchema } from "../src/engine/drugs/drug";
import { ModifierSchema } from "../src/engine/effects/effect";
import { EffectSchema } from "../src/engine/effects/effect-schema";
import { fieldsSchema } from "../src/engine/rules/field";
import { allRulesets } from "../src/engine/rules/ruleset";
import { READ_FORMATS } from "../src/library/drug";

const ref = (name: string): JsonSchema => ({ $ref: `#/$defs/${name}` });

/** The JSON Schema of a drug file. It cannot check times, dice, ids or image paths, which only the importer reads. */
export function drugFileSchema(): JsonSchema {
  const drugs = allRulesets().map(({ id, fields }) => {
    const rules = fieldsSchema(fields);
    return v.strictObject({
      $schema: v.optional(v.string()),
      format: v.optional(v.picklist(READ_FORMATS)),
      ...DrugSchema.entries,
      id: v.optional(DrugSchema.entries.id),
      ruleset: v.literal(id),
      rules: fields.some(({ required }) => required) ? rules : v.optional(rules),
    });
  });
  const { $schema, $defs } = toJsonSchema(v.unknown(), {
    definitions: { drug: v.union(drugs), effect: EffectSchema, modifier: ModifierSchema },
    errorMode: "ignore",
    // The converter has no keywords for a name of only spaces, or a choice made twice.
    overrideAction({ valibotAction: action, jsonSchema }) {
      if (action.type === "non_empty") return { ...jsonSchema, pattern: String.raw`\S` };
      return "message" in action && action.message === "problem.repeated" ? { ...jsonSchema, uniqueItems: true } : null;
    },
  });
  const list: JsonSchema = { type: "array", items: ref("drug") };
  const exportFile: JsonSchema = {
    type: "object",
    properties: { $schema: { type: "string" }, format: { enum: READ_FORMATS }, drugs: list },
    required: ["drugs"],
    additionalProperties: false,
  };
  return {
    $schema,
    title: "Comedown drug file",
    anyOf: [ref("drug"), list, exportFile],
    $defs: { ...$defs, effect: { anyOf: [{ type: "string" }, $defs?.effect ?? false] } },
  };
}
