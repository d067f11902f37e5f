// Ability damage as text: "1d4 Dex damage", "1 Int and Wis drain", "2 points of ability damage to Strength".
import type { Ability, AbilityDamage } from "../../engine/effects/effect-schema";
import { ABILITY_NAMES } from "../vocabulary";

const abilityOf = (name: string): Ability | undefined =>
  (Object.keys(ABILITY_NAMES) as Ability[]).find((id) =>
    [id, ABILITY_NAMES[id].toLowerCase()].includes(name.toLowerCase()),
  );

/** The same amount to each ability named, if all the names are abilities. */
export function abilityDamage(dice: string, names: string, kind: string): AbilityDamage[] | undefined {
  const abilities = names.split(/,? and |, /i).map(abilityOf);
  if (!abilities.every((ability) => ability !== undefined)) return undefined;
  return abilities.map((ability) => ({ ability, dice, ...(/drain/i.test(kind) && { drain: true }) }));
}

export const printAbilityDamage = ({ ability, dice, drain }: AbilityDamage): string =>
  `${dice} ${ABILITY_NAMES[ability]} ${drain ? "drain" : "damage"}`;
