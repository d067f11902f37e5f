// Where the self-test reads the game's own stats and bonus dice off the sheet. Loaded with the self-test.
import { type Modifier, splitStat } from "../../engine/effects/effect";
import { listAt, numberAt } from "../host";
import { mostOf } from "../most-of";
import { listed, skillKeys, STATS } from "./express";
import { ratings } from "./others";
import { traitList } from "./traits";
import { SENSE_KEYS, shownLength } from "./words";

export function measure(actor: Actor, { stat, dice }: Modifier): number | undefined {
  const [kind, slug = ""] = splitStat(stat);
  if (dice) {
    const target = STATS[stat]?.(0, actor)[0]?.target;
    const changes = listAt<{ target: string; value: unknown }>(actor, "changes");
    return mostOf(changes.filter((change) => change.target === target).map(({ value }) => value));
  }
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
