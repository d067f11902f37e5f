// The rule as the table will meet it: its track, its checks, and its odds.
import { formulaRoller, withRollData } from "../../engine/checks/roll-formula";
import { MAX_DAYS } from "../../engine/forecast/forecast";
import { MAX_DOSES } from "../../engine/record/state";
import { verbatim } from "../../engine/text";
import { t } from "../../foundry/i18n/words";
import { TRIAL_HP, TRIAL_RUNS, type Trial, isSittingRule, routineTrial, sittingTrial } from "../../library/house/trial";
import type { HouseRule } from "../../rulesets/house/format";
import { trackGauge } from "../../rulesets/house/sheet";
import { type Results, count, resultsOf } from "../odds/results";
import { playInSlices } from "../odds/slices";
import { percentOf, sayStep } from "../panel/gauges";
import { type CheckWords, sayCheck } from "./words";

export interface PreviewData {
  title: string;
  steps: { name: string; lines: string[]; depth: number }[];
  checks: CheckWords[];
  notes: string[];
}

/** What is allowed, but unlikely to be meant. */
function notesOn({ checks, stages, fading, withdrawal }: HouseRule): string[] {
  const outcomes = checks.flatMap(({ success, failure, badFailure, run }) =>
    [success, failure, badFailure ?? [], run ?? []].flat(),
  );
  const found = {
    neverWorse: !outcomes.some(({ stages }) => stages > 0),
    neverBetter: !outcomes.some(({ stages }) => stages < 0) && !fading.every && !fading.restClears,
    noLevels:
      withdrawal.starts === "levels" &&
      stages.some((one) => one.withdrawal) &&
      !outcomes.some(({ levels }) => levels > 0),
    byChance: checks.some(
      ({ roll, formula = "" }) => roll === "buttons" || (roll === "formula" && !formulaRoller(withRollData(formula))),
    ),
  };
  return Object.entries(found).flatMap(([note, holds]) => (holds ? t(`builder.note.${note}`) : []));
}

export function previewOf(rule: HouseRule): PreviewData {
  const { steps } = trackGauge({ ...rule, stageNames: rule.stages.map(({ name }) => verbatim(name)) }, 0);
  return {
    title: rule.title,
    steps: steps.map(({ effect }, at) => ({
      name: rule.stages[at]?.name ?? "",
      lines: Array.isArray(effect) ? effect.map((one) => sayStep([one])) : [],
      depth: percentOf(at, steps.length - 1),
    })),
    checks: rule.checks.map((check) => sayCheck(rule, check)),
    notes: notesOn(rule),
  };
}

export const TRIAL_RANGES: Record<keyof Trial, [min: number, max: number]> = {
  bonus: [-10, 50],
  doses: [1, MAX_DOSES],
  days: [1, MAX_DAYS],
};

export interface OddsData {
  routine?: Results;
  bars?: { name: string; percent: number }[];
  basis?: string;
}

/** Plays the rule in short tasks, and hands `draw` the odds so far. */
export function playOdds(
  rule: HouseRule,
  trial: Trial,
  signal: AbortSignal,
  draw: (odds: OddsData) => Promise<unknown>,
): Promise<void> {
  const basis = (runs: number): string =>
    t("builder.odds.basis", { runs: count(runs), all: count(TRIAL_RUNS), dc: rule.dc, hp: TRIAL_HP });
  if (isSittingRule(rule)) {
    return playInSlices(sittingTrial(rule, trial), signal, ({ runs, atStage }) => {
      const bars = rule.stages.map(({ name }, at) => ({ name, percent: percentOf(atStage[at] ?? 0, runs) }));
      return draw({ bars, basis: basis(runs) });
    });
  }
  return playInSlices(routineTrial(rule, trial), signal, (tally) =>
    draw({ routine: resultsOf(tally, rule.title, false), basis: basis(tally.runs) }),
  );
}
