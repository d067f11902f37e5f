import type { Client } from "../foundry/client";
import type { Roll } from "../foundry/dice/roll";
import type { ActorDocument } from "../foundry/documents/actor";
import { getProperty } from "../server/objects";
import type { Data } from "../server/types";
import type { SheetButton, SystemModel } from "./model";
import { translate } from "./parts/labels";
import { modifierOf, sheetNumbers } from "./parts/sheet-numbers";
import { installDice } from "./starwarsffg/dice";

/** Some of the skills, by their characteristic. None has `boost` or `setback` until an effect gives it one. */
const SKILLS = {
  Combat: { Melee: "Brawn", "Ranged: Light": "Agility", Gunnery: "Agility" },
  General: {
    ...{ Athletics: "Brawn", Resilience: "Brawn", Coordination: "Agility", Stealth: "Agility", Medicine: "Intellect" },
    ...{ Perception: "Cunning", Discipline: "Willpower", Vigilance: "Willpower" },
  },
  Social: { Charm: "Presence" },
};
const SAVES = ["Resilience", "Coordination", "Discipline"];
const CHARACTERISTICS = ["Brawn", "Agility", "Intellect", "Cunning", "Willpower", "Presence"];
const STRAIN_THRESHOLD = 12;

const RIVAL = {
  characteristics: Object.fromEntries(CHARACTERISTICS.map((name) => [name, { value: 0 }])),
  skills: Object.fromEntries(
    Object.entries(SKILLS).flatMap(([type, skills]) =>
      Object.entries(skills).map(([name, characteristic]) => [name, { rank: 0, characteristic, type }]),
    ),
  ),
  stats: { wounds: { value: 0, max: 0 }, soak: { value: 0 }, defence: { melee: 0, ranged: 0 } },
};
const CHARACTER = { ...RIVAL, stats: { ...RIVAL.stats, strain: { value: 0, max: STRAIN_THRESHOLD } } };

function install(client: Client): void {
  const { CONFIG, classes, game, Hooks } = client;
  installDice(client);
  const listed = (names: string[]): Data =>
    Object.fromEntries(names.map((name) => [name, { value: name, label: name }]));
  Object.assign(CONFIG, {
    FFG: { skills: listed(Object.keys(RIVAL.skills).sort()), characteristics: listed(CHARACTERISTICS) },
  });
  translate(client, {
    ...{
      "SWFFG.Soak": "Soak",
      "SWFFG.Defense": "Defense",
      "SWFFG.DefenseMeleeLabel": "Melee Defense",
      "SWFFG.DefenseRangedLabel": "Ranged Defense",
    },
    ...{ "SWFFG.Status.Disoriented": "Disoriented", "SWFFG.Status.Immobilized": "Immobilized" },
  });
  Hooks.once("init", () =>
    game.settings.register("starwarsffg", "ApplyRemoveSetbackMods", { scope: "world", type: Boolean, default: false }),
  );

  CONFIG.Actor.documentClass = class ActorFFG extends classes.Actor {
    /** The system lists each skill's sources under its capitalised name, and throws where there is no such skill. */
    override prepareDerivedData(): void {
      for (const { key } of this.effects.contents.flatMap((effect) => effect._changes())) {
        const [, group, name = ""] = key.split(".");
        const listed = name.replace(/^./, (letter) => letter.toUpperCase());
        if (group === "skills" && !getProperty(this.system, `skills.${listed}`))
          throw new TypeError(`No skill ${listed}`);
      }
    }
  };
}

/** The sheet's Edit Mode: it switches effects off on this client alone, and sets a flag. Gives the way out of it. */
export async function beginEditMode(actor: ActorDocument): Promise<() => Promise<unknown>> {
  const flag = "flags.starwarsffg.config.enableEditMode";
  const suspended = actor.effects.filter(({ disabled }) => !disabled);
  for (const effect of suspended) effect.updateSource({ disabled: true });
  await actor.update({ [flag]: true });
  return () => {
    for (const effect of suspended) if (actor.effects.has(String(effect.id))) effect.updateSource({ disabled: false });
    return actor.update({ [flag]: false });
  };
}

function poolOf(actor: ActorDocument, name: string): Record<string, number> {
  const {
    rank,
    characteristic,
    boost = 0,
    setback = 0,
  } = getProperty<Record<string, number>>(actor.system, `skills.${name}`);
  const pair = [Number(rank), getProperty<number>(actor.system, `characteristics.${characteristic}.value`)];
  return { proficiency: Math.min(...pair), ability: Math.max(...pair) - Math.min(...pair), boost, setback };
}

async function rollSkill(actor: ActorDocument, name: string): Promise<unknown> {
  const { globals, game, classes } = actor.client;
  const Pool = globals.DicePoolFFG as new (dice: Data) => { renderDiceExpression(): string };
  const RollFFG = getProperty<typeof Roll>(game, "ffg.RollFFG");
  const roll = await new RollFFG(new Pool({ ...poolOf(actor, name), difficulty: 2 }).renderDiceExpression()).evaluate();
  const flavor = `${name}: ${getProperty<number>(roll, "ffg.success")} net successes`;
  return roll.toMessage({ speaker: classes.ChatMessage.getSpeaker({ actor }), flavor });
}

/** The sheet's button: a plain update, with no hook. */
const rest = (actor: ActorDocument): SheetButton => ({
  label: "Rest",
  run() {
    const wounds = Math.max(0, getProperty<number>(actor.system, "stats.wounds.value") - 1);
    return actor.update({
      system: { stats: { medical: { uses: 0 }, strain: { value: 0 }, wounds: { value: wounds } } },
    });
  },
});

const numbers = sheetNumbers({
  "Wound threshold": "stats.wounds.max",
  Strain: "stats.strain.value",
  "Strain threshold": "stats.strain.max",
  Brawn: "characteristics.Brawn.value",
  Willpower: "characteristics.Willpower.value",
});

/**
 * After starwarsffg 2.0.3. Its traps: wounds and strain count up, a rival has no strain, a roll's `total` is 0, each
 * world has its own skills, and a change to a skill that is not there throws.
 */
const starwarsffg: SystemModel = {
  id: "starwarsffg",
  title: "Star Wars FFG",
  version: "2.0.3",
  generations: [13],
  actorTypes: { character: CHARACTER, nemesis: CHARACTER, rival: RIVAL, vehicle: {} },
  itemTypes: { gear: { description: "", quantity: { value: 1 }, price: { value: 0 } }, talent: { description: "" } },
  statusEffects: ["Defeated", "Immobilized", "Staggered"].map((name) => ({
    id: `starwarsffg-${name.toLowerCase()}`,
    name,
    img: `systems/starwarsffg/images/status/${name.toLowerCase()}.svg`,
  })),
  install,
  character(stats, type) {
    if (type === "vehicle") return {};
    const dots = (score: number): number => Math.max(1, 2 + modifierOf(score));
    const ratings = [stats.stamina, dots(stats.dex), dots(stats.int), dots(stats.wis), stats.resolve, stats.composure];
    const rank = (bonus: number, rating: number): Data => ({ rank: Math.max(0, bonus - (rating - 2)) });
    return {
      system: {
        characteristics: Object.fromEntries(CHARACTERISTICS.map((name, index) => [name, { value: ratings[index] }])),
        skills: {
          Resilience: rank(stats.fortitude, stats.stamina),
          Coordination: rank(stats.reflex, dots(stats.dex)),
          Discipline: rank(stats.will, stats.resolve),
        },
        stats: { wounds: { max: stats.hp } },
      },
    };
  },
  sheet: {
    framework: "v1",
    className: "ActorSheetFFGV2",
    hitPoints: () => ({ label: "Wounds", path: "system.stats.wounds.value" }),
    stats: (actor) => [
      ...numbers(actor),
      ...[...SAVES, "Stealth"].map((label) => {
        const dice = Object.entries(poolOf(actor, label)).filter(([, count]) => count);
        return { label, value: dice.map(([kind, count]) => `${count} ${kind}`).join(", ") };
      }),
    ],
    inventory: (actor) =>
      actor.items
        .filter(({ type }) => type === "gear")
        .map((item) => ({ item, quantity: getProperty(item.system, "quantity.value") })),
    rests: (actor) => [rest(actor)],
    saves: (actor) => SAVES.map((label) => ({ label, run: () => rollSkill(actor, label) })),
  },
};

export default starwarsffg;
