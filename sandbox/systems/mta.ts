import type { Client } from "../foundry/client";
import type { ActorDocument } from "../foundry/documents/actor";
import { getProperty } from "../server/objects";
import type { Data } from "../server/types";
import type { SystemModel } from "./model";
import { labels, translate } from "./parts/labels";
import { invoke } from "./parts/methods";
import { modifierOf, sheetNumbers } from "./parts/sheet-numbers";

interface Trait {
  value: number;
  final: number;
}

const traits = (value: number, ...names: string[]): Data => Object.fromEntries(names.map((name) => [name, { value }]));
const CATEGORIES = ["physical", "mental", "social"];
const GROUPS = CATEGORIES.flatMap((category) => [`attributes_${category}`, `skills_${category}`]);
const BASE = {
  health: { value: 0, lethal: 0, aggravated: 0, max: 0 },
  derivedTraits: traits(0, "speed", "defense", "initiativeMod", "armor", "perception"),
  generalModifiers: traits(0, ...["all", ...CATEGORIES].map((category) => `${category}DicePools`)),
};
const PERSON = {
  ...BASE,
  attributes_physical: traits(1, "strength", "dexterity", "stamina"),
  attributes_mental: traits(1, "intelligence", "wits", "resolve"),
  attributes_social: traits(1, "presence", "manipulation", "composure"),
  skills_physical: traits(0, "athletics", "larceny", "stealth", "survival"),
  skills_mental: traits(0, "computer", "investigation", "medicine", "occult"),
  skills_social: traits(0, "animalKen", "empathy", "intimidation", "persuasion", "subterfuge"),
};
const BUFFING = { description: "", effects: [], effectsActive: false };
const RESISTANCE = {
  "Stamina + Resolve": ["attributes_physical.stamina", "attributes_mental.resolve"],
  "Resolve + Composure": ["attributes_mental.resolve", "attributes_social.composure"],
};

/** Gives every trait its `final` value: its own and the effects of active items. Active Effects play no part. */
function prepareTraits(actor: ActorDocument): void {
  const trait = (name: string): Trait => getProperty(actor.system, name);
  const final = (name: string): number => trait(`attributes_${name}`).final;
  const buffs = actor.items
    .filter(({ system }) => !!(system.effectsActive || system.equipped))
    .flatMap(({ system }) => system.effects as { name: string; value: number }[]);
  const apply = (group: string): void => {
    for (const one of Object.values(actor.system[group] as Record<string, Trait>)) one.final = one.value;
    // A trait that is not there throws.
    for (const { name, value } of buffs) if (name.startsWith(`${group}.`)) trait(name).final += value;
  };
  for (const group of GROUPS) apply(group);
  apply("generalModifiers");
  trait("derivedTraits.speed").value = 5 + final("physical.strength") + final("physical.dexterity");
  trait("derivedTraits.defense").value = Math.min(final("mental.wits"), final("physical.dexterity"));
  trait("derivedTraits.initiativeMod").value = final("social.composure") + final("physical.dexterity");
  trait("derivedTraits.perception").value = final("mental.wits") + final("social.composure");
  apply("derivedTraits");
  for (const one of Object.values(actor.system.derivedTraits as Record<string, Trait>))
    one.final = Math.max(0, one.final);
}

function install(client: Client): void {
  const { CONFIG, classes } = client;
  const MTA = GROUPS.map((group) => [group, labels(...Object.keys(getProperty<Data>(PERSON, group)))]);
  Object.assign(CONFIG, { MTA: Object.fromEntries(MTA) });
  translate(client, { "MTA.Perception": "Perception", "MTA.Defense": "Defense", "MTA.Armor": "Armor" });

  async function rollToChat({ dicePool = 1, flavor = "", actorOverride, rollReturn = {} }: Data): Promise<void> {
    const chance = Number(dicePool) < 1;
    const roll = await new client.Roll(chance ? "1d10cs>=10" : `${Number(dicePool)}d10x>=10cs>=8`).evaluate();
    if (chance && roll.dice[0]?.values[0] === 1) Object.assign(roll, { dramaticFailure: true });
    Object.assign(rollReturn as Data, { roll });
    await roll.toMessage({
      speaker: classes.ChatMessage.getSpeaker({ actor: actorOverride as ActorDocument }),
      flavor,
    });
  }
  client.globals.COFD = { DiceRollerDialogue: { rollToChat } };

  CONFIG.Actor.documentClass = class ActorMtA extends classes.Actor {
    override prepareData(): void {
      super.prepareData();
      if (this.type !== "ephemeral") prepareTraits(this);
    }

    /** The traits, the general modifiers of each category among them, and the penalty for wounds. */
    assembleDicePool({ traits: names = [] }: { traits?: string[] }): { dicePool: number } {
      const categories = CATEGORIES.filter((category) => names.some((name) => name.includes(`_${category}.`)));
      const terms = [...names, ...["all", ...categories].map((category) => `generalModifiers.${category}DicePools`)];
      const wounds = Math.max(0, 3 - getProperty<number>(this.system, "health.value"));
      return {
        dicePool: terms.reduce((sum, name) => sum + getProperty<number>(this.system, `${name}.final`), -wounds),
      };
    }

    /** Gives no result. */
    roll({ traits: names = [], rollName }: { traits?: string[]; rollName?: string }): void {
      void rollToChat({ ...this.assembleDicePool({ traits: names }), flavor: rollName, actorOverride: this });
    }
  };
}

/**
 * After a fork of mta, 0.16.3. Its traps: numbers come only from items, an effect on an unknown trait throws, health
 * is three counters, rolling gives no result, and there is no rest, use hook or round length.
 */
const mta: SystemModel = {
  id: "mta",
  title: "Chronicles of Darkness 2e",
  version: "0.16.3",
  generations: [13],
  actorTypes: { character: PERSON, simple_antagonist: PERSON, ephemeral: BASE },
  itemTypes: {
    equipment: { ...BUFFING, quantity: 1, equipped: false, diceBonus: 1 },
    condition: { ...BUFFING, statusVisibility: "Owner" },
    merit: { ...BUFFING, rating: 1 },
  },
  install,
  character(stats, type) {
    const health = { value: stats.hp, lethal: stats.hp, aggravated: stats.hp, max: stats.hp };
    if (type === "ephemeral") return { system: { health } };
    const dots = (score: number): Data => ({ value: Math.max(1, 2 + modifierOf(score)) });
    const { toxinResistance: rating } = stats;
    return {
      system: {
        health,
        attributes_physical: {
          strength: dots(stats.str),
          dexterity: dots(stats.dex),
          stamina: { value: stats.stamina },
        },
        attributes_mental: { intelligence: dots(stats.int), wits: dots(stats.wis), resolve: { value: stats.resolve } },
        attributes_social: { presence: dots(stats.cha), composure: { value: stats.composure } },
      },
      items: rating ? [{ name: "Toxin Resistance", type: "merit", system: { rating } }] : [],
    };
  },
  sheet: {
    framework: "v1",
    className: "MtAActorSheet",
    hitPoints: () => ({ label: "Health", path: "system.health.value" }),
    stats: sheetNumbers({
      Stamina: "attributes_physical.stamina.final",
      Resolve: "attributes_mental.resolve.final",
      Composure: "attributes_social.composure.final",
      Defense: "derivedTraits.defense.final",
      Speed: "derivedTraits.speed.final",
      Initiative: "+derivedTraits.initiativeMod.final",
      "All pools": "+generalModifiers.allDicePools.final",
      Physical: "+generalModifiers.physicalDicePools.final",
      Mental: "+generalModifiers.mentalDicePools.final",
      Social: "+generalModifiers.socialDicePools.final",
    }),
    inventory: (actor) =>
      actor.items
        .filter(({ type }) => type === "equipment")
        .map((item) => ({ item, quantity: Number(item.system.quantity) })),
    effectItems: (actor) => actor.items.filter(({ type }) => type === "condition"),
    drawsOnToken: ({ system, isOwner }) =>
      system.statusVisibility === "All" || (system.statusVisibility === "Owner" && isOwner),
    rests: () => [],
    saves: (actor) =>
      Object.entries(RESISTANCE).map(([label, names]) => ({
        label,
        run: () => invoke(actor, "roll", { traits: names, rollName: label }),
      })),
  },
};

export default mta;
