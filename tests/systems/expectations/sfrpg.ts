import { expect } from "vitest";
import { allModifiers, bonusTo } from "../../../sandbox/systems/sfrpg/data";
import { type Expectations, moving } from "../contract/expectations";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const rolled =
  (...types: string[]) =>
  (actor: any) =>
    bonusTo(allModifiers(actor), ...types);

const SAVES = ["fort", "reflex", "will"];
const ATTACKS = ["melee", "ranged"];
const AC = ["eac", "kac"];
const STR = ["str", "athletics"];
const DEX = ["dex", "acrobatics"];
const CHECKS = [...STR, ...DEX, "con", "int", "wis", "perception", "cha"];
const ROLLS = [...SAVES, ...ATTACKS, ...CHECKS, "initiative"];
const afraid = moving(-2, ...SAVES, ...ATTACKS, ...CHECKS);
const weary = (by: number) => moving(by, ...AC, ...ATTACKS, "meleeDamage", "reflex", "initiative", ...STR, ...DEX);

export default {
  profile: {
    ...{ con: 14, fortitude: 5, reflex: 3, will: 1, level: 3, poisonImmune: false },
    ...{ stamina: 4, resolve: 3, composure: 1 },
    game: expect.objectContaining({ others: [], scores: { reflex: 14, will: 12 }, vulnerability: 1.5 }),
  },
  pools: { hp: { value: 30, max: 30 }, temp: { value: 0 }, stamina: { value: 18, max: 18 } },
  probes: {
    ...Object.fromEntries(SAVES.map((save) => [save, `system.attributes.${save}.bonus`])),
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, `system.abilities.${ability}.abilityCheckBonus`])),
    melee: rolled("all-attacks", "melee-attacks"),
    ranged: rolled("all-attacks", "ranged-attacks"),
    meleeDamage: rolled("all-damage", "melee-damage"),
    rangedDamage: rolled("all-damage", "ranged-damage"),
    spellDc: rolled("spell-save-dc"),
    athletics: "system.skills.ath.mod",
    acrobatics: "system.skills.acr.mod",
    perception: "system.skills.per.mod",
    initiative: "system.attributes.init.total",
    eac: "system.attributes.eac.value",
    kac: "system.attributes.kac.value",
    conScore: "system.abilities.con.value",
    speed: "system.attributes.speed.land.value",
    bulk: "system.attributes.encumbrance.max",
  },
  moves: {
    rolls: moving(-2, ...ROLLS),
    saves: moving(-2, ...SAVES),
    fortitude: { fort: -2 },
    reflex: { reflex: -2 },
    will: { will: -2 },
    attacks: moving(-2, ...ATTACKS),
    meleeAttacks: { melee: -2 },
    rangedAttacks: { ranged: -2 },
    weaponDamage: moving(-2, "meleeDamage", "rangedDamage"),
    meleeDamage: { meleeDamage: -2 },
    checks: moving(-2, ...CHECKS),
    strChecks: moving(-2, ...STR),
    dexChecks: moving(-2, ...DEX),
    conChecks: { con: -2 },
    intChecks: { int: -2 },
    wisChecks: moving(-2, "wis", "perception"),
    chaChecks: { cha: -2 },
    initiative: { initiative: -2 },
    ac: moving(-2, ...AC),
    spellDc: { spellDc: -2 },
    con: { conScore: -4, con: -2, fort: -2 },
    speed: { speed: -10 },
    speedFactor: { speed: -15 },
    carryFactor: { bulk: -6 },
    boons: moving(2, ...ROLLS),
    banes: moving(-2, ...ROLLS),
  },
  offers: true,
  conditions: {
    shaken: { ids: ["shaken"], moves: afraid },
    frightened: { ids: ["frightened"], moves: afraid },
    panicked: { ids: ["panicked"], moves: moving(-2, ...SAVES, ...CHECKS) },
    sickened: { ids: ["sickened"], moves: { ...afraid, meleeDamage: -2, rangedDamage: -2 } },
    fatigued: { ids: ["fatigued"], moves: weary(-1) },
    exhausted: { ids: ["exhausted"], moves: { ...weary(-3), speed: -15 } },
    flatFooted: { ids: ["flat-footed"], moves: moving(-2, ...AC) },
    encumbered: { ids: ["encumbered"], moves: { ...moving(-5, ...STR, ...DEX), speed: -10 } },
    overburdened: { ids: ["overburdened"], moves: { ...moving(-5, ...STR, ...DEX), speed: 5 - 30 } },
    // The system makes a stunned character flat-footed.
    stunned: { ids: ["stunned", "flat-footed"], moves: moving(-2, ...AC) },
    incapacitated: { ids: ["helpless"] },
    ...Object.fromEntries(
      ["nauseated", "staggered", "confused", "helpless", "unconscious", "dead"].map((id) => [id, { ids: [id] }]),
    ),
  },
  hasCondition: (actor, id) => actor.hasCondition(id),
  setCondition: (actor, id) => actor.setCondition(id, true),
  npcType: "npc2",
  unsupportedType: "vehicle",
  poisonImmunity: true,
  use: (item) => item.useItem(),
  rests: [
    { take: (actor) => actor.shortRest(), reports: { kind: "short", seconds: 600 } },
    { take: (actor) => actor.longRest(), reports: { kind: "long", seconds: 28_800 } },
  ],
  saveMethod: "rollSave",
  renamed: {
    profile: { path: "system.attributes.will.bonus", loses: ["will"] },
    pools: { path: "system.attributes.sp", loses: "stamina" },
    modifiers: { path: "system.modifiers", loses: "will" },
  },
} satisfies Expectations;
