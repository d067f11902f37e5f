import { type Roller, joinAnswers, answerKey, isAnswer } from "./checks/question";
import type { Command } from "./commands";
import type { Context, ClockReading } from "./context";
import { changeDate, shiftDate } from "./record/change-date";
import { copy } from "./record/patch";
import { type CharacterRecord, MAX_QUEUE, QUEUED } from "./record/record";
import { mentionWait, rewind, shortWaitOf } from "./record/rewind";
import { isIdle } from "./record/state";
import { Transaction } from "./record/transaction";
import { trim } from "./record/trim";
import { undo } from "./record/undo";
import { refuse } from "./text";
import { nextDue, secondsAhead, standsAt } from "./time/clock";
import { roundCounted } from "./time/projection";

/** Bring the record up to the clocks, and do nothing else. */
interface Tick {
  type: "tick";
  /** Players are asked for their rolls, though the advance is a little over a day. */
  attended?: boolean;
  /** The world time before this move of the clocks. Undo goes back to it, and not to when the record was stored. */
  from?: number;
  /** Of time that was already overdue before this move, no more than this many seconds are played. */
  maxOverdue?: number;
  /** What people did after the clock's new time is taken back too. */
  takeBackDeeds?: boolean;
}

/** Anything that can be asked of a record. */
export type Order =
  | Exclude<Command, { type: "clock" }>
  | Tick
  /** Accept the clocks' new date without playing the jump. Time is still played up to `from`, where the jump began. */
  | { type: "setDate"; from?: number }
  | { type: "answer"; id: string; value: number }
  /** Only note a death or a raising on the sheet, as every order does first. */
  | { type: "life" }
  | { type: "undo" };

/** After the clock goes back, a record waits for it to return. These orders accept the earlier date instead. */
const ENDS_WAIT: Order["type"][] = ["dose", "rest", "endScene", "action"];

/** Plays a command that passes time. Dice saved by a rewind are used first, and those left over stay saved. */
function executeWithSavedDice(transaction: Transaction, command: Command): void {
  const { record } = transaction;
  const unused = transaction.execute(command, record.replayDice?.answers);
  record.replayDice &&= Object.keys(unused).length ? { ...record.replayDice, answers: unused } : null;
}

function advance(transaction: Transaction, reading: ClockReading, attended = false): void {
  const { record } = transaction;
  const skip = reading.world - record.state.clock.world > transaction.calendar.day * (attended ? 3 : 1);
  if (!standsAt(record.state, reading)) executeWithSavedDice(transaction, { type: "clock", reading, skip });
  if (!record.replayDice || record.waiting) return;
  const { world, combat } = record.replayDice.until;
  // A turn's dice come after its round begins, so within that combat they are kept one round longer.
  const withinCombat = combat && combat.id === reading.combat?.id && combat.round >= reading.combat.round;
  if (world <= reading.world && !withinCombat) record.replayDice = null;
}

function enqueue(transaction: Transaction, command: Command | undefined, reading: ClockReading): void {
  if (transaction.record.queue.length >= MAX_QUEUE) refuse("roll-waiting");
  transaction.record.queue.push({ command, reading });
  transaction.changed = true;
}

/** The clocks just before their last move: of the world from this time, or else of the combat by one round. */
function readingBefore({ record, calendar }: Transaction, reading: ClockReading, world: number): ClockReading {
  const { combat } = reading;
  if (!combat) return { ...reading, world };
  const byCombat = world === reading.world && !combat.ended;
  const moved = byCombat && combat.round > roundCounted(record.state.clock, combat);
  // What waited for a later turn fell due in the round that the world clock has just passed.
  const waited = byCombat && combat.order && !combat.roundSeconds;
  return {
    ...reading,
    world: waited ? world - calendar.round : world,
    combat: { ...combat, round: combat.round - Number(moved), ownTurn: false, ended: false },
  };
}

function goBack(transaction: Transaction, reading: ClockReading, { from = -Infinity, takeBackDeeds }: Tick): void {
  const { record } = transaction;
  const { combat } = reading;
  // Asked first, because a rewind plays its oldest step again up to this reading, and so may count the round.
  const fights = combat && combat.round > (record.state.clock.rounds[combat.id] ?? 0);
  rewind(transaction, reading, takeBackDeeds);
  const { clock } = record.state;
  const ahead = clock.world - reading.world;
  // A record just ahead waits for the clock, unless rounds are passing that will never move the clock up to it.
  const endsShortWait = ahead > 0 && fights && combat.roundSeconds > 0 && from <= reading.world;
  if (ahead < shortWaitOf(transaction.calendar) && !endsShortWait) return;
  if (isIdle(record.state) && !record.steps.length) changeDate(transaction, reading);
  else if (from > reading.world || takeBackDeeds) mentionWait(transaction, reading);
  else if (fights) {
    shiftDate(transaction, reading.world - clock.world);
    transaction.changed = true;
  }
}

/** Anyone can write any date on their own record, so only so much is played of a gap that the clock did not make. */
function limitOverdue(transaction: Transaction, reading: ClockReading, tick: Tick): void {
  const { record } = transaction;
  const { from = reading.world, maxOverdue } = tick;
  if (maxOverdue === undefined || record.waiting) return;
  const limit = Math.max(record.state.clock.world, nextDue(record.state, transaction.context)) + maxOverdue;
  const world = Math.min(from, reading.world);
  if (limit >= world) return;
  advance(transaction, { ...reading, world: limit });
  shiftDate(transaction, world - limit);
  transaction.mention("skipCut", 0, record);
  transaction.changed = true;
}

/** Brings the record to a reading, by way of whatever was queued while it waited. */
function tick(transaction: Transaction, reading: ClockReading, order: Tick = { type: "tick" }): void {
  const { record } = transaction;
  if (secondsAhead(record.state.clock, reading)) goBack(transaction, reading, order);
  limitOverdue(transaction, reading, order);
  for (let next = record.queue[0]; next && !record.waiting; next = record.queue[0]) {
    // The world may have gone back since.
    const then = next.reading.world > reading.world ? reading : next.reading;
    if (!secondsAhead(record.state.clock, then)) advance(transaction, then);
    if (record.waiting) break;
    record.queue.shift();
    if (next.command) executeWithSavedDice(transaction, next.command);
  }
  if (!record.waiting && order.from !== undefined && order.from <= reading.world) {
    const before = readingBefore(transaction, reading, order.from);
    if (!secondsAhead(record.state.clock, before)) advance(transaction, before);
  }
  if (!record.waiting) advance(transaction, reading, order.attended);
  // A combat's end or a waking cannot be found from a later reading, so a waiting record queues this one.
  const woke = reading.wakings !== (record.queue.at(-1)?.reading ?? record.state.clock).wakings;
  if (record.waiting && (reading.combat?.ended || woke)) enqueue(transaction, undefined, reading);
}

function answer(transaction: Transaction, { id, value }: Order & { type: "answer" }, reading: ClockReading): void {
  const { record } = transaction;
  const { waiting } = record;
  if (waiting?.id !== id) refuse("not-waiting");
  if (!isAnswer(waiting.question, value) || Math.abs(value) > 1000) refuse("bad-number");
  const { replay, added } = transaction.pop() ?? refuse("damaged-record");
  if (!replay) refuse("damaged-record");
  const given = joinAnswers(replay.answers, { [answerKey(waiting.question)]: [value] });
  const answers = joinAnswers(given, record.replayDice?.answers ?? {});
  // The clock may have gone back since, though not as far as the question.
  const overshoots = replay.command.type === "clock" && replay.command.reading.world > reading.world;
  const command = overshoots ? { ...replay.command, reading } : replay.command;
  // HP may have changed while the question waited.
  const { pools, tempHpGrants } = transaction.context;
  const unused = transaction.execute(
    command,
    answers,
    { ...transaction.withWorldCalendar(replay.context), pools, tempHpGrants },
    added,
  );
  record.replayDice &&= { ...record.replayDice, answers: unused };
  tick(transaction, reading);
}

function playCommand(
  transaction: Transaction,
  order: Exclude<Command, { type: "clock" }>,
  reading: ClockReading,
): void {
  const { record } = transaction;
  const passesTime = QUEUED.some((type) => type === order.type);
  tick(transaction, reading);
  if (record.waiting) {
    if (!passesTime) refuse(record.waiting.question.kind === "death" ? "death-waiting" : "roll-waiting");
    return enqueue(transaction, order, reading);
  }
  const waits = secondsAhead(record.state.clock, reading) > 0;
  if (waits && (ENDS_WAIT.includes(order.type) || isIdle(record.state))) changeDate(transaction, reading);
  if (passesTime) executeWithSavedDice(transaction, order);
  else transaction.execute(order);
}

function setDate(transaction: Transaction, reading: ClockReading, from: number | undefined): void {
  if (from === undefined) changeDate(transaction, reading);
  else {
    tick(transaction, { ...reading, world: from });
    shiftDate(transaction, reading.world - from);
  }
  transaction.changed = true;
}

/** Undo puts the record back to when the step was made, so the time since then is played again without it. */
function undoAndCatchUp(transaction: Transaction, reading: ClockReading): void {
  transaction.whileAlive(() => {
    undo(transaction, reading);
    tick(transaction, reading);
  });
}

/** No time passes between a death on the sheet and a raising. If it is not known when, the least time is played. */
function noteDeathOrRaising(transaction: Transaction, reading: ClockReading, { dead, changedAt }: Context): void {
  const { record } = transaction;
  const { world } = record.state.clock;
  if (dead && record.state.dead && reading.world >= world && !record.waiting) changeDate(transaction, reading);
  if (Boolean(dead) === Boolean(record.state.dead)) return;
  const then = { ...reading, world: Math.min(reading.world, changedAt ?? (dead ? world : Infinity)) };
  if (dead && then.world >= world) tick(transaction, then);
  if (!dead && (then.world !== world || then.combat)) changeDate(transaction, then);
  record.state = copy({ ...record.state, dead });
  transaction.changed = true;
}

/**
 * The one way that a record changes: it is brought up to the reading, and then the order is carried out. Throws a
 * `Refusal`, or gives the new record with its events. If `changed` is false, there is nothing to store.
 */
export function apply(
  record: CharacterRecord,
  order: Order,
  reading: ClockReading,
  context: Context,
  roller: Roller,
): Transaction {
  const transaction = new Transaction(record, context, roller);
  noteDeathOrRaising(transaction, reading, context);
  if (order.type === "tick") tick(transaction, reading, order);
  else if (order.type === "answer") answer(transaction, order, reading);
  else if (order.type === "undo") undoAndCatchUp(transaction, reading);
  else if (order.type === "setDate") setDate(transaction, reading, order.from);
  else if (order.type !== "life") playCommand(transaction, order, reading);
  if (transaction.changed) trim(transaction.record, transaction.events);
  return transaction;
}
