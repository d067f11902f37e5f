import type { Drug } from "../engine/drugs/drug";
import { allRulesets } from "../engine/rules/ruleset";
import { type Values, text } from "../engine/text";
import { type Column, columnIndex } from "./columns";
import { readDrug } from "./drug";
import { type Problem, excerpt } from "./problem";
import { isAmbiguousNumber, readValue } from "./typed-value";
import { fold } from "./vocabulary";

export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_DRUGS = 5000;

export const exceedsSize = (file: string): boolean =>
  file.length > MAX_BYTES || new TextEncoder().encode(file).length > MAX_BYTES;

export interface RowProblem extends Problem {
  /** From 1: a spreadsheet's row, a place in a JSON list, or a stat block's first line. 0 is the whole file. */
  row: number;
  /** The drug's name, where it has one. */
  name?: string;
  /** The drug was read all the same. */
  warning?: true;
}

/** One drug as its source names and writes it, with whatever its reader already found wrong. */
export interface Row {
  row: number;
  cells: [name: string, value: unknown][];
  problems?: Omit<RowProblem, "row">[];
}

/** What a reader finds in a file of its own format. */
export interface Rows {
  rows: Row[];
  problems: RowProblem[];
}

export const problem = (key: string, data?: Values, field = ""): Problem => ({ field, reason: text(key, data) });
export const warning = (key: string, data: Values, field = ""): Problem & { warning: true } => ({
  ...problem(key, data, field),
  warning: true,
});
export const unreadable = (key: string, data?: Values): Rows => ({
  rows: [],
  problems: [{ row: 0, ...problem(key, data) }],
});
export const tooManyDrugs = (): Rows => unreadable("problem.tooManyDrugs", { limit: MAX_DRUGS });

export type RowReader = (row: Row) => { drug?: Drug; problems: RowProblem[] };

/** Gives a function that turns a row into a drug, for the rule sets registered now. */
export function rowReader(): RowReader {
  const anyRuleset = columnIndex(allRulesets());
  const indexes = new Map(allRulesets().map((ruleset) => [fold(ruleset.id), columnIndex([ruleset])]));

  return ({ row, cells, problems: earlier = [] }) => {
    const named = cells.map(([name, value]) => ({ name, folded: fold(name), value }));
    const ruleset = named.find(({ folded }) => folded === "ruleset")?.value;
    const index = indexes.get(typeof ruleset === "string" ? fold(ruleset) : "");
    const found: Omit<RowProblem, "row">[] = [...earlier];
    const rules: Record<string, unknown> = {};
    const input: Record<string, unknown> = { rules };

    const set = (column: Column, written: unknown): void => {
      const target = column.key === column.path ? input : rules;
      const value = readValue(column, written);
      if (value === undefined) return;
      if (Object.hasOwn(target, column.key)) found.push(problem("problem.givenTwice", {}, column.path));
      if (["price", "number"].includes(column.type) && isAmbiguousNumber(value)) {
        found.push(problem("problem.ambiguousNumber", { value: String(value) }, column.path));
      }
      target[column.key] = value;
    };
    for (const { name, folded, value } of named) {
      const column = (index ?? anyRuleset).get(folded);
      const key = anyRuleset.has(folded) ? "problem.otherRuleset" : "problem.ignored";
      if (column) set(column, value);
      else if (value !== null) found.push(warning(key, { value: excerpt(name) }, excerpt(name)));
    }

    const { drug, problems } = readDrug(input);
    const errors = new Set(found.filter((each) => !each.warning).map(({ field }) => field));
    // A fault in the row as a whole explains the rest.
    const all = errors.has("") ? found : [...found, ...problems.filter(({ field }) => !errors.has(field))];
    const place = { row, ...(typeof input.name === "string" && { name: excerpt(input.name) }) };
    return { ...(drug && !errors.size && { drug }), problems: all.map((each) => ({ ...place, ...each })) };
  };
}
