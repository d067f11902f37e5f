// Conditions whose levels add up in one number on the sheet, such as exhaustion. Only our share of it ever leaves.
import { type Condition, splitCondition } from "../engine/effects/effect";
import type { Data } from "./adapter";
import { numberAt } from "./host";
import type { Counter, SystemTable } from "./table";

interface Counted {
  id: string;
  path: string;
  max: number;
  /** The levels that we last put there, and how many of them are left. */
  given: number;
  ours: number;
  others: number;
}

const sharePath = (id: string): string => `flags.comedown.levels.${id}`;

/** Whoever lowers the number takes others' levels first. */
export function countedLevel(actor: Actor, id: string, { path, max, level }: Counter): Counted {
  const given = Math.max(0, numberAt(actor, sharePath(id)) ?? 0);
  const total = level?.(actor, given) ?? numberAt(actor._source, path) ?? 0;
  const ours = Math.min(total, given);
  return { id, path, max, given, ours, others: total - ours };
}

export const countedLevels = <Entry>({ conditions }: SystemTable<Entry>, actor: Actor): Counted[] =>
  Object.entries(conditions).flatMap(([id, row]) => (row?.counter ? countedLevel(actor, id, row.counter) : []));

/** The actor update that makes our share of each counter what these conditions come to. Empty if it already is. */
export function counterUpdate<Entry>(table: SystemTable<Entry>, actor: Actor, conditions: Condition[]): Data {
  const update: Data = {};
  for (const { id, path, max, given, ours, others } of countedLevels(table, actor)) {
    const levels = conditions.map(splitCondition).map(([other, level = 1]) => (other === id ? level : 0));
    const wanted = levels.reduce((total, level) => total + level, 0);
    // We never raise it past `max`, but do not undo it where someone else has.
    const share = Math.min(wanted, Math.max(ours, max - others));
    if (share !== ours) update[path] = others + share;
    if (share !== given) update[sharePath(id)] = share;
  }
  return update;
}
