// A house rule's checks in plain words.
import type { Save } from "../../engine/effects/effect";
import { effectLines } from "../../foundry/i18n/effect-lines";
import { conditionWords, partLabel, saveName } from "../../foundry/i18n/game-words";
import { sayWrittenTime } from "../../foundry/i18n/times";
import { signed, t } from "../../foundry/i18n/words";
import { type HouseCheck, type HouseRule, MAX_STAGES, type Outcome, USE_TRIGGERS } from "../../rulesets/house/format";

/** A save's name in this game system. */
export const checkSaveName = (save: string): string =>
  save.length > 3 ? saveName(save as Save) : partLabel(`save.${save}`);

export function sayStages(steps: number): string {
  if (!steps) return t("builder.steps.none");
  if (Math.abs(steps) >= MAX_STAGES) return t(steps > 0 ? "builder.steps.last" : "builder.steps.first");
  const count = Math.abs(steps);
  if (count === 1) return t(steps > 0 ? "builder.steps.worse" : "builder.steps.better");
  return t(steps > 0 ? "builder.steps.worseBy" : "builder.steps.betterBy", { count });
}

export const sayLevels = (levels: number, condition: string): string =>
  levels
    ? t("builder.steps.levels", { amount: signed(levels), condition: conditionWords(condition).name })
    : t("builder.steps.none");

function sayOutcome({ withdrawal }: HouseRule, { stages, levels, effect = {}, duration }: Outcome): string {
  const lines = effectLines(effect)
    .map(({ text }) => text.replace(/\.$/, ""))
    .join("; ");
  return [
    stages && sayStages(stages),
    levels && sayLevels(levels, withdrawal.condition),
    lines && (duration ? t("builder.say.lasting", { lines, duration: sayWrittenTime(duration) }) : lines),
  ]
    .filter(Boolean)
    .join("; ");
}

function sayWhen({ limit }: HouseRule, { when, every, interval = "", who }: HouseCheck): string {
  if (when === "interval") return t("builder.say.interval", { interval: sayWrittenTime(interval) });
  let words = t(`builder.check.when.choices.${when}`);
  if (when === "dose" && every > 1) words = t("builder.say.everyDoses", { every });
  if (when === "overLimit")
    words = t(limit.addsCon ? "builder.say.overConLimit" : "builder.say.overLimit", { doses: limit.doses });
  const limited = who !== "anyone" && USE_TRIGGERS.some((trigger) => trigger === when);
  return limited ? t(`builder.say.who.${who}`, { when: words }) : words;
}

function sayRoll({ roll, save, formula = "", under, dc, dcChanges }: HouseCheck): string {
  const changes = dcChanges.map(({ amount, per, every, after, most }) => {
    const counted = t(`builder.say.${every > 1 ? "perSeveral" : "perOne"}`, {
      amount: signed(amount),
      every,
      one: t(`builder.say.counter.${per}`),
      several: t(`builder.dcChange.per.choices.${per}`),
    });
    const late = after ? t(after > 1 ? "builder.say.after" : "builder.say.afterFirst", { counted, after }) : counted;
    return most ? t("builder.say.most", { counted: late, most }) : late;
  });
  const target = [dc === undefined ? t("builder.say.drugDc") : t("card.dc", { dc }), ...changes].join(", ");
  const kind = roll === "formula" && under ? "under" : roll;
  return t(`builder.say.roll.${kind}`, { save: checkSaveName(save), formula, target });
}

export interface CheckWords {
  name: string;
  when: string;
  roll: string;
  results: { label: string; text: string; severity: "good" | "bad" }[];
}

export function sayCheck(rule: HouseRule, check: HouseCheck): CheckWords {
  const { success, failure, badFailure, run } = check;
  const results = [
    [success, t("builder.result.success"), "good"],
    [run, t(run?.inARow ? "builder.say.inARow" : "builder.say.run", { count: run?.count ?? 0 }), "good"],
    [failure, t(check.roll === "none" ? "builder.result.always" : "builder.result.failure"), "bad"],
    [badFailure, t("builder.say.badFailure", { by: badFailure?.by ?? 0 }), "bad"],
  ] as const;
  return {
    name: t(`house.check.${check.name}`),
    when: sayWhen(rule, check),
    roll: sayRoll(check),
    results: results.flatMap(([outcome, label, severity]) => {
      const text = outcome && sayOutcome(rule, outcome);
      return text ? { label, text, severity } : [];
    }),
  };
}
