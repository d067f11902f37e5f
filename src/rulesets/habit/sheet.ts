import type { CheckRequest } from "../../engine/checks/check";
import type { Section, Upcoming } from "../../engine/rules/ruleset";
import type { ForSheet } from "../../engine/rules/sheet-view";
import { type Values, text } from "../../engine/text";
import { hasLeverage } from "./actions";
import { clearCheck, habitCheck, overdoseCheck, potencyCheck } from "./checks";
import { cancelledBy } from "./mixing";
import { makesHabitChecks, stageKey } from "./stages";
import { type HabitDrug, type HabitView, STAGES, counted, habitOf, ratingOf } from "./state";

const STEPS = STAGES.map((id, stage) => ({ name: text(stageKey(stage)), effect: text(`habit.stage.${id}.effect`) }));

export function sectionOf(view: ForSheet<HabitView>, drug: HabitDrug): Section {
  const { gauges, upcoming }: Section = { gauges: [], upcoming: [] };
  const note = (name: string, data?: Values): void => {
    gauges.push({ kind: "note", text: text(`habit.note.${name}`, data) });
  };
  const next = (name: string, request?: () => CheckRequest, when?: Pick<Upcoming, "at" | "after">): void => {
    upcoming.push({ label: text(`habit.next.${name}`), ...when, check: request && view.preview(request) });
  };
  const due = (name: string, request?: () => CheckRequest): void => {
    const timer = view.timer(name, drug);
    if (timer) next(name, request, { at: timer.at });
  };

  const { limit } = drug.rules;
  const value = counted(view, drug, "doses");
  const tally = view.own.tallies[drug.id];
  gauges.push({ kind: "meter", label: text("habit.gauge.limit"), value, max: Math.max(value, limit + 1), limit });
  if (view.working(drug) && cancelledBy(view, drug)) note("cancelled");
  if (tally?.doubleCrash && view.inSystem(drug)) note("doubleCrash");
  if (tally?.course) note(tally.lethal ? "lethalCourse" : "course", { checks: tally.course });
  due("takesHold");
  due("course", () => potencyCheck(view, "course", drug));
  if (value >= limit) next("overdose", () => overdoseCheck(view, drug), { after: drug });

  const habit = view.own.habits[drug.id];
  if (habit || (drug.rules.habit && makesHabitChecks(view) && !habitOf(view, drug))) {
    gauges.push({ kind: "track", label: text("habit.gauge.habit"), steps: STEPS, position: habit?.stage ?? 0 });
  }
  if (habit) {
    if (habit.withdrawal) note("withdrawal", { strain: ratingOf(view, drug) });
    if (habit.care) note("care");
    if (habit.reach !== "inventory") note(habit.reach === "yes" ? "inReach" : "outOfReach");
    if (hasLeverage(view, drug)) note("leverage");
    const timing = view.option<string>("timing");
    if (habit.owed && makesHabitChecks(view))
      next(timing, () => habitCheck(view, drug, habit), timing === "day" ? { after: "time" } : {});
    due("halfDose");
    due("withdrawal");
    if (view.context.addictive) due("week", () => clearCheck(view, drug, habit));
  }
  return { drug: drug.id, gauges, upcoming };
}
