import { expect } from "vitest";
import { type Expectations, moving } from "../contract/expectations";

const SAVES = ["fortitude", "reflex", "will"];
const ATTACKS = ["melee", "ranged"];
// Initiative is a Perception check, so it moves with Perception, once.
const PERCEPTION = ["perception", "initiative"];
const SKILLS = ["athletics", "acrobatics", "arcana", "medicine", "diplomacy"];
const CHECKS = [...SKILLS, ...PERCEPTION];
const ROLLS = [...SAVES, ...ATTACKS, ...CHECKS];
/** Frightened 2 and sickened 2 lower every check and DC, and AC is a DC. */
const everything = moving(-2, ...ROLLS, "ac", "spellDc");
const laden = moving(-5, "athletics", "acrobatics");

export default {
  profile: {
    ...{ con: 14, fortitude: 5, reflex: 3, will: 1, level: 3, poisonImmune: false },
    ...{ stamina: 4, resolve: 3, composure: 1 },
    game: { stacking: { addingTypes: [], penaltiesAdd: false }, others: [], conditions: expect.any(Object) },
  },
  pools: { hp: { value: 30, max: 30 }, temp: { value: 0 } },
  probes: {
    ...Object.fromEntries(SAVES.map((save) => [save, `saves.${save}.mod`])),
    ...Object.fromEntries(SKILLS.map((skill) => [skill, `skills.${skill}.mod`])),
    melee: "samples.melee.attack",
    ranged: "samples.ranged.attack",
    meleeDamage: "samples.melee.damage",
    rangedDamage: "samples.ranged.damage",
    spellDc: "samples.spellDc",
    perception: "perception.mod",
    initiative: "initiative.statistic.mod",
    ac: "armorClass.value",
    speed: "system.movement.speeds.land.value",
    encumberedAfter: "inventory.bulk.encumberedAfter",
    maxBulk: "inventory.bulk.max",
  },
  moves: {
    rolls: moving(-2, ...ROLLS),
    saves: moving(-2, ...SAVES),
    fortitude: { fortitude: -2 },
    reflex: { reflex: -2 },
    will: { will: -2 },
    attacks: moving(-2, ...ATTACKS),
    meleeAttacks: { melee: -2 },
    rangedAttacks: { ranged: -2 },
    weaponDamage: moving(-2, "meleeDamage", "rangedDamage"),
    meleeDamage: { meleeDamage: -2 },
    checks: moving(-2, ...CHECKS),
    strChecks: { athletics: -2 },
    dexChecks: { acrobatics: -2 },
    intChecks: { arcana: -2 },
    wisChecks: moving(-2, "medicine", ...PERCEPTION),
    chaChecks: { diplomacy: -2 },
    initiative: { initiative: -2 },
    ac: { ac: -2 },
    spellDc: { spellDc: -2 },
    speed: { speed: -10 },
    // Half of 25, rounded down, is 12.
    speedFactor: { speed: -13 },
    // Halves of 6 and 11, rounded down.
    carryFactor: { encumberedAfter: -3, maxBulk: -6 },
    boons: moving(2, ...ROLLS),
    banes: moving(-2, ...ROLLS),
  },
  conditions: {
    shaken: { moves: moving(-2, ...ROLLS) },
    frightened: { ids: ["frightened"], moves: everything },
    panicked: { ids: ["frightened", "fleeing"], moves: everything },
    sickened: { ids: ["sickened"], moves: everything },
    fatigued: { ids: ["fatigued"], moves: moving(-1, ...SAVES, "ac") },
    exhausted: {
      moves: {
        ...moving(-3, "ac", ...ATTACKS, "meleeDamage", "reflex", "initiative", "athletics", "acrobatics"),
        speed: -13,
      },
    },
    flatFooted: { ids: ["off-guard"], moves: { ac: -2 } },
    // It makes a creature clumsy 1.
    encumbered: {
      ids: ["encumbered", "clumsy"],
      moves: { ...moving(-1, "reflex", "ac", "acrobatics", "ranged"), speed: -10 },
    },
    overburdened: { moves: { ...laden, speed: 5 - 25 } },
    nauseated: { ids: ["slowed"] },
    staggered: { ids: ["slowed"] },
    // These two make a creature off-guard, whose penalty is of another type and so adds.
    confused: { ids: ["confused", "off-guard"], moves: { ac: -2 } },
    unconscious: { ids: ["unconscious", "off-guard"], moves: { ...moving(-4, "reflex", ...PERCEPTION), ac: -6 } },
    stunned: { ids: ["stunned"] },
    dead: { ids: ["dead"] },
  },
  hasCondition: (actor, id) => (id === "dead" ? actor.statuses.has(id) : actor.hasCondition(id)),
  setCondition: (actor, id) => actor.increaseCondition(id, { value: 2 }),
  offers: true,
  npcType: "npc",
  unsupportedType: "loot",
  poisonImmunity: true,
  use: (item) => item.consume(),
  rests: [
    {
      take: (actors) => actors.client.game.pf2e.actions.restForTheNight({ actors }),
      reports: { kind: "long", seconds: 28_800 },
    },
  ],
  saveMethod: "saves.fortitude.roll",
  renamed: {
    profile: { path: "system.abilities.con.mod", loses: ["con", "stamina"] },
    pools: { path: "system.attributes.hp.temp", loses: "temp" },
  },
} satisfies Expectations;
