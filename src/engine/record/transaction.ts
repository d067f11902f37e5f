import { type Roller, type Answers, Waiting } from "../checks/question";
import { type Command, execute } from "../commands";
import { type Context, POOLS, type PoolChanges } from "../context";
import { Execution } from "../rules/execution";
import { falseLabelOf, isHidden } from "../secrets/hidden-events";
import type { Values } from "../text";
import type { Calendar } from "../time/duration";
import { copyState } from "./copy-state";
import { type GameEvent, type HistoryEntry, historyEntry } from "./event";
import { HISTORY_LENGTH, contextAfter } from "./merge-steps";
import { withoutClock } from "./migrations";
import { copy, diff, patched } from "./patch";
import type { CharacterRecord, Spent, Step } from "./record";
import type { State } from "./state";

/** A copy of a record that an order is changing, with the net change to HP and stock that the caller must write. */
export class Transaction {
  readonly record: CharacterRecord;
  /** New events, for the card. */
  events: GameEvent[] = [];
  readonly pools: PoolChanges = {};
  readonly spent: Spent[] = [];
  /** Drugs that reached whoever administered them. */
  accidents: string[] = [];
  /** Whether there is anything to store. */
  changed = false;
  /** Whether it passed more than a day, so that its card is a digest. */
  skipped = false;

  readonly #context: Context;
  readonly #roller: Roller;
  #work = 0;

  constructor(record: CharacterRecord, context: Context, roller: Roller) {
    const { state, names, steps, queue, revision } = record;
    const own = { names: { ...names }, steps: [...steps], queue: [...queue], revision: revision + 1 };
    // Of a state, only the clock is changed in place. A command is played on a copy.
    this.record = { ...record, ...own, state: { ...state, clock: copy(state.clock) } };
    this.#context = context;
    this.#roller = roller;
  }

  get calendar(): Calendar {
    return this.#context.calendar;
  }

  /** The context as it will be once the changes so far are written. */
  get context(): Context {
    return contextAfter(this.#context, this);
  }

  /** A stored context with the world's calendar in place of its own, where a player could have written days of no length. */
  withWorldCalendar(stored: Context): Context {
    const offset = Number(stored.calendar?.offset) % this.calendar.day || 0;
    return { ...stored, calendar: { ...this.calendar, offset } };
  }

  /**
   * Plays a command as one step, as far as it can go. The first `posted` events have been on a card already.
   * Gives those of the `answers` that it did not use.
   */
  execute(command: Command, answers: Answers = {}, context: Context = this.context, posted = 0): Answers {
    const { record } = this;
    const before = record.state;
    const execution = new Execution(copyState(before), context, this.#roller, answers);
    execution.work = this.#work;
    try {
      execute(execution, command);
    } catch (error) {
      if (!(error instanceof Waiting)) throw error;
      record.waiting = { id: String(record.revision), question: error.question };
    }
    this.#work = execution.work;
    record.state = execution.state;
    const patch = diff(withoutClock(record.state), withoutClock(before));
    const rolled = Object.keys(execution.answers).length > 0;
    if (!(patch || execution.events.length || rolled || execution.mustStore || record.waiting)) {
      // Time in which nothing happened makes no step, so the clock before it is noted for a rewind to return to.
      if (diff(record.state.clock, before.clock)) record.quietFrom ??= before.clock;
      return answers;
    }

    this.#learnNames(before, command);
    const entries = execution.events.slice(-HISTORY_LENGTH).map(historyEntry);
    const kept = Math.max(0, record.history.length + entries.length - HISTORY_LENGTH);
    const source = command.type === "dose" ? command.source : undefined;
    const step: Step = {
      revision: record.revision,
      type: command.type,
      clock: before.clock,
      quietFrom: record.quietFrom,
      patch,
      added: execution.events.length,
      dropped: record.history.slice(0, kept),
      pools: execution.pools,
      tempHpGrants: context.tempHpGrants,
      wasDown: (context.pools.hp?.value ?? 1) <= 0 || undefined,
      spent: Object.entries(execution.spent).map(([drug, doses]) => ({ drug, doses, source })),
    };
    if (record.waiting || command.type === "clock") step.replay = { command, context, answers: execution.answers };
    record.history = [...record.history.slice(kept), ...entries];
    record.steps.push(step);
    record.quietFrom = undefined;
    this.#addToTotals(step, 1);
    this.events = this.events.concat(execution.events.slice(posted));
    this.skipped ||= execution.skip && execution.events.length > posted;
    if (!record.waiting) this.accidents = this.accidents.concat(execution.accidents);
    return execution.unused;
  }

  /** Takes the last step back, exactly. */
  pop(): Step | undefined {
    const { record } = this;
    const step = record.steps.pop();
    if (!step) return undefined;
    const rest = patched(withoutClock(record.state), step.patch) as Omit<State, "clock">;
    record.state = copy({ clock: step.clock, ...rest });
    record.history = [...step.dropped, ...record.history.slice(0, Math.max(0, record.history.length - step.added))];
    record.quietFrom = step.quietFrom;
    record.waiting = null;
    this.#addToTotals(step, -1);
    return step;
  }

  /** Replays past time with the character alive, as they were then, even if the sheet now says that they are dead. */
  whileAlive<T>(play: () => T): T {
    const { record } = this;
    const { dead } = record.state;
    record.state = copy({ ...record.state, dead: undefined });
    const result = play();
    record.state = copy({ ...record.state, dead });
    return result;
  }

  /** Call after taking back steps as far as `oldest`. Taking back healing leaves at least 1 HP, if there was any then. */
  keepStanding(oldest: Step): void {
    const { hp = 0 } = this.pools;
    const spare = Math.max(0, (this.#context.pools.hp?.value ?? Infinity) - 1);
    if (oldest.wasDown || hp >= -spare) return;
    this.pools.hp = -spare;
    this.mention("healingKept", 0, this.record, { amount: -spare - hp });
  }

  /** Adds an event to the card but not the history, such as that the last `count` events were undone. */
  mention(
    type: string,
    count: number,
    { history, state }: Pick<CharacterRecord, "history" | "state">,
    data?: Values,
  ): GameEvent {
    const isUnseen = (entry: HistoryEntry): boolean => isHidden(state, entry) && !falseLabelOf(entry);
    const seen = count && count - history.slice(-count).filter(isUnseen).length;
    const secret = seen < count && !seen;
    const event = { at: this.record.state.clock.now, type, data: data ?? { count: seen || count } };
    this.events.push(Object.assign(event, secret && { secret }));
    return event;
  }

  #learnNames(before: State, command: Command): void {
    const { names, state } = this.record;
    for (const { courses } of [before, state])
      for (const { drug } of Object.values(courses)) names[drug.id] = drug.name;
    if ("drug" in command && typeof command.drug === "object") names[command.drug.id] = command.drug.name;
  }

  /** Adds a step's changes to pools and stock to the totals, or with −1 takes them off. */
  #addToTotals({ pools, spent, tempHpGrants }: Step, sign: 1 | -1): void {
    this.changed = true;
    for (const name of POOLS) {
      if (name === "temp" && tempHpGrants !== this.#context.tempHpGrants) continue;
      const net = (this.pools[name] ?? 0) + sign * (pools[name] ?? 0);
      if (net) this.pools[name] = net;
      else delete this.pools[name];
    }
    for (const { drug, doses, source } of spent) {
      const index = this.spent.findIndex((other) => other.drug === drug && other.source === source);
      const net = sign * doses + (index < 0 ? 0 : (this.spent.splice(index, 1)[0]?.doses ?? 0));
      if (net) this.spent.push({ drug, doses: net, source });
    }
  }
}
