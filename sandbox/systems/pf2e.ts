import { getProperty } from "../server/objects";
import type { SystemModel } from "./model";
import { invoke } from "./parts/methods";
import { byAbility, modifierOf } from "./parts/sheet-numbers";
import type { Condition } from "./pf2e/conditions";
import { install, tokenIcons } from "./pf2e/install";
import { PACKS } from "./pf2e/packs";

const CREATURE = {
  abilities: byAbility(() => ({ mod: 0 })),
  attributes: { hp: { value: 0, max: 0, temp: 0 }, immunities: [], resistances: [], weaknesses: [] },
  saves: { fortitude: { value: 0 }, reflex: { value: 0 }, will: { value: 0 } },
  movement: { speeds: { land: { base: 25 } } },
  details: { level: { value: 3 } },
};
const DESCRIBED = { description: { value: "" }, slug: null, rules: [], _migration: { version: null, previous: null } };
const PHYSICAL = {
  ...DESCRIBED,
  quantity: 1,
  price: { value: {} },
  identification: { status: "identified", unidentified: { name: "Unusual Liquid" } },
};
const SAVES = { Fortitude: "saves.fortitude", Reflex: "saves.reflex", Will: "saves.will" };
const BONUSES = {
  CON: "system.abilities.con",
  ...SAVES,
  Perception: "perception",
  Athletics: "skills.athletics",
  Acrobatics: "skills.acrobatics",
};
const NUMBERS = {
  "Temp HP": "system.attributes.hp.temp",
  AC: "armorClass.value",
  Speed: "system.movement.speeds.land.value",
};

/**
 * After pf2e 8. Its traps: Active Effects are refused, typed modifiers and those with one slug do not stack, `all`
 * lowers AC and DCs, a night's rest removes fatigued, conditions grant others, use fires no hook, and the World Clock
 * has its own midnight.
 */
const pf2e: SystemModel = {
  id: "pf2e",
  title: "Pathfinder Second Edition",
  version: "8",
  generations: [13, 14],
  roundTime: 6,
  actorTypes: { character: CREATURE, npc: CREATURE, loot: {} },
  itemTypes: {
    consumable: {
      ...PHYSICAL,
      category: "other",
      uses: { value: 1, max: 1, autoDestroy: true },
      damage: null,
      spell: null,
    },
    equipment: PHYSICAL,
    weapon: { ...PHYSICAL, range: null },
    spellcastingEntry: { ...DESCRIBED, ability: { value: "" } },
    effect: {
      ...DESCRIBED,
      duration: { value: -1, unit: "unlimited" },
      tokenIcon: { show: true },
      unidentified: false,
    },
    condition: { ...DESCRIBED, value: { isValued: false, value: null } },
  },
  packs: PACKS,
  install,
  character: (stats) => ({
    system: {
      abilities: byAbility((ability) => ({ mod: modifierOf(stats[ability]) })),
      attributes: {
        hp: { value: stats.hp, max: stats.hp },
        immunities: stats.poisonImmune ? [{ type: "poison" }] : [],
      },
      saves: { fortitude: { value: stats.fortitude }, reflex: { value: stats.reflex }, will: { value: stats.will } },
    },
  }),
  sheet: {
    framework: "v1",
    className: "CharacterSheetPF2e",
    hitPoints: () => ({ path: "system.attributes.hp.value" }),
    stats: (actor) => [
      ...Object.entries(NUMBERS).map(([label, path]) => ({ label, value: getProperty<number>(actor, path) })),
      ...Object.entries(BONUSES).map(([label, path]) => {
        const mod = getProperty<number>(actor, `${path}.mod`);
        return { label, value: mod < 0 ? mod : `+${mod}` };
      }),
      ...getProperty<Condition[]>(actor, "conditions")
        .filter(({ active, appliedBy }) => active && appliedBy)
        .map(({ name, value }) => ({ label: name, value: value ?? "Yes" })),
    ],
    inventory: (actor) =>
      actor.items
        .filter(({ system }) => "quantity" in system)
        .map((item) => ({
          item,
          quantity: Number(item.system.quantity),
          ...(item.type === "consumable" && { use: () => invoke(item, "consume") }),
        })),
    effectItems: (actor) => actor.items.filter(({ type }) => type === "effect" || type === "condition"),
    tokenIcons,
    rests: (actors) => [
      {
        label: "Rest for the Night",
        run: () => invoke(actors.client.game, "pf2e.actions.restForTheNight", { actors }),
      },
    ],
    saves: (actor) =>
      Object.entries(SAVES).map(([label, path]) => ({ label, run: () => invoke(actor, `${path}.roll`) })),
  },
};

export default pf2e;
