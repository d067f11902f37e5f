// A check that is shown ahead of time is found by playing up to it. By then a dose may have ended a withdrawal, or a
// bonus may have worn off, so the check as it stands now would show the wrong chance.
import type { Check } from "../checks/check";
import { rollFormula } from "../checks/dice";
import { type Roller, Waiting } from "../checks/question";
import { type Command, execute } from "../commands";
import type { ClockReading, Context } from "../context";
import { type Drug, familyOf } from "../drugs/drug";
import { copy } from "../record/patch";
import type { State } from "../record/state";
import type { CharacterView } from "../rules/character-view";
import { Execution } from "../rules/execution";
import type { Section, Upcoming } from "../rules/ruleset";
import { Refusal } from "../text";

/** Every check succeeds, and other dice are average. */
export const lucky: Roller = (question) => {
  if (question.kind === "check") return question.check.mechanic === "d20" ? 20 : 1;
  return question.kind === "dice" ? rollFormula(question.formula, () => 0.5) : undefined;
};

/** A check with no time of its own falls tonight or tomorrow night. */
const DAYS_AHEAD = 2;

interface Wanted {
  upcoming: Upcoming;
  /** Absent for a check of the whole character. */
  drug?: Drug;
}

/** Plays a command on a copy of the state, and stops once each wanted check has been put in its `upcoming`. */
function findChecks(view: CharacterView, state: State, command: Command, wanted: Wanted[]): void {
  const isWanted = (check: Check, id: string | undefined, { upcoming, drug }: Wanted): boolean => {
    const rolled = view.drug(id);
    return (
      upcoming.check?.name === check.name && (!drug || (rolled !== undefined && familyOf(rolled) === familyOf(drug)))
    );
  };
  let left = wanted;
  const roller: Roller = (question, unattended) => {
    if (question.kind === "check" && question.ruleset === view.ruleset.id) {
      const found = left.filter((one) => isWanted(question.check, question.drug, one));
      for (const { upcoming } of found) upcoming.check = copy(question.check);
      left = left.filter((one) => !found.includes(one));
    }
    return left.length ? lucky(question, unattended) : undefined;
  };
  if (left.length) play(state, view.context, command, roller);
}

function play(state: State, context: Context, command: Command, roller: Roller): State {
  const execution = new Execution(copy({ ...state, belief: undefined }), context, roller);
  try {
    execute(execution, command);
  } catch (error) {
    if (!(error instanceof Waiting || error instanceof Refusal)) throw error;
  }
  return execution.state;
}

/**
 * The rule set's sheet, with each coming check as it will be rolled if the rolls before it go well. `stored` is the
 * view's state as it was last written.
 */
export function sheetAhead(view: CharacterView, stored: State, reading: ClockReading): Section[] {
  const sections = view.ruleset.sheet(view);
  const wanted = sections.flatMap(({ drug, upcoming }) =>
    upcoming.filter(({ check }) => check).map((one) => ({ upcoming: one, drug: view.drug(drug) })),
  );
  if (!wanted.length) return sections;
  const present = play(stored, view.context, { type: "clock", reading, skip: true }, lucky);

  const timed = wanted.filter(({ upcoming: { at, after } }) => at !== undefined || after === "time");
  const { day } = view.calendar;
  const ahead = Math.max(DAYS_AHEAD * day, ...timed.map(({ upcoming }) => (upcoming.at ?? view.now) - view.now));
  const world = Math.max(reading.world, present.clock.world) + present.clock.credit + ahead + 1;
  findChecks(view, present, { type: "clock", reading: { world }, skip: true }, timed);

  for (const one of wanted) {
    const { after } = one.upcoming;
    if (typeof after === "object") findChecks(view, present, { type: "dose", drug: after, byOther: true }, [one]);
  }
  return sections;
}
