import { CONDITION_NUMBERS } from "../../engine/effects/conditions";
import { goldCoins } from "../coins";
import { ABILITY_MODIFIERS } from "../d20";
import { defineAdapter } from "../define";
import { call, listAt, on, read, required, systemSetting } from "../host";
import { pool } from "../pools";
import type { Listener } from "../table";
import { CARRIER, effects } from "./effects";
import { ITEM, use } from "./item";
import { rest, restSeconds } from "./rests";
import { SHOWN, STATS } from "./stats";
import { formOf, transformation } from "./transformation";

const ABILITY = { fortitude: "con", reflex: "dex", will: "wis" } as const;

/** The system slows a laden character itself, and leaves their checks alone. */
const ladenChecks = CONDITION_NUMBERS.overburdened;

/** A roll knows that it failed only where it was given a DC. */
const skill: Listener = (events) =>
  on("dnd5e.rollSkill", (rolls: unknown, { subject }: { subject: Actor }) => {
    if (read(rolls, "0.isFailure")) events.skillFailed(subject);
  });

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
  item: ITEM,
  formOf,

  carrier: CARRIER,
  stats: STATS,
  // Initiative is a Dexterity check here.
  overlaps: { checks: ["initiative"], dexChecks: ["initiative"] },
  shown: SHOWN,
  conditions: {
    shaken: { immunity: "frightened" },
    fatigued: { immunity: "exhaustion" },
    exhausted: { immunity: "exhaustion" },
    frightened: { id: "frightened" },
    panicked: { id: "frightened" },
    encumbered: { id: "encumbered", standIn: ladenChecks },
    overburdened: { id: "exceedingCarryingCapacity" },
    stunned: { id: ["stunned", "incapacitated"] },
    incapacitated: { id: "incapacitated" },
    unconscious: { id: ["unconscious", "incapacitated"] },
    dead: { id: "dead" },
  },
  immune: (actor, id) => listAt(actor, "system.traits.ci.value").includes(id),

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
  // Any fall in HP or temporary HP would otherwise ask for a concentration save.
  notDamage: () => ({ dnd5e: { concentrationCheck: false } }),

  async save(actor, save) {
    const rolls = await call(actor, "rollSavingThrow", { ability: ABILITY[save] });
    return rolls && read(rolls, "0.total");
  },
  restSeconds,
  hasCalendar: () => !!read(systemSetting("calendarConfig"), "enabled"),
  listeners: { use, rest, skill, effects, transformation },
});
