import type { Stat } from "../../engine/effects/effect";
import type { ConditionRule, LevelledModifier, Stacking } from "../../engine/effects/game-rules";

const status = (value: number, ...stats: Stat[]): LevelledModifier[] =>
  stats.map((stat) => ({ stat, value, type: "status" }));
const byValue = (stat: Stat): LevelledModifier[] => [{ stat, value: -1, type: "status", perLevel: true }];

/** A drug that gives fear or sickness no value means the common condition, whose penalty is 2. */
const everyCheck: ConditionRule = { modifiers: byValue("rolls"), level: 2 };

/** What Pathfinder Second Edition's conditions do to saves. */
export const CONDITION_RULES: Record<string, ConditionRule> = {
  frightened: everyCheck,
  panicked: everyCheck,
  sickened: everyCheck,
  fatigued: { modifiers: status(-1, "saves") },
  drained: { modifiers: byValue("fortitude") },
  clumsy: { modifiers: byValue("reflex") },
  encumbered: { modifiers: status(-1, "reflex") },
  stupefied: { modifiers: byValue("will") },
  unconscious: { modifiers: status(-4, "reflex") },
};

/** Of each type, only the best bonus and the worst penalty count. */
export const STACKING: Stacking = { addingTypes: [], penaltiesAdd: false };

/** The level of each grade of addiction suppressant. Its item bonus is its place in this list. */
export const SUPPRESSANTS = { lesser: 1, moderate: 6, greater: 10, major: 14 };
