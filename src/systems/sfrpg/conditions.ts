import { CONDITION_NUMBERS, modifiers } from "../../engine/effects/conditions";
import { type Condition, CONDITIONS, type Modifier, type Stat } from "../../engine/effects/effect";
import type { WordedEffect } from "../adapter";
import { call, listAt, numberAt, read } from "../host";
import { type Keys, slugFor } from "../names";
import { OVERBURDENED_FEET } from "../stats";
import type { ConditionRow, SystemTable } from "../table";
import { type Entry, modify } from "./modifiers";

type Table = SystemTable<Entry>;

export const CONDITION_KEYS: Keys = { flatFooted: "flat-footed", helpless: "helpless", incapacitated: "helpless" };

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

const only = (against: string, value: number, ...stats: Stat[]): Modifier[] =>
  modifiers(value, ...stats).map((modifier) => ({ ...modifier, against }));

const hampered = (value: number): Modifier[] => modifiers(value, "ac", "attacks", "reflex", "initiative", "dexChecks");
const HELD_STILL: Modifier = { stat: "speedFactor", value: 0 };

/** What holds only for some rolls is a choice in the roll dialog. */
const NUMBERS: Partial<Record<Condition, Modifier[]>> = {
  ...CONDITION_NUMBERS,
  asleep: modifiers(-10, "skill.perception"),
  blinded: [...modifiers(-4, "strChecks", "dexChecks"), ...only("opposed checks", -4, "skill.perception")],
  dazzled: [...modifiers(-1, "attacks"), ...only("what must be seen", -1, "skill.perception")],
  deafened: [...modifiers(-4, "initiative"), ...only("opposed checks", -4, "skill.perception")],
  entangled: [...hampered(-2), { stat: "speedFactor", value: 0.5 }],
  fascinated: only("what is noticed passively", -4, "checks"),
  grappled: [...hampered(-2), HELD_STILL],
  "off-kilter": [...modifiers(-2, "attacks"), HELD_STILL],
  "off-target": modifiers(-2, "attacks"),
  pinned: [...hampered(-4), HELD_STILL],
  prone: modifiers(-4, "meleeAttacks"),
};

function row(condition: Condition): ConditionRow {
  const id = CONDITION_KEYS[condition] ?? condition;
  const numbers = NUMBERS[condition] ?? [];
  return { id, carries: numbers, standIn: (actor) => (counts(actor, id) ? [] : numbers) };
}

const SPEEDS = ["land", "burrowing", "climbing", "flying", "swimming"];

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
  ...Object.fromEntries([...CONDITIONS, ...Object.keys(NUMBERS)].map((condition) => [condition, row(condition)])),
  overburdened: { ...row("overburdened"), entries: overburdenedSpeeds },
};

export const condition: Table["condition"] = (id) =>
  read(CONFIG, `SFRPG.conditionTypes.${id}`) ? row(slugFor(CONDITION_KEYS, id)) : undefined;

/** Flat-footed comes first, or the system would add one of its own, whose numbers do not last. */
export function withFlatFooted(effect: WordedEffect): WordedEffect {
  const causes = listAt(CONFIG, "SFRPG.conditionsCausingFlatFooted");
  const isCaused = effect.conditions.some((id) => causes.includes(id));
  return isCaused ? { ...effect, conditions: ["flatFooted", ...effect.conditions] } : effect;
}
