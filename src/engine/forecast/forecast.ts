import { type Roller, Waiting, automatic } from "../checks/question";
import { morningOf, clearRestCredit } from "../time/clock";
import { type Command, execute } from "../commands";
import type { Context } from "../context";
import { hasCondition } from "../effects/derived-effects";
import { seededRandom } from "../checks/dice";
import type { Drug } from "../drugs/drug";
import { copy } from "../record/patch";
import { rulesetOf } from "../rules/ruleset";
import { Execution } from "../rules/execution";
import { type State, sinceMidnight } from "../record/state";
import { Refusal, refuse, text } from "../text";
import { CharacterView } from "../rules/character-view";

/** The longest routine, and how long an addict is followed after it. */
export const MAX_DAYS = 365;
/** Following an addict can cost many times the routine itself, so at most one is followed in this many runs. */
const FOLLOW_EVERY = 20;

/** The character as they are now, at this world time. */
export interface Start {
  state: State;
  context: Context;
  world: number;
}

export interface Plan {
  drug: Drug;
  doses: number;
  everyDays: number;
  days: number;
  /** HP and Strain return each night. The engine leaves that to the game system. */
  heals: boolean;
}

export const FATES = ["addicted", "overdosed", "dead"] as const;
export type Fate = (typeof FATES)[number];

/** Counts of finished runs, by day. Day 0 is the eve of the first dose. */
export interface Tally extends Record<Fate, number[]> {
  runs: number;
  doses: number;
  /** For each surviving addict who was followed, the days that it took to get clean, or that they did not. */
  recoveries: (number | "died" | "never")[];
}

/** One possible future, played on a private copy of the record. */
class Future {
  overdosed = false;
  /** Includes being brought to 0 HP. */
  dead = false;
  readonly execution: Execution;
  readonly #plan: Plan;

  constructor({ state, context }: Start, plan: Plan, dice: Roller) {
    this.#plan = plan;
    this.execution = new Execution(copy(state), context, (ask) => {
      if (ask.kind !== "death") return dice(ask, true);
      this.dead = true;
      return 1;
    });
    this.execution.context.stock[plan.drug.id] = Infinity;
    this.#play({ type: "routine", routine: plan });
  }

  get addicted(): boolean {
    const { drug } = this.#plan;
    const view = new CharacterView(this.execution.state, this.execution.context, rulesetOf(drug.ruleset));
    return view.family(drug).some((member) => view.ruleset.status(view, member).stage > 0);
  }

  passTo(world: number): void {
    const { execution } = this;
    if (this.dead) return;
    this.#play({ type: "clock", reading: { world }, skip: true });
    this.overdosed ||= execution.events.splice(0).some(({ type }) => type === "overdose");
    if (!this.#plan.heals) return;
    const { hp, strain } = execution.context.pools;
    if (strain) strain.value = 0;
    if (hp?.max && hp.value < hp.max && !hasCondition(execution.state, execution.context, "unconscious"))
      hp.value = hp.max;
  }

  /** Gives up the routine, and throws away the stash. */
  quit(): void {
    this.execution.state.routine = null;
    this.execution.context.stock = {};
  }

  #play(command: Command): void {
    try {
      execute(this.execution, command);
    } catch (error) {
      if (!(error instanceof Waiting && error.ask.kind === "number")) throw error;
      throw new Refusal("missing-number", text("odds.missing", { name: text(`number.${error.ask.name}`) }));
    }
  }
}

/** The start with nothing holding its clock: no combat, pause or time owed to a rest. */
function released({ state, context, world }: Start): Start {
  const free = { ...copy(state), paused: false, routine: null };
  clearRestCredit(free.clock);
  Object.assign(free.clock, { world, combat: null });
  return { state: free, context, world };
}

/**
 * Plays a routine many times over on the real rules, changing nothing. It yields after every day played, so that the
 * caller decides how long to work at a stretch. The tally is one object, and only ever holds whole runs.
 */
export function* forecast(from: Start, plan: Plan, runs: number, seed: number): Generator<Tally, Tally> {
  const { days } = plan;
  if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS) refuse("bad-input", { field: "days" });
  if (hasCondition(from.state, from.context, "dead")) refuse("dead");

  const start = released(from);
  const dice = automatic(seededRandom(seed));
  const { calendar } = start.context;
  const past = sinceMidnight(start.world, calendar);
  const eve = start.world - past + (past < morningOf(calendar) ? 0 : calendar.day);
  const endOf = (day: number): number => eve + day * calendar.day;
  const zeros = (): number[] => Array<number>(days + 1).fill(0);
  const tally: Tally = { runs: 0, doses: 0, recoveries: [], addicted: zeros(), overdosed: zeros(), dead: zeros() };

  function* recover(future: Future): Generator<Tally, Tally["recoveries"][number]> {
    future.quit();
    for (let day = 1; day <= MAX_DAYS; day++) {
      future.passTo(endOf(days + day));
      if (future.dead) return "died";
      if (!future.addicted) return day;
      yield tally;
    }
    return "never";
  }

  while (tally.runs < runs) {
    const future = new Future(start, plan, dice);
    const story: Record<Fate, boolean>[] = [];
    for (let day = 0; day <= days; day++) {
      future.passTo(endOf(day));
      story.push({ addicted: future.addicted, overdosed: future.overdosed, dead: future.dead });
      if (!future.dead || day === days) yield tally;
    }
    if (!future.dead && future.addicted && tally.recoveries.length * FOLLOW_EVERY <= tally.runs) {
      tally.recoveries.push(yield* recover(future));
    }
    for (const fate of FATES) tally[fate] = tally[fate].map((count, day) => count + Number(story[day]?.[fate]));
    tally.doses += future.execution.spent[plan.drug.id] ?? 0;
    tally.runs++;
  }
  return tally;
}
