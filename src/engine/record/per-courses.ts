import type { Drug } from "../drugs/drug";
import type { State } from "./state";

/**
 * Makes a function of the record's drugs that is worked out once for each `state.courses`. That object is replaced,
 * and never changed in place, whenever a drug enters, leaves or is edited.
 */
export function perCourses<T>(workOut: (drugs: Drug[]) => T): (state: Pick<State, "courses">) => T {
  const known = new WeakMap<object, T>();
  return ({ courses }) => {
    let value = known.get(courses);
    if (!value) known.set(courses, (value = workOut(Object.values(courses).map(({ drug }) => drug))));
    return value;
  };
}
