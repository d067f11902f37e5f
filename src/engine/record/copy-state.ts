import { copy } from "./patch";
import type { Course, State } from "./state";

/** A copy to play on. It shares the drugs' definitions, which are most of a state's size and are never changed. */
export function copyState(state: State): State {
  const courses: Record<string, Course> = {};
  for (const [id, { drug, ...progress }] of Object.entries(state.courses)) courses[id] = { drug, ...copy(progress) };
  return { ...copy({ ...state, courses: {} }), courses };
}
