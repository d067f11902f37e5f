// The system's names for things, from `CONFIG.OSE`.
import type { Words } from "../../engine/effects/words";
import { type Keys, maxHp, ofKind, word, wordsAt } from "../names";
import { statusWords } from "../statuses";
import { ABILITIES } from "../table";

/** Each is a chance in 6. */
const EXPLORATION: Keys = { "listen-at-door": "ld", "open-door": "od", "find-secret-door": "sd", "find-trap": "ft" };

/** `con`, `dex` and `wis` stand for Fortitude, Reflex and Will, and so give those this game's names. */
const SAVE_KEYS: Keys = { con: "death", dex: "paralysis", wis: "wand", spells: "spell" };

/** Where a character keeps the game's own stats, below `system`. */
export const OWN_PATHS: Record<string, string> = Object.fromEntries([
  ...ABILITIES.filter((key) => key !== "con").map((key) => [`ability.${key}`, `scores.${key}.value`]),
  ...Object.entries(EXPLORATION).map(([slug, key]) => [`skill.${slug}`, `exploration.${key}`]),
]);

export const words = (): Partial<Words> => ({
  stats: [
    ...ofKind("ability", wordsAt("OSE.scores")),
    ...ofKind("save", wordsAt("OSE.saves_long", SAVE_KEYS)),
    // The system's own list of these has a wrong key.
    ...ofKind(
      "skill",
      Object.entries(EXPLORATION).map(([slug, key]) => word(slug, `OSE.exploration.${key}.long`)),
    ),
    maxHp(),
  ],
  conditions: statusWords(),
});
