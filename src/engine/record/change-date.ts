// Moves a record to another place on the world's clock, passing no time.
import type { ClockReading } from "../context";
import { alignCombats, withDate } from "../time/clock-state";
import type { Step } from "./record";
import type { Transaction } from "./transaction";

const shifted = (reading: ClockReading, by: number): ClockReading => ({ ...reading, world: reading.world + by });

/** A step that waits must still be played out between the same two moments, with its midnights where they were. */
function shiftedReplay({ command, context, answers }: NonNullable<Step["replay"]>, by: number): Step["replay"] {
  const { calendar } = context;
  return {
    command: command.type === "clock" ? { ...command, reading: shifted(command.reading, by) } : command,
    context: { ...context, calendar: { ...calendar, offset: (calendar.offset - by) % calendar.day } },
    answers,
  };
}

/** Earlier steps move with the record. They can still be undone, but the clock can no longer rewind into them. */
export function shiftDate(transaction: Transaction, by: number): void {
  const { record } = transaction;
  const { clock } = record.state;
  const leftOut = by + (record.leftOut && clock.world <= record.leftOut.until ? record.leftOut.seconds : 0);
  Object.assign(clock, withDate(clock, clock.world + by, transaction.calendar));
  record.leftOut = leftOut >= 1 ? { until: clock.world, seconds: leftOut } : undefined;
  record.quietFrom = undefined;
  record.replayDice &&= { ...record.replayDice, until: shifted(record.replayDice.until, by) };
  record.queue = record.queue.map((entry) => ({ ...entry, reading: shifted(entry.reading, by) }));
  record.steps = record.steps.map(({ replay, quietFrom, ...step }, index, { length }) => ({
    ...step,
    clock: withDate(step.clock, step.clock.world + by, transaction.calendar),
    ...(replay && record.waiting && index === length - 1 && { replay: shiftedReplay(replay, by) }),
  }));
}

/** Declares that the record's present is this reading, rounds included. */
export function changeDate(transaction: Transaction, reading: ClockReading): void {
  const { record } = transaction;
  const { clock } = record.state;
  shiftDate(transaction, reading.world - clock.world);
  for (const moved of [clock, ...record.steps.map((step) => step.clock)])
    alignCombats(moved, reading, transaction.calendar);
}
