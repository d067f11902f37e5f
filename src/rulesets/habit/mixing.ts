import { familyOf } from "../../engine/drugs/drug";
import type { HabitDrug, HabitView } from "./state";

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
