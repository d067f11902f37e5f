// The system's modifiers and traits for each of our stats.
import { type Modifier, type Stat, splitStat } from "../../engine/effects/effect";
import { usualRange, withoutPlus } from "../d20";
import { numberAt, read } from "../host";
import { namesOfSkill } from "../names";
import { covers } from "../stats";
import { ABILITIES, abilityChecks, forTypes, scaling, type StatRow } from "../table";
import type { TraitEntry } from "../traits";
import { CONDITION_KEYS } from "./conditions";
import { type Entry, modify, type SheetModifier, STACKED_TARGETS } from "./modifiers";
import { SENSE_KEYS, SKILL_KEYS, SPEED_KEYS } from "./words";

/** An NPC has modifiers in place of scores, which its saves do not follow, no carrying limit and fixed hit points. */
export const CHARACTERS = ["character"];

const label = (list: string, key: string): unknown => read(CONFIG, `SFRPG.${list}.${key}`);
const baseSpeed = (actor: Actor, kind: string): number => numberAt(actor, `system.attributes.speed.${kind}.base`) ?? 0;

/** The system adds a bonus to all speeds even to those of 0, so a bonus names the ones that the actor has. */
const speed: StatRow<SheetModifier> = (feet, actor) => {
  const kinds = ["land", ...Object.values(SPEED_KEYS).filter((kind) => baseSpeed(actor, kind))];
  return modify(...(feet < 0 ? ["all-speeds"] : kinds.map((kind) => `specific-speed/${kind}`)))(feet, actor);
};

export const STATS: Partial<Record<Stat, StatRow<SheetModifier>>> = {
  saves: modify(STACKED_TARGETS.saves),
  fortitude: modify(STACKED_TARGETS.fortitude),
  reflex: modify(STACKED_TARGETS.reflex),
  will: modify(STACKED_TARGETS.will),
  attacks: modify("all-attacks"),
  meleeAttacks: modify("melee-attacks"),
  rangedAttacks: modify("ranged-attacks"),
  weaponDamage: modify("melee-damage", "ranged-damage"),
  meleeDamage: modify("melee-damage"),
  checks: modify("ability-checks", "all-skills"),
  ...abilityChecks((ability) => modify(`ability-check/${ability}`, `ability-skills/${ability}`)),
  initiative: modify("initiative"),
  "roll.skill-checks": modify("all-skills"),
  "roll.spell-attacks": modify("spell-attacks"),
  ac: modify("ac/both"),
  "ac.energy": modify("ac/eac"),
  "ac.kinetic": modify("ac/kac"),
  spellDc: modify("spell-save-dc"),
  ...Object.fromEntries(
    ABILITIES.map((key) => [
      key === "con" ? key : `ability.${key}`,
      forTypes(CHARACTERS, modify(`ability-score/${key}`)),
    ]),
  ),
  "hp.max": forTypes(CHARACTERS, modify("hit-points")),
  speed,
  speedFactor: modify("multiply-all-speeds"),
  // The limit is the Strength score, and the system can only add to it.
  carryFactor: forTypes(CHARACTERS, scaling("system.abilities.str.value", modify("bulk"))),
};

/** Each profession is a skill of its own, with a number after the key. */
export function skillKeys(slug: string, actor: Actor): string[] {
  const keys = namesOfSkill(slug).map((name) => SKILL_KEYS[name] ?? name);
  return Object.keys(read(actor, "system.skills") ?? {}).filter((key) => keys.includes(key.replace(/\d+$/, "")));
}

export const speedKey = (stat: Stat): string | undefined =>
  stat === "speed" || stat === "speed.land" ? "land" : SPEED_KEYS[stat.replace("speed.", "")];

function rowOf(stat: Stat, actor: Actor): StatRow<SheetModifier> | undefined {
  const [kind, slug = ""] = splitStat(stat);
  if (kind === "skill") return modify(...skillKeys(slug, actor).map((key) => `skill/${key}`));
  if (kind === "speed") {
    const key = speedKey(stat);
    return modify(...(key && baseSpeed(actor, key) ? [`specific-speed/${key}`] : []));
  }
  return STATS[stat];
}

const FEARS = ["shaken", "frightened", "panicked"];

export function traitsOf({ stat, value }: Modifier): TraitEntry[] {
  const [kind, slug = ""] = splitStat(stat);
  if (kind === "sense") {
    const name = label("senses", SENSE_KEYS[slug] ?? slug);
    const range = slug === "low-light-vision" ? "" : ` ${value ?? usualRange(slug)} ft.`;
    return name ? [{ trait: "senses", member: game.i18n.localize(String(name)) + range }] : [];
  }
  if (value !== undefined || (kind !== "immunity" && kind !== "weakness")) return [];
  if (label("damageTypes", slug)) return [{ trait: kind === "immunity" ? "di.value" : "dv.value", member: slug }];
  if (kind === "weakness") return [];
  const ids = slug === "fear" ? FEARS : [CONDITION_KEYS[slug] ?? slug].filter((id) => label("conditionTypes", id));
  // The system lists no immunity to poison or disease, so people type those in.
  if (slug === "poison" || slug === "disease") return [{ trait: "ci.custom", member: slug }];
  return ids.map((member) => ({ trait: "ci.value", member }));
}

/** The slug of a damage reduction is what overcomes it. */
function rating(kind: string, slug: string): StatRow<SheetModifier> {
  const key = slug === "all" ? "" : slug;
  if (kind === "reduction")
    return modify(...(!key || label("damageReductionTypes", key) ? [`damage-reduction/${key}`] : []));
  const types = Object.keys(read(CONFIG, "SFRPG.energyDamageTypes") ?? {}).filter((type) => !key || type === key);
  return modify(...types.map((type) => `energy-resistance/${type}`));
}

/** These have a roll dialog, in which a situational modifier is a box to tick. */
const isRolled = (stat: Stat): boolean =>
  covers("rolls", stat) || covers("weaponDamage", stat) || /^(skill|roll)\./.test(stat);

export function express(modifier: Modifier, actor: Actor): Entry[] | undefined {
  const { stat, value, dice, mode, atLeast, type = "", against } = modifier;
  const [kind = stat, slug = ""] = splitStat(stat);
  if (mode || ((against || dice) && !isRolled(stat))) return [];
  if (atLeast !== undefined) {
    // Of two such speeds the better counts, because bonuses of one type do not add up.
    const key = speedKey(stat);
    if (!key) return [];
    const entries = modify(`specific-speed/${key}`)(Math.max(0, atLeast - baseSpeed(actor, key)), actor);
    return entries.map((entry) => ({ ...entry, type: "base" }));
  }
  if (kind === "resistance" || kind === "reduction") return value ? rating(kind, slug)(value, actor) : [];
  if (["immunity", "weakness", "sense"].includes(kind)) return traitsOf(modifier);

  const entries = rowOf(stat, actor)?.(value ?? 0, actor);
  // Without a type: on an attack, one that is not ticked would still displace a lesser bonus of its type.
  if (against || dice)
    return entries?.map((entry) => ({
      ...entry,
      against,
      ...(dice && { modifier: withoutPlus(dice) }),
      modifierType: "formula",
    }));
  // Penalties always add up. The system would drop a typed one beside a bonus, or fail on one of the type "ability".
  return (value ?? 0) > 0 && label("modifierTypes", type) ? entries?.map((entry) => ({ ...entry, type })) : entries;
}
