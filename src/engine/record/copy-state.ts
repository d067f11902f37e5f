import { copy } from "./patch";
import type { State } from "./state";

/** A copy to play on. It shares the drugs' definitions, which are most of a state's size and are never changed. */
export function copyState(state: State): State {
  // A spread object is quicker to loop over than one built key by key.
  const courses = { ...state.courses };
  for (const [id, course] of Object.entries(courses)) {
    const { onsets, ends, rolls } = course;
    courses[id] = { ...course, onsets: [...onsets], ends: [...ends], ...(rolls && { rolls: { ...rolls } }) };
  }
  return Object.assign(copy({ ...state, courses: {} }), { courses });
}
