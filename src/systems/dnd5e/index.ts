import { CONDITION_NUMBERS } from "../../engine/effects/conditions";
import { add, EFFECT_CARRIER, multiply } from "../carriers";
import { ABILITY_MODIFIERS, consumable } from "../d20";
import { defineAdapter } from "../define";
import { call, read, required, systemSetting } from "../host";
import { pool } from "../pools";
import { abilityChecks } from "../table";
import { rest, restSeconds, skill, use } from "./hooks";

const ABILITY = { fortitude: "con", reflex: "dex", will: "wis" } as const;
const MOVEMENT = ["walk", "fly", "swim", "climb", "burrow"];
const METRES_PER_FOOT = 0.3;
const ACTIVITY = "comedownTakeDose";

/** The system slows a laden character itself, and leaves their checks alone. */
const ladenChecks = CONDITION_NUMBERS.overburdened;

export const dnd5e = defineAdapter({
  ids: ["dnd5e"],
  title: "Dungeons & Dragons Fifth Edition",
  version: "5.3.3",
  generations: [13, 14],
  experimental: false,
  defaultRuleset: "severity",
  actorTypes: ["character", "npc"],
  sheets: async () => (await import("./sheets")).SHEETS,
  item: consumable(({ id, price = 0 }) => ({
    price: { value: price, denomination: "gp" },
    type: { value: "potion" },
    ...(/^[\w-]+$/.test(id) && { identifier: id }),
    uses: { max: "1", spent: 0, autoDestroy: true },
    activities: {
      [ACTIVITY]: {
        _id: ACTIVITY,
        type: "utility",
        activation: { type: "action", value: 1 },
        consumption: { targets: [{ type: "itemUses", target: "", value: "1" }] },
      },
    },
  })),

  carrier: EFFECT_CARRIER,
  stats: {
    saves: add("bonuses.abilities.save"),
    fortitude: add("abilities.con.bonuses.save"),
    reflex: add("abilities.dex.bonuses.save"),
    will: add("abilities.wis.bonuses.save"),
    meleeAttacks: add("bonuses.mwak.attack", "bonuses.msak.attack"),
    rangedAttacks: add("bonuses.rwak.attack", "bonuses.rsak.attack"),
    weaponDamage: add("bonuses.mwak.damage", "bonuses.rwak.damage"),
    meleeDamage: add("bonuses.mwak.damage"),
    checks: add("bonuses.abilities.check"),
    ...abilityChecks((ability) => add(`abilities.${ability}.bonuses.check`)),
    initiative: add("attributes.init.bonus"),
    ac: add("attributes.ac.bonus"),
    spellDc: add("bonuses.spell.dc"),
    con: add("abilities.con.value"),
    speed(feet, actor) {
      const metric = read(actor, "system.attributes.movement.units") === "m";
      return add("attributes.movement.bonus")(metric ? Number((feet * METRES_PER_FOOT).toFixed(1)) : feet, actor);
    },
    speedFactor: multiply(...MOVEMENT.map((kind) => `attributes.movement.${kind}`)),
    carryFactor: multiply("attributes.encumbrance.multipliers.overall"),
  },
  // Initiative is a Dexterity check here.
  overlaps: { checks: ["initiative"], dexChecks: ["initiative"] },
  shown: {
    ...abilityChecks((ability) => `system.abilities.${ability}.checkBonus`),
    initiative: "system.attributes.init.total",
    ac: "system.attributes.ac.value",
    spellDc: "system.abilities.int.dc",
    speed: "system.attributes.movement.walk",
    speedFactor: "system.attributes.movement.walk",
    carryFactor: "system.attributes.encumbrance.max",
  },
  conditions: {
    frightened: { id: "frightened" },
    panicked: { id: "frightened" },
    encumbered: { id: "encumbered", standIn: ladenChecks },
    overburdened: { id: "exceedingCarryingCapacity" },
    stunned: { id: ["stunned", "incapacitated"] },
    incapacitated: { id: "incapacitated" },
    unconscious: { id: ["unconscious", "incapacitated"] },
    dead: { id: "dead" },
  },

  numbers: {
    con: "system.abilities.con.value",
    ...ABILITY_MODIFIERS,
    fortitude: "system.abilities.con.save.value",
    reflex: "system.abilities.dex.save.value",
    will: "system.abilities.wis.save.value",
    level: (actor) => read(actor, `system.details.${(actor.type as string) === "npc" ? "cr" : "level"}`),
  },
  poisonImmune: (actor) =>
    required<Set<string>>(actor, "system.traits.ci.value").has("poisoned") ||
    required<Set<string>>(actor, "system.traits.di.value").has("poison"),
  pools: {
    hp: pool("system.attributes.hp.value", "system.attributes.hp.effectiveMax"),
    temp: pool("system.attributes.hp.temp"),
  },

  async save(actor, save) {
    const rolls = await call(actor, "rollSavingThrow", { ability: ABILITY[save] });
    return rolls && read(rolls, "0.total");
  },
  restSeconds,
  hasCalendar: () => !!read(systemSetting("calendarConfig"), "enabled"),
  listeners: { use, rest, skill },
});
