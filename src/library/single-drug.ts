import type { Drug } from "../engine/drugs/drug";
import type { World } from "./columns";
import { refuseDrug } from "./drug";
import { rowOfJson } from "./json";
import type { RowProblem } from "./row";
import { rowReader } from "./row-reader";

/**
 * One drug, written in any way that a JSON file may hold it. A caller sees no preview, so a field that an import
 * would leave out with a warning is a `Refusal` here.
 */
export function readSingleDrug(input: unknown, world: World): Drug {
  const { drug, problems } = rowReader(world)(rowOfJson(input, 0));
  const loss = problems.find(({ reason }) => reason.key !== "problem.neverApplies") as RowProblem;
  if (drug && !loss) return drug;
  const isUnknown = ["problem.ignored", "problem.otherRuleset"].includes(loss.reason.key);
  const unknown = { field: "", reason: { ...loss.reason, key: "problem.unknownField" } };
  return refuseDrug(isUnknown ? unknown : loss, loss.ruleset);
}
