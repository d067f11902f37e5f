import { type Deadline, nextDeadline } from "./clock";
import { endDose, prune, startWorking } from "../drugs/lifecycle";
import { timerLabel } from "../effects/derived-effects";
import { followRoutine } from "../drugs/dosing";
import type { Execution } from "../rules/execution";
import { isExpected } from "../secrets/secrecy";
import { CRASH, unmask } from "../record/state";

function fire(execution: Execution, deadline: Deadline): void {
  if (deadline.kind !== "timer") {
    const { drug, onsets } = deadline.course;
    const character = execution.characterFor(drug.ruleset);
    if (deadline.kind === "end") return endDose(character, drug);
    onsets.shift();
    if (execution.state.secrets[drug.id]?.known?.course?.onsets.length) unmask(execution.state, drug.id);
    return startWorking(character, drug);
  }
  const { timer } = deadline;
  const character = execution.characterFor(timer.ruleset);
  execution.state.timers.splice(execution.state.timers.indexOf(timer), 1);
  const { drug } = timer;
  const secret = execution.masked(drug) && !isExpected(execution.state.secrets[drug ?? ""]?.known, timer);
  if (timer.name === CRASH) execution.report({ type: "crashOver", drug }, secret);
  else if (timer.effect) execution.report({ type: "effectOver", drug, data: { effect: timerLabel(timer) } }, secret);
  character.ruleset.timers?.[timer.name]?.(character, character.drug(drug));
}

/**
 * Passes time on the record, firing each deadline in order. With `openEnded`, those at the very last instant wait
 * for the next call. `moved` hears of each advance before anything fires there.
 */
export function passTime(execution: Execution, seconds: number, openEnded = false, moved?: (by: number) => void): void {
  const { clock } = execution.state;
  const end = clock.now + seconds;
  const moveTo = (at: number): void => {
    moved?.(Math.max(0, at - clock.now));
    clock.now = Math.max(clock.now, at);
  };
  while (!execution.stopped) {
    const next = nextDeadline(execution.state);
    if (!next || next.at > end || (openEnded && next.at === end)) return moveTo(end);
    moveTo(next.at);
    fire(execution, next);
    followRoutine(execution);
    prune(execution);
  }
}

/** Ends every drug that lasts for an encounter. */
export function endEncounter(execution: Execution): void {
  for (const course of Object.values(execution.state.courses)) {
    while (course.encounter && course.ends.length && !execution.stopped)
      endDose(execution.characterFor(course.drug.ruleset), course.drug);
  }
}
