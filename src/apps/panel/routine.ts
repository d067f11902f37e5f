import type { State } from "../../engine/record/state";
import { t } from "../../foundry/i18n/words";

export function sayRoutine({ routine, courses }: State): string | undefined {
  if (!routine) return undefined;
  const { drug, doses, everyDays } = routine;
  const data = { doses, days: everyDays, drug: courses[drug]?.drug.name ?? drug };
  return t(everyDays > 1 ? "panel.routine.spaced" : "panel.routine.daily", data);
}
