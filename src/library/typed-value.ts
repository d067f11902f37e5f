import * as v from "valibot";
import type { Drug } from "../engine/drugs/drug";
import type { Effect } from "../engine/effects/effect";
import { isObject } from "../engine/record/patch";
import { IdSchema } from "../engine/schemas";
import type { Column } from "./columns";
import { slugOf } from "./drug";
import { parseEffect, printEffect } from "./effect-text";
import { CHOICE_ALIASES, fold } from "./vocabulary";

const YES = /^(true|yes|y|1|x|on|✓|✔)$/i;
const NO = /^(false|no|n|0|off)$/i;
const CURRENCY = /^\p{Sc} ?| ?(\p{Sc}|gp|cr|credits?)$/giu;

/** Twelve hundred in much of Europe, and a little over one elsewhere. */
export const isAmbiguousNumber = (written: unknown): boolean =>
  typeof written === "string" && /^[1-9]\d{0,2}\.\d{3}$/.test(written.trim().replace(CURRENCY, ""));

function readNumber(written: string): number | undefined {
  const digits = written.normalize("NFKC").replace(/^[−–]/, "-");
  const [, whole = "", mark, fraction = ""] =
    /^([+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\2\d{3})*)([.,]\d+)?$/.exec(digits) ?? [];
  if (isAmbiguousNumber(digits) || (mark && fraction.startsWith(mark))) return undefined;
  const plain = (mark ? whole.replaceAll(mark, "") + fraction : digits).replace(",", ".");
  return /^[+-]?(\d+|\d*\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) : undefined;
}

function readChoice(written: string, choices: readonly string[]): string {
  const names = [fold(written), CHOICE_ALIASES.get(fold(written))];
  return choices.find((choice) => names.includes(fold(choice))) ?? written;
}

function readChoices(written: string, choices: readonly string[]): string[] {
  if (fold(written) === "both" && choices.length === 2) return [...choices];
  const names = written.split(/[\s,;/&+|]+/).filter((name) => name && fold(name) !== "and");
  return names.map((name) => readChoice(name, choices));
}

/** One to a line, or between bars: `Bad trip (1d4 hours): confused`. */
function readOutcomes(written: string): unknown[] {
  const lines = written.split(/[\n|]/).filter((line) => line.trim());
  return lines.map((line) => {
    const [, name, duration, effect] = /^([^:(]*)(?:\(([^:]*)\) ?)?:(.*)$/s.exec(line) ?? [];
    return name === undefined ? line : { name, ...(duration && { duration }), effect: parseEffect(effect ?? "") };
  });
}

/** Turns text as people type it into the column's type. What it cannot read it leaves, for validation to name. */
export function readValue(column: Column, value: unknown): unknown {
  if (column.type === "outcomes" && Array.isArray(value)) {
    return value.map((outcome: unknown) =>
      isObject(outcome) && typeof outcome.effect === "string"
        ? { ...outcome, effect: parseEffect(outcome.effect) }
        : outcome,
    );
  }
  if (column.type === "choices" && Array.isArray(value)) {
    return value.map((name: unknown) => (typeof name === "string" ? readChoice(name, column.choices) : name));
  }
  if (typeof value !== "string" && typeof value !== "number") return value ?? undefined;
  if (column.type === "text" || column.type === "time" || column.type === "dice") return String(value);
  if (typeof value === "number" && (column.type === "number" || column.type === "price")) return value;

  const written = String(value).trim();
  if (!written) return undefined;
  switch (column.type) {
    case "number":
      return readNumber(written.replace(/^dc ?/i, "")) ?? written;
    case "price":
      return readNumber(written.replace(CURRENCY, "")) ?? written;
    case "boolean":
      return YES.test(written) || (NO.test(written) ? false : written);
    case "choice":
      return readChoice(written, column.choices);
    case "choices":
      return readChoices(written, column.choices);
    case "effect":
      return fold(written) === "none" ? undefined : parseEffect(written);
    case "outcomes":
      return readOutcomes(written);
    case "family":
      return v.is(IdSchema, written) ? written : slugOf(written);
    default:
      return written;
  }
}

/** The value as a person would type it. */
export function printValue({ type }: Column, value: unknown, separator = "; "): string {
  if (value === undefined) return "";
  if (type === "effect") return printEffect(value as Effect).join(separator);
  if (type === "choices") return (value as string[]).join(", ");
  if (type !== "outcomes") return String(value);
  return (value as NonNullable<Drug["outcomes"]>)
    .map(
      ({ name, duration, effect }) => `${name}${duration ? ` (${duration})` : ""}: ${printEffect(effect).join("; ")}`,
    )
    .join(" | ");
}
