// The numbers of one game's conditions, for a d20 game that lacks them. A drug written for either then plays in both.
import { modifiers } from "../engine/effects/conditions";
import type { Stat } from "../engine/effects/effect";
import type { ConditionRule, LevelledModifier } from "../engine/effects/game-rules";

const perLevel = (value: number, ...stats: Stat[]): LevelledModifier[] =>
  stats.map((stat) => ({ stat, value, perLevel: true }));

/** Drained also takes the character's level off their maximum HP, for each of its own. */
export const borrowedConditions = (characterLevel = 1): Record<string, ConditionRule> => ({
  // Pathfinder Second Edition's
  clumsy: { modifiers: perLevel(-1, "ac", "reflex", "rangedAttacks", "dexChecks") },
  drained: { modifiers: [...perLevel(-1, "fortitude", "conChecks"), ...perLevel(-characterLevel, "hp.max")] },
  enfeebled: { modifiers: perLevel(-1, "meleeAttacks", "meleeDamage", "strChecks") },
  stupefied: { modifiers: perLevel(-1, "will", "spellDc", "intChecks", "wisChecks", "chaChecks") },
  // Starfinder's
  dazzled: { modifiers: modifiers(-1, "attacks") },
  // Fifth edition's: exhaustion as in 2024, and −2 for disadvantage, which not all of these games have
  exhaustion: { modifiers: [...perLevel(-2, "rolls"), ...perLevel(-5, "speed")], adds: { others: 0, max: 5 } },
  poisoned: { modifiers: modifiers(-2, "attacks", "checks") },
});
