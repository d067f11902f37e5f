import { DEATH_ANSWERS, type Answers, joinAnswers } from "../checks/question";
import { secondsAhead, reanchor } from "../time/clock";
import type { ClockReading } from "../context";
import type { Transaction } from "./transaction";
import { type Step, lastVisibleStep } from "./record";
import { isIdle } from "./state";
import { refuse } from "../text";

/** A record this few minutes ahead waits for the world to catch up, so stepping a combat to and fro changes nothing. */
const SLACK_MINUTES = 10;

/**
 * Makes the record's present a different reading, passing no time. Earlier steps move with it, so they can still
 * be undone, but the clock can no longer rewind into them.
 */
export function waive({ record }: Transaction, reading: ClockReading): void {
  const { clock } = record.state;
  const shift = reading.world - clock.world;
  reanchor(clock, reading);
  record.fated = null;
  record.steps = record.steps.map(({ replay, ...step }, index) => {
    const moved = { ...step, clock: { ...step.clock, world: step.clock.world + shift, combat: clock.combat } };
    if (!replay || !record.waiting || index < record.steps.length - 1) return moved;
    // The step that waits must still be played out, between the same two moments.
    const { command } = replay;
    const to = command.type === "clock" && { reading: { ...command.reading, world: command.reading.world + shift } };
    return { ...moved, replay: { ...replay, command: { ...command, ...to } } };
  });
}

/** Takes back what the clock caused after this reading, and keeps its dice for when that time passes again. */
export function rewind(transaction: Transaction, reading: ClockReading): void {
  const { record } = transaction;
  const before = { ...record };
  const { world, combat } = record.state.clock;
  const until = record.fated?.until ?? { world, ...(combat && { combat: { ...combat, roundSeconds: 0 } }) };
  let tape: Answers = record.fated?.tape ?? {};
  let undone = 0;
  let oldest: Step["replay"];

  while (
    secondsAhead(record.state.clock, reading) &&
    record.steps.at(-1)?.type === "clock" &&
    record.steps.at(-1)?.replay
  ) {
    const step = transaction.pop();
    oldest = step?.replay;
    undone += step?.added ?? 0;
    tape = joinAnswers(oldest?.tape ?? {}, tape);
  }
  if (oldest) {
    const steps = record.steps.length;
    // The part of the oldest step that still stands is played again, in silence.
    tape = transaction.execute({ type: "clock", reading, skip: true }, tape, oldest.context, Infinity);
    if (record.steps.length > steps) undone -= record.steps.at(-1)?.added ?? 0;
    const { [DEATH_ANSWERS]: decisions, ...dice } = tape;
    record.fated = { until, tape: dice };
    if (undone > 0) transaction.mention("rewound", undone, before);
  }
  if (secondsAhead(record.state.clock, reading) < SLACK_MINUTES * transaction.calendar.minute) return;
  const { fated } = record;
  const shift = reading.world - record.state.clock.world;
  waive(transaction, reading);
  if (fated) record.fated = { until: { world: fated.until.world + shift }, tape: fated.tape };
  transaction.changed ||= !isIdle(record.state);
}

/** Takes back the last step that anyone could see. Time that the clock passed in it is waived. */
export function undo(transaction: Transaction, reading: ClockReading): void {
  const { record } = transaction;
  const step = lastVisibleStep(record) ?? refuse("nothing-to-undo");
  const before = { ...record };
  while (record.steps.includes(step)) transaction.pop();
  record.queue = [];
  if (step.type === "clock") waive(transaction, reading);
  transaction.mention("undone", step.added, before);
}
