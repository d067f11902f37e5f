// What the readers of each file format give, and their limits.
import { type Values, text } from "../engine/text";
import type { Problem } from "./problem";

export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_DRUGS = 5000;
/** In a table or in stat blocks: 40 for each of the most drugs. */
export const MAX_LINES = 200_000;
/** Columns in a table, or keys in one object. */
export const MAX_FIELDS = 200;
/** In one field. */
export const MAX_CHARACTERS = 20_000;

export const exceedsSize = (file: string): boolean =>
  file.length > MAX_BYTES || new TextEncoder().encode(file).length > MAX_BYTES;

export const exceedsLines = (file: string): boolean => file.split(/\r\n?|\n/, MAX_LINES + 1).length > MAX_LINES;

export interface RowProblem extends Problem {
  /** From 1: a spreadsheet's row, a place in a JSON list, or a stat block's first line. 0 is the whole file. */
  row: number;
  /** The drug's name, where it has one. */
  name?: string;
  /** The drug's rule set, which has the labels of its fields. */
  ruleset?: string;
  /** The drug was read all the same. */
  warning?: true;
  /** The field is optional and could not be read, so the drug is without it. */
  dropped?: true;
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
export const tooManyFields = (): Problem => problem("problem.tooManyFields", { limit: MAX_FIELDS });
