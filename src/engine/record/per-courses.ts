import type { Drug } from "../drugs/drug";
import type { State } from "./state";

/**
 * Makes a function of the record's drugs that is worked out only when `state.courses` differs. That object is replaced,
 * and never changed in place, whenever a drug enters, leaves or is edited.
 */
export function perCourses<T>(workOut: (drugs: Drug[]) => T): (state: Pick<State, "courses">) => T {
  // Only the last is kept. The odds make thousands of states, and a `WeakMap` would stay as large as they made it.
  let last: { courses: object; value: T } | undefined;
  return ({ courses }) => {
    if (last?.courses !== courses) last = { courses, value: workOut(Object.values(courses).map(({ drug }) => drug)) };
    return last.value;
  };
}
