import type { Tally } from "./forecast";

/** Standard errors on each side of a 95% interval. */
const Z = 1.96;

/** A figure measured by sampling, and the interval that holds the true one 95 times in 100. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** Wilson's interval, which stays accurate when something never or always happened. */
export function chanceFrom(hits: number, runs: number): Estimate {
  const weight = runs + Z ** 2;
  const centre = (hits + Z ** 2 / 2) / weight;
  const reach = (Z / weight) * Math.sqrt((hits * (runs - hits)) / runs + Z ** 2 / 4);
  return { value: hits / runs, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

export interface Recovery {
  /** Days by which half are clean. Infinite if fewer ever are. */
  median: Estimate;
  died: Estimate;
  never: Estimate;
  followed: number;
}

/** Nothing, if no run ended with a living addict. */
export function recoveryFrom(recoveries: Tally["recoveries"]): Recovery | undefined {
  const followed = recoveries.length;
  if (!followed) return undefined;
  const days = recoveries.filter((day) => typeof day === "number").sort((a, b) => a - b);
  const ranked = (rank: number): number => (rank < 1 ? 1 : (days[rank - 1] ?? Infinity));
  // How many fall below the true median is binomial, whatever the times themselves are like.
  const [half, reach] = [followed / 2, (Z * Math.sqrt(followed)) / 2];
  const share = (end: string): Estimate => chanceFrom(recoveries.filter((day) => day === end).length, followed);
  return {
    median: {
      value: ranked(Math.ceil(half)),
      low: ranked(Math.round(half - reach)),
      high: ranked(Math.round(half + reach + 1)),
    },
    died: share("died"),
    never: share("never"),
    followed,
  };
}
