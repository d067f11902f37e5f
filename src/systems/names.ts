// Building a system's words from its configuration.
import type { Stat } from "../engine/effects/effect";
import type { Word } from "../engine/effects/words";
import { read } from "./host";

/** `Knowledge: Outer Rim` or `animalKen` as a slug. */
export const slugOf = (name: string): string =>
  name
    .replace(/(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-|-$/g, "");

/** The system's keys for things, by our slugs, where the two differ. */
export type Keys = Record<string, string>;

export const slugFor = (keys: Keys, key: string): string => Object.keys(keys).find((slug) => keys[slug] === key) ?? key;

export const word = <Id extends string>(id: Id, label: string): Word<Id> => ({ id, name: game.i18n.localize(label) });

/** The words for a record of labels below `CONFIG`. */
export const wordsAt = (path: string, keys: Keys = {}): Word[] =>
  Object.entries((read(CONFIG, path) ?? {}) as Record<string, string | { label: string }>).map(([key, entry]) =>
    word(slugFor(keys, key), typeof entry === "string" ? entry : entry.label),
  );

export const ofKind = (kind: string, words: Word[]): Word<Stat>[] =>
  words.map((one) => ({ ...one, id: `${kind}.${one.id}` }));

export const maxHp = (): Word<Stat> => ({ ...word("hp.max", "COMEDOWN.slug.max"), aliases: ["max HP"] });

/** Kinds of roll that several games have and list in no configuration, with the other ways of writing each. */
const ROLLS = {
  "skill-checks": ["all skill checks"],
  "spell-attacks": ["spell attack rolls"],
  "death-saves": ["death saving throws"],
  concentration: ["concentration checks", "concentration saves"],
};

export const rollWords = (...slugs: (keyof typeof ROLLS)[]): Word<Stat>[] =>
  slugs.map((slug) => ({ ...word<Stat>(`roll.${slug}`, `COMEDOWN.slug.${slug}`), aliases: [slug, ...ROLLS[slug]] }));

/** For immunities that a system can carry, and lists under another name or not at all. */
export const immunityWords = (...slugs: ("fear" | "poison" | "disease")[]): Word<Stat>[] =>
  slugs.map((slug) => word(`immunity.${slug}`, `COMEDOWN.slug.${slug}`));

/** What games call one skill. A drug written for one of them works in the others. */
const SAME_SKILLS = [
  ["deception", "bluff", "subterfuge"],
  ["persuasion", "diplomacy", "charm"],
  ["intimidation", "intimidate", "coercion"],
  ["insight", "sense-motive", "empathy"],
  ["sleight-of-hand", "larceny", "skulduggery"],
  ["medicine", "heal"],
  ["animal-handling", "handle-animal", "animal-ken"],
  ["performance", "perform"],
  ["computers", "computer"],
];

/** A skill's slug, and then its slugs in other games. */
export const namesOfSkill = (slug: string): string[] => [
  ...new Set([slug, ...(SAME_SKILLS.find((names) => names.includes(slug)) ?? [])]),
];

/** Each skill is also listed under other games' slugs, so that those are shown by this game's name. */
export const skillWords = (skills: Word[]): Word<Stat>[] =>
  ofKind("skill", [
    ...skills,
    ...skills.flatMap(({ id, name }) =>
      namesOfSkill(id)
        .filter((other) => !skills.some((skill) => skill.id === other))
        .map((other) => ({ id: other, name })),
    ),
  ]);

/** The words, and one of our common conditions under the name of the game's condition that stands for it. */
export const withStandIn = (words: Word[], common: string, id: string): Word[] => [
  ...words,
  ...words.filter((one) => one.id === id).map(({ name }) => ({ id: common, name })),
];
