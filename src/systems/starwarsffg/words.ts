// The game's own stats: their names from `CONFIG.FFG`, and where the sheet keeps them.
import { type Modifier, SAVES, type Stat, splitStat } from "../../engine/effects/effect";
import type { Word, Words } from "../../engine/effects/words";
import type { Change } from "../adapter";
import { add } from "../carriers";
import { numberAt, read } from "../host";
import { namesOfSkill, ofKind, skillWords, slugOf, word, wordsAt } from "../names";
import { dice, netDice, SAVE_SKILLS } from "./skills";

const PATHS: Partial<Record<Stat, string>> = {
  "hp.max": "stats.wounds.max",
  "defence.soak": "stats.soak.value",
  "reduction.all": "stats.soak.value",
  "defence.melee": "stats.defence.melee",
  "defence.ranged": "stats.defence.ranged",
};

const keyAt = (actor: Actor, path: string, slugs: string[]): string | undefined =>
  Object.keys(read(actor, path) ?? {}).find((key) => slugs.includes(slugOf(key)));

const skillOf = (stat: Stat, actor: Actor): string | undefined =>
  stat.startsWith("skill.") ? keyAt(actor, "system.skills", namesOfSkill(splitStat(stat)[1] ?? "")) : undefined;

/** Below `system`. A minion's wound threshold is worked out after effects. */
function pathOf(stat: Stat, actor: Actor): string | undefined {
  const [kind, slug = ""] = splitStat(stat);
  if (kind !== "ability") return kind === "hp" && (actor.type as string) === "minion" ? undefined : PATHS[stat];
  const key = keyAt(actor, "system.characteristics", [slug]);
  return key && `characteristics.${key}.value`;
}

export function express({ stat, value, against }: Modifier, actor: Actor): Change[] | undefined {
  if (against || value === undefined) return [];
  const [skill, path] = [skillOf(stat, actor), pathOf(stat, actor)];
  if (skill) return dice(({ name }) => name === skill)(value, actor);
  return path ? add(path)(value, actor) : undefined;
}

export function measure(actor: Actor, { stat }: Modifier): number | undefined {
  const skill = skillOf(stat, actor);
  return skill ? (netDice(skill)(actor) ?? undefined) : numberAt(actor, `system.${pathOf(stat, actor)}`);
}

const slugged = (path: string): Word[] => wordsAt(path).map(({ id, name }) => ({ id: slugOf(id), name }));

export function words(): Partial<Words> {
  const skills = slugged("FFG.skills");
  const saves = SAVES.flatMap((id) =>
    skills.filter((skill) => skill.id === slugOf(SAVE_SKILLS[id])).map(({ name }) => ({ id, name })),
  );
  return {
    stats: [
      // These three skills stand for the saves, so that their dice reach our checks.
      ...saves,
      ...skillWords(skills.filter(({ name }) => !saves.some((save) => save.name === name))),
      ...ofKind("ability", slugged("FFG.characteristics")),
      { ...word("hp.max", "COMEDOWN.slug.woundThreshold"), aliases: ["max HP"] },
      word("ac", "SWFFG.Defense"),
      word("defence.soak", "SWFFG.Soak"),
      word("defence.melee", "SWFFG.DefenseMeleeLabel"),
      word("defence.ranged", "SWFFG.DefenseRangedLabel"),
    ],
    conditions: [word("disoriented", "SWFFG.Status.Disoriented"), word("immobilized", "SWFFG.Status.Immobilized")],
  };
}
