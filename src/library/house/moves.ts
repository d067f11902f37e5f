// Where characters go when an edit removes their stage.
import { type HouseRule, MAX_MOVED, type Stage } from "../../rulesets/house/format";

/** Each stage that the edit removes, with the likeliest place for it: one of its name, else the nearest milder one. */
export function removedStages(before: HouseRule, after: HouseRule): { stage: Stage; to: string }[] {
  const kept = (id: string): boolean => after.stages.some((stage) => stage.id === id);
  return before.stages.flatMap((stage, index) => {
    if (kept(stage.id)) return [];
    const named = after.stages.find(({ name }) => name === stage.name);
    // An addict is never cured by default.
    const milder = before.stages.slice(1, index).findLast(({ id }) => kept(id));
    const { id } = named ?? milder ?? (after.stages[Math.min(index, 1)] as Stage);
    return { stage, to: id };
  });
}

/** The edited rule, remembering these moves and the earlier ones. A record that is not in play may need them later. */
export function withMoves(before: HouseRule, after: HouseRule, moves: Record<string, string>): HouseRule {
  const earlier = Object.entries(before.moved).map(([from, to]) => [from, moves[to] ?? to] as const);
  const moved = [...earlier, ...Object.entries(moves)].filter(([from]) => !after.stages.some(({ id }) => id === from));
  return { ...after, moved: Object.fromEntries(moved.slice(-MAX_MOVED)) };
}
