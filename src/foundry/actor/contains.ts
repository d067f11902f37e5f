/** Whether stored data already holds all of `wanted`. Foundry and game systems add defaults, which are no difference. */
export function contains(stored: unknown, wanted: unknown): boolean {
  if (wanted === undefined) return true;
  if (wanted === null) return stored == null;
  // Foundry 14 keeps a change's value as JSON, so "2" may come back as 2.
  if (typeof wanted !== "object") return String(stored) === String(wanted);
  if (typeof stored !== "object" || !stored) return false;
  if (Array.isArray(wanted) && (stored as unknown[]).length !== wanted.length) return false;
  // A game system may give the entries of a list ids of its own.
  return Object.entries(wanted).every(
    ([key, value]) => key === "_id" || contains((stored as Record<string, unknown>)[key], value),
  );
}
