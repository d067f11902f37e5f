// Every difference between Foundry 13 and 14 that touches us. The types describe 13 alone.
import type { Change, Data } from "../systems/adapter";
import { MODULE } from "./module";

const isV14 = (): boolean => game.release.generation >= 14;

const MODES = { multiply: 1, add: 2, upgrade: 4, override: 5 } as const;
const SHOW_ICON = { never: 0, always: 2 } as const;

/** An untimed Active Effect's changes and token icon. In 13, having a status and an image is what shows the icon. */
export function effectShape(changes: Change[], statuses: string[], marker: string, offToken = false): Data {
  if (!isV14()) {
    return {
      changes: changes.map(({ key, operation, value }) => ({ key, mode: MODES[operation], value })),
      statuses: offToken ? statuses : [...statuses, marker],
      ...(offToken && statuses.length > 0 && { img: null }),
    };
  }
  return {
    system: { changes: changes.map(({ key, operation, value }) => ({ key, type: operation, value })) },
    statuses,
    showIcon: offToken ? SHOW_ICON.never : SHOW_ICON.always,
    duration: { value: null, expiry: null, expired: false },
  };
}

interface Operators {
  ForcedDeletion: new () => unknown;
  ForcedReplacement: { create(value: unknown): unknown };
}
const operators = (): Operators => (foundry.data as unknown as { operators: Operators }).operators;
const prefixed = (path: string, prefix: string): string => path.replace(/[^.]+$/, (key) => prefix + key);

/** What an update did to a top-level field. Foundry 13 names one that it replaced whole, such as ownership, with `==`. */
export const changeTo = (changed: object, field: string): unknown =>
  (changed as Data)[field] ?? (changed as Data)[`==${field}`];

/** What an update did to our flags. */
export const ourChanges = (changed: object): Data | undefined =>
  (changeTo(changed, "flags") as Record<string, Data> | undefined)?.[MODULE];

/** The update that removes a key. */
export const deletion = (path: string): Data =>
  isV14() ? { [path]: new (operators().ForcedDeletion)() } : { [prefixed(path, "-=")]: null };

/** The update that replaces an object whole, where a plain one would merge into it. */
export const replacement = (path: string, value: unknown): Data =>
  isV14() ? { [path]: operators().ForcedReplacement.create(value) } : { [prefixed(path, "==")]: value };
