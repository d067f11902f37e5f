// A house rule as a file.
import * as v from "valibot";
import { isObject } from "../../engine/record/patch";
import { text } from "../../engine/text";
import { HOUSE_FORMAT, type HouseRule, HouseRuleSchema } from "../../rulesets/house/format";
import { HOUSE_PREFIX } from "../../rulesets/house/stored";
import { slugOf } from "../drug";
import { toJson } from "../json";
import { type Problem, excerpt, problemsOf } from "../problem";
import { cleanText, parseJson } from "../text-file";

export const MAX_FILE_KB = 500;
/** Of a rule without its layout. Every client holds all of a world's, and an exported one must fit in a file. */
const MAX_CHARACTERS = 50_000;

export interface Reading {
  /** Only if there are no problems. */
  rule?: HouseRule;
  problems: Problem[];
}

const refused = (key: string, data?: Record<string, number>): Reading => ({
  problems: [{ field: "", reason: text(key, data) }],
});

export const fileTooLarge = (): Reading => refused("problem.house.fileTooLarge", { limit: MAX_FILE_KB });

export const idFor = (title: string): string => HOUSE_PREFIX + slugOf(title.slice(0, 60)).slice(0, 80);

/** Validates a house rule from anywhere. One with no id takes it from its title. */
export function readHouseRule(input: unknown): Reading {
  if (!isObject(input) || !("stages" in input || "checks" in input)) return refused("problem.house.notARule");
  if (typeof input.format === "number" && input.format > HOUSE_FORMAT) return refused("problem.newerFormat");
  const id = input.id ?? idFor(typeof input.title === "string" ? input.title : "");
  const { success, output, issues } = v.safeParse(HouseRuleSchema, { ...input, id });
  if (success)
    return JSON.stringify(output).length > MAX_CHARACTERS
      ? refused("problem.house.tooLarge", { limit: MAX_CHARACTERS })
      : { rule: output, problems: [] };
  const problems = problemsOf(issues).map(({ field, reason }) => ({
    field: excerpt(field),
    reason: reason.key === "problem.unknownField" ? text("problem.house.unknownField", reason.data) : reason,
  }));
  return { problems };
}

/** Stores nothing, and reports rather than throws. */
export function parseHouseRule(source: string): Reading {
  if (source.length > MAX_FILE_KB * 1024) return fileTooLarge();
  const clean = cleanText(source);
  if (typeof clean === "string" && !clean.trim()) return refused("problem.house.notARule");
  const json = typeof clean === "string" ? parseJson(clean.trim()) : { fault: clean };
  return json.fault ? { problems: [{ field: "", reason: json.fault }] } : readHouseRule(json.value);
}

export const writeHouseRule = (rule: object): string => `${toJson(rule, 2)}\n`;
