import { text } from "../../engine/text";
import { spanOf } from "../../engine/time/duration";
import { overdoseCheck, potencyCheck } from "./checks";
import { type HabitDrug, type HabitCharacter, tallyOf } from "./state";

function fallAsleep(character: HabitCharacter, drug: HabitDrug): void {
  const seconds = character.rollTime("sleep", drug, drug.rules.sleep ?? "1 hour");
  if (!seconds) return;
  character.impose("sleep", drug, seconds, { conditions: ["unconscious"] }, drug.rules.sleep);
  character.report("asleep", drug, { time: spanOf(drug.rules.sleep, seconds) });
}

function awaitCourseCheck(character: HabitCharacter, drug: HabitDrug): void {
  character.schedule(
    "course",
    drug,
    character.rollTime("courseInterval", drug, drug.rules.courseInterval ?? "10 minutes"),
  );
}

/** Rolls for a dose beyond the Limit. On a failure the Overdose row follows, made Lethal by a second sedative. */
export function riskOverdose(character: HabitCharacter, drug: HabitDrug, secondSedative: boolean): void {
  const { rules } = drug;
  const tally = tallyOf(character, drug);
  const { success } = character.check(drug, overdoseCheck(character, drug));
  tally.beyond++;
  if (success) return;

  character.report("overdose", drug);
  if (rules.overdose) {
    character.impose(
      "overdose",
      drug,
      character.rollTime("overdoseDuration", drug, rules.overdoseDuration),
      rules.overdose,
      rules.overdoseDuration,
    );
    character.applyOnce(drug, rules.overdose);
  } else if (drug.crash && !(rules.courseChecks || rules.sleep || rules.lethal)) {
    character.report("doubleCrash", drug);
    if (character.inSystem(drug)) tally.doubleCrash = true;
    else character.crash(drug, 2);
  }

  const lethal = secondSedative || rules.lethal === true;
  // Death comes only by a course, so a Lethal row without one gets a single check.
  const checks = rules.courseChecks || Number(lethal);
  if (checks) {
    if (!character.timer("course", drug)) awaitCourseCheck(character, drug);
    tally.course = checks;
    tally.lethal ||= lethal;
    character.report(tally.lethal ? "lethalCourse" : "course", drug, { checks });
  } else if (rules.sleep) fallAsleep(character, drug);
}

export function endCourse(character: HabitCharacter, drug: HabitDrug): void {
  character.cancel("course", drug);
  Object.assign(tallyOf(character, drug), { course: 0, lethal: false });
}

export function rollCourse(character: HabitCharacter, drug: HabitDrug): void {
  const tally = tallyOf(character, drug);
  const { success } = character.check(drug, potencyCheck(character, "course", drug));
  if (!success) character.applyOnce(drug, { strain: drug.rules.courseStrain });
  if (--tally.course > 0) return awaitCourseCheck(character, drug);

  if (success) character.report("courseOver", drug);
  else if (tally.lethal && character.mayDie(drug, text("habit.death"))) {
    tally.dead = true;
    character.report("died", drug);
  } else fallAsleep(character, drug);
  endCourse(character, drug);
}
