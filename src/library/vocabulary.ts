import { CONDITIONS, type Condition, type Stat, isFactor } from "../engine/effects/effect";

/** The form in which names are compared: case, spacing and punctuation do not count. */
export const fold = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");

const ABILITIES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

/** Longer names for a choice, folded. */
export const CHOICE_ALIASES = new Map([
  ...Object.entries(ABILITIES).map(([short, name]) => [fold(name), short] as const),
  ["scifi", "sciencefiction"],
  ["fort", "fortitude"],
]);

const checksOf = (ability: keyof typeof ABILITIES): string[] => [
  `${ABILITIES[ability]} checks`,
  `${ABILITIES[ability]}-based checks`,
  `${ABILITIES[ability]}-based ability checks and skill checks`,
];

/** How each stat is written in effect text, besides its own id. We print the first. */
export const STAT_NAMES: Record<Stat, string[]> = {
  rolls: ["all rolls"],
  saves: ["saves", "all saves", "saving throws", "all saving throws"],
  fortitude: ["Fortitude", "Fort", "Fort saves", "Fortitude saves", "Fortitude saving throws"],
  reflex: ["Reflex", "Ref", "Reflex saves", "Reflex saving throws"],
  will: ["Will", "Will saves", "Will saving throws"],
  attacks: ["attacks", "attack", "attack rolls", "all attacks", "hit"],
  meleeAttacks: ["melee attacks", "melee attack rolls"],
  rangedAttacks: ["ranged attacks", "ranged attack rolls"],
  weaponDamage: ["weapon damage", "damage", "damage rolls", "weapon damage rolls"],
  meleeDamage: ["melee damage", "melee damage rolls"],
  checks: ["checks", "all checks", "ability and skill checks", "ability checks and skill checks"],
  strChecks: checksOf("str"),
  dexChecks: checksOf("dex"),
  conChecks: checksOf("con"),
  intChecks: checksOf("int"),
  wisChecks: checksOf("wis"),
  chaChecks: checksOf("cha"),
  initiative: ["initiative", "init", "initiative checks", "initiative rolls"],
  ac: ["AC", "armor class", "armour class"],
  spellDc: ["spell DC", "spell DCs", "spell save DC"],
  con: ["Constitution", "Constitution score"],
  speed: ["speed", "land speed", "movement"],
  speedFactor: ["speed"],
  carryFactor: ["carrying capacity"],
  strainMax: ["maximum Strain", "max Strain", "Strain threshold"],
  boons: ["Boons", "Boon"],
  banes: ["Banes", "Bane"],
};

const statsWhere = (factor: boolean): Map<string, Stat> =>
  new Map(
    (Object.entries(STAT_NAMES) as [Stat, string[]][])
      .filter(([stat]) => isFactor(stat) === factor)
      .flatMap(([stat, names]) => [stat, ...names].map((name) => [fold(name), stat] as const)),
  );

export const ADDED_STATS = statsWhere(false);
export const MULTIPLIED_STATS = statsWhere(true);
export const CONDITION_NAMES = new Map<string, Condition>(CONDITIONS.map((id) => [fold(id), id]));
