import type { Step } from "./record";

/** A deed, or time in which something happened. */
export const isVisibleStep = ({ type, added }: { type: string } & Pick<Step, "added">): boolean =>
  type !== "clock" || added > 0;

/** The step that undo would take back: time in which nothing was seen to happen goes with the step before it. */
export function lastVisibleStep<S extends { type: string } & Pick<Step, "added">>({
  steps,
  waiting,
}: {
  steps: S[];
  waiting?: object | null;
}): S | undefined {
  return steps.findLast((step) => waiting || isVisibleStep(step)) ?? steps[0];
}
