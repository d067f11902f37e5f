import { familyOf } from "../../engine/drugs/drug";
import type { HabitDrug, HabitView } from "./state";

const opposite = (drug: HabitDrug): string | false =>
  drug.class === "stimulant" ? "sedative" : drug.class === "sedative" && "stimulant";

export const canMix = (view: HabitView, drug: HabitDrug): boolean =>
  view.inSystem(drug) || Boolean(view.timer("takesHold", drug) ?? view.timer("unwilling", drug));

/** Another stimulant for a stimulant, or sedative for a sedative, that is working or about to. */
export const mixedWith = (view: HabitView, drug: HabitDrug): HabitDrug | undefined =>
  view.drugs.find(
    (other) =>
      opposite(drug) && other.class === drug.class && familyOf(other) !== familyOf(drug) && canMix(view, other),
  );

export const cancelledBy = (view: HabitView, drug: HabitDrug): HabitDrug | undefined =>
  view.drugs.find((other) => other.class === opposite(drug) && view.working(other));
