import { type Drug, GENRES } from "../engine/drugs/drug";
import type { Field } from "../engine/rules/field";
import { type Ruleset, allRulesets } from "../engine/rules/ruleset";
import { fold } from "./vocabulary";

/** One value of a drug laid out flat, as in a spreadsheet's row or the editor's form. */
export type Column = (Field | { key: string; required?: boolean; type: "price" | "id" | "family" | "outcomes" }) & {
  /** Where it is in a drug, such as `rules.dc`. */
  path: string;
};

type CommonKey = Exclude<keyof Drug, "rules">;

/** In the order of an exported file, where the rule sets' fields follow `crashDuration`. */
export function commonColumns(): Column[] {
  const types = {
    id: { type: "id" },
    name: { type: "text", required: true },
    ruleset: { type: "choice", choices: allRulesets().map(({ id }) => id), required: true },
    class: { type: "text" },
    family: { type: "family" },
    genre: { type: "choice", choices: GENRES },
    price: { type: "price" },
    onset: { type: "time" },
    duration: { type: "time" },
    benefit: { type: "effect" },
    drawback: { type: "effect" },
    onsetEffect: { type: "effect" },
    onsetOnce: { type: "boolean" },
    outcomes: { type: "outcomes" },
    crash: { type: "effect" },
    crashDuration: { type: "time" },
    img: { type: "text" },
    description: { type: "text" },
  } as const satisfies Record<CommonKey, unknown>;
  return Object.entries(types).map(([key, type]) => ({ ...type, key, path: key }));
}

export const ruleColumns = ({ fields }: Ruleset): Column[] =>
  fields.map((field) => ({ ...field, path: `rules.${field.key}` }));

export const valueAt = (drug: Drug, { key, path }: Column): unknown =>
  ((key === path ? drug : drug.rules) as Record<string, unknown>)[key];

const ALIASES: Record<string, string[]> = {
  name: ["drug", "drug name"],
  benefit: ["benefits", "effect", "effects"],
  drawback: ["drawbacks", "side effect", "side effects"],
  price: ["cost"],
  img: ["image", "icon"],
};

/** Finds columns by their folded names. `rules.` before a name settles a clash, which the common column else wins. */
export function columnIndex(rulesets: readonly Ruleset[]): Map<string, Column> {
  const common = commonColumns();
  const rules = rulesets.flatMap(ruleColumns);
  const named = (columns: Column[], names: (column: Column) => string[]): [string, Column][] =>
    columns.flatMap((column) => names(column).map((name): [string, Column] => [fold(name), column]));
  return new Map([
    ...named(common, ({ key }) => ALIASES[key] ?? []),
    ...named(rules, ({ key, path }) => [key, path]),
    ...named(common, ({ key }) => [key]),
  ]);
}
