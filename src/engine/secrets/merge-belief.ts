import { isObject } from "../record/patch";

/**
 * The real data, except that whatever concerns these drugs is as believed. It knows no rule set's shape: a value
 * concerns a drug if it is stored under the drug's id, is that id, or has it as its `drug`.
 */
export function mergeBelief<T>(real: T, believed: unknown, drugs: string[]): T {
  const concerns = (value: unknown): boolean => drugs.includes((isObject(value) ? value.drug : value) as string);
  if (Array.isArray(real)) {
    const others = real.filter((item) => !concerns(item));
    return [...others, ...(Array.isArray(believed) ? believed.filter(concerns) : [])] as T;
  }
  if (concerns(real)) return (believed ?? null) as T;
  if (!isObject(real)) return real;
  const known = isObject(believed) ? believed : {};
  const others = Object.entries(real).filter(([key]) => !drugs.includes(key));
  return Object.fromEntries([
    ...others.map(([key, value]) => [key, mergeBelief(value, known[key], drugs)]),
    ...Object.entries(known).filter(([key]) => drugs.includes(key)),
  ]);
}
