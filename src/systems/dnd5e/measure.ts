// Where the self-test reads the game's own stats, advantage and dice off the sheet. Loaded with the self-test.
import type { Modifier } from "../../engine/effects/effect";
import { listAt, numberAt } from "../host";
import { express, keyOf, modePaths, traitOf } from "./express";
import { diceFormulas } from "./saves";
import { sensePath, speedPath } from "./stats";

export function measure(actor: Actor, modifier: Modifier): number | undefined {
  const { stat, value, dice, mode } = modifier;
  const [kind, key = ""] = keyOf(stat);
  const at = (path: string): number | undefined => numberAt(actor, `system.${path}`);
  if (mode) return at(`${modePaths(stat, actor)[0]}.roll.mode`);
  if (dice) {
    const keys = (express(modifier, actor) ?? []).slice(0, 1).map((change) => change.key);
    const terms = diceFormulas(actor, keys).flatMap((formula) => formula.dice);
    return terms.reduce((most, { count, faces }) => most + count * faces, 0);
  }
  const trait = traitOf(stat);
  if (trait) return value ? undefined : Number(listAt(actor, `system.traits.${trait[0]}.value`).includes(trait[1]));
  if (stat === "roll.skill-checks") return at("skills.ath.total");
  if (kind === "sense") return at(sensePath(key, actor)) ?? 0;
  const paths: Record<string, string> = {
    skill: `skills.${key}.total`,
    ability: `abilities.${key}.value`,
    save: `abilities.${key}.save.value`,
    speed: speedPath(key, actor),
    hp: "attributes.hp.effectiveMax",
  };
  return at(paths[kind ?? ""] ?? "");
}
