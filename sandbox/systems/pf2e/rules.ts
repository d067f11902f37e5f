// Rule elements, as far as the model has them.
import type { ActorDocument } from "../../foundry/documents/actor";
import { getProperty } from "../../server/objects";
import type { Data } from "../../server/types";
import type { Condition } from "./conditions";
import { LISTS, SIGHT } from "./config";

type Statement = string | { or: Statement[] };

export interface Rule {
  key: string;
  slug?: string;
  label?: string;
  predicate?: Statement[];
  selector?: string | string[];
  type?: string | string[];
  value?: number | "-@item.badge.value" | "-@actor.level * @item.badge.value";
  uuid?: string;
  mode?: string;
  path?: string;
  inMemoryOnly?: boolean;
  alterations?: { mode: string; property: string; value: number }[];
  keep?: "higher" | "lower";
  removeAfterRoll?: boolean;
  adjustment?: Record<string, "one-degree-better" | "one-degree-worse">;
  acuity?: string;
  range?: number;
  diceNumber?: number;
  dieSize?: string;
}

/** An item, or a condition in memory. */
export interface Holder {
  name: string;
  img?: unknown;
  flags?: Data;
  system: Data;
}

const KEYS = [
  "FlatModifier",
  "GrantItem",
  "RollTwice",
  "DamageDice",
  "BaseSpeed",
  "Sense",
  "AdjustDegreeOfSuccess",
  "ActiveEffectLike",
];
const DEFENCES = { Immunity: "immunities", Resistance: "resistances", Weakness: "weaknesses" };

export const passes = (predicate: Statement[] = [], options: string[] = []): boolean =>
  predicate.every((one) =>
    typeof one === "string" ? options.includes(one) : one.or.some((other) => passes([other], options)),
  );

/** The rules of one kind on the actor's items and active conditions. Given domains, those that select any of them. */
export function rulesOf(actor: ActorDocument, key: string, domains?: string[]): (Rule & { holder: Holder })[] {
  const conditions = getProperty<Condition[]>(actor, "conditions").filter(({ active }) => active);
  return [...actor.items.filter(({ type }) => type !== "condition"), ...conditions].flatMap((holder) =>
    ((holder.system.rules ?? []) as Rule[]).flatMap((rule) => {
      if (!KEYS.includes(rule.key) && !(rule.key in DEFENCES)) throw new Error(`${rule.key} is not modelled.`);
      const selected = !domains || [rule.selector].flat().some((one) => domains.includes(String(one)));
      return rule.key === key && selected ? { ...rule, holder } : [];
    }),
  );
}

/** A rule raises an entry of its type that is already there, and becomes its source. */
export function prepareDefences(actor: ActorDocument): void {
  for (const [key, list] of Object.entries(DEFENCES)) {
    const entries = getProperty<Data[]>(actor.system, `attributes.${list}`);
    const known = LISTS[`${key.toLowerCase()}Types` as keyof typeof LISTS];
    for (const { type: types, value, holder, label = holder.name } of rulesOf(actor, key)) {
      if (key !== "Immunity" && typeof value !== "number") throw new Error("A `value` must be a positive number");
      for (const type of [types].flat()) {
        if (!known.includes(String(type))) throw new Error(`Type "${type}" is unrecognized`);
        const present = entries.find((entry) => entry.type === type);
        if (!present) entries.push({ type, ...(value && { value }), source: label });
        else if (value)
          Object.assign(present, { value: Math.max(Number(present.value), Number(value)), source: label });
      }
    }
  }
}

/** As `actor.inventory.bulk` has them. No other path of an `ActiveEffectLike` is modelled. */
export function bulkLimits(actor: ActorDocument): { encumberedAfter: number; max: number } {
  const addends: Record<string, number> = { "inventory.bulk.encumberedAfterAddend": 0, "inventory.bulk.maxAddend": 0 };
  for (const { mode, path = "", value } of rulesOf(actor, "ActiveEffectLike")) {
    if (mode !== "add" || !(path in addends)) throw new Error(`${mode} on ${path} is not modelled.`);
    addends[path] = Number(addends[path]) + Number(value);
  }
  const [encumbered = 0, max = 0] = Object.values(addends);
  const strength = getProperty<number>(actor.system, "abilities.str.mod");
  return { encumberedAfter: strength + 5 + encumbered, max: strength + 10 + max };
}

/** Only a character takes a sense from a rule. */
export function sensesOf(actor: ActorDocument): Map<unknown, Data> {
  const rules = actor.type === "character" ? rulesOf(actor, "Sense") : [];
  return new Map(
    rules.map(({ selector: type, acuity, range = Infinity }) => {
      if (!LISTS.senses.includes(String(type))) throw new Error(`${type} is not a valid choice`);
      return [type, { type, acuity: SIGHT.includes(String(type)) ? "precise" : acuity, range }];
    }),
  );
}

/** As `actor.synthetics` lists them. The model's own rolls do not apply them. */
export function degreeAdjustments(actor: ActorDocument): Record<string, Data[]> {
  const bySelector: Record<string, Data[]> = {};
  for (const { selector, predicate, adjustment = {}, holder } of rulesOf(actor, "AdjustDegreeOfSuccess")) {
    const amounts = Object.entries(adjustment).map(([degree, change]) => [
      degree,
      { label: holder.name, amount: change === "one-degree-better" ? 1 : -1 },
    ]);
    (bySelector[String(selector)] ??= []).push({
      adjustments: Object.fromEntries(amounts),
      predicate: { test: (options: string[]) => passes(predicate, options) },
    });
  }
  return bySelector;
}
