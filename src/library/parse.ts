import type { Drug } from "../engine/drugs/drug";
import type { World } from "./columns";
import { readCsv } from "./csv";
import { readJson } from "./json";
import { MAX_READING, withinReadingLimit } from "./reading-limit";
import {
  MAX_BYTES,
  MAX_LINES,
  type RowProblem,
  type Rows,
  exceedsLines,
  exceedsSize,
  problem,
  unreadable,
} from "./row";
import { rowReader } from "./row-reader";
import { readStatBlocks } from "./stat-block";
import { cleanText } from "./text-file";

export type { RowProblem };

export interface Parsed {
  /** Those with no problem, or only warnings. */
  drugs: Drug[];
  problems: RowProblem[];
}

/** The refusal of a file over the size limit, which a caller can give without reading it. */
export const tooLarge = (): Parsed => ({
  drugs: [],
  problems: unreadable("problem.fileTooLarge", { limit: MAX_BYTES / 1024 / 1024 }).problems,
});

/** A file with more is not a list of drugs, and reading the rest of it would only take time. */
const MAX_PROBLEMS = 50_000;

function findRows(source: string, world: World): Rows {
  const clean = cleanText(source);
  if (typeof clean !== "string") return unreadable(clean.key);
  if (!clean.trim()) return unreadable("problem.noDrugs");
  const json = readJson(clean);
  if (json) return json;
  if (exceedsLines(clean)) return unreadable("problem.tooManyLines", { limit: MAX_LINES });
  return readCsv(clean, world) ?? readStatBlocks(clean, world.vocabulary) ?? unreadable("problem.unrecognised");
}

/** Reads JSON, CSV or Starfinder stat blocks. It stores nothing, and reports rather than throws. */
export function parseDrugs(source: string, world: World = {}): Parsed {
  if (typeof source !== "string") return { drugs: [], problems: unreadable("problem.notText").problems };
  if (exceedsSize(source)) return tooLarge();
  const { problems } = unreadable("problem.tooMuchReading", { limit: MAX_READING / 1_000_000 });
  return withinReadingLimit(() => readDrugs(source, world)) ?? { drugs: [], problems };
}

function readDrugs(source: string, world: World): Parsed {
  const { rows, problems } = findRows(source, world);
  if (!rows.length && problems.every(({ warning }) => warning))
    problems.push({ row: 0, ...problem("problem.noDrugs") });

  const read = rowReader(world);
  const drugs: Drug[] = [];
  const rowOfId = new Map<string, number>();
  for (const each of rows) {
    const { drug, problems: found } = read(each);
    for (const one of found) problems.push(one);
    if (problems.length > MAX_PROBLEMS) {
      const tooMany = { row: 0, ...problem("problem.tooManyProblems", { limit: MAX_PROBLEMS }) };
      return { drugs: [], problems: [tooMany, ...problems.slice(0, 100)] };
    }
    if (!drug) continue;
    const { id, name, ruleset } = drug;
    for (const one of world.makeSafe?.(drug) ?? [])
      problems.push({ row: each.row, name, ruleset, warning: true, ...one });
    const first = rowOfId.get(id);
    if (first)
      problems.push({ row: each.row, name, ...problem("problem.duplicateId", { value: id, row: first }, "id") });
    else drugs.push(drug);
    rowOfId.set(id, first ?? each.row);
  }
  return { drugs, problems };
}

/**
 * The problems in the order to mend them: those of the file and its header, which can cause the rest; then those of
 * each drug that was left out; then warnings.
 */
export function causesFirst(problems: RowProblem[]): RowProblem[] {
  const leftOut = new Set(problems.filter(({ warning }) => !warning).map(({ row }) => row));
  const rank = ({ row, ruleset, warning }: RowProblem): number => {
    if (!row || (warning && !ruleset)) return 0;
    return leftOut.has(row) ? 1 : 2;
  };
  return problems.toSorted((a, b) => rank(a) - rank(b));
}
