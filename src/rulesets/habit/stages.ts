import { text } from "../../engine/text";
import { clearCheck, habitCheck } from "./checks";
import {
  DEPENDENT,
  STAGES,
  habitOf,
  habitsOf,
  ratingOf,
  type Habit,
  type HabitDrug,
  type HabitCharacter,
  type HabitView,
} from "./state";

export const stageKey = (stage: number): string => `habit.stage.${STAGES[stage]}.name`;

export const makesHabitChecks = (view: HabitView): boolean => view.context.addictive && view.option("enabled");

export const openHabit = (character: HabitCharacter, drug: HabitDrug): Habit =>
  habitOf(character, drug) ??
  habitsOf(character).set(drug, {
    ...{ stage: 0, lastDose: character.now, owed: 0, healer: true },
    ...{ withdrawal: false, care: false, carried: false, reach: "inventory" },
  });

function endWithdrawal(character: HabitCharacter, drug: HabitDrug, habit: Habit): void {
  if (habit.withdrawal) character.report("withdrawalOver", drug);
  habit.withdrawal = false;
}

/** Puts the habit at a stage, and sets its deadlines from the last dose. */
export function moveTo(character: HabitCharacter, drug: HabitDrug, habit: Habit, stage: number): void {
  const { day } = character.calendar;
  const without = character.now - habit.lastDose;
  habit.stage = stage;

  if (stage === DEPENDENT) {
    habit.owed = 0;
    if (!habit.withdrawal) character.schedule("withdrawal", drug, Math.max(0, day - without));
  } else {
    character.cancel("withdrawal", drug);
    endWithdrawal(character, drug, habit);
  }

  if (stage) character.schedule("week", drug, 7 * day - (without % (7 * day)));
  else {
    character.cancel("week", drug);
    character.cancel("halfDose", drug);
    if (!habit.owed) habitsOf(character).delete(drug);
  }
}

/** Any dose, felt or not, ends Withdrawal, restarts the week and counts toward the Habit check. */
export function feedHabit(character: HabitCharacter, drug: HabitDrug, byHealer: boolean): void {
  const owes = drug.rules.habit > 0 && makesHabitChecks(character);
  const habit = owes ? openHabit(character, drug) : habitOf(character, drug);
  if (!habit) return;
  if (owes && habit.stage < DEPENDENT) {
    habit.healer = byHealer && (habit.healer || !habit.owed);
    if (!habit.owed++) character.report("owed", drug);
  }
  Object.assign(habit, { lastDose: character.now, carried: false });
  endWithdrawal(character, drug, habit);
  moveTo(character, drug, habit, habit.stage);
}

export function rollOwedChecks(character: HabitCharacter): void {
  for (const [drug, habit] of habitsOf(character).entries()) {
    if (!habit.owed) continue;
    const failed = makesHabitChecks(character) && !character.check(drug, habitCheck(character, drug, habit)).success;
    const stage = habit.stage + Number(failed);
    habit.owed = 0;
    if (failed) character.report("worse", drug, { stage: text(stageKey(stage)) });
    moveTo(character, drug, habit, stage);
  }
}

export function startWithdrawal(character: HabitCharacter, drug: HabitDrug): void {
  openHabit(character, drug).withdrawal = true;
  character.report("withdrawal", drug, { strain: ratingOf(character, drug) });
}

export function endWeek(character: HabitCharacter, drug: HabitDrug): void {
  const habit = openHabit(character, drug);
  let { stage } = habit;
  if (character.context.addictive) {
    if (character.check(drug, clearCheck(character, drug, habit)).success) stage--;
    character.report(stage < habit.stage ? "better" : "noBetter", drug, { stage: text(stageKey(stage)) });
  }
  habit.carried = false;
  moveTo(character, drug, habit, stage);
}
