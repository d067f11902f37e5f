import { seededRandom } from "../checks/dice";
import { automatic } from "../checks/question";
import type { Command } from "../commands";
import type { Context } from "../context";
import { hasCondition } from "../effects/derived-effects";
import { copy } from "../record/patch";
import type { State } from "../record/state";
import { rulesetOf } from "../rules/ruleset";
import { refuse } from "../text";
import { clearRestCredit, morningOf } from "../time/clock";
import { sinceMidnight } from "../time/clock-state";
import { type Midnight, type Plan, playDay } from "./day";
import { type Day, DayCache, type Position } from "./day-cache";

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

/** The start with nothing holding its clock: no combat, pause or time that a rest has already passed. */
function withClockRunning({ state, context, world }: Start): Midnight {
  const { belief, ...real } = copy(state);
  clearRestCredit(real.clock);
  Object.assign(real.clock, { world, combat: null });
  return { state: { ...real, secrets: {}, paused: false, routine: null }, pools: context.pools, routine: "before" };
}

const advanceTo = (world: number): Command => ({ type: "clock", reading: { world }, skip: true });

/**
 * Plays a routine many times over on the real rules, changing nothing. It yields after every run, and every day that
 * took work, so that the caller decides how long to work at a stretch. The tally is one object, and only ever holds
 * whole runs.
 */
export function* forecast(start: Start, plan: Plan, runs: number, seed: number): Generator<Tally, Tally> {
  const { days } = plan;
  const { context, world } = start;
  if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS) refuse("bad-input", { field: "days" });
  if (hasCondition(start.state, context, "dead")) refuse("dead");

  const { calendar } = context;
  const past = sinceMidnight(world, calendar);
  const eve = world - past + (past < morningOf(calendar) ? 0 : calendar.day);
  const cache = new DayCache(start, automatic(seededRandom(seed)), (midnight, dice) => {
    const commands: Command[] =
      midnight.routine === "before"
        ? [{ type: "routine", routine: plan }, advanceTo(eve)]
        : [advanceTo(midnight.state.clock.world + calendar.day)];
    return playDay(midnight, commands, context, plan, dice);
  });
  const zeros = (): number[] => Array<number>(days + 1).fill(0);
  const tally: Tally = { runs: 0, doses: 0, recoveries: [], addicted: zeros(), overdosed: zeros(), dead: zeros() };

  /** The days after a position, until one is the `last` or there are `count` of them. */
  function* daysAfter(position: Position, count: number, last: (day: Day) => boolean): Generator<Tally, Day[]> {
    const story: Day[] = [];
    while (story.length < count) {
      const { played } = cache;
      const day = cache.dayAfter(story.at(-1)?.next ?? position);
      story.push(day);
      if (cache.played > played) yield tally;
      if (last(day)) break;
    }
    return story;
  }

  function* recover(position: Position): Generator<Tally, Tally["recoveries"][number]> {
    const isOver = ({ died, addicted, addictedForGood }: Day): boolean => died || !addicted || addictedForGood;
    const story = yield* daysAfter(cache.quitting(position), MAX_DAYS, isOver);
    const { died, addicted } = story.at(-1) as Day;
    if (died) return "died";
    return addicted ? "never" : story.length;
  }

  const inPlay = [plan.drug.ruleset, ...Object.keys(start.state.rules)];
  const origin = inPlay.every((id) => rulesetOf(id).odds) ? cache.positionOf(withClockRunning(start)) : undefined;
  while (tally.runs < runs) {
    const story = yield* daysAfter(origin ?? withClockRunning(start), days + 1, ({ died }) => died);
    const end = story.at(-1) as Day;
    if (!end.died && end.addicted && tally.recoveries.length * FOLLOW_EVERY <= tally.runs) {
      tally.recoveries.push(yield* recover(end.next));
    }
    addRun(tally, story);
    yield tally;
  }
  return tally;
}

/** The dead stay as they were on their last day. */
function addRun(tally: Tally, story: Day[]): void {
  let overdosed = false;
  tally.dead.forEach((_, index) => {
    const day = story[index] ?? (story.at(-1) as Day);
    overdosed ||= day.overdosed;
    if (day.addicted) (tally.addicted[index] as number)++;
    if (overdosed) (tally.overdosed[index] as number)++;
    if (day.died) (tally.dead[index] as number)++;
  });
  for (const { doses } of story) tally.doses += doses;
  tally.runs++;
}
