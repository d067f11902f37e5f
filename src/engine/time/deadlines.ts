import type { PoolChanges } from "../context";
import { followRoutine } from "../drugs/dosing";
import { endDose, loseFadingHp, prune, startWorking } from "../drugs/lifecycle";
import { timerLabel } from "../effects/gather-effects";
import { repeat, startAtEnd, startDelayed } from "../effects/later-parts";
import { holdsTempHp, kindOf, restAbility } from "../effects/own-timers";
import { movePool } from "../effects/pools";
import { CRASH } from "../record/state";
import type { Execution } from "../rules/execution";
import { playBoth } from "../secrets/play-both";
import { refuse } from "../text";
import { type Deadline, nextDeadline, nextDeadlineAt } from "./clock";

/** A jump with more days, deadlines or events than this changes only the date. A century of daily use has fewer. */
export const MAX_WORK = 500_000;

/** A repeat comes before whatever else its drug has due at that instant, so that a minute holds ten rounds of it. */
function fireRepeats(execution: Execution, drug: string | undefined): void {
  const { timers, clock } = execution.state;
  for (const timer of timers.filter((one) => one.at <= clock.now && one.drug === drug && kindOf(one) === "repeated")) {
    if (execution.stopped) return;
    timers.splice(timers.indexOf(timer), 1);
    repeat(execution.characterFor(timer.ruleset), timer);
  }
}

export function fire(execution: Execution, deadline: Deadline): void {
  fireRepeats(execution, deadline.kind === "timer" ? deadline.timer.drug : deadline.course.drug.id);
  if (execution.stopped || (deadline.kind === "timer" && kindOf(deadline.timer) === "repeated")) return;
  if (deadline.kind !== "timer") {
    const { drug, onsets } = deadline.course;
    const character = execution.characterFor(drug.ruleset);
    if (deadline.kind === "end")
      return character.ruleset.prolongs?.(character, drug) ? undefined : endDose(character, drug);
    onsets.shift();
    return startWorking(character, drug);
  }
  const { timer } = deadline;
  const character = execution.characterFor(timer.ruleset);
  execution.state.timers.splice(execution.state.timers.indexOf(timer), 1);
  if (restAbility(character, timer)) return;
  const { drug } = timer;
  if (timer.starts) return startDelayed(character, character.drug(drug), timer.starts);
  if (timer.name === CRASH) execution.report({ type: "crashOver", drug });
  else if (timer.effect) execution.report({ type: "effectOver", drug, data: { effect: timerLabel(timer) } });
  const owner = character.drug(drug);
  if (owner && holdsTempHp(timer)) loseFadingHp(character, owner);
  startAtEnd(character, owner, [timer.effect]);
  character.ruleset.timers?.[timer.name]?.(character, owner);
}

/** Fires the next deadline if it is due, or `all` that are. */
function fireDue(execution: Execution, all: boolean): void {
  do {
    const next = nextDeadline(execution.state);
    if (!next || next.at > execution.state.clock.now) return;
    fire(execution, next);
  } while (all && !execution.stopped);
}

/** While the clock passes the hours of a rest that restored some pools, whatever changes those is reversed. */
function keepRestored(execution: Execution, before: PoolChanges): void {
  const { now, restoring } = execution.state.clock;
  if (!restoring || now > restoring.until || (execution.context.pools.hp?.value ?? 1) <= 0) return;
  for (const name of restoring.pools) {
    const moved = movePool(execution, name, (before[name] ?? 0) - (execution.pools[name] ?? 0));
    if (name === "hp" && moved > 0) execution.report({ type: "healing", data: { amount: moved } });
  }
}

/**
 * Passes time on the record, firing each deadline in order. With `openEnded`, those at the very last instant wait
 * for the next call. `moved` is called with each advance, before the deadlines there fire.
 */
export function passTime(execution: Execution, seconds: number, openEnded = false, moved?: (by: number) => void): void {
  const { clock } = execution.state;
  const end = clock.now + seconds;
  const moveTo = (at: number): void => {
    moved?.(Math.max(0, at - clock.now));
    clock.now = Math.max(clock.now, at);
  };
  while (!execution.stopped) {
    // A real jump is cut short long before this, so only a record written by hand gets here.
    if (execution.work > 1.2 * MAX_WORK) refuse("damaged-record");
    const at = nextDeadlineAt(execution.state);
    if (at > end || (openEnded && at === end)) return moveTo(end);
    moveTo(at);
    // A real deadline and its believed counterpart must fire in one moment, whatever else is due.
    const all = Boolean(execution.state.belief);
    const pools = clock.restoring && { ...execution.pools };
    execution.work++;
    playBoth(execution, (side) => fireDue(side, all));
    if (pools) keepRestored(execution, pools);
    followRoutine(execution);
    playBoth(execution, prune);
  }
}

/** Ends every drug that lasts for an encounter. */
export function endEncounter(execution: Execution): void {
  playBoth(execution, (side) => {
    for (const course of Object.values(side.state.courses)) {
      while (course.encounter && course.ends.length && !side.stopped)
        endDose(side.characterFor(course.drug.ruleset), course.drug);
    }
  });
}
