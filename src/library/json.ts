import type { Drug } from "../engine/drugs/drug";
import { isObject } from "../engine/record/patch";
import { valueAt } from "./columns";
import { DRUG_FORMAT, READ_FORMATS } from "./drug";
import { type ItemSource, isDrugItem } from "./pf2e-item/identify";
import { priceOf, readDrugItem } from "./pf2e-item/read";
import { excerpt } from "./problem";
import {
  MAX_DRUGS,
  MAX_FIELDS,
  type Row,
  type Rows,
  problem,
  tooManyDrugs,
  tooManyFields,
  unreadable,
  warning,
} from "./row";
import { parseJson } from "./text-file";
import { fold } from "./vocabulary";

/** A bracket may also open a Markdown link or a title. */
const OPENING = /^(\{|\[\s*([{[\]"/]|\d+\s*[,\]]|null|$))/;
/** JSON has no comments, and saying so helps more than not recognising the file. */
const COMMENTS = /^(?:(?:\/\/|#|\/\*).*\s*)+/;

/** The language key of what is wrong with a format version. Hand-written files may have none. */
function formatFault(format: unknown): string | undefined {
  if (format === undefined || READ_FORMATS.includes(format as number)) return undefined;
  return typeof format === "number" && format > DRUG_FORMAT ? "problem.newerFormat" : "problem.format";
}

const isTooWide = (value: unknown): boolean => isObject(value) && Object.keys(value).length > MAX_FIELDS;

/** An import would only drop a field that cannot be read, but such an item is not to be played without any of them. */
function rowOfDrugItem(item: ItemSource, index: number): Row {
  const { drug, problems } = readDrugItem(item);
  if (!problems.length) return rowOfJson({ ...drug, price: priceOf(item) || undefined }, index);
  const { name, ruleset, rules } = drug;
  return { ...rowOfJson({ name, ruleset, dc: valueAt(rules, "dc") }, index), problems };
}

export function rowOfJson(entry: unknown, index: number): Row {
  const row = index + 1;
  // Foundry's own export of an item holds the drug in our flag.
  const drug = (entry as { flags?: { comedown?: { drug?: unknown } } } | null)?.flags?.comedown?.drug ?? entry;
  if (!isObject(drug)) return { row, cells: [], problems: [problem("problem.notADrug")] };
  if (isDrugItem(drug)) return rowOfDrugItem(drug, index);
  if (isTooWide(drug) || Object.values(drug).some(isTooWide)) return { row, cells: [], problems: [tooManyFields()] };
  const { format, $schema, ...fields } = drug;
  const fault = formatFault(format);
  if (fault) return { row, cells: [], problems: [problem(fault)] };
  const cells = Object.entries(fields).flatMap(([key, value]): Row["cells"] =>
    fold(key) === "rules" && isObject(value)
      ? Object.entries(value).map(([rule, inner]) => [`rules.${rule}`, inner])
      : [[key, value]],
  );
  return { row, cells };
}

/** One drug, a list or an export file. Undefined if the text is not meant as JSON. */
export function readJson(source: string): Rows | undefined {
  const json = source.trim();
  if (!OPENING.test(json.slice(0, 2000).replace(COMMENTS, ""))) return undefined;
  const { value: parsed, fault: unparsed } = parseJson(json);
  if (unparsed) return unreadable(unparsed.key, unparsed.data);

  if (isTooWide(parsed)) return { rows: [], problems: [{ row: 0, ...tooManyFields() }] };
  const listKey = isObject(parsed) && Object.keys(parsed).find((key) => fold(key) === "drugs");
  const file: Record<string, unknown> = listKey && isObject(parsed) ? parsed : { drugs: parsed };
  const { [listKey || "drugs"]: drugs, format, $schema, ...others } = file;
  const fault = formatFault(format);
  if (fault) return unreadable(fault);
  const entries: unknown[] = Array.isArray(drugs) ? drugs : [drugs];
  if (entries.length > MAX_DRUGS) return tooManyDrugs();
  const ignored = Object.keys(others).map(excerpt);
  return {
    rows: entries.map(rowOfJson),
    problems: ignored.map((value) => ({ row: 0, ...warning("problem.ignored", { value }, value) })),
  };
}

/** Bare, these characters would be taken for a fault in the file's encoding. */
export const toJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replaceAll("\uFFFD", String.raw`\ufffd`);

export const writeJson = (drugs: Drug[]): string => `${toJson({ format: DRUG_FORMAT, drugs }, 2)}\n`;
