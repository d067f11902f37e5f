import type { Drug } from "../engine/drugs/drug";
import { writeCsv } from "./csv";
import { writeJson } from "./json";
import { MAX_DRUGS, exceedsLines, exceedsSize } from "./row";

export type ExportFormat = "json" | "csv";

/** The text of each file: one, unless that would be too large to import again. */
export function exportDrugs(drugs: Drug[], format: ExportFormat): string[] {
  const file = drugs.length <= MAX_DRUGS && { json: writeJson, csv: writeCsv }[format](drugs);
  const fits = file && !exceedsSize(file) && (format === "json" || !exceedsLines(file));
  if (file && (fits || drugs.length < 2)) return [file];
  const half = Math.ceil(drugs.length / 2);
  return [...exportDrugs(drugs.slice(0, half), format), ...exportDrugs(drugs.slice(half), format)];
}
