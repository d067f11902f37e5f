import { setProperty } from "../../server/objects";
import type { Data } from "../../server/types";
import { worth } from "./data";
import { STATUS_EFFECTS } from "./effects";
import { install } from "./install";
import type { Release } from "./releases";
import { initiateRest } from "./rests";
import type { SystemModel } from "../model";
import { ABILITIES, type Ability, modifierOf, sheetNumbers } from "../parts/sheet-numbers";

const DESCRIBED = { description: { value: "" }, identifier: "" };
const PHYSICAL = {
  ...DESCRIBED,
  quantity: 1,
  price: { value: 0, denomination: "gp" },
  type: { value: "" },
  identified: true,
  unidentified: { name: "" },
};
const USABLE = { uses: { max: "", spent: 0, autoDestroy: false }, activities: {} };
const SAVES = { con: "Constitution", dex: "Dexterity", wis: "Wisdom" };

const numbers = (release: Release): SystemModel["sheet"]["stats"] =>
  sheetNumbers({
    "Temp HP": "attributes.hp.temp",
    AC: "attributes.ac.value",
    Speed: release.speed("walk"),
    Initiative: "+attributes.init.total",
    CON: "abilities.con.value",
    "CON save": "+abilities.con.save.value",
    "DEX save": "+abilities.dex.save.value",
    "WIS save": "+abilities.wis.save.value",
    Athletics: "+skills.ath.total",
    Stealth: "+skills.ste.total",
    Perception: "+skills.prc.total",
  });

type Methods = Record<"use" | "rollSavingThrow", (config?: Data) => Promise<unknown>>;

/** One major release of dnd5e. Its traps: formula fields, check bonuses that reach initiative, cloned items, group rests. */
export const dnd5eModel = (release: Release, published: Pick<SystemModel, "version" | "generations">): SystemModel => ({
  id: "dnd5e",
  title: "Dungeons & Dragons Fifth Edition",
  ...published,
  roundTime: 6,
  actorTypes: {
    character: { ...release.creature, details: { level: 3 } },
    npc: { ...release.creature, details: { cr: 0.5 } },
    group: { members: [] },
  },
  itemTypes: {
    consumable: { ...PHYSICAL, ...USABLE },
    loot: PHYSICAL,
    weapon: { ...PHYSICAL, type: { value: "simpleM" }, damage: { base: { number: null, denomination: null } } },
    feat: { ...DESCRIBED, ...USABLE },
    spell: { ...DESCRIBED, ...USABLE },
  },
  statusEffects: STATUS_EFFECTS,
  install: (client) => install(client, release),
  character(stats, type) {
    if (type === "group") return {};
    const totals: Partial<Record<Ability, number>> = { con: stats.fortitude, dex: stats.reflex, wis: stats.will };
    const traits = { di: { value: stats.poisonImmune ? ["poison"] : [] } };
    const system = { attributes: { hp: { value: stats.hp, max: stats.hp } }, traits };
    for (const ability of ABILITIES) {
      const modifier = modifierOf(stats[ability]);
      setProperty(system, `abilities.${ability}.value`, stats[ability]);
      setProperty(
        system,
        release.abilityBonus(ability, "save"),
        String((totals[ability] ?? modifier) - modifier || ""),
      );
    }
    return { system };
  },
  sheet: {
    framework: "v2",
    className: "CharacterActorSheet",
    hitPoints: () => ({ path: "system.attributes.hp.value" }),
    stats(actor) {
      if (actor.type === "group") return [];
      const attack = worth(actor, release.attackBonus("mwak", "attack"));
      return [
        ...numbers(release)(actor).filter(({ value }) => value !== null),
        { label: "Attack bonus", value: attack < 0 ? attack : `+${attack}` },
      ];
    },
    inventory: (actor) =>
      actor.items
        .filter(({ type }) => type !== "feat")
        .map((item) => ({
          item,
          quantity: Number(item.system.quantity),
          use: () => (item as unknown as Methods).use(),
        })),
    rests: (actor) => [
      { label: "Short rest", run: () => initiateRest(actor, { type: "short" }) },
      { label: "Long rest", run: () => initiateRest(actor, { type: "long" }) },
    ],
    saves: (actor) =>
      Object.entries(SAVES).map(([ability, label]) => ({
        label,
        run: () => (actor as unknown as Methods).rollSavingThrow({ ability }),
      })),
  },
});
