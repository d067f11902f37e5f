import Papa from "papaparse";
import type { Drug } from "../engine/drugs/drug";
import { isObject } from "../engine/record/patch";
import { allRulesets, rulesetOf } from "../engine/rules/ruleset";
import { type Column, type World, columnIndex, commonColumns, ruleColumns, valueAt } from "./columns";
import { toJson } from "./json";
import { excerpt } from "./problem";
import {
  MAX_CHARACTERS,
  MAX_DRUGS,
  MAX_FIELDS,
  type Row,
  type RowProblem,
  type Rows,
  problem,
  tooManyDrugs,
  tooManyFields,
  unreadable,
  warning,
} from "./row";
import { printValue, readValue } from "./typed-value";
import { fold } from "./vocabulary";

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down the header may be. */
const TITLE_ROWS = 30;
/** Marks a cell that holds a value as JSON, because plain text would not give it back exactly. */
const EXACT = "json:";
const FORMULA = /^[=+\-@＝＋－＠]/;
const EMPTY = /^([-–—:]*|#?n\/a|null)$/i;

function readCell(cell: string, column: Column | undefined): unknown {
  const spaced = ["name", "class"].includes(column?.path ?? "") && !cell.startsWith(EXACT);
  const written = (spaced ? cell.replace(/\s+/g, " ") : cell).trim();
  if (EMPTY.test(written)) return undefined;
  if (written.startsWith("'") && FORMULA.test(written.slice(1))) return written.slice(1);
  if (!written.startsWith(EXACT)) return written;
  try {
    return JSON.parse(written.slice(EXACT.length));
  } catch {
    return written;
  }
}

/** People who type a table put a space after each comma, but a quotation mark only counts at a cell's very start. */
function trimQuotedCells(source: string, delimiter: string): string {
  const edge = `[${delimiter}\\n]`;
  return source.replace(new RegExp(`(?<=^|${edge}) *((?:"[^"]*")+) *(?=${edge}|$)`, "g"), "$1");
}

interface Header {
  delimiter: string;
  /** From 0. */
  line: number;
  columns: (Column | undefined)[];
  known: number;
}

/** Title rows mislead a count of delimiters, so take the row and delimiter that give the most column names. */
function findHeader(source: string, world: World): Header | undefined {
  const index = columnIndex(allRulesets(), world);
  let best: Header | undefined;
  for (const delimiter of DELIMITERS) {
    const start = trimQuotedCells(source.slice(0, 50_000), delimiter);
    const { data } = Papa.parse<string[]>(start, { delimiter, newline: "\n", preview: TITLE_ROWS });
    data.forEach((names, line) => {
      const columns = names.map((name) => index.get(fold(name)));
      const known = new Set(columns.flatMap((column) => column?.path ?? []));
      const plausible = known.has("name") || known.has("ruleset");
      if (plausible && known.size > (best?.known ?? 1)) best = { delimiter, line, columns, known: known.size };
    });
  }
  return best;
}

function readRow(cells: string[], names: string[], { columns }: Header, row: number): Row {
  const result: Row = { row, cells: [] };
  cells.forEach((cell, position) => {
    if (!cell) return;
    const column = columns[position];
    const value = readCell(cell, column);
    if (value === undefined) return;
    if (position >= names.length) result.problems ??= [problem("problem.extraCell", { value: excerpt(cell) })];
    if (!column) return;
    // What a spreadsheet saves for a cell such as "+2 saves" that it took for a formula.
    if (/^(#[A-Z/0]+[!?]|Err:\d+)$/.test(cell)) {
      (result.problems ??= []).push(problem("problem.spreadsheetError", { value: cell }, column.path));
    }
    // By its own name, whose meaning can depend on the row's rule set.
    result.cells.push([names[position]?.trim() ?? "", value]);
  });
  return result;
}

/** One drug to a row. Undefined if no row names the columns. */
export function readCsv(source: string, world: World): Rows | undefined {
  const header = findHeader(source, world);
  if (!header) return undefined;
  const { delimiter, line, columns } = header;
  if (!columns.some((column) => column?.path === "name")) return unreadable("problem.noNameColumn");

  const rows: Row[] = [];
  const problems: RowProblem[] = [];
  const ignored = new Set<number>();
  let names: string[] = [];
  let row = 0;
  let isTooWide = false;
  Papa.parse<string[]>(trimQuotedCells(source, delimiter), {
    delimiter,
    newline: "\n",
    step({ data: cells, errors }, parser) {
      // Spreadsheets can save thousands of empty cells after a row's last.
      isTooWide = cells.findLastIndex(Boolean) >= MAX_FIELDS && row >= line;
      if (isTooWide) return parser.abort();
      cells.length = Math.min(cells.length, MAX_FIELDS);
      if (row++ === line) names = cells;
      const repeatsHeader = cells.length === names.length && cells.every((cell, at) => cell === names[at]);
      if (row <= line || repeatsHeader || cells.every((cell) => EMPTY.test(cell.trim()))) return;
      if (errors.length) rows.push({ row, cells: [], problems: [problem("problem.quotes")] });
      else rows.push(readRow(cells, names, header, row));
      cells.forEach((cell, at) => at < names.length && !columns[at] && cell.trim() && ignored.add(at));
      if (rows.length > MAX_DRUGS) parser.abort();
    },
  });
  if (isTooWide) return { rows: [], problems: [{ row: row + 1, ...tooManyFields() }] };
  if (rows.length > MAX_DRUGS) return tooManyDrugs();

  names.forEach((name, at) => {
    const value = excerpt(name.trim());
    if (value && !columns[at]) problems.push({ row: line + 1, ...warning("problem.ignoredColumn", { value }, value) });
    else if (ignored.has(at)) problems.push({ row: line + 1, ...warning("problem.unnamedColumn", { column: at + 1 }) });
  });
  return { rows, problems };
}

const sorted = (_: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** A spreadsheet that splits rows at another delimiter than ours would start a cell at such a sign. */
const LATE_FORMULA = /[,;\t\n](?="*[=+\-@＝＋－＠])/;
const MANGLED = /[^\P{Cc}\n]|[\p{Cs}\uFFFD]|^(#|Err:)/u;

function writeCell(column: Column, value: unknown): string {
  const printed = printValue(column, value);
  const cell = FORMULA.test(printed) && typeof value !== "number" ? `'${printed}` : printed;
  const survives =
    cell.length <= MAX_CHARACTERS &&
    JSON.stringify(readValue(column, readCell(cell, column)), sorted) === JSON.stringify(value, sorted);
  if (survives && !MANGLED.test(cell) && !LATE_FORMULA.test(cell)) return cell;
  const escape = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return EXACT + toJson(value).replace(/(?<=[,;]"?)[=+\-@＝＋－＠]/g, escape);
}

/** Only the columns in use. The byte-order mark makes spreadsheets read it as UTF-8. */
export function writeCsv(drugs: Drug[]): string {
  const common = commonColumns();
  const index = columnIndex(allRulesets());
  const nameOf = ({ key, path }: Column): string => (index.get(fold(key))?.path === path ? key : path);
  const records = drugs.map((drug) => {
    const columns = [...common, ...ruleColumns(rulesetOf(drug.ruleset))];
    const filled = columns.filter((column) => valueAt(drug, column.path) !== undefined);
    return Object.fromEntries(filled.map((column) => [nameOf(column), writeCell(column, valueAt(drug, column.path))]));
  });
  const used = new Set(["name", "ruleset", ...records.flatMap(Object.keys)]);
  const order = [
    ...common.slice(0, -2),
    ...allRulesets().flatMap((ruleset) => ruleColumns(ruleset)),
    ...common.slice(-2),
  ].map(nameOf);
  const fields = [...new Set(order)].filter((name) => used.has(name));
  const data = records.map((record) => fields.map((name) => record[name] ?? ""));
  return `\uFEFF${Papa.unparse([fields, ...data])}\r\n`;
}
