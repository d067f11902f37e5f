// The system's names for things, from `CONFIG.SFRPG`.
import type { Words } from "../../engine/effects/words";
import { immunityWords, type Keys, maxHp, ofKind, rollWords, skillWords, withStandIn, word, wordsAt } from "../names";
import { CONDITION_KEYS } from "./conditions";

/** Most keys are a skill's first three letters. */
export const SKILL_KEYS: Keys = {
  ...Object.fromEntries(
    [
      ...["acrobatics", "athletics", "bluff", "computers", "culture", "diplomacy", "disguise", "engineering"],
      ...["intimidate", "medicine", "mysticism", "perception", "profession", "piloting", "sense-motive"],
      ...["sleight-of-hand", "stealth", "survival"],
    ].map((slug) => [slug, slug.slice(0, 3)]),
  ),
  "life-science": "lsc",
  "physical-science": "phs",
};
export const SPEED_KEYS: Keys = { burrow: "burrowing", climb: "climbing", fly: "flying", swim: "swimming" };
export const SENSE_KEYS: Keys = {
  ...{ darkvision: "dark", blindsense: "bs", blindsight: "bl" },
  ...{ "low-light-vision": "llv", "sense-through": "st" },
};

export function words(): Words {
  const damageTypes = wordsAt("SFRPG.damageTypes");
  const conditions = wordsAt("SFRPG.conditionTypes", CONDITION_KEYS);
  const speeds = wordsAt("SFRPG.speeds", SPEED_KEYS).filter(({ id }) => id in SPEED_KEYS);
  return {
    stats: [
      ...skillWords(wordsAt("SFRPG.skills", SKILL_KEYS)),
      ...ofKind("ability", wordsAt("SFRPG.abilities")),
      ...ofKind("resistance", wordsAt("SFRPG.energyDamageTypes")),
      ...ofKind("immunity", [...damageTypes, ...conditions]),
      ...immunityWords("fear", "poison", "disease"),
      ...rollWords("skill-checks", "spell-attacks"),
      ...ofKind("weakness", damageTypes),
      { ...word("reduction.all", "COMEDOWN.game.reduction"), aliases: ["DR"] },
      ...ofKind("sense", wordsAt("SFRPG.senses", SENSE_KEYS)),
      ...ofKind("speed", speeds),
      maxHp(),
      word("ac.energy", "SFRPG.EnergyArmorClassShort"),
      word("ac.kinetic", "SFRPG.KineticArmorClassShort"),
    ],
    conditions: withStandIn(conditions, "incapacitated", "helpless"),
    damageTypes,
    bonusTypes: wordsAt("SFRPG.modifierTypes").filter(({ id }) => id !== "untyped"),
  };
}
