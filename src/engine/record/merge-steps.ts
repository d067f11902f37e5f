// Joins two steps of the clock into one, so that single days can be rewound as far as one jump can.
import { DEATH_ANSWERS, joinAnswers } from "../checks/question";
import { type Context, POOLS } from "../context";
import { combatsOf } from "../time/projection";
import { chained, copy, diff } from "./patch";
import type { Span, Step } from "./record";

export const HISTORY_LENGTH = 100;
/** A longer run of spans starts another step, so that the oldest can be dropped without the rest. */
const MAX_SPANS = 30;

/** The context once these changes to pools and stock are written. */
export function contextAfter(before: Context, { pools, spent }: Pick<Step, "pools" | "spent">): Context {
  const context = copy(before);
  for (const name of POOLS) {
    const pool = context.pools[name];
    if (pool) pool.value = Math.max(name === "hp" ? -Infinity : 0, pool.value + (pools[name] ?? 0));
  }
  for (const { drug, doses } of spent) context.stock[drug] = (context.stock[drug] ?? 0) - doses;
  return context;
}

/** How to play a step of the clock again, in order. None if it is another kind of step, or cannot be replayed. */
export function spansOf({ replay }: Step): Span[] {
  if (replay?.command.type !== "clock") return [];
  return [...(replay.earlier ?? []), { reading: replay.command.reading, context: replay.context }];
}

/** The context that the next step must have to share this one's span. None after a death: sparing lasts for one span. */
function continuation(step: Step): Context | undefined {
  const { replay } = step;
  if (!replay || replay.earlier) return replay?.after;
  return DEATH_ANSWERS in replay.answers ? undefined : contextAfter(replay.context, step);
}

/** The two as one step, if both are the clock's. */
export function mergeSteps(first: Step, second: Step): Step | undefined {
  const [older, newer] = [spansOf(first), spansOf(second)];
  const [last, next] = [older.pop(), newer.shift()];
  if (!first.replay || !second.replay || !last || !next) return undefined;
  // Two spans are one unless a fight, or a change to the character from elsewhere, came between them.
  const fought = combatsOf(last.reading).length + combatsOf(next.reading).length > 0;
  const continues = !fought && !diff(continuation(first), next.context);
  const spans = [...older, ...(continues ? [{ ...last, reading: next.reading }] : [last, next]), ...newer];
  if (spans.length > MAX_SPANS) return undefined;

  const pools = { ...first.pools };
  if (first.tempHpGrants !== second.tempHpGrants) delete pools.temp;
  for (const name of POOLS) if (second.pools[name]) pools[name] = (pools[name] ?? 0) + second.pools[name];
  const doses: Record<string, number> = {};
  for (const spent of [...first.spent, ...second.spent]) doses[spent.drug] = (doses[spent.drug] ?? 0) + spent.doses;
  // The second step may have pushed some of the first's own entries out of the history.
  const dropped = [...first.dropped, ...second.dropped];
  const own = Math.min(first.added, HISTORY_LENGTH) + Math.min(second.added, HISTORY_LENGTH) - HISTORY_LENGTH;
  return {
    ...first,
    revision: second.revision,
    patch: chained(second.patch, first.patch),
    added: first.added + second.added,
    dropped: dropped.slice(0, Math.max(0, dropped.length - Math.max(0, own))),
    pools,
    tempHpGrants: second.tempHpGrants,
    spent: Object.entries(doses).map(([drug, doses]) => ({ drug, doses })),
    replay: {
      command: second.replay.command,
      context: (spans.pop() ?? next).context,
      answers: joinAnswers(first.replay.answers, second.replay.answers),
      earlier: spans,
      after: continuation(second),
    },
  };
}
