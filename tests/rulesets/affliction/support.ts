import { Character, drug } from "../../support/character";

export const staged = (rules: object, more: object = {}) =>
  drug({ name: "Test", ruleset: "affliction", rules: { dc: 14, ...rules }, ...more });

/** Stages of ten minutes, each with these conditions. */
export const stages = (...each: string[][]) =>
  each.map((conditions) => ({ duration: "10 minutes", effect: { conditions } }));

export const THREE = stages(["clumsy 1"], ["clumsy 2"], ["clumsy 3"]);

/** Makes no addiction saves. */
export const unhooked = (options = {}) => new Character({ addictive: false, ...options });

export const statusOf = (character: Character) => character.status.drugs.test;

/** Against DC 14 with no bonus, by the die alone. */
export const [CRITICAL_FAILURE, FAILURE, SUCCESS, CRITICAL_SUCCESS] = [2, 12, 19, 20];
