// The dice of a d20 check: one d20 or the better or worse of two, and any bonus dice.
import type { RollMode } from "../effects/effect";
import { formulaOf, type Formula, type Random, printFormula, rollDie } from "./dice";

/** What a Boon adds to a d20, and a Bane takes off. */
export const D20_PER_BOON = 2;

/** A labelled source of advantage, disadvantage or bonus dice. */
export interface Extra {
  label: string;
  mode?: RollMode;
  dice?: string;
  /** The character sheet has it, so the game system's own roll does too. */
  onSheet?: boolean;
}

export interface WithExtras {
  extras?: Extra[];
}

/** Any advantage and any disadvantage cancel out, however many of each there are. */
export function modeOf({ extras = [] }: WithExtras): RollMode | undefined {
  const modes = new Set(extras.flatMap(({ mode }) => mode ?? []));
  return modes.size === 1 ? [...modes][0] : undefined;
}

export function bonusDice({ extras = [] }: WithExtras): Formula {
  const formulas = extras.flatMap(({ dice }) => (dice ? formulaOf(dice) : []));
  return {
    dice: formulas.flatMap(({ dice }) => dice),
    constant: formulas.reduce((total, { constant }) => total + constant, 0),
  };
}

/** The face of the d20 that counts. */
export function rollD20(mode: RollMode | undefined, random: Random): number {
  const first = rollDie(20, random);
  return mode ? (mode === "advantage" ? Math.max : Math.min)(first, rollDie(20, random)) : first;
}

/** In Foundry's notation, with the dice in the order that `checkRoller` rolls them. */
export function d20Formula(check: WithExtras, bonus: number): string {
  const { dice, constant } = bonusDice(check);
  const formula = printFormula({ dice: [{ count: 1, faces: 20 }, ...dice], constant: constant + bonus });
  const mode = modeOf(check);
  return mode ? formula.replace("1d20", mode === "advantage" ? "2d20kh" : "2d20kl") : formula;
}

/** The least and the most that the dice can say. */
export function naturalRange(check: WithExtras): [min: number, max: number] {
  const { dice, constant } = bonusDice(check);
  const end = (pick: typeof Math.min, d20: number): number =>
    dice.reduce((total, { count, faces }) => total + pick(count, count * faces), d20 + constant);
  return [end(Math.min, 1), end(Math.max, 20)];
}

/** More sums than this would take too long to count, and a d20 hardly matters beside such dice. */
const MAX_SUMS = 2000;

/** The chance of each sum of the bonus dice. */
export function sumsOf(check: WithExtras): Map<number, number> {
  const { dice, constant } = bonusDice(check);
  const [min, max] = naturalRange(check);
  if (max - min > MAX_SUMS) return new Map([[Math.round((min + max - 21) / 2), 1]]);
  let sums = new Map([[constant, 1]]);
  for (const { count, faces } of dice) {
    for (let die = 0; die < Math.abs(count); die++) {
      const next = new Map<number, number>();
      for (const [sum, chance] of sums) {
        for (let face = 1; face <= faces; face++) {
          const total = sum + Math.sign(count) * face;
          next.set(total, (next.get(total) ?? 0) + chance / faces);
        }
      }
      sums = next;
    }
  }
  return sums;
}

/** The exact chance that the dice say at least `needed`. */
export function chanceOfAtLeast(check: WithExtras, needed: number): number {
  const mode = modeOf(check);
  let total = 0;
  for (const [sum, chance] of sumsOf(check)) {
    const once = Math.min(1, Math.max(0, (21 + sum - needed) / 20));
    total += chance * (mode === "advantage" ? 1 - (1 - once) ** 2 : mode ? once ** 2 : once);
  }
  return total;
}

/** For checks with no d20: advantage is a Boon, and so are dice that add on average. The reverse is a Bane. */
export function asBoons(extras: Extra[]): number {
  const mode = modeOf({ extras });
  const [min, max] = naturalRange({ extras });
  return (mode === "advantage" ? 1 : mode ? -1 : 0) + Math.sign(min + max - 21);
}
