import type { Effect } from "./effect";

/** Whether any effect within some data, such as a drug or a house rule, has one of these members. */
export function mentions(data: unknown, ...members: (keyof Effect)[]): boolean {
  if (typeof data !== "object" || data === null) return false;
  return members.some((member) => member in data) || Object.values(data).some((inner) => mentions(inner, ...members));
}
