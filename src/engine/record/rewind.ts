// What a record does when the world's clock, or a combat, goes back.
import { DEATH_ANSWERS, type Answers, joinAnswers } from "../checks/question";
import type { ClockReading } from "../context";
import { text } from "../text";
import { secondsAhead } from "../time/clock";
import type { Calendar } from "../time/duration";
import { combatsOf } from "../time/projection";
import { shiftDate } from "./change-date";
import { spansOf } from "./merge-steps";
import { copy } from "./patch";
import type { CharacterRecord, Span, Step } from "./record";
import type { Transaction } from "./transaction";

/** A rewind into a step replays the start of it. A player could store a step of any length, so longer ones are kept. */
const MAX_REPLAYED_DAYS = 3660;

/** A record less than this far ahead waits with no card, so stepping a combat to and fro changes nothing. */
export const shortWaitOf = ({ minute }: Calendar): number => 10 * minute;

/** The world times of what people did to the character, as far as a rewind could reach them. */
export function deedTimes({ steps }: CharacterRecord): number[] {
  const reachable = steps.slice(steps.findLastIndex(({ type, replay }) => type === "clock" && !replay) + 1);
  return reachable.flatMap(({ type, clock }) => (type === "clock" ? [] : [clock.world]));
}

const isLater = (one: ClockReading, other: ClockReading): boolean =>
  one.world > other.world ||
  combatsOf(other).some(({ id, round }) => combatsOf(one).some((fight) => fight.id === id && fight.round > round));

/** A record can be ahead of a reading that its last deed came before, if time has been left out since. */
const isDeedAfter = ({ type, clock }: Step, reading: ClockReading): boolean =>
  type !== "clock" && secondsAhead(clock, reading) > 0;

/** Plays again, with no card, the part of a step that is not after the reading. Gives the dice that are left. */
function replayUpTo(transaction: Transaction, spans: Span[], reading: ClockReading, dice: Answers): Answers {
  const { record } = transaction;
  let answers = dice;
  for (const span of spans) {
    const last = isLater(span.reading, reading) || span === spans.at(-1);
    const command = { type: "clock", reading: last ? reading : span.reading, skip: true } as const;
    answers = transaction.execute(command, answers, transaction.withWorldCalendar(span.context), Infinity);
    if (last || record.waiting) break;
  }
  return answers;
}

/**
 * Takes back what the clock caused after this reading, and keeps its dice for when that time passes again. It stops
 * at what a person did, unless `deeds` go too. A record that is left ahead waits for the clock.
 */
export function rewind(transaction: Transaction, reading: ClockReading, deeds = false): void {
  const { record } = transaction;
  const before = { ...record };
  const { world, combat, rounds } = record.state.clock;
  const fight = combat && { combat: { id: combat.id, round: rounds[combat.id] ?? 1, roundSeconds: 0 } };
  const until = record.replayDice?.until ?? { world, ...fight };
  let answers: Answers = record.replayDice?.answers ?? {};
  const reach = MAX_REPLAYED_DAYS * transaction.calendar.day;
  // A step that was played while the record waited for the clock is not after this reading, though its own date is.
  const canRewind = (step: Step): boolean =>
    spansOf(step).some((span) => deeds || isLater(span.reading, reading)) && reading.world - step.clock.world <= reach;
  let undone = 0;
  let oldest: Step | undefined;

  while (secondsAhead(record.state.clock, reading)) {
    const { clock } = record.state;
    const { quietFrom, leftOut } = record;
    const step = record.steps.at(-1);
    if (quietFrom && secondsAhead(quietFrom, reading) < secondsAhead(clock, reading)) {
      record.state = { ...record.state, clock: copy(quietFrom) };
      record.quietFrom = undefined;
    } else if (leftOut && reading.world < clock.world && clock.world <= leftOut.until) {
      shiftDate(transaction, -Math.min(clock.world - reading.world, leftOut.seconds));
    } else if (step && (step.type === "clock" ? canRewind(step) : deeds && isDeedAfter(step, reading))) {
      transaction.pop();
      oldest = step;
      undone += step.added;
      if (step.type === "clock") answers = joinAnswers(step.replay?.answers ?? {}, answers);
    } else break;
    transaction.changed = true;
  }
  if (deeds) record.queue = record.queue.filter((entry) => entry.reading.world <= reading.world);
  if (!oldest) return;

  const spans = spansOf(oldest);
  const standing = record.steps.length;
  const { [DEATH_ANSWERS]: decisions, ...dice } = transaction.whileAlive(() =>
    replayUpTo(transaction, spans, reading, answers),
  );
  for (const { added } of record.steps.slice(standing)) undone -= added;
  record.replayDice = { until, answers: dice };
  if (undone > 0) transaction.mention("rewound", undone, before);
  transaction.keepStanding(oldest);
}

/** Says on the card what a rewind stopped at, and how long the character now waits for the clock. */
export function mentionWait(transaction: Transaction, reading: ClockReading): void {
  const { record } = transaction;
  const time = { seconds: record.state.clock.world - reading.world };
  const step = record.steps.at(-1);
  const { type, added = 0 } = step ?? {};
  const deed = text(`deed.${type === "dose" || type === "rest" ? type : "other"}`);
  if (step && isDeedAfter(step, reading)) transaction.mention("deedStays", added, record, { time, deed });
  else transaction.mention("historyEnds", added, record, { time });
  transaction.changed = true;
}
