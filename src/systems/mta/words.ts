// The game's own traits: their names from `CONFIG.MTA`, and where the sheet keeps them.
import { type Stat, splitStat } from "../../engine/effects/effect";
import type { Word, Words } from "../../engine/effects/words";
import { namesOfSkill, ofKind, skillWords, slugOf, word, wordsAt } from "../names";

const CATEGORIES = ["mental", "physical", "social"];

const DERIVED: Partial<Record<Stat, string>> = {
  "skill.perception": "derivedTraits.perception",
  "defence.armor": "derivedTraits.armor",
  "reduction.all": "derivedTraits.armor",
};

const traits = (group: "attributes" | "skills"): (Word & { path: string })[] =>
  CATEGORIES.flatMap((category) =>
    wordsAt(`MTA.${group}_${category}`).map(({ id, name }) => ({
      id: slugOf(id),
      name,
      path: `${group}_${category}.${id}`,
    })),
  );

/** Its path below `system`. */
export function traitOf(stat: Stat): string | undefined {
  const [kind, slug = ""] = splitStat(stat);
  const listed = kind === "skill" ? traits("skills") : kind === "ability" ? traits("attributes") : [];
  return DERIVED[stat] ?? listed.find(({ id }) => namesOfSkill(slug).includes(id))?.path;
}

/** The attributes that stand for each save. */
export const RESISTING = {
  fortitude: ["stamina", "resolve"],
  reflex: ["dexterity", "wits"],
  will: ["resolve", "composure"],
};

export function words(): Partial<Words> {
  const attributes = traits("attributes").map(({ id, name }) => ({ id, name }));
  const pool = (ids: string[]): string =>
    ids.map((id) => attributes.find((one) => one.id === id)?.name ?? id).join(" + ");
  return {
    stats: [
      ...skillWords([...traits("skills").map(({ id, name }) => ({ id, name })), word("perception", "MTA.Perception")]),
      ...ofKind("ability", attributes),
      ...Object.entries(RESISTING).map(([save, ids]) => ({ id: save as Stat, name: pool(ids) })),
      word("ac", "MTA.Defense"),
      word("defence.armor", "MTA.Armor"),
    ],
  };
}
