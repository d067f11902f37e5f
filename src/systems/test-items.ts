// For the self-test: attacks, damage and spell DCs are worked out for an item, so its temporary actor is given one.
import type { Stat } from "../engine/effects/effect";
import { refuse } from "../engine/text";
import type { Data } from "./adapter";
import { call } from "./host";

export interface WeaponRoll {
  range: "melee" | "ranged";
  roll: "attack" | "damage";
}

/** The roll in which each of these stats is watched. */
export const WEAPON_ROLLS: Partial<Record<Stat, WeaponRoll>> = {
  meleeAttacks: { range: "melee", roll: "attack" },
  rangedAttacks: { range: "ranged", roll: "attack" },
  meleeDamage: { range: "melee", roll: "damage" },
  weaponDamage: { range: "ranged", roll: "damage" },
};

/** The actor's item for this purpose, which is made on first use. */
export async function testItem(actor: Actor, purpose: string, type: string, system: Data): Promise<Item> {
  const name = `comedown-${purpose}`;
  if (!actor.items.getName(name)) await call(actor, "createEmbeddedDocuments", "Item", [{ name, type, system }]);
  return actor.items.getName(name) ?? refuse("vetoed");
}

/** The sum of the numbers that a formula adds or takes away, without its dice. */
export const constantOf = (formula: string): number =>
  Array.from(`+${formula.replace(/[\s(]/g, "")}`.matchAll(/[+-]\d+(?!\d*d\d)/g), Number).reduce((a, b) => a + b, 0);
