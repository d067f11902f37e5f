// Nearly every day of a run goes from midnight to midnight with a night's sleep. Working out such a day's order takes
// as long as looking up all its moments, so the clock's own code is run once, and what it asks for is noted.
import { Execution } from "../../rules/execution";
import { passToNextStop } from "../../time/advance";
import type { Clock } from "../../time/clock-state";
import type { DayStep } from "../../time/days";
import type { Origin } from "../run";
import { MOMENT, type Moment } from "./moments";

/** A step for every part, a change to what they share, or the deadlines up to so many seconds after midnight. */
export type DayAction =
  | { type: "step"; moment: Moment; play: (part: Execution) => void }
  | { type: "shared"; use: (shared: Execution) => unknown }
  | { type: "pass"; time: number; openEnded: boolean };

class DayRecorder extends Execution {
  readonly actions: DayAction[] = [];

  override playStep(step: DayStep, play: (part: Execution) => void): void {
    this.actions.push({ type: "step", moment: MOMENT[step], play });
  }

  override shared<T>(use: (execution: Execution) => T): T {
    this.actions.push({ type: "shared", use });
    return use(this);
  }
}

/** Whether a day that begins with this clock at midnight is an ordinary one, if no dose comes before morning. */
export const beginsOrdinaryDay = ({ rested, sleepsTonight, upSinceMidnight }: Clock): boolean =>
  rested === "no" && !sleepsTonight && !upSinceMidnight;

export function ordinaryDay({ state, context, dice }: Origin, hasRoutine: boolean): DayAction[] {
  const { day, offset } = context.calendar;
  const clock: Clock = { ...state.clock, world: -offset, lastMidnight: "endedDay" };
  Object.assign(clock, { rested: "no", sleepsTonight: false, upSinceMidnight: false });
  const empty = { ...state, clock, courses: {}, timers: [], rules: {}, routine: hasRoutine ? state.routine : null };
  const recorder = new DayRecorder(empty, context, dice);
  while (clock.world < day - offset) {
    passToNextStop(recorder, day - offset, (world, openEnded) => {
      clock.world = world;
      recorder.actions.push({ type: "pass", time: world + offset, openEnded });
    });
  }
  return recorder.actions;
}
