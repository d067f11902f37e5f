// The rule as the table will meet it: its track and its checks.
import { formulaRoller, withRollData } from "../../engine/checks/roll-formula";
import { verbatim } from "../../engine/text";
import { t } from "../../foundry/i18n/words";
import type { HouseRule } from "../../rulesets/house/format";
import { trackGauge } from "../../rulesets/house/sheet";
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
