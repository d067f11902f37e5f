import type { Action } from "../../engine/rules/ruleset";
import { part } from "../../engine/text";
import { type Saves, addictionOf, addictionSaves, recoverySaves, stageOf } from "./saves";
import { type Rules, SEVERE, type SeverityDrug, type SeverityView, type State } from "./state";

/** Treatment helps only with today's saves, so an addict who has none cannot be treated. */
function savesToTreat(view: SeverityView, drug: SeverityDrug | undefined): Saves | undefined {
  if (!drug || !stageOf(view, drug)) return undefined;
  return recoverySaves(view, drug) ?? addictionSaves(view, drug);
}

export const treatments: Action<State, Rules>[] = [
  {
    id: "medic",
    gmOnly: true,
    scope: "drug",
    fields: [{ key: "bonus", type: "number", min: -20, max: 99, default: 0 }],
    available: (view, drug) => Boolean(drug && savesToTreat(view, drug) && addictionOf(view, drug)?.medic === null),
    run(character, drug, input) {
      const addiction = drug && addictionOf(character, drug);
      const dc = savesToTreat(character, drug)?.dc;
      if (!addiction || !dc) return;
      const bonus = [part("severity.part.skill", Number(input.bonus))];
      addiction.medic = character.check(drug, { name: "medic", byOther: true, mechanic: "d20", dc, bonus }).success;
      if (addiction.medic) character.report("treated", drug);
      else character.report("notTreated", drug);
    },
  },
  {
    id: "removeCondition",
    gmOnly: true,
    scope: "drug",
    fields: [{ key: "tier", type: "number", min: 1, max: 9, default: SEVERE }],
    available: (view, drug) => Boolean(savesToTreat(view, drug)),
    run(character, drug, input) {
      const addiction = drug && addictionOf(character, drug);
      if (!addiction) return;
      const tier = Number(input.tier);
      if (tier < addiction.stage) return character.report("tierTooLow", drug, { tier, needed: addiction.stage });
      addiction.tier = Math.max(addiction.tier, tier);
      character.report("cleansed", drug);
    },
  },
];
