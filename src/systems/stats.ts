import { D20_PER_BOON } from "../engine/checks/d20";
import { CONDITION_NUMBERS } from "../engine/effects/conditions";
import {
  type Condition,
  type Modifier,
  type NumberModifier,
  SAVES,
  type Stat,
  isFactor,
  splitCondition,
} from "../engine/effects/effect";
import { atLevel } from "../engine/effects/game-rules";
import type { Reader } from "./adapter";
import { borrowedRule, carriesOf, levelOf, nativeIds, rowOf } from "./conditions";
import { countedLevels } from "./counters";
import { ABILITIES, type SystemTable } from "./table";

const NARROWER: Partial<Record<Stat, readonly Stat[]>> = {
  rolls: ["attacks", "saves", "checks", "initiative"],
  saves: SAVES,
  attacks: ["meleeAttacks", "rangedAttacks"],
  weaponDamage: ["meleeDamage"],
  checks: ABILITIES.map((ability) => `${ability}Checks` as const),
};

const within = (stat: Stat): Stat[] => (NARROWER[stat] ?? []).flatMap((narrower) => [narrower, ...within(narrower)]);
const COVERED = new Map(Object.keys(NARROWER).map((stat) => [stat, new Set(within(stat as Stat))]));

export const covers = (broad: Stat, stat: Stat): boolean => broad === stat || !!COVERED.get(broad)?.has(stat);

const isNumber = (modifier: Modifier): modifier is NumberModifier => modifier.value !== undefined;

/** Restates a plain number in the stats that the table has rows for. */
export function expand<Entry>(table: SystemTable<Entry>, { stat, value, against }: Modifier): NumberModifier[] {
  if (against || value === undefined) return [];
  if (table.stats[stat]) return [{ stat, value }];
  if (stat === "boons" || stat === "banes") {
    const worth = (table.dice === "pool" ? 1 : D20_PER_BOON) * (stat === "boons" ? 1 : -1);
    return expand(table, { stat: "rolls", value: value * worth });
  }
  return (NARROWER[stat] ?? []).flatMap((narrower) => expand(table, { stat: narrower, value }));
}

/** Where one row already reaches another's stat, the second gives only what the first falls short by. */
function withoutOverlap<Entry>({ overlaps }: SystemTable<Entry>, modifiers: NumberModifier[]): NumberModifier[] {
  const reached = new Map<Stat, number>();
  for (const { stat, value } of modifiers) {
    for (const also of overlaps?.[stat] ?? []) reached.set(also, (reached.get(also) ?? 0) + value);
  }
  return modifiers.map(({ stat, value }) => {
    const spare = reached.get(stat) ?? 0;
    const shared = spare * value > 0 ? Math.sign(value) * Math.min(Math.abs(spare), Math.abs(value)) : 0;
    reached.set(stat, spare - shared);
    return { stat, value: value - shared };
  });
}

export const OVERBURDENED_FEET = 5;

function standIn<Entry>(table: SystemTable<Entry>, condition: Condition, actor: Actor): Modifier[] {
  const row = rowOf(table, condition);
  const borrowed = borrowedRule(table, splitCondition(condition)[0], actor);
  if (borrowed) return atLevel(borrowed.modifiers, levelOf(table, condition));
  const given = typeof row?.standIn === "function" ? row.standIn(actor) : row?.standIn;
  const numbers = given ?? (row?.carries ? [] : (CONDITION_NUMBERS[splitCondition(condition)[0]] ?? []));
  // This one sets a speed, so its modifier depends on the character.
  const speed = condition === "overburdened" && numbers.length ? (table.landSpeed?.(actor) ?? 0) : 0;
  return speed > OVERBURDENED_FEET ? [...numbers, { stat: "speed", value: OVERBURDENED_FEET - speed }] : numbers;
}

/** A modifier with the entries that carry it. */
export type Carried<Entry> = Modifier & { entries: Entry[] };

/** What the table's `express` makes of a modifier, or of its narrower ones. Undefined if it has no answer. */
function expressed<Entry>(table: SystemTable<Entry>, actor: Actor, modifier: Modifier): Carried<Entry>[] | undefined {
  const entries = table.express?.(modifier, actor);
  if (entries) return [{ ...modifier, entries }];
  const narrower = NARROWER[modifier.stat] ?? [];
  const answers = narrower
    .filter((stat) => !narrower.some((other) => table.overlaps?.[other]?.includes(stat)))
    .map((stat) => expressed(table, actor, { ...modifier, stat }));
  return answers.some(Boolean) ? answers.flatMap((answer) => answer ?? []) : undefined;
}

const isPlain = (modifier: Modifier): boolean => isNumber(modifier) && !modifier.type && !modifier.against;

/** The modifiers of one effect that reach this actor. Plain numbers come to one for each stat. */
export function carried<Entry>(
  table: SystemTable<Entry>,
  actor: Actor,
  { modifiers, conditions }: Reader["applied"][number],
  failed?: Reader["failed"],
): Carried<Entry>[] {
  const special: Carried<Entry>[] = [];
  const values = new Map<Stat, number>();
  for (const source of [modifiers, ...conditions.map((condition) => standIn(table, condition, actor))]) {
    const rows = source.flatMap((modifier) => {
      const plain = expand(table, modifier);
      const own = plain.length && isPlain(modifier) ? undefined : expressed(table, actor, modifier);
      special.push(...(own ?? []));
      return own ? [] : plain;
    });
    for (const { stat, value } of withoutOverlap(table, rows)) {
      values.set(stat, isFactor(stat) ? (values.get(stat) ?? 1) * value : (values.get(stat) ?? 0) + value);
    }
  }
  const numbers = [...values]
    .filter(([stat, value]) => value !== Number(isFactor(stat)))
    .map(([stat, value]) => ({ stat, value, entries: table.stats[stat]?.(value, actor) ?? [] }));
  const fits = (entry: Entry): boolean => {
    const path = table.carrier.missing?.(entry, actor);
    if (path) failed?.("modifiers", path);
    return !path;
  };
  return [...numbers, ...special]
    .map((one) => ({ ...one, entries: one.entries.filter(fits) }))
    .filter(({ entries }) => entries.length);
}

/**
 * The effects, with each condition kept only where its numbers count. Those that are one and the same to the system
 * count with the first of them. So do a borrowed one's levels, added up or at their highest.
 */
export function countedOnce<Entry>(table: SystemTable<Entry>, effects: Reader["applied"]): Reader["applied"] {
  const all = effects.flatMap(({ conditions }) => conditions);
  const counted = new Set<string>();
  const combined = (condition: Condition): Condition => {
    const [id] = splitCondition(condition);
    const rule = borrowedRule(table, id);
    if (!rule) return condition;
    const levels = all.filter((one) => splitCondition(one)[0] === id).map((one) => levelOf(table, one));
    const total = levels.reduce((sum, level) => sum + level);
    return `${id} ${rule.adds ? Math.min(rule.adds.max, total) : Math.max(...levels)}`;
  };
  const isFirst = (condition: Condition): boolean => {
    const row = rowOf(table, condition);
    const id = (row?.carries && nativeIds(table, condition)[0]) || condition;
    return !counted.has(id) && !!counted.add(id);
  };
  return effects.map(({ modifiers, conditions }) => ({
    modifiers,
    conditions: conditions.map(combined).filter(isFirst),
  }));
}

/** Every number of ours that the sheet includes: what we carry, and what our conditions do by themselves. */
export function onSheet<Entry>(table: SystemTable<Entry>, actor: Actor, applied: Reader["applied"]): NumberModifier[] {
  const { switches } = table;
  const effects = countedOnce(table, applied);
  const native = (condition: Condition): Modifier[] => {
    const row = rowOf(table, condition);
    const [id] = nativeIds(table, condition);
    const isOn = id ? !switches || (switches.counts ?? switches.has)(actor, id) : row?.entries;
    return isOn ? atLevel(carriesOf(table, actor, condition), levelOf(table, condition)) : [];
  };
  return [
    ...(table.carrier.held?.(actor) ?? effects.flatMap((effect) => carried(table, actor, effect))),
    ...effects.flatMap(({ conditions }) => conditions.flatMap(native)),
    ...countedLevels(table, actor).flatMap(({ id, ours }) => atLevel(carriesOf(table, actor, id), ours)),
  ].filter((modifier): modifier is NumberModifier => isNumber(modifier) && !modifier.against);
}
