import * as v from "valibot";
import { DrugSchema } from "../engine/drugs/drug";
import { findRuleset } from "../engine/rules/ruleset";
import { type Text, text } from "../engine/text";

export interface Problem {
  /** A dotted path, such as `rules.dc`, or empty for the drug or file as a whole. */
  field: string;
  reason: Text;
}

/** The editor's label for the field at this path. A name that is no field's stays as it was written. */
export function fieldLabel(path: string, ruleset: unknown): Text | string {
  const [key = "", inner, part = ""] = path.split(".");
  if (key === "rules") {
    const isField = findRuleset(typeof ruleset === "string" ? ruleset : "")?.fields.some(
      (field) => field.key === inner,
    );
    return isField ? text(`${ruleset}.field.${inner}.label`) : (inner ?? key);
  }
  if (key === "outcomes" && ["name", "duration", "effect"].includes(part)) return text(`editor.outcome.${part}.label`);
  return Object.hasOwn(DrugSchema.entries, key) ? text(`editor.field.${key}.label`) : path;
}

/** Enough of a value to find it by. */
export const excerpt = (value: string): string => (value.length > 60 ? `${value.slice(0, 60)}…` : value);

function reasonOf({ type, message, input, expected, requirement }: v.BaseIssue<unknown>): Text {
  const value = Array.isArray(input) ? "[…]" : input && typeof input === "object" ? "{…}" : excerpt(String(input));
  const limit = Number(requirement);
  if (message.startsWith("problem.")) return text(message, { value });
  if (input === undefined) return text("problem.required");
  if (expected === "never") return text("problem.unknownField", { value });
  switch (type) {
    case "string":
      return text("problem.text", { value });
    case "number":
      return text(typeof input === "string" && /^-?\d+$/.test(input) ? "problem.quotedNumber" : "problem.number", {
        value,
      });
    case "integer":
      return text("problem.wholeNumber", { value });
    case "boolean":
      return text("problem.boolean", { value });
    case "array":
      return text("problem.list", { value });
    case "picklist":
      return text("problem.choice", { value, choices: String(expected).replace(/["()]/g, "").replaceAll(" |", ",") });
    case "min_value":
      return text("problem.minimum", { value, limit });
    case "max_value":
      return text("problem.maximum", { value, limit });
    case "max_length":
      return text(typeof input === "string" ? "problem.tooLong" : "problem.tooMany", { limit });
    default:
      return text("problem.shape", { value });
  }
}

/** The first thing wrong with each field. */
export function problemsOf(issues: readonly v.BaseIssue<unknown>[] = []): Problem[] {
  const problems = new Map<string, Problem>();
  for (const issue of issues) {
    const field = v.getDotPath(issue) ?? "";
    if (!problems.has(field)) problems.set(field, { field, reason: reasonOf(issue) });
  }
  return [...problems.values()];
}
