// Turns a row of any file format into a drug.
import type { Drug } from "../engine/drugs/drug";
import { type Ruleset, allRulesets } from "../engine/rules/ruleset";
import { type Column, type World, columnIndex, valueAt } from "./columns";
import { readDrug } from "./drug";
import { distinctTimes } from "./effect-text/duration";
import { excerpt } from "./problem";
import { MAX_CHARACTERS, type Row, type RowProblem, problem, warning } from "./row";
import { isAmbiguousNumber, readValue } from "./typed-value";
import { untimedEffects } from "./untimed";
import { fold } from "./vocabulary";
import { writtenTimes } from "./written-times";

/** No valid field holds more values. Validating a larger one would take long, only to find each part of it wrong. */
const MAX_PARTS = 8000;

/** The name of a spreadsheet's row of sums, whose numbers could pass for a drug's. */
const TOTAL = /^(sub ?|grand )?totals?:?$/i;

type Found = Omit<RowProblem, "row">;
type Data = Record<string, unknown>;

interface Cell {
  name: string;
  folded: string;
  value: unknown;
}

interface Indexed {
  ruleset: Ruleset;
  columns: Map<string, Column>;
}

/** An effect has a few lists of at most 30 entries. */
const MAX_CLAUSES = 200;

function oversized(value: unknown, { path: field, type }: Column): Found | undefined {
  if ((type === "effect" || type === "stages") && typeof value === "string" && value.length <= MAX_CHARACTERS) {
    const clauses = value.replace(/"[^"]*"/g, "").split(/[;|\n]+/, MAX_CLAUSES + 1);
    if (clauses.length > MAX_CLAUSES) return problem("problem.tooMany", { limit: MAX_CLAUSES }, field);
  }
  const parts = [value];
  for (const part of parts) {
    if (typeof part === "string" && part.length > MAX_CHARACTERS)
      return problem("problem.tooLong", { limit: MAX_CHARACTERS }, field);
    if (!part || typeof part !== "object") continue;
    const inner = Object.values(part);
    if (parts.length + inner.length > MAX_PARTS) return problem("problem.tooMany", { limit: MAX_PARTS }, field);
    parts.push(...inner);
  }
  return undefined;
}

/** The rule set that has most of the row's fields; of those, one that lacks none, then the world's default, and then the oldest. */
function guessRuleset(cells: Cell[], all: Indexed[], usual: string | undefined): Indexed | undefined {
  const scores = all.map(({ ruleset, columns }) => {
    const given = new Set(cells.map(({ folded }) => columns.get(folded)?.path));
    const isGiven = ({ key }: { key: string }): boolean => given.has(`rules.${key}`);
    const count = ruleset.fields.filter(isGiven).length;
    const complete = count > 0 && ruleset.fields.every((field) => !field.required || isGiven(field));
    return count * 4 + Number(complete) * 2 + Number(ruleset.id === usual);
  });
  const best = Math.max(...scores);
  const isComplete = best % 4 >= 2;
  return isComplete || scores.indexOf(best) === scores.lastIndexOf(best) ? all[scores.indexOf(best)] : undefined;
}

const isWithin = (field: string, { path }: Column): boolean => `${field}.`.startsWith(`${path}.`);

function assemble(values: Map<Column, unknown>, ruleset: string): Data {
  const rules: Data = {};
  const input: Data = { rules };
  for (const [{ key, path }, value] of values) (key === path ? input : rules)[key] = value;
  return { ...input, ruleset };
}

/** Lists a field's choices as the screen does. */
function withChoiceLabels(found: Found, column: Column | undefined): Found {
  const labels = Object.values(column?.choiceLabels ?? {});
  if (found.reason.key !== "problem.choice" || !labels.length) return found;
  return { ...found, reason: { ...found.reason, data: { ...found.reason.data, choices: labels.join(", ") } } };
}

/** Validates the values. An optional one that is wrong costs only its own field. */
function validate(values: Map<Column, unknown>, ruleset: string, earlier: Found[]): { drug?: Drug; found: Found[] } {
  const first = readDrug(assemble(values, ruleset));
  const explained = new Set(earlier.filter((each) => !each.warning).map(({ field }) => field));
  // A fault in the row as a whole explains the rest.
  if (explained.has("")) return { found: earlier };
  const columns = [...values.keys()];
  const all: Found[] = [...earlier, ...first.problems.filter(({ field }) => !explained.has(field))];
  const dropped = new Set<Column>();
  const found = all.flatMap((each): Found[] => {
    if (each.warning) return [each];
    const column = columns.find((candidate) => isWithin(each.field, candidate));
    if (!column || column.required) return [withChoiceLabels(each, column)];
    if (dropped.has(column)) return [];
    dropped.add(column);
    return [{ ...withChoiceLabels(each, column), warning: true, dropped: true }];
  });
  if (found.some((each) => !each.warning)) return { found };
  const kept = new Map([...values].filter(([column]) => !dropped.has(column)));
  const { drug, problems } = dropped.size ? readDrug(assemble(kept, ruleset)) : first;
  const noted = new Set(found.filter((each) => !each.dropped).map(({ field }) => field));
  const untimed = (drug ? untimedEffects(drug) : []).filter(({ field }) => !noted.has(field));
  return { drug, found: [...found, ...problems, ...untimed.map((each): Found => ({ ...each, warning: true }))] };
}

export type RowReader = (row: Row) => { drug?: Drug; problems: RowProblem[] };

/** Gives a function that turns a row into a drug, for the rule sets registered now. */
export function rowReader(world: World): RowReader {
  const anyRuleset = columnIndex(allRulesets(), world);
  const indexed = allRulesets().map((ruleset) => ({ ruleset, columns: columnIndex([ruleset], world) }));
  const rulesetColumn = anyRuleset.get("ruleset") as Column;

  /** A cure with none of any rule set's fields needs no rules. */
  function isOnlyACure(cells: Cell[]): boolean {
    if (cells.some(({ folded }) => anyRuleset.get(folded)?.path.startsWith("rules."))) return false;
    return cells.some(({ folded, value }) => {
      const column = anyRuleset.get(folded);
      if (column?.type !== "effect" || oversized(value, column)) return false;
      const [lasts] = typeof value === "string" ? distinctTimes(value) : [];
      return Boolean(valueAt(readValue(column, value, lasts), "cures"));
    });
  }

  function rulesetFor(cells: Cell[]): Indexed | Found {
    const written = cells.find(({ folded }) => anyRuleset.get(folded) === rulesetColumn)?.value;
    const id = readValue(rulesetColumn, written);
    if (id === undefined && isOnlyACure(cells))
      return indexed.find(({ ruleset }) => !ruleset.fields.length) ?? problem("problem.noRuleset", {}, "ruleset");
    if (id === undefined)
      return guessRuleset(cells, indexed, world.defaultRuleset) ?? problem("problem.noRuleset", {}, "ruleset");
    const value = typeof id === "string" ? excerpt(id) : "…";
    const choices = indexed.map(({ ruleset }) => ruleset.id).join(", ");
    const unknown = withChoiceLabels(problem("problem.choice", { value, choices }, "ruleset"), rulesetColumn);
    return indexed.find(({ ruleset }) => ruleset.id === id) ?? unknown;
  }

  function read(cells: Cell[], { ruleset, columns }: Indexed, earlier: Found[]): { drug?: Drug; found: Found[] } {
    const found = [...earlier];
    const values = new Map<Column, unknown>();
    const times = writtenTimes(
      cells.flatMap(({ folded, value }): [Column, unknown][] => {
        const column = columns.get(folded);
        return column ? [[column, value]] : [];
      }),
    );
    for (const { name, folded, value: written } of cells) {
      const column = columns.get(folded);
      if (!column) {
        const other = anyRuleset.get(folded);
        const key = other ? "problem.otherRuleset" : "problem.ignored";
        found.push(warning(key, { value: excerpt(name) }, other?.path ?? excerpt(name)));
        continue;
      }
      const tooLarge = oversized(written, column);
      const value = tooLarge ? null : readValue(column, written, times.lasts(column));
      if (value === undefined) continue;
      if (tooLarge) found.push(tooLarge);
      if (values.has(column)) found.push(problem("problem.givenTwice", {}, column.path));
      if (["price", "number"].includes(column.type) && isAmbiguousNumber(value))
        found.push(problem("problem.ambiguousNumber", { value: excerpt(String(value)) }, column.path));
      values.set(column, value);
    }
    for (const [path, time] of times.implied) values.set(columns.get(fold(path)) as Column, time);
    return validate(values, ruleset.id, found);
  }

  return ({ row, cells: written, problems: earlier = [] }) => {
    const cells = written.flatMap(([name, value]) =>
      (value ?? null) === null ? [] : { name, folded: fold(name), value },
    );
    const name = cells.find(({ folded }) => anyRuleset.get(folded)?.path === "name")?.value;
    const place = { row, ...(typeof name === "string" && { name: excerpt(name) }) };
    const hasRuleset = cells.some(({ folded }) => anyRuleset.get(folded) === rulesetColumn);
    if (!hasRuleset && TOTAL.test(String(place.name)))
      return { problems: [{ ...place, ...warning("problem.totalRow", {}) }] };
    const chosen = rulesetFor(cells);
    if ("reason" in chosen) {
      // Without a rule set, nothing else can be judged.
      const causes = earlier.some((each) => !each.warning) ? earlier : [chosen];
      return { problems: causes.map((each) => ({ ...place, ...each })) };
    }
    const { drug, found } = read(cells, chosen, earlier);
    return { drug, problems: found.map((each) => ({ ...place, ruleset: chosen.ruleset.id, ...each })) };
  };
}
