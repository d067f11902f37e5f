import type { Drug } from "../engine/drugs/drug";
import type { Effect } from "../engine/effects/effect";
import { rulesetOf } from "../engine/rules/ruleset";
import { text } from "../engine/text";
import { durationOf } from "../engine/time/duration";
import { stagesIn, valueAt } from "./columns";
import { type Problem, fieldLabel } from "./problem";

/** Damage and healing happen once, and a timed part has its own time. Its other parts, and fading temporary HP, hold only while it lasts. */
const needsTime = ({
  typedDamage,
  abilityDamage,
  timed,
  saves = [],
  delayed = [],
  cures = [],
  ...effect
}: Effect = {}): boolean =>
  delayed.some((part) => !part.after || needsTime(part.effect)) ||
  saves.some(({ failure, success }) => needsTime(failure) || needsTime(success)) ||
  cures.some(({ ends }) => ends === "withdrawal") ||
  Boolean(effect.tempHpFades) ||
  Object.values(effect).some((part) => Array.isArray(part) && part.length > 0);

function isInstant(time = ""): boolean {
  const { formula, factor } = durationOf(time);
  return !factor || (!formula.dice.length && formula.constant <= 0);
}

/** Where each effect is in a drug, and the times that can say how long it lasts. The first one given counts. */
function timedEffects(drug: Drug): [effect: string, times: readonly string[]][] {
  const { outcomes = [], ruleset } = drug;
  const isTimedByRules = stagesIn(drug).length || rulesetOf(ruleset).durationOf?.(drug);
  const outcomeTimes = outcomes.map((_, index) => [`outcomes.${index}.duration`, "duration"]);
  const runs = isTimedByRules ? [] : outcomes.length ? outcomeTimes : [["duration"]];
  return [
    ...["benefit", "drawback", "onsetEffect"].flatMap((effect) => runs.map((times) => [effect, times])),
    ...(isTimedByRules ? [] : outcomeTimes).map((times, index) => [`outcomes.${index}.effect`, times]),
    ["crash", ["crashDuration"]],
    ...rulesetOf(ruleset).fields.flatMap((field) =>
      field.type === "effect" && field.lasts ? [[`rules.${field.key}`, field.lasts]] : [],
    ),
  ] as [string, string[]][];
}

/**
 * The times that a valid drug lacks, so that one of its effects would never apply. It is no part of validation,
 * because such drugs are already stored in worlds and must still open.
 */
export function untimedEffects(drug: Drug): Problem[] {
  const problems = new Map<string, Problem>();
  for (const [effect, times] of timedEffects(drug)) {
    const field = times.find((path) => valueAt(drug, path) !== undefined) ?? times.at(-1) ?? "";
    if (problems.has(field) || !needsTime(valueAt(drug, effect) as Effect | undefined)) continue;
    if (!isInstant(valueAt(drug, field) as string | undefined)) continue;
    problems.set(field, { field, reason: text("problem.neverApplies", { effect: fieldLabel(effect, drug.ruleset) }) });
  }
  return [...problems.values()];
}
