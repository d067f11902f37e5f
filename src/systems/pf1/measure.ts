// Where the self-test reads the game's own stats and bonus dice off the sheet. Loaded with the self-test.
import { type Modifier, type Stat, splitStat } from "../../engine/effects/effect";
import { listAt, numberAt, requiredNumber } from "../host";
import { mostOf } from "../most-of";
import { listed, skillKeys, STATS } from "./express";
import { ratings } from "./others";
import { traitList } from "./traits";
import { SENSE_KEYS, shownLength } from "./words";

/** The totals of Changes, below `system.attributes`, that count in each kind of roll. */
const TOTALS: Partial<Record<Stat, string[]>> = {
  meleeAttacks: ["attack.general", "attack.melee"],
  rangedAttacks: ["attack.general", "attack.ranged"],
  weaponDamage: ["damage.general", "damage.weapon"],
  meleeDamage: ["damage.general", "damage.weapon", "damage.meleeAll"],
};

export function measure(actor: Actor, { stat, dice }: Modifier): number | undefined {
  const [kind, slug = ""] = splitStat(stat);
  if (dice) {
    const target = STATS[stat]?.(0, actor)[0]?.target;
    const changes = listAt<{ target: string; value: unknown }>(actor, "changes");
    return mostOf(changes.filter((change) => change.target === target).map(({ value }) => value));
  }
  if (TOTALS[stat])
    return TOTALS[stat].reduce((sum, path) => sum + requiredNumber(actor, `system.attributes.${path}`), 0);
  // It is there only while a Change names it.
  if (stat === "spellDc") return numberAt(actor, "system.attributes.spells.school.all.dc") ?? 0;
  if (kind === "resistance" || kind === "reduction") {
    return Math.max(0, ...ratings(actor, kind).map((one) => (one.stat === stat ? (one.value ?? 0) : 0)));
  }
  if (kind === "immunity" || kind === "weakness")
    return Number(listed(kind, slug).some(({ trait, member }) => traitList(actor, trait).includes(member)));
  if (kind === "sense") return shownLength(actor, `system.traits.senses.${SENSE_KEYS[slug]}.total`);
  if (kind === "speed") return shownLength(actor, `system.attributes.speed.${slug}.total`);
  const paths: Record<string, string> = {
    skill: `skills.${skillKeys(slug, actor)[0]}.mod`,
    ability: `abilities.${slug}.total`,
    hp: "attributes.hp.max",
    "roll.skill-checks": "skills.clm.mod",
    "ac.natural": "attributes.ac.normal.total",
    "maneuver.bonus": "attributes.cmb.total",
    "maneuver.defense": "attributes.cmd.total",
  };
  return numberAt(actor, `system.${paths[stat] ?? paths[kind ?? ""]}`);
}
