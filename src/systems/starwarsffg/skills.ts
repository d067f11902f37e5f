import { D20_PER_BOON } from "../../engine/checks/d20";
import type { Profile } from "../../engine/context";
import { type NumberModifier, SAVES } from "../../engine/effects/effect";
import type { Change } from "../adapter";
import { add } from "../carriers";
import { AVERAGE_DOTS, filledIn, scoreOf } from "../dots";
import { numberAt, read, required } from "../host";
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

export function profile(sheet: ProfileSheet): Profile {
  const { actor } = sheet;
  const rating = (name: unknown): number | undefined => filledIn(sheet, `system.characteristics.${String(name)}.value`);
  const stamina = rating("Brawn");
  const found: Profile = {
    ...{ stamina, resolve: rating("Willpower"), composure: rating("Presence") },
    ...{ con: scoreOf(stamina), level: 1 },
  };
  // Edit Mode takes our dice off the sheet.
  const suspended = actor.effects.some((effect) => effect.disabled && !!read(effect, "flags.comedown"));
  for (const save of SAVES) {
    const path = `system.skills.${SAVE_SKILLS[save]}`;
    const rank = sheet.number(`${path}.rank`);
    const characteristic = rank === undefined ? undefined : rating(read(actor, `${path}.characteristic`));
    if (rank === undefined || !characteristic) continue;

    // These keys exist only while something gives them.
    const extra = (key: string): number => numberAt(actor, `${path}.${key}`) ?? 0;
    const skill = {
      ability: Math.max(rank, characteristic),
      proficiency: 0,
      boost: extra("boost"),
      setback: extra("setback"),
    };
    for (let left = Math.min(rank, characteristic) + extra("upgrades"); left > 0; left--) {
      if (skill.ability) skill.proficiency++;
      skill.ability += skill.ability ? -1 : 1;
    }
    for (const modifier of suspended ? [] : sheet.modifiers) {
      const value = worth(modifier);
      const reaches = covers(modifier.stat, save) || modifier.stat === "boons" || modifier.stat === "banes";
      if (reaches) skill[kindFor(value)] = Math.max(0, skill[kindFor(value)] - diceFor(value));
    }
    (found.narrative ??= {})[save] = skill;
    found[save] = characteristic - AVERAGE_DOTS + rank;
  }
  return found;
}
