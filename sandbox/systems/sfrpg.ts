import type { SystemModel } from "./model";
import { byAbility, modifierOf, sheetNumbers } from "./parts/sheet-numbers";
import { STATUS_EFFECTS } from "./sfrpg/conditions";
import { allModifiers, bonusTo, CREATURE } from "./sfrpg/data";
import { install } from "./sfrpg/install";

const DESCRIBED = { description: { value: "" }, modifiers: [] };
const PHYSICAL = { ...DESCRIBED, quantity: 1, price: 0, identified: true };
const SAVES = { fort: "Fortitude", reflex: "Reflex", will: "Will" };
const STAMINA = 18;

const numbers = sheetNumbers({
  Stamina: "attributes.sp.value",
  "Temp HP": "attributes.hp.temp",
  KAC: "attributes.kac.value",
  Speed: "attributes.speed.land.value",
  Initiative: "+attributes.init.total",
  CON: "abilities.con.value",
  Fortitude: "+attributes.fort.bonus",
  Reflex: "+attributes.reflex.bonus",
  Will: "+attributes.will.bonus",
  Athletics: "+skills.ath.mod",
  Acrobatics: "+skills.acr.mod",
  Perception: "+skills.per.mod",
});

type Methods = Record<"useItem" | "rollSave" | "shortRest" | "longRest", (id?: string) => Promise<unknown>>;
const methods = (document: object): Methods => document as Methods;

/**
 * After sfrpg 0.30.0. Its traps: Active Effects change no total, modifiers start disabled, typed ones do not stack,
 * permanent effects go off when time moves, conditions have numbers of their own, and use fires no hook.
 */
const sfrpg: SystemModel = {
  id: "sfrpg",
  title: "Starfinder First Edition",
  version: "0.30.0",
  generations: [13],
  roundTime: 6,
  actorTypes: {
    character: {
      ...CREATURE,
      attributes: { ...CREATURE.attributes, sp: { value: STAMINA, max: STAMINA } },
      details: { level: { value: 3 } },
    },
    npc2: { ...CREATURE, details: { cr: 0.5 } },
    vehicle: {},
  },
  itemTypes: {
    consumable: {
      ...PHYSICAL,
      consumableType: "serum",
      actionType: "",
      damage: { parts: [] },
      uses: { value: 0, max: "", per: "", autoUse: true, autoDestroy: true },
    },
    goods: PHYSICAL,
    weapon: { ...PHYSICAL, actionType: "" },
    spell: { ...DESCRIBED, actionType: "", save: { type: "", dc: "" } },
    equipment: { ...PHYSICAL, equipped: false, armor: { speedAdjust: 0 } },
    effect: {
      ...DESCRIBED,
      type: "effect",
      slug: "",
      enabled: true,
      showOnToken: true,
      activeDuration: { activationTime: 0, unit: "permanent", value: "0" },
    },
  },
  statusEffects: STATUS_EFFECTS,
  install,
  character(stats, type) {
    if (type === "vehicle") return {};
    const isNpc = type === "npc2";
    const save = (total: number, score: number): object => ({ base: isNpc ? total : total - modifierOf(score) });
    return {
      system: {
        abilities: byAbility((ability) => ({ base: isNpc ? modifierOf(stats[ability]) : stats[ability] })),
        attributes: {
          hp: { value: stats.hp, max: stats.hp },
          fort: save(stats.fortitude, stats.con),
          reflex: save(stats.reflex, stats.dex),
          will: save(stats.will, stats.wis),
        },
        traits: { di: { custom: stats.poisonImmune ? "Disease; poison" : "" } },
      },
    };
  },
  sheet: {
    framework: "v1",
    className: "ActorSheetSFRPGCharacter",
    hitPoints: () => ({ path: "system.attributes.hp.value" }),
    stats(actor) {
      const attack = bonusTo(allModifiers(actor), "all-attacks", "melee-attacks");
      return [
        ...numbers(actor).filter(({ value }) => value !== null),
        { label: "Attack bonus", value: attack < 0 ? attack : `+${attack}` },
      ];
    },
    inventory: (actor) =>
      actor.items
        .filter(({ type }) => type !== "effect")
        .map((item) => ({
          item,
          quantity: Number(item.system.quantity),
          ...(item.type === "consumable" && { use: () => methods(item).useItem() }),
        })),
    effectItems: (actor) => actor.items.filter(({ type }) => type === "effect"),
    drawsOnToken: ({ system }) => !!system.showOnToken && !!system.enabled,
    rests: (actor) => [
      { label: "10-minute rest", run: () => methods(actor).shortRest() },
      { label: "Night's rest", run: () => methods(actor).longRest() },
    ],
    saves: (actor) => Object.entries(SAVES).map(([id, label]) => ({ label, run: () => methods(actor).rollSave(id) })),
    acceptsDrop: (_actor, { type }) => type in sfrpg.itemTypes,
  },
};

export default sfrpg;
