// Doses and imposed effects that last until a rest or until dawn. Their stored end is only an estimate.
import type { Execution } from "../rules/execution";
import { playBoth } from "../secrets/play-both";
import { waitsFor } from "./clock";
import { fire } from "./deadlines";
import type { Until } from "./duration";

/** Ends whatever waits for one of these events. A crash that this begins waits for the next. */
export function endWaitingFor(execution: Execution, ...events: Until[]): void {
  if (!waitsFor(execution.state, ...events)) return;
  const isDue = ({ until }: { until?: Until }): boolean => until !== undefined && events.includes(until);
  playBoth(execution, (side) => {
    const { clock, courses, timers } = side.state;
    for (const timer of timers.filter(isDue)) {
      if (!side.stopped && side.state.timers.includes(timer)) fire(side, { kind: "timer", at: clock.now, timer });
    }
    for (const course of Object.values(courses).filter(isDue)) {
      delete course.until;
      while (course.ends.length && !side.stopped) fire(side, { kind: "end", at: clock.now, course });
    }
  });
}
