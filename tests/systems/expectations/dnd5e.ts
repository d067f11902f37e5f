import { expect } from "vitest";
import { worth } from "../../../sandbox/systems/dnd5e/data";
import { FIVE, SIX } from "../../../sandbox/systems/dnd5e/releases";
import { type Expectations, moving } from "../contract/expectations";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const releaseOf = (actor: any) => (actor.client.system.version.startsWith("6") ? SIX : FIVE);
const formula = (kind: string, roll: "attack" | "damage") => (actor: any) =>
  worth(actor, releaseOf(actor).attackBonus(kind, roll));
const check = (ability: string) => (actor: any) =>
  worth(actor, `abilities.${ability}.mod`, releaseOf(actor).checkTotal(ability));

const SAVES = ["conSave", "dexSave", "wisSave", "chaSave"];
const MELEE = ["melee", "meleeSpell"];
const RANGED = ["ranged", "rangedSpell"];
const ATTACKS = [...MELEE, ...RANGED];
const STR = ["str", "athletics"];
// Initiative is a Dexterity check, so it moves with them, once.
const DEX = ["dex", "stealth", "initiative"];
const CHECKS = [...STR, ...DEX, "con", "int", "wis", "perception", "cha"];
const ROLLS = [...SAVES, ...ATTACKS, ...CHECKS];
const weary = (by: number) => moving(by, "ac", ...ATTACKS, "meleeDamage", "dexSave", ...STR, ...DEX);

export default {
  profile: {
    ...{ con: 14, fortitude: 5, reflex: 3, will: 1, level: 3, poisonImmune: false },
    ...{ stamina: 4, resolve: 3, composure: 1 },
    game: expect.objectContaining({ others: [] }),
  },
  pools: { hp: { value: 30, max: 30 }, temp: { value: 0 } },
  probes: {
    ...Object.fromEntries(SAVES.map((save) => [save, `system.abilities.${save.slice(0, 3)}.save.value`])),
    ...Object.fromEntries(ABILITIES.map((ability) => [ability, check(ability)])),
    melee: formula("mwak", "attack"),
    meleeSpell: formula("msak", "attack"),
    ranged: formula("rwak", "attack"),
    rangedSpell: formula("rsak", "attack"),
    meleeDamage: formula("mwak", "damage"),
    rangedDamage: formula("rwak", "damage"),
    athletics: "system.skills.ath.total",
    stealth: "system.skills.ste.total",
    perception: "system.skills.prc.total",
    initiative: "system.attributes.init.total",
    ac: "system.attributes.ac.value",
    spellDc: "system.abilities.wis.dc",
    conScore: "system.abilities.con.value",
    speed: (actor) => worth(actor, releaseOf(actor).speed("walk")),
    capacity: "system.attributes.encumbrance.max",
  },
  moves: {
    rolls: moving(-2, ...ROLLS),
    saves: moving(-2, ...SAVES),
    fortitude: { conSave: -2 },
    reflex: { dexSave: -2 },
    will: { wisSave: -2 },
    attacks: moving(-2, ...ATTACKS),
    meleeAttacks: moving(-2, ...MELEE),
    rangedAttacks: moving(-2, ...RANGED),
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
    ac: { ac: -2 },
    spellDc: { spellDc: -2 },
    con: { conScore: -4, con: -2, conSave: -2 },
    speed: { speed: -10 },
    speedFactor: { speed: -15 },
    carryFactor: { capacity: -90 },
    boons: moving(2, ...ROLLS),
    banes: moving(-2, ...ROLLS),
  },
  conditions: {
    shaken: { moves: moving(-2, ...ROLLS) },
    frightened: { ids: ["frightened"] },
    panicked: { ids: ["frightened"], moves: moving(-2, ...SAVES, ...CHECKS) },
    sickened: { moves: moving(-2, ...ROLLS, "meleeDamage", "rangedDamage") },
    fatigued: { moves: weary(-1) },
    exhausted: { moves: { ...weary(-3), speed: -15 } },
    flatFooted: { moves: { ac: -2 } },
    encumbered: { ids: ["encumbered"], moves: { ...moving(-5, ...STR, ...DEX), speed: -10 } },
    overburdened: { ids: ["exceedingCarryingCapacity"], moves: { ...moving(-5, ...STR, ...DEX), speed: -25 } },
    stunned: { ids: ["stunned", "incapacitated"] },
    nauseated: { ids: ["incapacitated"] },
    incapacitated: { ids: ["incapacitated"] },
    unconscious: { ids: ["unconscious", "incapacitated"], moves: { speed: -30 } },
    dead: { ids: ["dead"] },
  },
  hasCondition: (actor, id) => actor.statuses.has(id),
  offers: true,
  npcType: "npc",
  unsupportedType: "group",
  poisonImmunity: true,
  use: (item) => item.use(),
  rests: [
    { take: (actor) => actor.shortRest(), reports: { kind: "short", seconds: 3600, newDay: false, clockMoved: false } },
    {
      take: (actor) => actor.longRest(),
      reports: { kind: "long", seconds: 28_800, newDay: true, clockMoved: false, restores: ["hp", "temp"] },
    },
  ],
  saveMethod: "rollSavingThrow",
  renamed: {
    profile: { path: "system.abilities.wis.save", loses: ["will"] },
    pools: { path: "system.attributes.hp.value", loses: "hp" },
    modifiers: { path: "system.attributes.ac.bonus", loses: "ac" },
  },
} satisfies Expectations;
