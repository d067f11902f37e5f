import type { Data } from "../../server/types";
import { SKILLS } from "./config";
import { byAbility } from "../parts/sheet-numbers";

export const ATTACKS = ["mwak", "rwak", "msak", "rsak"];

/** Where one major release keeps a creature's data. Paths are below `system`, and bonuses and speeds are formulas. */
export interface Release {
  major: 5 | 6;
  /** `level` is left to the actor type. It is stored here, where the system adds it up from class items. */
  creature: Data;
  abilityBonus(ability: string, roll: "check" | "save"): string;
  globalBonus(roll: "check" | "save" | "skill"): string;
  attackBonus(kind: string, roll: "attack" | "damage"): string;
  skillBonus(skill: string): string;
  initiativeBonus: string;
  speed(kind: string): string;
  /** The derived sum of an ability's bonuses to checks. */
  checkTotal(ability: string): string;
  /** The update that fixes AC at a number, whatever the bonuses. */
  fixArmorClass(value: number): Data;
}

const HP = { value: 0, max: 0, temp: null, tempmax: 0 };
const SPEEDS = { walk: "30", fly: "", swim: "", climb: "", burrow: "" };
const SHARED = {
  traits: { ci: { value: [] }, di: { value: [] }, dr: { value: [] }, dv: { value: [] }, dm: { amount: {} } },
};
const SENSES = { ranges: { blindsight: null, darkvision: null, tremorsense: null, truesight: null }, units: "ft" };
const bySkill = (make: () => Data): Data =>
  Object.fromEntries(Object.entries(SKILLS).map(([key, { ability }]) => [key, { ability, ...make() }]));
const rollMode = (): Data => ({ roll: { mode: 0 } });
const byAttack = (make: () => Data): Data => Object.fromEntries(ATTACKS.map((kind) => [kind, make()]));

export const FIVE: Release = {
  major: 5,
  creature: {
    ...SHARED,
    abilities: byAbility(() => ({
      value: 10,
      proficient: 0,
      bonuses: { check: "", save: "" },
      check: rollMode(),
      save: rollMode(),
    })),
    skills: bySkill(() => ({ bonuses: { check: "" }, ...rollMode() })),
    attributes: {
      hp: HP,
      ac: { calc: "default", flat: null },
      init: { ability: "", bonus: "", ...rollMode() },
      death: { bonuses: { save: "" }, ...rollMode() },
      concentration: { bonuses: { save: "" }, ...rollMode() },
      exhaustion: 0,
      senses: SENSES,
      movement: { ...SPEEDS, bonus: "", units: "ft" },
    },
    bonuses: {
      ...byAttack(() => ({ attack: "", damage: "" })),
      abilities: { check: "", save: "", skill: "" },
      spell: { dc: "" },
    },
  },
  abilityBonus: (ability, roll) => `abilities.${ability}.bonuses.${roll}`,
  globalBonus: (roll) => `bonuses.abilities.${roll}`,
  attackBonus: (kind, roll) => `bonuses.${kind}.${roll}`,
  skillBonus: (skill) => `skills.${skill}.bonuses.check`,
  initiativeBonus: "attributes.init.bonus",
  speed: (kind) => `attributes.movement.${kind}`,
  checkTotal: (ability) => `abilities.${ability}.checkBonus`,
  fixArmorClass: (flat) => ({ "system.attributes.ac": { calc: "flat", flat } }),
};

const rollConfig = (): Data => ({ roll: { bonus: "", mode: 0 } });

export const SIX: Release = {
  major: 6,
  creature: {
    ...SHARED,
    abilities: byAbility(() => ({ value: 10, proficient: 0, check: rollConfig(), save: rollConfig() })),
    skills: bySkill(rollConfig),
    attributes: {
      hp: HP,
      ac: { calcs: ["unarmored", "armored"], flat: null, override: null },
      init: { ability: "", ...rollConfig() },
      death: rollConfig(),
      concentration: rollConfig(),
      exhaustion: 0,
      senses: SENSES,
      movement: { speeds: SPEEDS, bonus: "", units: "ft" },
    },
    bonuses: { spell: { dc: "" } },
    // Its fields are optional: the schema has them, and a new actor's data does not.
    rolls: {},
  },
  abilityBonus: (ability, roll) => `abilities.${ability}.${roll}.roll.bonus`,
  globalBonus: (roll) => `rolls.ability.${roll}.bonus`,
  attackBonus: (kind, roll) => `rolls.${roll}.${kind}.bonus`,
  skillBonus: (skill) => `skills.${skill}.roll.bonus`,
  initiativeBonus: "attributes.init.roll.bonus",
  speed: (kind) => `attributes.movement.speeds.${kind}`,
  checkTotal: (ability) => `abilities.${ability}.check.bonus`,
  fixArmorClass: (override) => ({ "system.attributes.ac.override": override }),
};

const OPTIONAL_FIELD = /^rolls\.(ability\.(check|save|skill|tool)|attack(\.[mr][ws]ak)?|damage\.[mr][ws]ak)\.bonus$/;

/** Whether the release has a formula field at this path that may hold nothing. */
export const isOptionalField = (path: string, major: number): boolean =>
  /^traits\.dm\.amount\.\w+$/.test(path) || (major === 6 && OPTIONAL_FIELD.test(path));
