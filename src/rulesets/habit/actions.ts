import type { Action } from "../../engine/rules/ruleset";
import { endCourse } from "./overdose";
import { openHabit } from "./stages";
import {
  DEPENDENT,
  REACH,
  habitOf,
  stageOf,
  type Habit,
  type HabitDrug,
  type HabitCharacter,
  type HabitView,
  type Rules,
  type State,
} from "./state";

const isHooked = (view: HabitView, drug: HabitDrug): boolean => stageOf(view, drug) > 0;

/** An adversary is whoever makes no addiction checks. */
export const hasLeverage = (view: HabitView, drug: HabitDrug): boolean =>
  !view.context.addictive && stageOf(view, drug) === DEPENDENT;

const leverage = (id: string): Action<State, Rules> => ({
  id,
  gmOnly: true,
  scope: "drug",
  available: hasLeverage,
  run: (character, drug) => character.report(id, drug),
});

export const ACTIONS: Action<State, Rules>[] = [
  {
    id: "care",
    gmOnly: true,
    scope: "drug",
    available: isHooked,
    pressed: (view, drug: HabitDrug) => habitOf(view, drug)?.care === true,
    run(character, drug: HabitDrug) {
      const habit = openHabit(character, drug);
      habit.care = !habit.care;
      character.report(habit.care ? "careStarted" : "careEnded", drug);
    },
  },
  {
    id: "reach",
    gmOnly: true,
    scope: "drug",
    fields: [{ key: "reach", type: "choice", choices: REACH, default: "inventory" }],
    current: (view, drug: HabitDrug) => ({ reach: habitOf(view, drug)?.reach }),
    available: isHooked,
    run(character, drug: HabitDrug, { reach }) {
      openHabit(character, drug).reach = reach as Habit["reach"];
      character.report("reach", drug, { ruling: { key: `habit.field.reach.choices.${reach}` } });
    },
  },
  {
    id: "endCourse",
    gmOnly: true,
    scope: "drug",
    available: (view, drug) => Boolean(view.timer("course", drug)),
    run(character: HabitCharacter, drug: HabitDrug) {
      endCourse(character, drug);
      character.report("courseOver", drug);
    },
  },
  leverage("offer"),
  leverage("withhold"),
];
