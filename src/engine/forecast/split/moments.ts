// Each thing that a day can do to one part. `split-run.ts` puts them in the order that `time/advance.ts` does.
import { followRoutine } from "../../drugs/dosing";
import { prune } from "../../drugs/lifecycle";
import type { Execution } from "../../rules/execution";
import { nextDeadline } from "../../time/clock";
import { callDayEnd, endSession, startDay, startMorning, wake } from "../../time/days";
import { fire } from "../../time/deadlines";
import { endWaitingFor } from "../../time/until";

export interface Moment {
  /** Its place in a part's list of what has been played. */
  index: number;
  play(execution: Execution): void;
}

let count = 0;
const moment = (play: Moment["play"]): Moment => ({ index: count++, play });

export const DEADLINE = moment((execution) => {
  const deadline = nextDeadline(execution.state);
  if (deadline) fire(execution, deadline);
  prune(execution);
});
/** The routine's dose, put off until the character is awake. */
export const LATE_DOSE = moment(followRoutine);
export const DAWN = moment((execution) => endWaitingFor(execution, "dawn"));
export const REST = moment((execution) => endWaitingFor(execution, "rest", "longRest"));
export const WAKE = moment((execution) => wake(execution, { night: true, bed: false }));
export const MORNING = moment(startMorning);
export const DAY_END = moment(callDayEnd);
export const SESSION_END = moment(endSession);
export const NEW_DAY = moment(startDay);
export const QUIT = moment((execution) => (execution.state.routine = null));
