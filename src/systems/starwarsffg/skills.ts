import { D20_PER_BOON } from "../../engine/checks/d20";
import { skillDice } from "../../engine/checks/narrative-skill";
import type { Profile } from "../../engine/context";
import { type NumberModifier, SAVES, type Stat } from "../../engine/effects/effect";
import type { Change } from "../adapter";
import { add } from "../carriers";
import { AVERAGE_DOTS, scoreOf } from "../dots";
import { numberAt, read, required } from "../host";
import { slugOf } from "../names";
import { maybe } from "../profile";
import { covers } from "../stats";
import type { ProfileSheet, StatRow } from "../table";

export const SAVE_SKILLS = { fortitude: "Resilience", reflex: "Coordination", will: "Discipline" } as const;

interface Skill {
  name: string;
  type: string;
  characteristic: string;
}

export const isSave = ({ name }: Skill): boolean => Object.values<string>(SAVE_SKILLS).includes(name);
export const isAttack = ({ type }: Skill): boolean => type === "Combat";
export const isRanged = ({ name }: Skill): boolean => /^(Ranged|Gunnery)/.test(name);

/** What a modifier is worth on a d20. */
export const worth = ({ stat, value }: NumberModifier): number =>
  stat === "boons" ? value * D20_PER_BOON : stat === "banes" ? -value * D20_PER_BOON : value;

/** Every 2 points of it are a die, rounded up. */
const diceFor = (value: number): number => Math.ceil(Math.abs(value) / D20_PER_BOON);
const kindFor = (value: number): "boost" | "setback" => (value > 0 ? "boost" : "setback");

/** Each world has its own skills. The system throws at a key whose skill has a dot or starts in lower case. */
export const dice =
  (applies: (skill: Skill) => boolean): StatRow<Change> =>
  (value, actor) => {
    const skills = required<Record<string, Omit<Skill, "name">>>(actor, "system.skills");
    return Object.entries(skills)
      .filter(([name, skill]) => !/^\p{Ll}|\./u.test(name) && applies({ ...skill, name }))
      .flatMap(([name]) => add(`skills.${name}.${kindFor(value)}`)(diceFor(value), actor));
  };

/** Null in a world without that skill. */
export const netDice =
  (name: string) =>
  (actor: Actor): number | null => {
    const skill = read(actor, `system.skills.${name}`);
    return skill ? (numberAt(skill, "boost") ?? 0) - (numberAt(skill, "setback") ?? 0) : null;
  };

const statOf = (characteristic: unknown): Stat => `ability.${slugOf(String(characteristic))}`;
const DOTS = { stamina: "Brawn", resolve: "Willpower", composure: "Presence" } as const;

export function profile(sheet: ProfileSheet): Profile {
  const { actor } = sheet;
  // Edit Mode takes our changes off the sheet.
  const suspended = actor.effects.some((effect) => effect.disabled && !!read(effect, "flags.comedown"));
  // A new sheet leaves each at 0, which is no rating at all.
  const rating = (name: unknown): number | undefined =>
    maybe(
      sheet.number(`system.characteristics.${String(name)}.value`),
      (shown) => shown - (suspended ? 0 : sheet.ours(statOf(name))),
    ) || undefined;
  const ratings: Profile["ratings"] = {};
  const found: Profile = { con: scoreOf(rating(DOTS.stamina)), level: 1, ratings };
  for (const number of Object.keys(DOTS) as (keyof typeof DOTS)[]) {
    found[number] = rating(DOTS[number]);
    ratings[number] = [statOf(DOTS[number])];
  }
  for (const save of SAVES) {
    const path = `system.skills.${SAVE_SKILLS[save]}`;
    const rank = sheet.number(`${path}.rank`);
    const name = read(actor, `${path}.characteristic`);
    const characteristic = rank === undefined ? undefined : rating(name);
    if (rank === undefined || !characteristic) continue;

    // These keys exist only while something gives them.
    const extra = (key: string): number => numberAt(actor, `${path}.${key}`) ?? 0;
    const from = { characteristic, rank, upgrades: extra("upgrades") };
    const skill = { ...skillDice(from), boost: extra("boost"), setback: extra("setback"), rating: from };
    for (const modifier of suspended ? [] : sheet.modifiers) {
      const value = worth(modifier);
      const reaches = covers(modifier.stat, save) || modifier.stat === "boons" || modifier.stat === "banes";
      if (reaches) skill[kindFor(value)] = Math.max(0, skill[kindFor(value)] - diceFor(value));
    }
    (found.narrative ??= {})[save] = skill;
    found[save] = characteristic - AVERAGE_DOTS + rank;
    ratings[save] = [statOf(name)];
  }
  return found;
}
