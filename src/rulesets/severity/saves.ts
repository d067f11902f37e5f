import type { CheckRequest, CheckResult } from "../../engine/checks/check";
import type { FamilyTable } from "../../engine/rules/family-table";
import { type Part, part, sum } from "../../engine/text";
import { DC_PER_DOSE } from "./side-effects";
import { type Addiction, type Rules, SEVERE, type SeverityDrug, type SeverityView } from "./state";

const DC = { perStage: 5, previously: 5, other: 4, perFreeDay: -2, removal: -4 };
const MEDIC_BONUS = 4;
/** So many free days take off all that can have raised a DC. */
export const MOST_FREE_DAYS = Math.ceil((DC.perStage * SEVERE + DC.other) / -DC.perFreeDay);

export const addictionsOf = (view: SeverityView): FamilyTable<Addiction, Rules> => view.byFamily(view.own.addictions);

/** Absent for someone who was never addicted to the drug's family. */
export const addictionOf = (view: SeverityView, drug: SeverityDrug): Addiction | undefined =>
  addictionsOf(view).get(drug);

export const stageOf = (view: SeverityView, drug: SeverityDrug): number => addictionOf(view, drug)?.stage ?? 0;

export const dosesToday = (view: SeverityView, drug: SeverityDrug): number =>
  view.family(drug).reduce((total, other) => total + view.course(other).today, 0);

/** The two saves against one addiction at the end of the day. */
export interface Saves {
  kind: "addiction" | "recovery";
  dc: Part[];
  bonus: Part[];
}

function saves(view: SeverityView, drug: SeverityDrug, kind: Saves["kind"]): Saves {
  const addiction = addictionOf(view, drug);
  const { stage = 0, freeDays = 0, tier = 0, medic = false } = addiction ?? {};
  const raised = [
    part(`severity.part.stage.${stage}`, stage ? DC.perStage * stage : addiction ? DC.previously : 0),
    part("severity.part.other", view.hasOtherAddiction(drug) ? DC.other : 0),
  ];
  const counted = Math.max(0, dosesToday(view, drug) - (view.option("everyDose") ? 0 : 1));
  const habits =
    kind === "addiction"
      ? part("severity.part.dosesToday", DC_PER_DOSE * counted)
      : part("severity.part.freeDays", Math.max(-sum(raised), DC.perFreeDay * (freeDays + 1)));
  const removal = part("severity.part.removal", stage && tier >= stage ? DC.removal : 0);
  return {
    kind,
    dc: [part("severity.part.base", drug.rules.dc), ...raised, habits, removal],
    bonus: [part("severity.part.medic", medic ? MEDIC_BONUS : 0)],
  };
}

/** The saves against addiction that this drug calls for tonight. In a family, the strongest drug used calls them. */
export function addictionSaves(view: SeverityView, drug: SeverityDrug): Saves | undefined {
  const [strongest] = view
    .family(drug)
    .filter((other) => view.course(other).today || view.own.uses[other.id]?.exposed)
    .sort((a, b) => b.rules.dc - a.rules.dc);
  const due = view.context.addictive && strongest?.id === drug.id && stageOf(view, drug) < SEVERE;
  return due ? saves(view, drug, "addiction") : undefined;
}

/** The saves for recovery tonight, if this drug caused an addiction and its family has not been taken today. */
export function recoverySaves(view: SeverityView, drug: SeverityDrug): Saves | undefined {
  const due = view.context.addictive && view.own.addictions[drug.id]?.stage && !dosesToday(view, drug);
  return due ? saves(view, drug, "recovery") : undefined;
}

export const requestsOf = ({ kind, dc, bonus }: Saves): CheckRequest[] =>
  (["fortitude", "will"] as const).map((save) => ({
    name: `${kind}-${save}`,
    save,
    against: ["disease", "addiction"],
    mechanic: "d20",
    dc,
    bonus,
  }));

/** The stage that a pair of addiction saves gives, with an additional degree for each full `degree` points. */
export function stageFrom(results: CheckResult[], degree: number): number {
  const degrees = (success: boolean): number[] =>
    results.filter((result) => result.success === success).map((result) => degreesOf(result, degree));
  const [made] = degrees(true);
  const failed = degrees(false);
  if (!failed.length) return 0;
  const worst = Math.max(...failed);
  if (made === undefined) return worst ? SEVERE : 2;
  if (made > worst) return 0;
  return worst - made >= 2 ? SEVERE : 1;
}

/** Additional degrees of success or failure: one for each full `degree` points from the DC. */
export const degreesOf = ({ margin }: CheckResult, degree: number): number => Math.floor(Math.abs(margin) / degree);
