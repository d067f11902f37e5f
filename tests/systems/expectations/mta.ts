import { type Expectations, moving } from "../contract/expectations";

const pool = (trait: string) => (actor: any) => actor.assembleDicePool({ traits: [`attributes_${trait}`] }).dicePool;

const POOLS = ["physical", "mental", "social"];
const afraid = moving(-2, ...POOLS);
const weary = (by: number) => moving(by, "physical", "defense", "initiative");

export default {
  // Dexterity 4 and Wits 3. A save is its two attributes, less the two dots that are average in each.
  profile: {
    ...{ dice: "pool", stamina: 4, resolve: 3, composure: 1 },
    ...{ con: 14, fortitude: 3, reflex: 3, will: 0, level: 1 },
    ratings: {
      ...{ stamina: ["ability.stamina"], resolve: ["ability.resolve"], composure: ["ability.composure"] },
      fortitude: ["ability.stamina", "ability.resolve"],
      reflex: ["ability.dexterity", "ability.wits"],
      will: ["ability.resolve", "ability.composure"],
    },
  },
  pools: { hp: { value: 30, max: 30 } },
  probes: {
    physical: pool("physical.strength"),
    mental: pool("mental.wits"),
    social: pool("social.presence"),
    initiative: "system.derivedTraits.initiativeMod.final",
    defense: "system.derivedTraits.defense.final",
    speed: "system.derivedTraits.speed.final",
  },
  moves: {
    rolls: moving(-2, ...POOLS, "initiative"),
    checks: moving(-2, ...POOLS),
    ...Object.fromEntries(["str", "dex", "con"].map((ability) => [`${ability}Checks`, { physical: -2 }])),
    intChecks: { mental: -2 },
    wisChecks: { mental: -2 },
    chaChecks: { social: -2 },
    initiative: { initiative: -2 },
    ac: { defense: -2 },
    // Speed is 12 yards.
    speed: { speed: -3 },
    speedFactor: { speed: -6 },
    boons: moving(1, ...POOLS, "initiative"),
    banes: moving(-1, ...POOLS, "initiative"),
  },
  conditions: {
    shaken: { moves: afraid },
    frightened: { moves: afraid },
    panicked: { moves: afraid },
    sickened: { moves: afraid },
    // Strength and Dexterity are both physical, and that pool falls once.
    fatigued: { moves: weary(-1) },
    exhausted: { moves: { ...weary(-3), speed: -6 } },
    flatFooted: { moves: { defense: -2 } },
    encumbered: { moves: { physical: -5, speed: -3 } },
    // From 12 yards to 2, the nearest to 5 feet.
    overburdened: { moves: { physical: -5, speed: 2 - 12 } },
  },
  npcType: "simple_antagonist",
  unsupportedType: "ephemeral",
  poisonImmunity: false,
  rests: [],
  renamed: {
    profile: { path: "system.attributes_social.composure.final", loses: ["composure", "will"] },
    pools: { path: "system.health.value", loses: "hp" },
    // Release 0.12.2 lacks it.
    modifiers: { path: "system.generalModifiers.allDicePools", loses: "checks" },
  },
} satisfies Expectations;
