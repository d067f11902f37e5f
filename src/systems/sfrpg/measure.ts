// Where the self-test reads the game's own stats and bonus dice off the sheet. Loaded with the self-test.
import { type Modifier, splitStat } from "../../engine/effects/effect";
import { listAt, numberAt, read } from "../host";
import { mostOf } from "../most-of";
import { skillKeys, speedKey, traitsOf } from "./express";

export function measure(actor: Actor, modifier: Modifier): number | undefined {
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
