import { type Random, seededRandom } from "../checks/dice";
import { type Roller, automatic } from "../checks/question";
import type { Context } from "../context";
import { setRoutine } from "../drugs/gm-edits";
import { hasCondition } from "../effects/derived-effects";
import { copy } from "../record/patch";
import type { State } from "../record/state";
import { Execution } from "../rules/execution";
import { Refusal, refuse, text } from "../text";
import { clearRestCredit } from "../time/clock";
import type { DayResult, Origin, Plan, Run } from "./run";
import { groupsOf } from "./split/groups";
import { SplitRun } from "./split/split-run";
import { WholeRun } from "./whole-run";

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

export const FATES = ["addicted", "overdosed", "dead"] as const;
export type Fate = (typeof FATES)[number];

/** Counts of finished runs, by day. Day 0 is the eve of the first dose. */
export interface Tally extends Record<Fate, number[]> {
  runs: number;
  doses: number;
  /** For each surviving addict who was followed, the days that it took to get clean, or that they did not. */
  recoveries: (number | "died" | "never")[];
}

function originOf({ state: given, context, world }: Start, plan: Plan, random: Random): Origin {
  const dice = diceFrom(random);
  const { belief, ...real } = copy(given);
  const state = { ...real, secrets: {}, paused: false, routine: null };
  clearRestCredit(state.clock);
  Object.assign(state.clock, { world, combat: null });
  setRoutine(new Execution(state, context, dice), { type: "routine", routine: plan });
  return { state, context, plan, random, dice };
}

/** The dice, which refuse to guess a number that the character's sheet lacks. */
function diceFrom(random: Random): Roller {
  const roll = automatic(random);
  return (question) => {
    if (question.kind !== "number") return roll(question, true);
    throw new Refusal("missing-number", text("odds.missing", { name: text(`number.${question.name}`) }));
  };
}

/**
 * Plays a routine many times over on the real rules, changing nothing. It yields after every run, and every day that
 * took work, so that the caller decides how long to work at a stretch. The tally is one object, and only ever holds
 * whole runs.
 */
export function* forecast(start: Start, plan: Plan, runs: number, seed: number): Generator<Tally, Tally> {
  const { days } = plan;
  if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS) refuse("bad-input", { field: "days" });
  if (hasCondition(start.state, start.context, "dead")) refuse("dead");

  const origin = originOf(start, plan, seededRandom(seed));
  const groups = groupsOf(origin);
  let run: Run = groups ? new SplitRun(origin, groups) : new WholeRun(origin);
  const zeros = (): number[] => Array<number>(days + 1).fill(0);
  const tally: Tally = { runs: 0, doses: 0, recoveries: [], addicted: zeros(), overdosed: zeros(), dead: zeros() };

  /** Adds days to a story, until one is the `last` or it has `length` of them. */
  function* continued(story: DayResult[], length: number, last: (day: DayResult) => boolean): Generator<Tally> {
    for (let day = story.at(-1); story.length < length && !(day && last(day));) {
      const { work } = run;
      story.push((day = run.nextDay()));
      if (run.work > work) yield tally;
    }
  }

  function* recover(): Generator<Tally, Tally["recoveries"][number]> {
    const story: DayResult[] = [];
    run.quit();
    yield* continued(story, MAX_DAYS, ({ died, addicted, addictedForGood }) => died || !addicted || addictedForGood);
    const { died, addicted } = story.at(-1) as DayResult;
    if (died) return "died";
    return addicted ? "never" : story.length;
  }

  while (tally.runs < runs) {
    if (run instanceof SplitRun && run.seldomRepeats) run = new WholeRun(origin);
    const story = [run.start()];
    yield* continued(story, days + 1, ({ died }) => died);
    const end = story.at(-1) as DayResult;
    if (!end.died && end.addicted && tally.recoveries.length * FOLLOW_EVERY <= tally.runs) {
      tally.recoveries.push(yield* recover());
    }
    addRun(tally, story);
    yield tally;
  }
  return tally;
}

/** The dead stay as they were on their last day. */
function addRun(tally: Tally, story: DayResult[]): void {
  let overdosed = false;
  tally.dead.forEach((_, index) => {
    const day = story[index] ?? (story.at(-1) as DayResult);
    overdosed ||= day.overdosed;
    if (day.addicted) (tally.addicted[index] as number)++;
    if (overdosed) (tally.overdosed[index] as number)++;
    if (day.died) (tally.dead[index] as number)++;
  });
  for (const { doses } of story) tally.doses += doses;
  tally.runs++;
}
