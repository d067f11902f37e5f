import { chanceFrom } from "../../engine/forecast/estimates";
import { FATES, type Fate, type Tally } from "../../engine/forecast/forecast";

// Every coordinate is a percentage of the plot, so the chart fits any width while its text keeps its size.

/** The height of a line's label. */
const LABEL = 9;
const MOST_TICKS = 7;
const TICK_STEPS = [1, 2, 5, 10, 20, 50, 100];

export interface Chart {
  lines: { fate: Fate; line: string; band: string; end: number; label: number }[];
  ticks: { day: number; x: number }[];
}

const round = (percent: number): number => Math.round(percent * 100) / 100;
const heightOf = (chance: number): number => round(100 - 100 * chance);

/** Moves labels apart, keeping them in order and inside the plot. */
function spread(lines: Chart["lines"]): void {
  const downward = [...lines].sort((a, b) => a.end - b.end);
  let above = -Infinity;
  downward.forEach((line, index) => {
    const lowest = 100 - LABEL * (downward.length - 1 - index);
    above = line.label = Math.min(lowest, Math.max(line.end, above + LABEL));
  });
}

export function chartOf(tally: Tally): Chart {
  const days = tally.dead.length - 1;
  const xOf = (day: number): number => round((100 * day) / days);
  const lines = FATES.map((fate) => {
    const chances = tally[fate].map((hits) => chanceFrom(hits, tally.runs));
    const points = (edge: "value" | "low" | "high"): string[] =>
      chances.map((chance, day) => `${xOf(day)},${heightOf(chance[edge])}`);
    const end = heightOf(chances[days]?.value ?? 0);
    const band = [...points("high"), ...points("low").reverse()].join(" ");
    return { fate, line: points("value").join(" "), band, end, label: end };
  });
  spread(lines);
  const step = TICK_STEPS.find((size) => days / size <= MOST_TICKS) ?? days;
  const ticks = Array.from({ length: Math.floor(days / step) + 1 }, (_, index) => ({
    day: index * step,
    x: xOf(index * step),
  }));
  return { lines, ticks };
}
