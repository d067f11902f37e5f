import { CONDITION_NUMBERS } from "../../engine/effects/conditions";
import { type Condition, CONDITIONS } from "../../engine/effects/effect";
import { call, listAt, numberAt, read } from "../host";
import { OVERBURDENED_FEET } from "../stats";
import type { ConditionRow, SystemTable } from "../table";
import { type Entry, modify } from "./modifiers";

type Table = SystemTable<Entry>;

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

export const SPEEDS = ["land", "burrowing", "climbing", "flying", "swimming"];

/** Before any modifier. Powered armour has speeds of its own, and the heaviest armour that is worn slows them all. */
function baseSpeed(actor: Actor, kind: string): number {
  const worn = actor.items.filter((item) => !!read(item, "system.equipped"));
  const powered = worn.findLast((item) => read(item, "system.armor.type") === "power");
  const base = powered
    ? numberAt(powered, `system.speed.${kind}.base`)
    : numberAt(actor, `system.attributes.speed.${kind}.base`);
  return (base ?? 0) + Math.min(0, ...worn.map((item) => numberAt(item, "system.armor.speedAdjust") ?? 0));
}

/** Every speed falls to 5 feet. The system's own condition, where somebody else gave it, only takes 5 feet off. */
function overburdenedSpeeds(_level: number, actor: Actor): Entry[] {
  const taken = counts(actor, "overburdened") ? 5 : 0;
  return SPEEDS.flatMap((kind) => {
    const excess = baseSpeed(actor, kind) - taken - OVERBURDENED_FEET;
    return excess > 0 ? modify(`specific-speed/${kind}`)(-excess, actor) : [];
  });
}

export const conditions: Table["conditions"] = {
  ...Object.fromEntries(CONDITIONS.map((condition) => [condition, row(condition)])),
  overburdened: { ...row("overburdened"), entries: overburdenedSpeeds },
  // Otherwise the system would add a flat-footed of its own, whose numbers do not last.
  stunned: { ...row("flatFooted", "stunned"), immunity: "stunned" },
};
