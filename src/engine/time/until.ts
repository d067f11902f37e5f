// Doses and imposed effects that last until a rest or until dawn. Their stored end is only an estimate.
import type { Execution } from "../rules/execution";
import { playBoth } from "../secrets/play-both";
import { waitsFor } from "./clock";
import type { Until } from "./duration";

/** Makes whatever waits for one of these events due now. The next `passTime` ends it. */
export function reach(execution: Execution, ...events: Until[]): void {
  if (!waitsFor(execution.state, ...events)) return;
  playBoth(execution, ({ state }) => {
    const { now } = state.clock;
    for (const waiting of [...Object.values(state.courses), ...state.timers]) {
      if (!waiting.until || !events.includes(waiting.until)) continue;
      delete waiting.until;
      if ("ends" in waiting) waiting.ends = waiting.ends.map(() => now);
      else waiting.at = now;
    }
  });
}
