import type { Drug } from "../engine/drugs/drug";
import { readCsv } from "./csv";
import { readJson } from "./json";
import { MAX_BYTES, type RowProblem, type Rows, exceedsSize, problem, rowReader, unreadable } from "./row";
import { readStatBlocks } from "./stat-block";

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

const CODE_FENCE = /^```\w*(?=\n)|(?<=\n)```\n*$/g;

function findRows(source: string): Rows {
  if (/^(PK.{2}[^ -~]|%PDF)/s.test(source)) return unreadable("problem.notText");
  // Other encodings leave these behind when they are read as UTF-8.
  if (source.includes("\uFFFD") || source.includes("\0")) return unreadable("problem.encoding");
  const clean = source
    .replace(/^\uFEFF+/, "")
    .replace(/\r+\n?/g, (run) => (run.endsWith("\n") ? "\n" : "\n".repeat(run.length)))
    .replace(CODE_FENCE, "");
  if (!clean.trim()) return unreadable("problem.noDrugs");
  return readJson(clean) ?? readCsv(clean) ?? readStatBlocks(clean) ?? unreadable("problem.unrecognised");
}

/** Reads JSON, CSV or Starfinder stat blocks. It stores nothing, and reports rather than throws. */
export function parseDrugs(source: string): Parsed {
  if (typeof source !== "string") return { drugs: [], problems: unreadable("problem.notText").problems };
  if (exceedsSize(source)) return tooLarge();
  const { rows, problems } = findRows(source);
  if (!rows.length && problems.every(({ warning }) => warning))
    problems.push({ row: 0, ...problem("problem.noDrugs") });

  const read = rowReader();
  const drugs: Drug[] = [];
  const rowOfId = new Map<string, number>();
  for (const each of rows) {
    const { drug, problems: found } = read(each);
    for (const one of found) problems.push(one);
    if (!drug) continue;
    const { id, name } = drug;
    const first = rowOfId.get(id);
    if (first)
      problems.push({ row: each.row, name, ...problem("problem.duplicateId", { value: id, row: first }, "id") });
    else drugs.push(drug);
    rowOfId.set(id, first ?? each.row);
  }
  return { drugs, problems };
}
