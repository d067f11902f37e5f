import { ABILITY_LABELS, labels } from "../parts/labels";
import { STATUS_EFFECTS } from "./conditions";

const energyDamageTypes = labels("acid", "cold", "electricity", "fire", "sonic");
const kinetic = labels("bludgeoning", "piercing", "slashing");

/** What a modifier can change. The system has more, for starships, ammunition and single weapons. */
export const EFFECT_TYPES = [
  ...["all-attacks", "melee-attacks", "ranged-attacks", "all-damage", "melee-damage", "ranged-damage", "ac", "cmd"],
  ...["initiative", "skill", "ability-skills", "all-skills", "save", "saves", "spell-save-dc", "bulk", "hit-points"],
  ...["all-speeds", "specific-speed", "multiply-all-speeds", "ability-check", "ability-checks", "ability-score"],
  ...["damage-reduction", "energy-resistance"],
];

/** `CONFIG.SFRPG`. */
export const SFRPG = {
  abilities: ABILITY_LABELS,
  skills: {
    ...{ acr: "Acrobatics", ath: "Athletics", blu: "Bluff", com: "Computers", dip: "Diplomacy", int: "Intimidate" },
    ...{
      lsc: "Life Science",
      per: "Perception",
      pil: "Piloting",
      pro: "Profession",
      sen: "Sense Motive",
      ste: "Stealth",
    },
    ...{ cul: "Culture", dis: "Disguise", eng: "Engineering", med: "Medicine", mys: "Mysticism" },
    ...{ phs: "Physical Science", sle: "Sleight of Hand", sur: "Survival" },
  },
  energyDamageTypes,
  damageTypes: { ...energyDamageTypes, ...kinetic, ...labels("radiation", "nonlethal") },
  damageReductionTypes: { "": "-", ...kinetic, ...labels("force", "magic", "adamantine", "custom") },
  senses: { bs: "Blindsense", bl: "Blindsight", dark: "Darkvision", llv: "Low-Light Vision", st: "Sense Through" },
  speeds: labels("land", "burrowing", "climbing", "flying", "swimming", "special"),
  modifierTypes: labels(
    ...["ability", "armor", "base", "circumstance", "divine", "enhancement", "insight", "luck", "morale"],
    ...["resistance", "racial", "untyped", "weapon-specialization"],
  ),
  conditionTypes: Object.fromEntries(STATUS_EFFECTS.map(({ id, name }) => [id, name])),
};
