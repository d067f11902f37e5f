import { familyOf } from "../../engine/drugs/drug";
import type { HabitDrug, HabitCharacter, HabitView } from "./state";

const opposite = (drug: HabitDrug): string | false =>
  drug.class === "stimulant" ? "sedative" : drug.class === "sedative" && "stimulant";

/** Another stimulant for a stimulant, or sedative for a sedative, that is working or about to. */
export const mixedWith = (view: HabitView, drug: HabitDrug): HabitDrug | undefined =>
  view.drugs.find(
    (other) =>
      opposite(drug) &&
      other.class === drug.class &&
      familyOf(other) !== familyOf(drug) &&
      (view.inSystem(other) || view.timer("takesHold", other) || view.timer("unwilling", other)),
  );

export const cancelledBy = (view: HabitView, drug: HabitDrug): HabitDrug | undefined =>
  view.drugs.find((other) => other.class === opposite(drug) && view.working(other));

/** News of a mix would betray a secret dose, so it is told as that dose's own. */
export function tellMix(character: HabitCharacter, type: string, drug: HabitDrug, other: HabitDrug): void {
  character.report(type, character.execution.masked(other.id) ? other : drug);
}
