// Each thing that a day can do to one part. `split-run.ts` puts them in the order that `time/advance.ts` does.
import { followRoutine } from "../../drugs/dosing";
import { prune } from "../../drugs/lifecycle";
import type { Execution } from "../../rules/execution";
import { nextDeadline } from "../../time/clock";
import { callDayEnd, endSession, fallAsleep, startDay, startMorning, wake } from "../../time/days";
import { fire } from "../../time/deadlines";
import { endWaitingFor } from "../../time/until";
import type { Part } from "./parts";

export interface Moment {
  /** Its place in a part's list of what has been played. */
  index: number;
  play(execution: Execution): void;
  /** False for a part that it would not change. */
  concerns?(part: Part): boolean;
}

let count = 0;
const moment = (play: Moment["play"], concerns?: Moment["concerns"]): Moment => ({ index: count++, play, concerns });

export const DEADLINE = moment((execution) => {
  const deadline = nextDeadline(execution.state);
  if (deadline) fire(execution, deadline);
  prune(execution);
});
/** The routine's dose, put off until the character is awake. */
export const LATE_DOSE = moment(followRoutine);
export const DAWN = moment(
  (execution) => endWaitingFor(execution, "dawn"),
  ({ waits }) => waits,
);
export const FALL_ASLEEP = moment(
  (execution) => fallAsleep(execution, false),
  ({ waits }) => waits,
);
export const WAKE = moment((execution) => {
  execution.state.clock.rested = "night";
  wake(execution, { night: true, bed: false });
});
export const MORNING = moment((execution) => {
  execution.state.clock.sleepsTonight = false;
  startMorning(execution);
});
export const DAY_END = moment(callDayEnd, ({ ruleset }) => Boolean(ruleset.dayEnd));
export const SESSION_END = moment(endSession, ({ ruleset }) => Boolean(ruleset.sessionEnd));
export const NEW_DAY = moment((execution) => {
  execution.state.clock.upSinceMidnight = false;
  startDay(execution);
});
export const QUIT = moment((execution) => (execution.state.routine = null));
