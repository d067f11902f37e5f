import { attackOf } from "../../../sandbox/systems/ose";
import { type Expectations, moving } from "../contract/expectations";

const SAVES = ["death", "wand", "paralysis", "breath", "spell"];
/** Under ascending and descending AC. */
const MELEE = ["meleeUp", "meleeDown"];
const MISSILE = ["missileUp", "missileDown"];
const ATTACKS = [...MELEE, ...MISSILE];

// A save is a number to roll and descending AC one to hit, so a penalty raises them.
const saves = (by: number, names = SAVES) => moving(-by, ...names);
const armour = (by: number) => ({ aac: by, ac: -by });
const rolls = (by: number) => ({ ...saves(by), ...moving(by, ...ATTACKS) });
const weary = (by: number) => ({
  ...armour(by),
  ...moving(by, ...ATTACKS, "meleeDamage"),
  ...saves(by, ["paralysis", "breath"]),
});

export default {
  // CON 14 is +1 here, and WIS 12 is nothing.
  profile: {
    ...{ con: 14, conModifier: 1, fortitude: 5, reflex: 3, will: 1, level: 3 },
    ...{ stamina: 3, resolve: 2, composure: 1 },
    saveTargets: { fortitude: 11, reflex: 13, will: 15 },
  },
  pools: { hp: { value: 30, max: 30 } },
  probes: {
    ...Object.fromEntries(SAVES.map((save) => [save, `system.saves.${save}.value`])),
    meleeUp: (actor) => attackOf(actor, "melee").ascending!,
    meleeDown: (actor) => attackOf(actor, "melee").descending!,
    missileUp: (actor) => attackOf(actor, "missile").ascending!,
    missileDown: (actor) => attackOf(actor, "missile").descending!,
    meleeDamage: (actor) => attackOf(actor, "melee").damage!,
    ac: "system.ac.value",
    aac: "system.aac.value",
    conScore: "system.scores.con.value",
    initiative: "system.initiative.mod",
    speed: "system.movement.encounter",
  },
  // Initiative is rolled by group unless the world says otherwise, and ability checks have no modifier.
  moves: {
    rolls: rolls(-2),
    saves: saves(-2),
    fortitude: saves(-2, ["death"]),
    reflex: saves(-2, ["paralysis", "breath"]),
    will: saves(-2, ["wand"]),
    attacks: moving(-2, ...ATTACKS),
    meleeAttacks: moving(-2, ...MELEE),
    rangedAttacks: moving(-2, ...MISSILE),
    weaponDamage: { meleeDamage: -2 },
    meleeDamage: { meleeDamage: -2 },
    ac: armour(-2),
    con: { conScore: -4 },
    speed: { speed: -10 },
    speedFactor: { speed: -20 },
    boons: rolls(2),
    banes: rolls(-2),
  },
  conditions: {
    shaken: { moves: rolls(-2) },
    frightened: { ids: ["fear"], moves: rolls(-2) },
    panicked: { ids: ["fear"], moves: saves(-2) },
    sickened: { moves: { ...rolls(-2), meleeDamage: -2 } },
    fatigued: { moves: weary(-1) },
    exhausted: { moves: { ...weary(-3), speed: -20 } },
    flatFooted: { moves: armour(-2) },
    encumbered: { moves: { speed: -10 } },
    overburdened: { moves: { speed: 5 - 40 } },
    stunned: { ids: ["stun"] },
    unconscious: { ids: ["unconscious"] },
    dead: { ids: ["dead"] },
  },
  hasCondition: (actor, id) => actor.statuses.has(id),
  npcType: "monster",
  poisonImmunity: false,
  rests: [],
  renamed: {
    profile: { path: "system.details.level", loses: ["level"] },
    pools: { path: "system.hp.value", loses: "hp" },
    modifiers: { path: "system.saves.wand.value", loses: "will" },
  },
} satisfies Expectations;
