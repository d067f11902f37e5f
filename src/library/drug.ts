import * as v from "valibot";
import { type Drug, DrugSchema } from "../engine/drugs/drug";
import { isObject } from "../engine/record/patch";
import { fieldsSchema } from "../engine/rules/field";
import { type Ruleset, allRulesets, findRuleset } from "../engine/rules/ruleset";
import { IdSchema } from "../engine/schemas";
import { refuse, text } from "../engine/text";
import "../rulesets";
import { oversizedAttachments } from "./attached-size";
import { type Problem, fieldLabel, problemsOf } from "./problem";

export type { Problem };

/** The version of item flags and export files. */
export const DRUG_FORMAT = 2;
/** Format 2 only adds to format 1, so both are read alike. */
export const READ_FORMATS = [1, DRUG_FORMAT];

export type StoredDrug = Drug & { format: number };

/** A valid id for any name, in the name's own script. */
export function slugOf(name: string): string {
  const plain = name.normalize("NFKC").toLowerCase().replace(/['’]/g, "");
  const words = plain.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  const slug = (words ?? Array.from(plain, (sign) => sign.codePointAt(0)?.toString(16))).join("-").slice(0, 100);
  return v.safeParse(IdSchema, slug).success ? slug : `drug-${slug.slice(0, 90).replace(/\p{Cs}/u, "")}`;
}

const schemas = new WeakMap<Ruleset, v.GenericSchema<unknown, Drug>>();

/** A drug of this rule set. */
function drugSchema(ruleset: Ruleset): v.GenericSchema<unknown, Drug> {
  const schema = schemas.get(ruleset) ?? v.strictObject({ ...DrugSchema.entries, rules: fieldsSchema(ruleset.fields) });
  schemas.set(ruleset, schema);
  return schema;
}

/** Validates a drug from anywhere. It has a `drug` only if it has no problems. */
export function readDrug(input: unknown): { drug?: Drug; problems: Problem[] } {
  if (!isObject(input)) return { problems: [{ field: "", reason: { key: "problem.notADrug" } }] };
  const ruleset = typeof input.ruleset === "string" ? findRuleset(input.ruleset) : undefined;
  const schema = ruleset
    ? drugSchema(ruleset)
    : v.strictObject({ ...DrugSchema.entries, ruleset: v.picklist(allRulesets().map(({ id }) => id)) });
  const id = input.id ?? slugOf(typeof input.name === "string" ? input.name : "");
  const result = v.safeParse(schema, { ...input, id, rules: input.rules ?? {} });
  const problems = result.success ? oversizedAttachments(result.output) : problemsOf(result.issues);
  return result.success && !problems.length ? { drug: result.output, problems } : { problems };
}

/** The value of an item's `flags.comedown.drug`. */
export const storedDrug = (drug: Drug): StoredDrug => ({ format: DRUG_FORMAT, ...drug });

/** Throws a `Refusal` if the flag is damaged or from a newer release. */
export function readStoredDrug(flag: unknown): Drug {
  const { format, ...input } = isObject(flag) ? flag : {};
  if (typeof format === "number" && format > DRUG_FORMAT) refuse("newer-drug");
  if (!READ_FORMATS.includes(format as number)) refuseDrug({ field: "format", reason: { key: "problem.format" } });
  return validDrug(input);
}

/** Throws the `Refusal` for a problem of a drug of this rule set. */
export function refuseDrug({ field, reason }: Problem, ruleset?: unknown): never {
  const cause = field ? text("problem.inField", { label: fieldLabel(field, ruleset), reason }) : reason;
  return refuse("invalid-drug", { field, cause });
}

/** Throws a `Refusal` that names the first problem. */
export function validDrug(input: unknown): Drug {
  const { drug, problems } = readDrug(input);
  return drug ?? refuseDrug(problems[0] as Problem, isObject(input) && input.ruleset);
}
