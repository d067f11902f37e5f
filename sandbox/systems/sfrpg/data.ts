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
    speed: {
      land: { base: 30 },
      burrowing: { base: 0 },
      climbing: { base: 0 },
      flying: { base: 0 },
      swimming: { base: 0 },
    },
  },
  skills: Object.fromEntries(
    Object.entries({
      ...{ str: "ath", dex: "acr pil sle ste", int: "com cul eng lsc med phs" },
      ...{ wis: "mys per pro sen sur", cha: "blu dip dis int" },
    }).flatMap(([ability, keys]) => keys.split(" ").map((key) => [key, { ability }])),
  ),
  traits: { di: { value: [], custom: "" }, dv: { value: [], custom: "" }, ci: { value: [], custom: "" }, senses: "" },
  conditions: {},
  modifiers: [] as Modifier[],
};

/** The actor's own, and those of every item that needs no equipping: a consumable's apply while it is carried. */
export function allModifiers(actor: ActorDocument): Modifier[] {
  return [actor, ...actor.items]
    .flatMap(({ system }) => (system.modifiers ?? []) as Modifier[])
    .map((modifier) => ({ ...MODIFIER_DEFAULTS, ...modifier }));
}

/** Each target is an effect type, or `type/what it affects`. */
const reaches = ({ effectType, valueAffected }: Modifier, targets: string[]): boolean =>
  targets.includes(effectType) || targets.includes(`${effectType}/${valueAffected}`);

const isInForce = ({ enabled, modifierType }: Modifier): boolean => enabled && modifierType === "constant";

/** The values of the modifiers to these targets. */
function stacked(modifiers: Modifier[], targets: string[]): number[] {
  const applying = modifiers.filter((modifier) => isInForce(modifier) && reaches(modifier, targets));
  const byType = new Map<string, number[]>();
  for (const { type, modifier } of applying) byType.set(type, [...(byType.get(type) ?? []), Number(modifier)]);
  // Any other type keeps only its highest value.
  return [...byType].flatMap(([type, values]) =>
    type === "untyped" || type === "circumstance" ? values : Math.max(...values),
  );
}

export const bonusTo = (modifiers: Modifier[], ...targets: string[]): number =>
  stacked(modifiers, targets).reduce((sum, value) => sum + value, 0);

/** The best of each counts, whatever its type. */
function damageMitigation(modifiers: Modifier[]): Data {
  const of = (type: string): { value: number; valueAffected: string }[] =>
    modifiers
      .filter((one) => isInForce(one) && one.effectType === type)
      .map(({ modifier, valueAffected }) => ({ value: Number(modifier), valueAffected }))
      .sort((a, b) => a.value - b.value);
  return {
    damageReductionFirst: of("damage-reduction").at(-1) ?? null,
    energyResistance: Object.fromEntries(of("energy-resistance").map((one) => [one.valueAffected, one])),
  };
}

/** Totals are worked out from the stored data after Active Effects apply, and so overwrite them. */
export function prepareTotals(actor: ActorDocument): void {
  const { abilities, attributes, skills } = actor.system as typeof CREATURE;
  const stored = actor._source.system as typeof CREATURE;
  const details = actor.system.details as Data;
  const modifiers = allModifiers(actor);
  const bonus = (...targets: string[]): number => bonusTo(modifiers, ...targets);
  const offered = (...targets: string[]): Data[] =>
    modifiers.filter((one) => one.modifierType === "formula" && reaches(one, targets)).map((one) => ({ bonus: one }));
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
      rolledMods: offered("saves", `save/${save}`),
    });
  for (const [key, skill] of Object.entries(skills)) {
    const targets = ["all-skills", `ability-skills/${skill.ability}`, `skill/${key}`];
    Object.assign(skill, { mod: from(skill.ability) + bonus(...targets), rolledMods: offered(...targets) });
  }
  for (const ac of ["eac", "kac"] as const)
    Object.assign(attributes[ac], { value: 10 + from("dex") + bonus("ac/both", `ac/${ac}`) });
  Object.assign(attributes.init, { total: from("dex") + bonus("initiative") });

  // A bonus reaches a speed of 0 too.
  const worn = actor.items.filter(({ system }) => !!system.equipped);
  const armour = Math.min(0, ...worn.map(({ system }) => Number((system.armor as Data | undefined)?.speedAdjust ?? 0)));
  for (const kind of ["land", "burrowing", "climbing", "flying", "swimming"] as const) {
    const speed = Math.max(
      0,
      stored.attributes.speed[kind].base + armour + bonus("all-speeds", `specific-speed/${kind}`),
    );
    const slowed = stacked(modifiers, ["multiply-all-speeds"]).reduce((feet, factor) => feet * factor, speed);
    Object.assign(attributes.speed[kind], { value: Math.floor(slowed) });
  }
  Object.assign(actor.system.traits as Data, { damageMitigation: damageMitigation(modifiers) });
  if (!isNpc) attributes.hp.max = stored.attributes.hp.max + bonus("hit-points");
  if (isNpc) details.level = { value: details.cr };
  else Object.assign(attributes, { encumbrance: { max: derived.str.value + bonus("bulk") } });
}
