// Reading a table's conditions.
import { CONDITION_NUMBERS } from "../engine/effects/conditions";
import { type Condition, splitCondition } from "../engine/effects/effect";
import type { ConditionRule, LevelledModifier } from "../engine/effects/game-rules";
import { borrowedConditions } from "./borrowed-conditions";
import { countedLevels } from "./counters";
import { toNumber, valueOf } from "./host";
import type { ConditionRow, SystemTable } from "./table";

export function rowOf<Entry>(table: SystemTable<Entry>, condition: Condition): ConditionRow<Entry> | undefined {
  const [id] = splitCondition(condition);
  return table.conditions[id] ?? table.condition?.(id);
}

const byLevel = new Map<number, Record<string, ConditionRule>>();

function borrowedAt(level: number): Record<string, ConditionRule> {
  const rules = byLevel.get(level) ?? borrowedConditions(level);
  byLevel.set(level, rules);
  return rules;
}

const BORROWED = Object.keys(borrowedAt(1));

/** For a condition that the system lacks, and whose numbers we carry. Only a table with `game` gets them to our checks. */
export function borrowedRule<Entry>(table: SystemTable<Entry>, id: string, actor?: Actor): ConditionRule | undefined {
  if (!BORROWED.includes(id) || !table.game || (table.dice ?? "d20") !== "d20" || rowOf(table, id)) return undefined;
  const level = actor && table.numbers.level && toNumber(valueOf(actor, table.numbers.level));
  return borrowedAt(Math.max(1, Math.floor(level || 1)))[id];
}

export const levelOf = <Entry>(table: SystemTable<Entry>, condition: Condition): number =>
  splitCondition(condition)[1] ?? rowOf(table, condition)?.level ?? 1;

/** The system's conditions to switch on, or to give as statuses. */
export const nativeIds = <Entry>(table: SystemTable<Entry>, condition: Condition): string[] =>
  [rowOf(table, condition)?.id ?? []].flat();

export const conditionEntries = <Entry>(table: SystemTable<Entry>, actor: Actor, condition: Condition): Entry[] =>
  rowOf(table, condition)?.entries?.(levelOf(table, condition), actor) ?? [];

/** What the system's own condition does to the sheet. */
export function carriesOf<Entry>(table: SystemTable<Entry>, actor: Actor, condition: Condition): LevelledModifier[] {
  const { carries = [] } = rowOf(table, condition) ?? {};
  if (carries === true) return CONDITION_NUMBERS[splitCondition(condition)[0]] ?? [];
  return typeof carries === "function" ? carries(actor) : carries;
}

/** The conditions whose numbers are the game's own, for our checks. */
export function conditionRules<Entry>(table: SystemTable<Entry>, actor: Actor): Record<string, ConditionRule> {
  const rules: Record<string, ConditionRule> = {};
  for (const id of BORROWED) {
    const rule = borrowedRule(table, id, actor);
    if (rule) rules[id] = rule;
  }
  for (const [id, row] of Object.entries(table.conditions)) {
    if (row?.carries) rules[id] = { modifiers: carriesOf(table, actor, id), ...(row.level && { level: row.level }) };
  }
  for (const { id, others, max } of countedLevels(table, actor)) {
    rules[id] = { modifiers: [], ...rules[id], adds: { others, max } };
  }
  return rules;
}
