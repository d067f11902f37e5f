import type { Data } from "../adapter";
import { listAt, read } from "../host";
import { attempt } from "../profile";
import type { Mapping } from "./mapping";

export const QUANTITY_FLAG = "flags.comedown.quantity";

/** Best first. */
const LIKELY_TYPES = [
  ...[/drug|chem/i, /consum/i, /potion/i, /^gear$/i, /^item$/i],
  ...[/equip|gear|trapping/i, /loot|item|object|treasure|goods|possession|misc/i],
];
/** Things that are counted, but that nobody swallows. */
const UNLIKELY_TYPES = /ammo|ammunition|weapon|armou?r|shield|money|currency|container|cargo/i;
/** Best first. */
const QUANTITIES = [/\.(quantity|qty|qtd)(\.value)?$/, /^system\.(amount|count|number)(\.value)?$/];
const DESCRIPTIONS = ["system.description", "system.description.value"];

/** The system's own item types. Those of modules have a dot in their name. */
export const itemTypes = (): string[] =>
  listAt<string>(game, "documentTypes.Item").filter((type) => type !== "base" && !type.includes("."));

const blanks = new WeakMap<object, Record<string, Data>>();

/** A new item's data, whether the system describes it by template or by data model. */
export function blankItem(type: string): Data {
  const Class = CONFIG.Item.documentClass as unknown as new (data: Data) => { toObject(): Data };
  const known = blanks.get(Class) ?? {};
  blanks.set(Class, known);
  // A type that needs more than a name to exist has no fields that we could fill.
  return (known[type] ??= attempt("use", undefined, () => new Class({ name: type, type }).toObject()) ?? {});
}

const quantityPaths = new WeakMap<Data, string | undefined>();

/** Where items of this type keep their count: the shortest path to a number with a likely name. */
export function quantityPathOf(type: string): string | undefined {
  const blank = blankItem(type);
  if (!quantityPaths.has(blank)) {
    const numbers = Object.entries(foundry.utils.flattenObject({ system: blank.system ?? {} }))
      .flatMap(([path, value]) => (typeof value === "number" ? [path] : []))
      .sort((a, b) => a.length - b.length);
    quantityPaths.set(blank, QUANTITIES.flatMap((name) => numbers.filter((path) => name.test(path)))[0]);
  }
  return quantityPaths.get(blank);
}

/** A type that is counted comes before one that is only well named. */
function likeliestType(types: string[]): string {
  const named = LIKELY_TYPES.flatMap((pattern) => types.filter((type) => pattern.test(type)));
  const candidates = [...named, ...types.filter((type) => !UNLIKELY_TYPES.test(type))];
  return candidates.find(quantityPathOf) ?? candidates[0] ?? types[0] ?? "base";
}

export function itemShape(mapping: Mapping): { type: string; quantity: string; description?: string } {
  const types = itemTypes();
  const type = types.find((known) => known === mapping.itemType) ?? likeliestType(types);
  return {
    type,
    quantity: mapping.quantity ?? quantityPathOf(type) ?? QUANTITY_FLAG,
    description: mapping.description ?? DESCRIPTIONS.find((path) => typeof read(blankItem(type), path) === "string"),
  };
}
