import type { Drug } from "../../engine/drugs/drug";
import type { Effect } from "../../engine/effects/effect";
import { rulesetOf } from "../../engine/rules/ruleset";
import { stagesField, stagesIn, valueAt } from "../../library/columns";
import { type EffectLine, effectLines } from "../i18n/effect-lines";
import { sayWithTime } from "../i18n/times";
import { libraryDrug } from "../requests/commands";

/** `phase` is the effect's field in the drug: `benefit`, `outcomes`, `crash`, or the key of a rule set's field. */
export type DescribedLine = EffectLine & { phase: string };

export function drugLines(drug: Drug): DescribedLine[] {
  const ruleEffects = rulesetOf(drug.ruleset).fields.filter(({ type }) => type === "effect");
  const effects: (readonly [phase: string, effect: unknown])[] = [
    ["onsetEffect", drug.onsetEffect],
    ["benefit", drug.benefit],
    ...(drug.outcomes ?? []).map(({ effect }) => ["outcomes", effect] as const),
    ...stagesIn(drug).map(({ effect }) => [stagesField(drug.ruleset)?.key ?? "", effect] as const),
    ["drawback", drug.drawback],
    ["crash", drug.crash],
    ...ruleEffects.map(({ key }) => [key, valueAt(drug.rules, key)] as const),
  ];
  const played = rulesetOf(drug.ruleset).benefitsOf?.(drug) ?? [];
  return [
    ...effects.flatMap(([phase, effect = {}]) => effectLines(effect as Effect).map((line) => ({ phase, ...line }))),
    ...played.map((words): DescribedLine => ({ phase: "benefit", text: sayWithTime(words), how: "automatic" })),
  ];
}

/** What a drug does in this world's game system. */
export const describe = async (drug: Item | string | object): Promise<{ lines: DescribedLine[] }> => ({
  lines: drugLines(await libraryDrug(drug)),
});
