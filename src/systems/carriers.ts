import type { SheetEffects, Change, Data } from "./adapter";
import { read } from "./host";
import type { Carrier, Load, StatRow } from "./table";

export function activeEffect<Entry>(load: Load<Entry>, changes: Change[] = []): SheetEffects["activeEffects"][number] {
  const { key, name, img, description, offToken, statuses } = load;
  return { key, name, img, description, offToken, statuses, changes };
}

/** A data model's field can exist and hold nothing yet. */
function hasField(actor: Actor, key: string): boolean {
  if (read(actor, key) !== undefined) return true;
  const schema = read(actor, "system.schema") as { getField(path: string): unknown } | undefined;
  return !!schema?.getField(key.replace(/^system\./, ""));
}

export const EFFECT_CARRIER: Carrier<Change> = {
  kind: "effects",
  missing: ({ key }, actor) => (hasField(actor, key) ? undefined : key),
  pack: (loads) => ({ activeEffects: loads.map((load) => activeEffect(load, load.entries)) }),
};

const changes =
  (operation: Change["operation"], sign: number) =>
  (...keys: string[]): StatRow<Change> =>
  (value) =>
    keys.map((key) => ({ key: `system.${key}`, operation, value: String(sign * value) }));

/** Rows for `EFFECT_CARRIER`, with keys below `system`. */
export const add = changes("add", 1);
export const multiply = changes("multiply", 1);
export const upgrade = changes("upgrade", 1);
/** For a number that is better the lower it is. */
export const subtract = changes("add", -1);

/** One embedded item of this type for each effect. */
export const itemCarrier = <Entry>(
  type: string,
  system: (load: Load<Entry>) => Data,
  initial?: Data,
): Carrier<Entry> => ({
  kind: "items",
  pack: (loads) => ({
    items: loads.map((load) => ({
      key: load.key,
      data: { name: load.name, img: load.img, type, system: system(load) },
      initial,
    })),
  }),
});
