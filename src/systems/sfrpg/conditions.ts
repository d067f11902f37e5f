import { CONDITION_NUMBERS } from "../../engine/effects/conditions";
import { type Condition, CONDITIONS } from "../../engine/effects/effect";
import { call, listAt } from "../host";
import type { ConditionRow, SystemTable } from "../table";

type Table = SystemTable<never>;

const RENAMED: Record<string, string> = { flatFooted: "flat-footed", incapacitated: "helpless" };

const itemOf = (actor: Actor, id: string): unknown => call(actor, "getCondition", id);

const counts = (actor: Actor, id: string): boolean =>
  listAt<{ enabled: boolean }>(itemOf(actor, id) ?? {}, "system.modifiers").some(({ enabled }) => enabled);

/**
 * The system's conditions are permanent effects, whose numbers it switches off as soon as world time moves. So one
 * that we switch on is emptied, and its numbers go with ours. One that was there already keeps its own.
 */
export const switches: Table["switches"] = {
  has: itemOf,
  counts,
  async set(actor, id, active) {
    const isNew = active && !itemOf(actor, id);
    // The release for Foundry 14 asks how long a condition lasts, unless it is automatic.
    await call(actor, "setCondition", id, active, { automatic: true });
    if (isNew && counts(actor, id)) await call(itemOf(actor, id), "update", { "system.modifiers": [] });
  },
};

function row(condition: Condition, ...also: string[]): ConditionRow {
  const id = RENAMED[condition] ?? condition;
  const numbers = CONDITION_NUMBERS[condition] ?? [];
  return { id: [id, ...also], carries: numbers, standIn: (actor) => (counts(actor, id) ? [] : numbers) };
}

export const conditions: Table["conditions"] = {
  ...Object.fromEntries(CONDITIONS.map((condition) => [condition, row(condition)])),
  // Otherwise the system would add a flat-footed of its own, whose numbers do not last.
  stunned: { ...row("flatFooted", "stunned"), immunity: "stunned" },
};
