import { copy } from "./patch";
import type { State } from "./state";

/** A copy to play on. It shares the drugs' definitions, which are most of a state's size and are never changed. */
export function copyState(state: State): State {
  const originals = Object.entries(state.courses);
  const withoutDrugs = Object.fromEntries(originals.map(([id, course]) => [id, { ...course, drug: null }]));
  // Parsed objects are quicker to loop over than ones built key by key, so the drugs are put back in place.
  const copied = copy<unknown>({ ...state, courses: withoutDrugs }) as State;
  for (const [id, { drug }] of originals) Object.assign(copied.courses[id] ?? {}, { drug });
  return copied;
}
