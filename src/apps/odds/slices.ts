/** Short enough to leave most frames alone. */
const SLICE_MS = 10;
const REDRAW_MS = 400;

const breathe = (): Promise<void> => new Promise((resolve) => setTimeout(resolve));

/**
 * Plays a forecast in short tasks until it ends or is aborted. `draw` gets the first whole run at once, then the
 * tally a few times a second, and the last one. Drawing has a task to itself.
 */
export async function playInSlices<Tally extends { runs: number }>(
  steps: Iterator<Tally, Tally>,
  signal: AbortSignal,
  draw: (tally: Tally) => Promise<unknown>,
): Promise<void> {
  let drawn = -Infinity;
  for (await breathe(); !signal.aborted; await breathe()) {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    if (!step.done && (!step.value.runs || until - drawn < REDRAW_MS)) continue;
    await breathe();
    if (!signal.aborted) await draw(step.value);
    if (step.done) return;
    drawn = performance.now();
  }
}
