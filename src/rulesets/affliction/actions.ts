import type { Field } from "../../engine/rules/field";
import type { Action } from "../../engine/rules/ruleset";
import { part } from "../../engine/text";
import { addictionDcOf, addictionOf, addictionsOf, suppress } from "./addiction";
import { SUPPRESSANTS } from "./game";
import { lingeringOf, lower } from "./lingering";
import { poisonSave } from "./stages";
import { type AfflictionDrug, type Character, type Rules, type State, type View, dcPart, stepsOf } from "./state";

interface DrugAction extends Pick<Action<State, Rules>, "id" | "gmOnly" | "fields"> {
  available(view: View, drug: AfflictionDrug): unknown;
  run(character: Character, drug: AfflictionDrug, input: Record<string, unknown>): void;
}

const forDrug = ({ available, run, ...action }: DrugAction): Action<State, Rules> => ({
  ...action,
  scope: "drug",
  available: (view, drug) => Boolean(drug && available(view, drug) && !view.has("dead")),
  run: (character, drug, input) => drug && run(character, drug, input),
});

const MEDICINE: Field = { key: "medicine", type: "number", min: -20, max: 99, default: 0 };
/** By `stepsOf` the Medicine check. */
const TREATMENT: Record<number, number> = { 2: 4, 1: 2, [-1]: 0, [-2]: -2 };

/** Medicine against the affliction's DC, which changes its next save. */
function treat(
  id: string,
  afflictionOf: (view: View, drug: AfflictionDrug) => { treated: number | null } | undefined,
  dcOf: (drug: AfflictionDrug) => number,
): Action<State, Rules> {
  return forDrug({
    id,
    gmOnly: true,
    fields: [MEDICINE],
    available: (view, drug) => afflictionOf(view, drug)?.treated === null,
    run(character, drug, input) {
      const bonus = [part("affliction.part.medicine", Number(input.medicine))];
      const request = { name: id, byOther: true, mechanic: "d20", degrees: true, dc: dcPart(dcOf(drug)) } as const;
      const treated = TREATMENT[stepsOf(character.check(drug, { ...request, bonus }))] ?? 0;
      Object.assign(afflictionOf(character, drug) ?? {}, { treated });
      if (treated > 0) character.report("treated", drug, { amount: treated });
      else if (treated) character.report("mistreated", drug, { amount: -treated });
      else character.report("notTreated", drug);
    },
  });
}

/** An addiction belongs to the drug that began it, so only that drug offers what treats it. */
const ownAddiction = ({ own }: View, { id }: AfflictionDrug): State["addictions"][string] | undefined =>
  own.addictions[id]?.stage ? own.addictions[id] : undefined;

const GRADES = Object.keys(SUPPRESSANTS);

export const actions: Action<State, Rules>[] = [
  forDrug({
    id: "retch",
    gmOnly: false,
    available: (view, drug) => lingeringOf(view, drug, "sickened") && !view.unconscious,
    run(character, drug) {
      const steps = stepsOf(character.check(drug, poisonSave("retch", drug)));
      if (steps > 0) lower(character, drug, "sickened", steps);
    },
  }),
  treat(
    "treatPoison",
    ({ own }, { id, rules }) => (rules.notPoison ? undefined : own.poisons[id]),
    ({ rules }) => rules.dc,
  ),
  treat("treatDisease", ownAddiction, addictionDcOf),
  forDrug({
    id: "suppressant",
    gmOnly: true,
    fields: [{ key: "grade", type: "choice", choices: GRADES, default: "lesser" }],
    available: ownAddiction,
    run(character, drug, input) {
      const grade = input.grade as keyof typeof SUPPRESSANTS;
      const { level = 0 } = drug.rules;
      if (SUPPRESSANTS[grade] <= level) return character.report("tooWeak", drug, { level });
      const amount = GRADES.indexOf(grade) + 1;
      addictionsOf(character).set(drug, { ...addictionOf(character, drug), suppressant: amount });
      suppress(character, drug);
      character.schedule("suppressant", drug, character.calendar.day);
      character.report("suppressant", drug, { amount });
    },
  }),
  forDrug({
    id: "forget",
    gmOnly: true,
    available: ({ own }, { id }) => own.addictions[id] && own.addictions[id].highest > own.addictions[id].stage,
    run(character, drug) {
      const addiction = addictionOf(character, drug);
      if (addiction.stage || addiction.coming) addiction.highest = addiction.stage;
      else addictionsOf(character).delete(drug);
      character.report("forgotten", drug);
    },
  }),
];
