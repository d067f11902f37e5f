import { type Estimate, chanceFrom, recoveryFrom } from "../../engine/forecast/estimates";
import { FATES, type Fate, MAX_DAYS, type Tally } from "../../engine/forecast/forecast";
import { t } from "../../foundry/i18n/words";
import { type Chart, chartOf } from "./chart";

const GRID = [0, 0.25, 0.5, 0.75, 1];

interface TableRow {
  day: number;
  cells: string[];
}

export interface Results {
  heading: string;
  summary: string;
  fates: (Chart["lines"][number] & { name: string; chance: string; margin: string })[];
  ticks: Chart["ticks"];
  grid: { y: number; label: string }[];
  rows: TableRow[] | false;
  recovery: string[];
  basis: string;
}

/** Formats are slow to make, and a table needs hundreds of numbers. */
function formatter(options: Intl.NumberFormatOptions): (value: number) => string {
  let format: Intl.NumberFormat | undefined;
  return (value) => (format ??= new Intl.NumberFormat(game.i18n.lang, options)).format(value);
}

export const count = formatter({ maximumFractionDigits: 1 });
const percent = formatter({ style: "percent", minimumFractionDigits: 1 });
const roughPercent = formatter({ style: "percent" });
const dayCount = formatter({ style: "unit", unit: "day", unitDisplay: "long" });

/** The wider side of the interval, rounded up: sampling never earns "± 0". */
const margin = ({ value, low, high }: Estimate): string =>
  percent(Math.ceil(1000 * Math.max(value - low, high - value)) / 1000);
const withMargin = (estimate: Estimate): string =>
  t("odds.withMargin", { chance: percent(estimate.value), margin: margin(estimate) });

function recoveryLines(tally: Tally): string[] {
  const recovery = recoveryFrom(tally.recoveries);
  if (!recovery) return [t("odds.clean.nobody")];
  const { median, died, never, followed } = recovery;
  const time = (days: number): string =>
    days > MAX_DAYS ? t("odds.clean.over", { time: dayCount(MAX_DAYS) }) : dayCount(days);
  const times = { time: time(median.value), low: time(median.low), high: time(median.high), limit: dayCount(MAX_DAYS) };
  const typical = median.low === median.high ? "typical" : "typicalRange";
  return [
    t(`odds.clean.${median.value > MAX_DAYS ? "unlikely" : typical}`, times),
    died.value ? t("odds.clean.died", { chance: withMargin(died) }) : "",
    never.value ? t("odds.clean.never", { chance: withMargin(never), limit: times.limit }) : "",
    t("odds.clean.followed", { count: count(followed) }),
  ].filter(Boolean);
}

/** What the results template draws, from at least one run. `title` is the rule set's. */
export function resultsOf(tally: Tally, title: string, asTable: boolean): Results {
  const days = tally.dead.length - 1;
  const on = (fate: Fate, day: number): Estimate => chanceFrom(tally[fate][day] ?? 0, tally.runs);
  const { lines, ticks } = chartOf(tally);
  const fates = lines.map((line) => {
    const last = on(line.fate, days);
    return { ...line, name: t(`odds.fate.${line.fate}`), chance: percent(last.value), margin: margin(last) };
  });
  const row = (day: number): TableRow => ({ day, cells: FATES.map((fate) => withMargin(on(fate, day))) });
  return {
    heading: t("odds.after", { time: dayCount(days), ruleset: title }),
    summary: t("odds.chart", {
      time: dayCount(days),
      ...Object.fromEntries(fates.map(({ fate, chance }) => [fate, chance])),
    }),
    fates,
    ticks,
    grid: GRID.map((chance) => ({ y: 100 - 100 * chance, label: roughPercent(chance) })),
    rows: asTable && tally.dead.map((_, day) => row(day)),
    recovery: recoveryLines(tally),
    basis: t("odds.basis", { runs: count(tally.runs), doses: count(tally.doses / tally.runs) }),
  };
}
