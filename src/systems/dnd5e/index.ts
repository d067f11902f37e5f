import { CONDITION_NUMBERS } from "../../engine/effects/conditions";
import { EFFECT_CARRIER } from "../carriers";
import { goldCoins } from "../coins";
import { ABILITY_MODIFIERS, consumable } from "../d20";
import { defineAdapter } from "../define";
import { call, read, required, systemSetting } from "../host";
import { pool } from "../pools";
import { skill, use } from "./hooks";
import { rest, restSeconds } from "./rests";
import { SHOWN, STATS } from "./stats";

const ABILITY = { fortitude: "con", reflex: "dex", will: "wis" } as const;
const ACTIVITY = "comedownTakeDose";

/** The system slows a laden character itself, and leaves their checks alone. */
const ladenChecks = CONDITION_NUMBERS.overburdened;

export const dnd5e = defineAdapter({
  ids: ["dnd5e"],
  title: "Dungeons & Dragons Fifth Edition",
  version: "5.3.3, 6.0",
  generations: [13, 14],
  experimental: false,
  defaultRuleset: "severity",
  coins: goldCoins(),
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
  stats: STATS,
  // Initiative is a Dexterity check here.
  overlaps: { checks: ["initiative"], dexChecks: ["initiative"] },
  shown: SHOWN,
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
