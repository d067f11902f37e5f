import { type Roller, joinAnswers, answerKey } from "./checks/question";
import { secondsAhead } from "./time/clock";
import type { Command } from "./commands";
import type { Context, ClockReading } from "./context";
import { Transaction } from "./record/transaction";
import type { CharacterRecord } from "./record/record";
import { rewind, undo, waive } from "./record/undo";
import { refuse } from "./text";

/** Anything that can be asked of a record. */
export type Order =
  | Exclude<Command, { type: "clock" }>
  /** Follow the clocks. An `attended` advance is played live though it is a little over a day. */
  | { type: "tick"; attended?: boolean }
  /** Accept the clocks as they stand, passing no time beyond the world time `from` which they jumped. */
  | { type: "setDate"; from?: number }
  | { type: "answer"; id: string; value: number }
  | { type: "undo" };

/** Orders that are the passing of time, and so queue behind a roll or a death instead of being refused. */
const QUEUED: Order["type"][] = ["rest", "endScene", "endSession", "signal"];

/** Plays time that may have passed before. The dice of a rewind are used first, and those left over are kept. */
function pass(transaction: Transaction, command: Command): void {
  const { record } = transaction;
  const tape = transaction.execute(command, record.fated?.tape);
  if (record.fated) record.fated = Object.keys(tape).length ? { ...record.fated, tape } : null;
}

function advance(transaction: Transaction, reading: ClockReading, attended = false): void {
  const { record } = transaction;
  const skip = reading.world - record.state.clock.world > transaction.calendar.day * (attended ? 3 : 1);
  pass(transaction, { type: "clock", reading, skip });
  if (!record.fated || record.waiting) return;
  const { world, combat } = record.fated.until;
  // A turn's dice come after its round begins, so within that combat they are kept one round longer.
  const withinCombat = combat && combat.id === reading.combat?.id && combat.round >= reading.combat.round;
  if (world <= reading.world && !withinCombat) record.fated = null;
}

function enqueue(transaction: Transaction, command: Command | undefined, reading: ClockReading): void {
  transaction.record.queue.push({ command, reading });
  transaction.changed = true;
}

/** Brings the record to a reading, by way of whatever was queued while it waited. */
function tick(transaction: Transaction, reading: ClockReading, attended = false): void {
  const { record } = transaction;
  if (secondsAhead(record.state.clock, reading)) rewind(transaction, reading);
  for (let next = record.queue[0]; next && !record.waiting; next = record.queue[0]) {
    // The world may have gone back, or changed its date, since.
    const then = next.reading.world > reading.world ? reading : next.reading;
    if (!secondsAhead(record.state.clock, then)) advance(transaction, then);
    if (record.waiting) break;
    record.queue.shift();
    if (next.command) pass(transaction, next.command);
  }
  if (!record.waiting) advance(transaction, reading, attended);
  // No later reading will tell how many rounds this combat had.
  if (record.waiting && reading.combat?.ended) enqueue(transaction, undefined, reading);
}

function answer(transaction: Transaction, { id, value }: Order & { type: "answer" }, reading: ClockReading): void {
  const { record } = transaction;
  const { waiting } = record;
  if (waiting?.id !== id) refuse("not-waiting");
  if (!Number.isInteger(value) || Math.abs(value) > 1000) refuse("bad-number");
  const { replay, added } = transaction.pop() ?? refuse("damaged-record");
  if (!replay) refuse("damaged-record");
  const { ask } = waiting;
  const tape = joinAnswers(joinAnswers(replay.tape, { [answerKey(ask)]: [value] }), record.fated?.tape ?? {});
  const unused = transaction.execute(replay.command, tape, replay.context, added);
  if (record.fated) record.fated = { ...record.fated, tape: unused };
  tick(transaction, reading);
}

function command(transaction: Transaction, order: Exclude<Command, { type: "clock" }>, reading: ClockReading): void {
  const { record } = transaction;
  tick(transaction, reading);
  if (record.waiting) {
    if (!QUEUED.includes(order.type)) refuse(record.waiting.ask.kind === "death" ? "death-waiting" : "roll-waiting");
    return enqueue(transaction, order, reading);
  }
  // What a person does happens now, even if the record was waiting for the world to catch up.
  if (secondsAhead(record.state.clock, reading)) waive(transaction, reading);
  if (QUEUED.includes(order.type)) pass(transaction, order);
  else transaction.execute(order);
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
  if (order.type === "tick") tick(transaction, reading, order.attended);
  else if (order.type === "answer") answer(transaction, order, reading);
  else if (order.type === "undo") undo(transaction, reading);
  else if (order.type === "setDate") {
    const world = order.from ?? -Infinity;
    if (world > record.state.clock.world) tick(transaction, { ...reading, world });
    waive(transaction, reading);
    transaction.changed = true;
  } else command(transaction, order, reading);
  if (transaction.changed) transaction.trim();
  return transaction;
}
