import type { ClockReading } from "../context";
import { refuse } from "../text";
import { changeDate } from "./change-date";
import { lastVisibleStep } from "./last-step";
import type { CharacterRecord, Step } from "./record";
import type { State } from "./state";
import { stepName } from "./step-name";
import type { Transaction } from "./transaction";

/** Only the GM reads a secret step's name. Players who saw some of it are told of its false label, or of just a step. */
function mentionUndone(transaction: Transaction, step: Step, before: CharacterRecord): void {
  const { data, secret, labelled } = stepName(step, before) ?? {};
  const event = transaction.mention("undone", step.added, before, data);
  if (!secret || event.secret) return;
  event.secret = true;
  transaction.events.push({ at: event.at, type: event.type, data: labelled, imagined: true });
}

/** What waited for the character's turn has no time left to leave out, and would happen again at once. It gets a round. */
function postponeDue(state: State, round: number): void {
  const postponed = (at: number): number => (at === state.clock.now ? at + round : at);
  for (const { courses, timers } of [state, state.belief ?? []].flat()) {
    for (const course of Object.values(courses))
      Object.assign(course, { onsets: course.onsets.map(postponed), ends: course.ends.map(postponed) });
    for (const timer of timers) timer.at = postponed(timer.at);
  }
}

/** Takes back the last step that anyone could see. Time that the clock passed in it is left out, not played again. */
export function undo(transaction: Transaction, reading: ClockReading): void {
  const { record } = transaction;
  const step = lastVisibleStep(record) ?? refuse("nothing-to-undo");
  const before = { ...record };
  while (record.steps.includes(step)) transaction.pop();
  record.queue = [];
  if (step.type === "clock") {
    changeDate(transaction, reading);
    postponeDue(record.state, transaction.calendar.round);
    record.replayDice = null;
  }
  mentionUndone(transaction, step, before);
  transaction.keepStanding(step);
}
