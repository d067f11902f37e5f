import type { DerivedEffect } from "../../engine/effects/effect";
import type { Ruleset } from "../../engine/rules/ruleset";
import { text } from "../../engine/text";
import { ACTIONS } from "./actions";
import { wasCarried } from "./checks";
import { conversion } from "./conversion";
import { dose, risks, sufferUnwillingRow } from "./dose";
import { canMix, cancelledBy } from "./mixing";
import { rollCourse } from "./overdose";
import { sectionOf } from "./sheet";
import { endWeek, moveTo, openHabit, rollOwedChecks, stageKey, startWithdrawal } from "./stages";
import {
  FIELDS,
  STAGES,
  StateSchema,
  habitOf,
  habitsOf,
  ratingOf,
  stageOf,
  type HabitDrug,
  type HabitView,
  type Rules,
  type State,
} from "./state";

const WITHDRAWAL = text("habit.effect.withdrawal");

const inWithdrawal = (view: HabitView, drug: HabitDrug): boolean =>
  Boolean(habitOf(view, drug)?.withdrawal) && !view.withdrawalLifted(drug);

/** Withdrawal's Bane counts once, however many drugs. */
function withOneBane(effects: DerivedEffect[]): DerivedEffect[] {
  const [, ...others] = effects.filter(({ label }) => label.key === WITHDRAWAL.key);
  const withoutBane = (effect: DerivedEffect): DerivedEffect => ({
    ...effect,
    modifiers: effect.modifiers?.filter(({ stat }) => stat !== "banes"),
  });
  return effects.map((effect) => (others.includes(effect) ? withoutBane(effect) : effect));
}

function effects(view: HabitView): DerivedEffect[] {
  const withdrawals = habitsOf(view)
    .entries()
    .filter(([drug]) => inWithdrawal(view, drug))
    .map(([drug]): DerivedEffect => ({
      key: `withdrawal/${drug.id}`,
      drug: drug.id,
      label: WITHDRAWAL,
      modifiers: [
        { stat: "banes", value: 1 },
        { stat: "strainMax", value: -ratingOf(view, drug) },
      ],
    }));
  const deaths = Object.entries(view.own.tallies)
    .filter(([, { dead }]) => dead)
    .map(([drug]): DerivedEffect => ({
      key: `dead/${drug}`,
      drug,
      label: text("habit.effect.dead"),
      conditions: ["dead"],
    }));
  return [...withOneBane(withdrawals), ...deaths];
}

export const habit: Ruleset<State, Rules> = {
  id: "habit",
  fields: FIELDS,
  options: [
    { key: "enabled", type: "boolean", default: true },
    { key: "timing", type: "choice", choices: ["session", "day"], default: "session" },
  ],
  conversion,
  state: StateSchema,
  initial: () => ({ tallies: {}, habits: {} }),
  stages: STAGES.map((_, stage) => stageKey(stage)),

  doseFields: ({ rules }) => (rules.habit ? [{ key: "healer", type: "boolean", default: false }] : []),
  risks,
  dosesNeeded: (view, drug) => (stageOf(view, drug) ? 2 : 1),
  dose,
  benefitApplies: (view, drug) => !cancelledBy(view, drug),
  onset(character, drug, renewed) {
    if (!renewed && cancelledBy(character, drug)) character.report("cancelled", drug);
  },
  woreOff(character, drug) {
    const tally = character.own.tallies[drug.id];
    character.crash(drug, tally?.doubleCrash ? 2 : 1);
    if (tally) tally.doubleCrash = false;
  },

  timers: {
    takesHold: (character, drug) => sufferUnwillingRow(character, drug as HabitDrug),
    course: (character, drug) => rollCourse(character, drug as HabitDrug),
    halfDose: (character, drug) => character.report("halfDoseFaded", drug),
    withdrawal: (character, drug) => startWithdrawal(character, drug as HabitDrug),
    week: (character, drug) => endWeek(character, drug as HabitDrug),
  },
  familyTimers: ["halfDose", "withdrawal", "week"],
  daily: (view) =>
    Object.keys(view.own.tallies).length > 0 ||
    Object.values(view.own.habits).some(({ stage }) => stage || view.option("timing") === "day"),
  dayEnd(character) {
    if (character.option("timing") === "day") rollOwedChecks(character);
    for (const [drug, entry] of habitsOf(character).entries()) entry.carried = wasCarried(character, drug, entry);
  },
  sleep(character) {
    for (const drug of character.drugs) {
      const tally = character.own.tallies[drug.id];
      if (!tally) continue;
      if (tally.doses) character.report("rested", drug);
      if (tally.course || (tally.doubleCrash && character.inSystem(drug)))
        Object.assign(tally, { doses: 0, beyond: 0 });
      else if (!tally.dead) delete character.own.tallies[drug.id];
    }
  },
  sessionEnd(character) {
    if (character.option("timing") === "session") rollOwedChecks(character);
  },

  setStage: (character, drug, stage) => moveTo(character, drug, openHabit(character, drug), stage),
  cure(character, drug) {
    delete character.own.tallies[drug.id];
    moveTo(character, drug, Object.assign(openHabit(character, drug), { owed: 0 }), 0);
  },
  actions: ACTIONS,

  keeps: (view, drug) => drug.id in view.own.tallies || Boolean(habitOf(view, drug)),
  effects,
  announces: { asleep: "sleep", died: "dead" },
  status: (view, drug) => ({ stage: stageOf(view, drug), withdrawal: inWithdrawal(view, drug) }),
  sheet: (view) => view.drugs.map((drug) => sectionOf(view, drug)),
  odds: {
    shiftTimes({ habits }, seconds) {
      for (const held of Object.values(habits)) held.lastDose += seconds;
    },
    simplify({ own, now, calendar }) {
      // After the first week without a dose, only the day of the week matters.
      const week = 7 * calendar.day;
      for (const held of Object.values(own.habits)) if (now - held.lastDose >= 2 * week) held.lastDose += week;
    },
    familiesApart: (view, routine) => !view.drugs.some((drug) => drug.id !== routine.id && canMix(view, drug)),
    joinFamilies: withOneBane,
  },
};
