import { D20_PER_BOON } from "../engine/checks/check";
import { CONDITION_NUMBERS } from "../engine/effects/conditions";
import { type Condition, type Modifier, SAVES, type Stat, isFactor } from "../engine/effects/effect";
import type { Reader } from "./adapter";
import { ABILITIES, type SystemTable } from "./table";

const NARROWER: Partial<Record<Stat, readonly Stat[]>> = {
  rolls: ["attacks", "saves", "checks", "initiative"],
  saves: SAVES,
  attacks: ["meleeAttacks", "rangedAttacks"],
  weaponDamage: ["meleeDamage"],
  checks: ABILITIES.map((ability) => `${ability}Checks` as const),
};

export const covers = (broad: Stat, stat: Stat): boolean =>
  broad === stat || !!NARROWER[broad]?.some((narrower) => covers(narrower, stat));

/** Restates a modifier in the stats that the table has rows for. A situational one stays a reminder. */
export function expand<Entry>(table: SystemTable<Entry>, { stat, value, against }: Modifier): Modifier[] {
  if (against) return [];
  if (table.stats[stat]) return [{ stat, value }];
  if (stat === "boons" || stat === "banes") {
    const worth = (table.dice === "pool" ? 1 : D20_PER_BOON) * (stat === "boons" ? 1 : -1);
    return expand(table, { stat: "rolls", value: value * worth });
  }
  return (NARROWER[stat] ?? []).flatMap((narrower) => expand(table, { stat: narrower, value }));
}

/** Where one row already reaches another's stat, the second gives only what the first falls short by. */
function withoutOverlap<Entry>({ overlaps }: SystemTable<Entry>, modifiers: Modifier[]): Modifier[] {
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

const OVERBURDENED_FEET = 5;

function standIn<Entry>(table: SystemTable<Entry>, condition: Condition, actor: Actor): Modifier[] {
  const row = table.conditions[condition];
  const given = typeof row?.standIn === "function" ? row.standIn(actor) : row?.standIn;
  const numbers = given ?? (row?.carries ? [] : (CONDITION_NUMBERS[condition] ?? []));
  // This one sets a speed, so its modifier depends on the character.
  const speed = condition === "overburdened" && numbers.length ? (table.landSpeed?.(actor) ?? 0) : 0;
  return speed > OVERBURDENED_FEET ? [...numbers, { stat: "speed", value: OVERBURDENED_FEET - speed }] : numbers;
}

export const nativeIds = <Entry>({ conditions }: SystemTable<Entry>, condition: Condition): string[] =>
  [conditions[condition]?.id ?? []].flat();

/** The numbers of one effect that reach this actor, one for each stat, with the entries that carry them. */
export function carried<Entry>(
  table: SystemTable<Entry>,
  actor: Actor,
  { modifiers, conditions }: Reader["applied"][number],
  failed?: Reader["failed"],
): (Modifier & { entries: Entry[] })[] {
  const values = new Map<Stat, number>();
  for (const source of [modifiers, ...conditions.map((condition) => standIn(table, condition, actor))]) {
    const rows = source.flatMap((modifier) => expand(table, modifier));
    for (const { stat, value } of withoutOverlap(table, rows)) {
      values.set(stat, isFactor(stat) ? (values.get(stat) ?? 1) * value : (values.get(stat) ?? 0) + value);
    }
  }
  return [...values].flatMap(([stat, value]) => {
    if (value === Number(isFactor(stat))) return [];
    const entries = (table.stats[stat]?.(value, actor) ?? []).filter((entry) => {
      const path = table.carrier.missing?.(entry, actor);
      if (path) failed?.("modifiers", path);
      return !path;
    });
    return entries.length ? [{ stat, value, entries }] : [];
  });
}

/** Conditions that are one and the same to the system have their numbers once, with the first of them. */
export function countedOnce<Entry>(table: SystemTable<Entry>): (condition: Condition) => boolean {
  const counted = new Set<string>();
  return (condition) => {
    const [id] = nativeIds(table, condition);
    return !id || !table.conditions[condition]?.carries || (!counted.has(id) && !!counted.add(id));
  };
}

/** Every number of ours that the sheet includes: what we carry, and what our conditions do by themselves. */
export function onSheet<Entry>(table: SystemTable<Entry>, actor: Actor, applied: Reader["applied"]): Modifier[] {
  const { switches } = table;
  const isFirst = countedOnce(table);
  const effects = applied.map(({ modifiers, conditions }) => ({ modifiers, conditions: conditions.filter(isFirst) }));
  const native = (condition: Condition): Modifier[] => {
    const carries = table.conditions[condition]?.carries;
    const [id] = nativeIds(table, condition);
    if (!carries || !id || (switches && !(switches.counts ?? switches.has)(actor, id))) return [];
    return carries === true ? (CONDITION_NUMBERS[condition] ?? []) : carries;
  };
  return [
    ...(table.carrier.held?.(actor) ?? effects.flatMap((effect) => carried(table, actor, effect))),
    ...effects.flatMap(({ conditions }) => conditions.flatMap(native)),
  ];
}
