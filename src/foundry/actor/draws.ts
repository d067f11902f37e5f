// Which of an actor's stacks its latest doses came from, and who took them. Undo and rewinds return doses by this list,
// last first. It is kept on the actor whose stock it is, so a taker can never claim more than they were given.
import * as v from "valibot";
import { wholeNumber } from "../../engine/schemas";
import type { Data } from "../../systems/adapter";
import { flagOf, flagPath } from "../module";

/** As many as a record has steps to undo. */
const MAX_DRAWS = 20;
const MAX_SNAPSHOTS = 6;

/** Doses taken from one stack, or returned to it if negative. */
export const DrawSchema = v.object({
  taker: v.string(),
  drug: v.string(),
  item: v.string(),
  doses: wholeNumber(-1e9, 1e9),
});
export type Draw = v.InferOutput<typeof DrawSchema>;

const DrawsSchema = v.object({
  owner: v.string(),
  draws: v.pipe(v.array(DrawSchema), v.maxLength(MAX_DRAWS)),
  /** The data of the latest stacks, by item id, in case one is deleted. */
  snapshots: v.record(v.string(), v.looseObject({})),
});
type Draws = v.InferOutput<typeof DrawsSchema>;

const StoredDraws = v.pipe(v.string(), v.parseJson(), DrawsSchema);

/** A copy or an unlinked token sees another actor's list, and starts its own. */
export function drawsOf(holder: Actor): Draws {
  const { success, output } = v.safeParse(StoredDraws, flagOf(holder, "draws"));
  return success && output.owner === holder.uuid ? output : { owner: holder.uuid, draws: [], snapshots: {} };
}

const isSameStack = (a: Draw, b: Draw): boolean => a.taker === b.taker && a.item === b.item && a.drug === b.drug;

function note(draws: Draw[], change: Draw): Draw[] {
  const last = draws.at(-1);
  if (change.doses > 0) {
    if (!last || !isSameStack(last, change)) return [...draws, change];
    return draws.with(-1, { ...last, doses: last.doses + change.doses });
  }
  let returning = -change.doses;
  const lessened = draws.toReversed().map((draw) => {
    const returned = isSameStack(draw, change) ? Math.min(returning, draw.doses) : 0;
    returning -= returned;
    return { ...draw, doses: draw.doses - returned };
  });
  return lessened.filter(({ doses }) => doses > 0).reverse();
}

/** Adds to the list. `spentItem` stands in for a stack that the game system has already used up and deleted. */
export function drawsUpdate(holder: Actor, changes: Draw[], spentItem?: Data): Data {
  if (!changes.length) return {};
  const old = drawsOf(holder);
  const draws = changes.reduce(note, old.draws).slice(-MAX_DRAWS);
  const latest = [...new Set(draws.toReversed().map(({ item }) => item))].slice(0, MAX_SNAPSHOTS);
  const snapshotOf = (id: string): object | undefined =>
    holder.items.get(id)?.toObject() ?? old.snapshots[id] ?? (id === changes.at(-1)?.item ? spentItem : undefined);
  const snapshots = Object.fromEntries(latest.map((id) => [id, snapshotOf(id)]));
  return { [flagPath("draws")]: JSON.stringify({ owner: holder.uuid, draws, snapshots }) };
}
