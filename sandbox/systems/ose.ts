import type { Client } from "../foundry/client";
import type { Roll } from "../foundry/dice/roll";
import type { ActorDocument } from "../foundry/documents/actor";
import { getProperty, mergeObject } from "../server/objects";
import type { SystemModel } from "./model";
import { ABILITY_LABELS, translate } from "./parts/labels";
import { invoke } from "./parts/methods";
import { ABILITIES, byAbility, sheetNumbers } from "./parts/sheet-numbers";

const SAVES = { death: "Death", wand: "Wands", paralysis: "Paralysis", breath: "Breath", spell: "Spells" };
const LONG_SAVES = {
  ...{ death: "Death Poison", wand: "Wands", paralysis: "Paralysis Petrify" },
  ...{ breath: "Breath Attacks", spell: "Spells Rods Staves" },
};
const EXPLORATION = { ld: "Listen at Door", od: "Open Stuck Door", sd: "Find Secret Door", ft: "Find Room Trap" };
const CREATURE = {
  hp: { hd: "3d8", value: 0, max: 0 },
  ac: { value: 9, mod: 0 },
  aac: { value: 10, mod: 0 },
  thac0: { value: 19, bba: 0, mod: { melee: 0, missile: 0 } },
  saves: Object.fromEntries(Object.keys(SAVES).map((id) => [id, { value: 0 }])),
  movement: { base: 120 },
  initiative: { value: 0, mod: 0 },
};
/** The modifier for each score from 0 to 18. */
const MODIFIERS = [-3, -3, -3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3];

/** What an attack roll adds to its d20, as a bonus under either kind of AC, and to its damage. */
export function attackOf(actor: ActorDocument, type: "melee" | "missile"): Record<string, number> {
  const number = (path: string): number => getProperty(actor.system, path);
  const bonus =
    actor.type === "monster"
      ? 0
      : number(`scores.${type === "melee" ? "str" : "dex"}.mod`) + number(`thac0.mod.${type}`);
  return {
    ascending: bonus + number("thac0.bba"),
    descending: bonus + 19 - number("thac0.value"),
    damage: type === "melee" ? bonus : 0,
  };
}

/** The Tweaks window: it shows prepared numbers, and stores whatever its form holds. */
export function openTweaks(actor: ActorDocument): { inputs: Map<string, { value: string }>; save(): Promise<unknown> } {
  const names = ["initiative.mod", "thac0.mod.melee", "thac0.mod.missile", "ac.mod"].map((key) => `system.${key}`);
  const inputs = new Map(names.map((name) => [name, { value: String(getProperty(actor, name)) }]));
  const form = { elements: { namedItem: (name: string) => inputs.get(name) ?? null } };
  actor.client.Hooks.callAll("renderFormApplication", { id: "entity-tweaks", object: actor, form });
  return {
    inputs,
    save: () => actor.update(Object.fromEntries([...inputs].map(([name, { value }]) => [name, Number(value)]))),
  };
}

function install(client: Client): void {
  const { CONFIG, classes, game, Hooks } = client;
  Object.assign(CONFIG, { OSE: { scores: ABILITY_LABELS, saves_long: LONG_SAVES } });
  translate(
    client,
    Object.fromEntries(Object.entries(EXPLORATION).map(([key, name]) => [`OSE.exploration.${key}.long`, name])),
  );
  Hooks.once("init", () =>
    game.settings.register(game.system.id, "initiative", { scope: "world", type: String, default: "group" }),
  );

  CONFIG.Actor.documentClass = class OseActor extends classes.Actor {
    override prepareDerivedData(): void {
      const number = (path: string): number => getProperty(this.system, path);
      mergeObject(this.system, { "movement.encounter": number("movement.base") / 3 });
      if (this.type === "monster") return;
      for (const ability of ABILITIES) {
        const score = Math.min(18, Math.max(0, number(`scores.${ability}.value`)));
        mergeObject(this.system, { [`scores.${ability}.mod`]: MODIFIERS[score] });
      }
      const dex = number("scores.dex.mod");
      mergeObject(this.system, { "ac.value": 9 - dex - number("ac.mod"), "aac.value": 10 + dex + number("aac.mod") });
    }

    /** A bare d20, which its card judges against the sheet's target. */
    async rollSave(save: keyof typeof SAVES, { chatMessage = true } = {}): Promise<Roll> {
      const target = getProperty<number>(this.system, `saves.${save}.value`);
      const roll = await new client.Roll("1d20").evaluate();
      const flavor = `${SAVES[save]} save: ${Number(roll.total) >= target ? "success" : "failure"}`;
      if (chatMessage) await roll.toMessage({ speaker: classes.ChatMessage.getSpeaker({ actor: this }), flavor });
      return roll;
    }
  };
}

const numbers = sheetNumbers({
  AC: "ac.value",
  THAC0: "thac0.value",
  Movement: "movement.base",
  CON: "scores.con.value",
  ...Object.fromEntries(Object.entries(SAVES).map(([id, label]) => [label, `saves.${id}.value`])),
});

/**
 * After ose 2.2.2. Its traps: a save is a target, so lower is better; one key feeds both melee attack and damage;
 * monsters have no scores; and there is no rest, use hook or round length.
 */
const ose: SystemModel = {
  id: "ose",
  title: "Old-School Essentials",
  version: "2.2.2",
  generations: [13, 14],
  actorTypes: {
    character: {
      ...CREATURE,
      scores: byAbility(() => ({ value: 0, bonus: 0 })),
      exploration: { ld: 1, od: 2, sd: 1, ft: 1 },
      details: { level: 3, magic: { bonus: 0 } },
    },
    monster: CREATURE,
  },
  itemTypes: { item: { description: "", cost: 0, quantity: { value: 1, max: 0 } }, ability: { description: "" } },
  install,
  character(stats, type) {
    const bonuses = {
      death: stats.fortitude,
      wand: stats.will,
      paralysis: stats.reflex,
      breath: stats.reflex,
      spell: stats.will,
    };
    return {
      system: {
        hp: { value: stats.hp, max: stats.hp },
        saves: Object.fromEntries(Object.entries(bonuses).map(([id, bonus]) => [id, { value: 16 - bonus }])),
        ...(type === "character" && { scores: byAbility((ability) => ({ value: stats[ability] })) }),
      },
    };
  },
  sheet: {
    framework: "v1",
    className: "OseActorSheetCharacter",
    hitPoints: () => ({ path: "system.hp.value" }),
    stats: (actor) => [
      ...numbers(actor),
      { label: "Missile attack", value: Number(attackOf(actor, "missile").descending) },
      { label: "Melee damage", value: Number(attackOf(actor, "melee").damage) },
    ],
    inventory: (actor) =>
      actor.items
        .filter(({ type }) => type === "item")
        .map((item) => ({ item, quantity: getProperty(item.system, "quantity.value") })),
    rests: () => [],
    saves: (actor) => Object.entries(SAVES).map(([id, label]) => ({ label, run: () => invoke(actor, "rollSave", id) })),
  },
};

export default ose;
