// For the self-test: what the sheet shows of a game's own stat, or of fortune.
import { type Modifier, splitStat } from "../../engine/effects/effect";
import { call, listAt, numberAt, required } from "../host";
import { DEFENCES } from "./config";

function fortune(actor: Actor, selector: string): number {
  const rules = listAt<{ keep: string }>(required(actor, "synthetics.rollTwice"), selector);
  const keeps = (which: string): number => Number(rules.some(({ keep }) => keep === which));
  return keeps("higher") - keeps("lower");
}

export function measure(actor: Actor, { stat, mode }: Modifier): number | undefined {
  const [kind = "", slug = ""] = splitStat(stat);
  if (mode) return fortune(actor, stat);
  if (kind === "skill") return numberAt(actor, slug === "perception" ? "perception.mod" : `skills.${slug}.mod`);
  if (stat === "roll.skill-checks") return numberAt(actor, "skills.athletics.mod");
  if (kind === "speed") return numberAt(actor, `system.movement.speeds.${slug}.base`) ?? 0;
  if (kind === "hp") return numberAt(actor, "system.attributes.hp.max");
  if (kind === "sense") {
    const sense = call(actor, "perception.senses.get", slug) as { range: number } | undefined;
    return sense?.range ?? 0;
  }
  if (!(kind in DEFENCES)) return undefined;
  const list = `system.attributes.${DEFENCES[kind as keyof typeof DEFENCES]}`;
  const entry = listAt<{ type: string; value?: number }>(actor, list).find(({ type }) => type === slug);
  return entry ? (entry.value ?? 1) : 0;
}
