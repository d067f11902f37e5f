import type { ActorDocument } from "../../foundry/documents/actor";
import type { Data } from "../../server/types";
import { type Ability, byAbility, modifierOf } from "../parts/sheet-numbers";

export interface Modifier {
  modifier: string;
  effectType: string;
  valueAffected: string;
  type: string;
  modifierType: string;
  enabled: boolean;
}

/** A modifier is off unless it says otherwise. */
const MODIFIER_DEFAULTS = { valueAffected: "", type: "untyped", modifierType: "constant", enabled: false };

/** A save's `base` is stored here, where the system adds a character's up from class items. */
export const CREATURE = {
  abilities: byAbility(() => ({ base: 10 })),
  attributes: {
    hp: { value: 0, max: 0, temp: null as number | null },
    ...{ fort: { base: 0 }, reflex: { base: 0 }, will: { base: 0 }, eac: {}, kac: {}, init: {} },
    speed: { land: { base: 30 }, flying: { base: 0 }, swimming: { base: 0 } },
  },
  skills: { ath: { ability: "str" }, acr: { ability: "dex" }, per: { ability: "wis" } },
  traits: { di: { value: [], custom: "" }, ci: { value: [], custom: "" } },
  conditions: {},
  modifiers: [] as Modifier[],
};

/** The actor's own, and those of every item that needs no equipping: a consumable's apply while it is carried. */
export function allModifiers(actor: ActorDocument): Modifier[] {
  return [actor, ...actor.items]
    .flatMap(({ system }) => (system.modifiers ?? []) as Modifier[])
    .map((modifier) => ({ ...MODIFIER_DEFAULTS, ...modifier }));
}

/** The values of the modifiers to these targets, each an effect type or `type/what it affects`. */
function stacked(modifiers: Modifier[], targets: string[]): number[] {
  const applying = modifiers.filter(
    ({ enabled, modifierType, effectType, valueAffected }) =>
      enabled &&
      modifierType === "constant" &&
      (targets.includes(effectType) || targets.includes(`${effectType}/${valueAffected}`)),
  );
  const byType = new Map<string, number[]>();
  for (const { type, modifier } of applying) byType.set(type, [...(byType.get(type) ?? []), Number(modifier)]);
  // Any other type keeps only its highest value.
  return [...byType].flatMap(([type, values]) =>
    type === "untyped" || type === "circumstance" ? values : Math.max(...values),
  );
}

export const bonusTo = (modifiers: Modifier[], ...targets: string[]): number =>
  stacked(modifiers, targets).reduce((sum, value) => sum + value, 0);

/** Totals are worked out from the stored data after Active Effects apply, and so overwrite them. */
export function prepareTotals(actor: ActorDocument): void {
  const { abilities, attributes, skills } = actor.system as typeof CREATURE;
  const stored = actor._source.system as typeof CREATURE;
  const details = actor.system.details as Data;
  const modifiers = allModifiers(actor);
  const bonus = (...targets: string[]): number => bonusTo(modifiers, ...targets);
  const isNpc = actor.type === "npc2";

  const derived = byAbility((key) => {
    const { base } = stored.abilities[key];
    const change = bonus(`ability-score/${key}`);
    // An NPC's base is its modifier.
    const mod = isNpc ? base + Math.trunc(change / 2) : modifierOf(base + change);
    const abilityCheckBonus = mod + bonus("ability-checks", `ability-check/${key}`);
    return Object.assign(abilities[key], { value: isNpc ? 10 + 2 * mod : base + change, mod, abilityCheckBonus });
  });
  const from = (ability: string): number => (isNpc ? 0 : derived[ability as Ability].mod);

  for (const [save, ability] of [
    ["fort", "con"],
    ["reflex", "dex"],
    ["will", "wis"],
  ] as const)
    Object.assign(attributes[save], {
      bonus: stored.attributes[save].base + from(ability) + bonus("saves", `save/${save}`),
    });
  for (const skill of Object.values(skills))
    Object.assign(skill, { mod: from(skill.ability) + bonus("all-skills", `ability-skills/${skill.ability}`) });
  for (const ac of ["eac", "kac"] as const)
    Object.assign(attributes[ac], { value: 10 + from("dex") + bonus("ac/both", `ac/${ac}`) });
  Object.assign(attributes.init, { total: from("dex") + bonus("initiative") });

  // A bonus reaches a speed of 0 too.
  const worn = actor.items.filter(({ system }) => !!system.equipped);
  const armour = Math.min(0, ...worn.map(({ system }) => Number((system.armor as Data | undefined)?.speedAdjust ?? 0)));
  for (const kind of ["land", "flying", "swimming"] as const) {
    const speed = Math.max(
      0,
      stored.attributes.speed[kind].base + armour + bonus("all-speeds", `specific-speed/${kind}`),
    );
    const slowed = stacked(modifiers, ["multiply-all-speeds"]).reduce((feet, factor) => feet * factor, speed);
    Object.assign(attributes.speed[kind], { value: Math.floor(slowed) });
  }
  if (isNpc) details.level = { value: details.cr };
  else Object.assign(attributes, { encumbrance: { max: derived.str.value + bonus("bulk") } });
}
