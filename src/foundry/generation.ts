// Every difference between Foundry 13 and 14 that touches us. The types describe 13 alone.
import type { Change, Data } from "../systems/adapter";
import { MODULE } from "./module";

const isV14 = (): boolean => game.release.generation >= 14;

const MODES = { custom: 0, multiply: 1, add: 2, downgrade: 3, upgrade: 4, override: 5 } as const;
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

/** The changes in an Active Effect's source data, as Foundry 14 words them. */
export function changesOf(source: Data): Data[] {
  const changes = (isV14() ? (source.system as Data | undefined)?.changes : source.changes) ?? [];
  return (changes as Data[]).map(({ mode, priority, phase, _id, ...change }) => ({
    type: Object.keys(MODES)[Number(mode)],
    ...change,
    ...(priority != null && { priority }),
    ...(phase !== "initial" && !!phase && { phase }),
  }));
}

/** How long an Active Effect lasts by its source data, as a number and a unit. */
export function durationOf(source: Data): [amount: number, units: string] | undefined {
  const duration = (source.duration ?? {}) as Data;
  const units = isV14() ? duration.units : ["seconds", "rounds"].find((unit) => duration[unit]);
  const amount = Number(duration[isV14() ? "value" : String(units)]);
  return amount > 0 ? [amount, String(units)] : undefined;
}

/** Foundry 13 cannot subtract, and its values are text. */
function changeFor13({ key, type = "add", value = "", priority }: Data): Data {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  if (type !== "subtract") return { key, mode: MODES[type as keyof typeof MODES] ?? 0, value: text, priority };
  return { key, mode: MODES.add, value: Number.isNaN(Number(text)) ? `-(${text})` : String(-text), priority };
}

/** As `effectShape`, for changes from `changesOf`. They are given only to a new effect: other modules rewrite them. */
export function attachedShape(changes: Data[], statuses: string[], offToken: boolean): { kept: Data; initial: Data } {
  const { changes: none, system, ...kept } = effectShape([], statuses, MODULE, offToken);
  return { kept, initial: isV14() ? { system: { changes } } : { changes: changes.map(changeFor13) } };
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
