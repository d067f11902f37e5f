import type { NarrativeSkill } from "../context";
import type { Save } from "../effects/effect";
import { type Part, sum } from "../text";
import { type Extra, chanceOfAtLeast, naturalRange, rollD20, bonusDice, modeOf } from "./d20";
import { answerWithFace, chanceOfSuccess, degreeOf, shiftOf } from "./degrees";
import { type Random, rollDie, rollFormula } from "./dice";
import { formulaRoller, sampledChance } from "./roll-formula";

/**
 * A formula in Foundry's notation, which must meet the DC or be at most that. `chance`, in percent, stands in for it in
 * skips and the odds if only Foundry can roll it.
 */
interface ByFormula {
  mechanic: "formula";
  formula: string;
  under: boolean;
  dc: Part[];
  chance: number;
}

/** The table rolls what it likes, and says whether it passed. Skips and the odds go by `chance`, in percent. */
interface ByVerdict {
  mechanic: "verdict";
  dc: Part[];
  chance: number;
}

/**
 * A check as a rule set asks for it. The engine adds the save's own bonus and the record's modifiers, Boons and
 * Banes. `name` is public, and its words are `<ruleset>.check.<name>`. One made `byOther`, such as a
 * healer, gets none of the record's modifiers. `ignore` leaves out the rule set's own effects whose keys begin so.
 * `ownSave` is a save that only some games have, such as `cha`, which takes the place of `save` where the sheet has it.
 * `typed` bonuses count only as far as the game's stacking lets them. With `degrees`, a d20 has four degrees of success.
 */
export type CheckRequest = {
  name: string;
  save?: Save;
  against?: string[];
  byOther?: boolean;
  ignore?: string[];
  typed?: (Part & { type: string })[];
} & (
  | {
      mechanic: "d20";
      dc: Part[];
      bonus?: Part[];
      extras?: Extra[];
      withoutSaveBonus?: boolean;
      degrees?: boolean;
      ownSave?: string;
    }
  | ByFormula
  | ByVerdict
  | { mechanic: "pool"; pool: Part[] }
  | { mechanic: "narrative"; skill: NarrativeSkill; difficulty: Part[]; boons?: Part[]; banes?: Part[] }
);

/** A check with every part in place, ready to roll and to explain. */
export type Check = { name: string; save?: Save } & (
  | {
      mechanic: "d20";
      dc: Part[];
      bonus: Part[];
      extras?: Extra[];
      /** It ignores something that is on the sheet, so the game system's own roll would be wrong. */
      offSheet?: boolean;
      degrees?: boolean;
      adjusted?: number[];
      ownSave?: string;
    }
  | (ByFormula & { bonus: Part[] })
  | ByVerdict
  | { mechanic: "pool"; pool: Part[] }
  | { mechanic: "narrative"; skill: NarrativeSkill; difficulty: Part[]; boons: Part[]; banes: Part[] }
);

export interface CheckResult {
  /** With bonuses for a d20 or a formula, else the number of successes. */
  total: number;
  success: boolean;
  /** How far a d20 or a formula beat its DC. It is negative for a failure. */
  margin: number;
  /** With `degrees`, these two are a critical success and a critical failure. */
  exceptional: boolean;
  dramatic: boolean;
}

export const MAX_FORMULA_LENGTH = 200;
export const POOL = { faces: 10, success: 8, exceptional: 5 } as const;
/** The dice's answer when a chance die shows 1. */
export const DRAMATIC_FAILURE = -1;

/** `natural` is what the dice said: the d20 that counts plus any bonus dice, a formula's total, or the successes. */
export function resultOf(check: Check, natural: number): CheckResult {
  if (check.mechanic === "d20" && check.degrees) {
    const total = Math.floor(natural) + sum(check.bonus);
    const margin = total - sum(check.dc);
    const degree = degreeOf(check, margin, shiftOf(check, natural));
    return { total, margin, success: degree > 1, exceptional: degree === 3, dramatic: degree === 0 };
  }
  if (check.mechanic === "d20" || check.mechanic === "formula") {
    const total = natural + sum(check.bonus);
    const margin = "under" in check && check.under ? sum(check.dc) - total : total - sum(check.dc);
    return { total, margin, success: margin >= 0, exceptional: false, dramatic: false };
  }
  const total = Math.max(0, natural);
  const pooled = check.mechanic === "pool";
  return {
    total,
    margin: total - 1,
    success: total > 0,
    exceptional: pooled && total >= POOL.exceptional,
    dramatic: pooled && natural === DRAMATIC_FAILURE && sum(check.pool) < 1,
  };
}

export const chanceDieResult = (face: number): number => (face === 1 ? DRAMATIC_FAILURE : Number(face === POOL.faces));

/** Net successes on each face of the narrative dice. */
const NARRATIVE_FACES = {
  ability: [0, 1, 1, 2, 0, 0, 1, 0],
  proficiency: [0, 1, 1, 2, 2, 0, 1, 1, 1, 0, 0, 1],
  boost: [0, 0, 1, 1, 0, 0],
  difficulty: [0, -1, -2, 0, 0, 0, 0, -1],
  setback: [0, 0, -1, -1, 0, 0],
};
const MAX_NARRATIVE_DICE = 100;
type NarrativeDice = Record<keyof typeof NARRATIVE_FACES, number>;

export function narrativeDice(check: Check & { mechanic: "narrative" }): NarrativeDice {
  const { skill, difficulty, boons, banes } = check;
  // A player can write any number on their own sheet.
  const capped = (count: number): number => Math.min(count, MAX_NARRATIVE_DICE);
  return {
    ability: capped(skill.ability),
    proficiency: capped(skill.proficiency),
    difficulty: capped(sum(difficulty)),
    boost: capped(skill.boost + sum(boons)),
    setback: capped(skill.setback + sum(banes)),
  };
}

function narrativeFaces(check: Check & { mechanic: "narrative" }): number[][] {
  const counts = narrativeDice(check);
  return Object.entries(NARRATIVE_FACES).flatMap(([die, faces]) =>
    Array<number[]>(Math.max(0, counts[die as keyof NarrativeDice])).fill(faces),
  );
}

/** An answer that passes the check, if any can. */
export function passingAnswer(check: Check): number {
  if (check.mechanic === "formula") return sum(check.dc) - sum(check.bonus);
  return check.mechanic === "d20" ? naturalRange(check)[1] : 1;
}

function rollPool(size: number, random: Random): number {
  if (size < 1) return chanceDieResult(rollDie(POOL.faces, random));
  let successes = 0;
  // Each 10 adds a die, so the limit keeps a random source that gives only tens from looping for ever.
  for (let rolled = 0, dice = size; rolled < dice && rolled < 1000; rolled++) {
    const face = rollDie(POOL.faces, random);
    if (face >= POOL.success) successes++;
    if (face === POOL.faces) dice++;
  }
  return successes;
}

/** Works out a check's dice once, because the odds roll the same check many thousands of times. */
export function checkRoller(check: Check): (random: Random) => number {
  if (check.mechanic === "verdict") return (random) => Number(rollDie(100, random) <= check.chance);
  if (check.mechanic === "formula") {
    const [pass, miss] = [passingAnswer(check), check.under ? 1 : -1];
    return formulaRoller(check.formula) ?? ((random) => pass + (rollDie(100, random) <= check.chance ? 0 : miss));
  }
  if (check.mechanic === "d20") {
    const [mode, bonus] = [modeOf(check), bonusDice(check)];
    return (random) => {
      const face = rollD20(mode, random);
      return answerWithFace(check, face + rollFormula(bonus, random), face);
    };
  }
  if (check.mechanic === "narrative") {
    const dice = narrativeFaces(check);
    return (random) =>
      Math.max(
        0,
        dice.reduce((net, faces) => net + (faces[rollDie(faces.length, random) - 1] ?? 0), 0),
      );
  }
  const size = sum(check.pool);
  return (random) => rollPool(size, random);
}

export const rollCheck = (check: Check, random: Random): number => checkRoller(check)(random);

/** The probability of success. It is exact, except for a formula. */
export function chanceOf(check: Check): number {
  if (check.mechanic === "verdict") return check.chance / 100;
  if (check.mechanic === "formula") {
    const [roller, needed] = [formulaRoller(check.formula), passingAnswer(check)];
    if (!roller) return check.chance / 100;
    return sampledChance(roller, (total) => (check.under ? total <= needed : total >= needed));
  }
  if (check.mechanic === "d20")
    return (check.degrees ? chanceOfSuccess : chanceOfAtLeast)(check, sum(check.dc) - sum(check.bonus));
  if (check.mechanic === "pool") {
    const dice = sum(check.pool);
    return dice < 1 ? 1 / POOL.faces : 1 - ((POOL.success - 1) / POOL.faces) ** dice;
  }
  let odds = new Map([[0, 1]]);
  for (const faces of narrativeFaces(check)) {
    const next = new Map<number, number>();
    for (const [net, chance] of odds) {
      for (const face of faces) next.set(net + face, (next.get(net + face) ?? 0) + chance / faces.length);
    }
    odds = next;
  }
  return [...odds].reduce((total, [net, chance]) => total + (net > 0 ? chance : 0), 0);
}
