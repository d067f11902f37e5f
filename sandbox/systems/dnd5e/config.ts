// The parts of `CONFIG.DND5E` that name things, as they are once the system has localised them.

const titled = (key: string): string =>
  key
    .replace(/[A-Z]/g, " $&")
    .replace(/./, (first) => first.toUpperCase())
    .replace(" Of ", " of ");

const each = <T>(keys: string, make: (key: string) => T): Record<string, T> =>
  Object.fromEntries(keys.split(" ").map((key) => [key, make(key)]));

const SKILL_LIST = {
  str: "ath:athletics",
  dex: "acr:acrobatics slt:sleightOfHand ste:stealth",
  int: "arc:arcana his:history inv:investigation nat:nature rel:religion",
  wis: "ani:animalHandling ins:insight med:medicine prc:perception sur:survival",
  cha: "dec:deception itm:intimidation prf:performance per:persuasion",
};

export const SKILLS = Object.fromEntries(
  Object.entries(SKILL_LIST).flatMap(([ability, skills]) =>
    skills.split(" ").map((skill) => {
      const [key = "", fullKey = ""] = skill.split(":");
      return [key, { label: titled(fullKey), ability, fullKey }] as const;
    }),
  ),
);

export const EXHAUSTION_REDUCTION = { rolls: 2, speed: 5 };

export const CONDITION_TYPES = {
  ...each(
    "blinded charmed deafened diseased frightened grappled incapacitated invisible poisoned prone restrained",
    (key) => ({ name: titled(key) }),
  ),
  ...each("paralyzed petrified stunned unconscious", (key) => ({ name: titled(key), statuses: ["incapacitated"] })),
  exhaustion: { name: "Exhaustion", levels: 6, reduction: EXHAUSTION_REDUCTION },
};

export const WORDS = {
  abilities: Object.fromEntries(
    ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"].map((fullKey) => [
      fullKey.slice(0, 3),
      { label: titled(fullKey), abbreviation: fullKey.slice(0, 3), fullKey },
    ]),
  ),
  skills: SKILLS,
  damageTypes: each(
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder",
    (key) => ({ label: titled(key) }),
  ),
  conditionTypes: CONDITION_TYPES,
  senses: each("blindsight darkvision tremorsense truesight", titled),
  movementTypes: {
    walk: { label: "Speed" },
    jump: { label: "Jump", hidden: true },
    ...each("burrow climb fly swim", (key) => ({ label: titled(key) })),
  },
};
