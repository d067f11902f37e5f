// Where the self-test reads the game's own stats and bonus dice off the sheet. Loaded with the self-test.
import { type Modifier, splitStat } from "../../engine/effects/effect";
import { call, listAt, numberAt, read, requiredNumber } from "../host";
import { mostOf } from "../most-of";
import { WEAPON_ROLLS, type WeaponRoll, constantOf, testItem } from "../test-items";
import { skillKeys, speedKey, traitsOf } from "./express";
import type { SheetModifier } from "./modifiers";

/** The constant modifiers that the system picks for this weapon's roll. It applies the stacking rule only as it rolls. */
async function weaponBonus(actor: Actor, { range, roll }: WeaponRoll): Promise<number> {
  const weapon = await testItem(actor, range, "weapon", { actionType: range === "melee" ? "mwak" : "rwak" });
  const method = roll === "attack" ? "getAppropriateAttackModifiers" : "getAppropriateDamageModifiers";
  const constants = (call(weapon, method, true) as SheetModifier[]).filter((one) => one.modifierType === "constant");
  return constantOf(constants.map(({ modifier }) => modifier).join(" + "));
}

async function spellDc(actor: Actor): Promise<number> {
  const spell = await testItem(actor, "spell", "spell", { actionType: "save", save: { type: "will", dc: "10" } });
  await call(spell, "processData");
  return requiredNumber(spell, "labels.dcValue");
}

export async function measure(actor: Actor, modifier: Modifier): Promise<number | undefined> {
  const { stat, dice } = modifier;
  const [kind, slug = ""] = splitStat(stat);
  const at = (path: string): number | undefined => numberAt(actor, `system.${path}`);
  if (dice) {
    const rolled = listAt<{ bonus: { enabled: boolean; modifier: string } }>(
      actor,
      `system.attributes.${stat}.rolledMods`,
    );
    return mostOf(rolled.filter(({ bonus }) => bonus.enabled).map(({ bonus }) => bonus.modifier));
  }
  if (WEAPON_ROLLS[stat]) return weaponBonus(actor, WEAPON_ROLLS[stat]);
  if (stat === "spellDc") return spellDc(actor);
  if (kind === "resistance") return at(`traits.damageMitigation.energyResistance.${slug}.value`) ?? 0;
  if (kind === "reduction") return at("traits.damageMitigation.damageReductionFirst.value") ?? 0;
  const [{ trait, member = "" } = {}] = traitsOf(modifier);
  if (kind === "sense") {
    const listed = String(read(actor, "system.traits.senses")).split(member.replace(/\d.*/, ""));
    return Math.max(0, ...listed.slice(1).map((rest) => parseInt(rest) || 0));
  }
  if (trait) return Number(listAt(actor, `system.traits.${trait}`).includes(member));
  const paths: Record<string, string> = {
    skill: `skills.${skillKeys(slug, actor)[0]}.mod`,
    ability: `abilities.${slug}.value`,
    speed: `attributes.speed.${speedKey(stat)}.value`,
    hp: "attributes.hp.max",
    "roll.skill-checks": "skills.ath.mod",
    "ac.energy": "attributes.eac.value",
    "ac.kinetic": "attributes.kac.value",
  };
  return at(paths[stat] ?? paths[kind ?? ""] ?? "");
}
