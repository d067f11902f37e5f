/**
 * What turns one JSON value into another: a whole value in a list of one, or changes to some keys of an object,
 * with its full list of keys if that differs. Order is kept, because the rules visit drugs in it.
 */
export type Patch = [unknown] | { keys?: string[]; in: Record<string, Patch> };

type Json = Record<string, unknown>;
export const isObject = (value: unknown): value is Json =>
  typeof value === "object" && !!value && !Array.isArray(value);

const storedKeys = (object: Json): string[] => Object.keys(object).filter((key) => object[key] !== undefined);

/** The patch from `from` to `to`, or nothing if they are equal. */
export function diff(from: unknown, to: unknown): Patch | undefined {
  if (from === to) return undefined;
  if (!isObject(from) || !isObject(to)) return JSON.stringify(from) === JSON.stringify(to) ? undefined : [to];
  const [keys, earlierKeys] = [storedKeys(to), storedKeys(from)];
  const changes: [string, Patch][] = [];
  for (const key of keys) {
    // Nearly all of a state is as it was, so this spares a call for most values.
    const patch = from[key] !== to[key] && diff(from[key], to[key]);
    if (patch) changes.push([key, patch]);
  }
  const sameKeys = keys.length === earlierKeys.length && keys.every((key, index) => key === earlierKeys[index]);
  if (sameKeys && !changes.length) return undefined;
  return { ...(!sameKeys && { keys }), in: Object.fromEntries(changes) };
}

export function patched(from: unknown, patch: Patch | undefined): unknown {
  if (!patch) return from;
  if (Array.isArray(patch)) return patch[0];
  const object = from as Json;
  const change = (key: string): Patch | undefined => (Object.hasOwn(patch.in, key) ? patch.in[key] : undefined);
  return Object.fromEntries((patch.keys ?? Object.keys(object)).map((key) => [key, patched(object[key], change(key))]));
}

/** One patch that does what `first` and then `second` do. */
export function chained(first: Patch | undefined, second: Patch | undefined): Patch | undefined {
  if (!first || !second || Array.isArray(second)) return second ?? first;
  if (Array.isArray(first)) return [patched(first[0], second)];
  const keys = second.keys ?? first.keys;
  const changed = Object.keys({ ...first.in, ...second.in }).filter((key) => keys?.includes(key) ?? true);
  const changes = changed.map((key) => [key, chained(first.in[key], second.in[key])]);
  return { ...(keys && { keys }), in: Object.fromEntries(changes) };
}

/** A deep copy as it would be stored. */
export const copy = <T>(value: T): T => JSON.parse(JSON.stringify(value));
