// Four degrees of success: 10 over or under the DC is critical, and a natural 20 or 1 moves the result one degree.
import { type WithExtras, modeOf, naturalRange, sumsOf } from "./d20";

interface WithDegrees extends WithExtras {
  degrees?: boolean;
  /** What each degree becomes, after the natural 1 or 20. */
  adjusted?: number[];
}

/** From 0 for a critical failure to 3 for a critical success. `shift` is 1 for a natural 20 and −1 for a natural 1. */
export function degreeOf({ adjusted }: WithDegrees, margin: number, shift: number): number {
  const degree = Math.min(3, Math.max(0, Number(margin > -10) + Number(margin >= 0) + Number(margin >= 10) + shift));
  return adjusted?.[degree] ?? degree;
}

const shiftOfFace = (face: number): number => Number(face === 20) - Number(face === 1);

/**
 * An answer is one number, but bonus dice or a bonus chosen at the roll hide the d20's face in it. Where they do, the
 * face is told by a fraction: a quarter for a natural 1, three quarters for a natural 20, and a half for any other.
 */
export function shiftOf(check: WithExtras, answer: number): number {
  const fraction = answer - Math.floor(answer);
  if (fraction) return fraction * 4 - 2;
  const [min, max] = naturalRange(check);
  return Number(answer === max) - Number(answer === min);
}

/** The answer for dice that came to `sum` with the d20 showing `face`. */
export function answerWithFace(check: WithDegrees, sum: number, face: number): number {
  const shift = shiftOfFace(face);
  return check.degrees && shift !== shiftOf(check, sum) ? sum + (shift + 2) / 4 : sum;
}

/** The exact chance of a success or better, where the dice must say `needed` to meet the DC. */
export function chanceOfSuccess(check: WithDegrees, needed: number): number {
  const mode = modeOf(check);
  let total = 0;
  for (const [sum, chance] of sumsOf(check)) {
    // Of 400 pairs of d20s, how many succeed.
    let pairs = 0;
    for (let face = 1; face <= 20; face++) {
      const ways = mode === "advantage" ? 2 * face - 1 : mode ? 41 - 2 * face : 20;
      if (degreeOf(check, face + sum - needed, shiftOfFace(face)) > 1) pairs += ways;
    }
    total += (chance * pairs) / 400;
  }
  return total;
}
