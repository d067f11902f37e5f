import { type Drug, withoutFeelings } from "../../engine/drugs/drug";
import { flagOf } from "../module";
import { contains } from "./contains";
import { falseLabelOf, storedDrugOf } from "./drug-items";
import { stacksOf } from "./items";

const isEqual = (a: unknown, b: unknown): boolean => contains(a, b) && contains(b, a);

/** Whether the item holds this very drug. */
export const holdsDrug = (item: Item, drug: Drug): boolean => isEqual(flagOf(item, "drug"), storedDrugOf(drug));

/** Leaves out what changes nothing in play. */
const rulesOf = (stored: unknown): object =>
  withoutFeelings({ ...(stored as object), description: "", img: "", price: 0, genre: "" });

/** The actor's stack that more doses of this drug would join. Never an unidentified one: that would reveal what it is. */
export const stackFor = (actor: Actor, drug: Drug): Item | undefined =>
  stacksOf(actor, drug.id).find(
    (item) => !falseLabelOf(item) && isEqual(rulesOf(flagOf(item, "drug")), rulesOf(storedDrugOf(drug))),
  );

/** A name for a new stack, numbered if the actor carries another version of the drug under the plain one. */
export function newStackName(actor: Actor, { id, name }: Drug): string {
  const taken = new Set(stacksOf(actor, id).map((item) => item.name));
  let free = name;
  for (let version = 2; taken.has(free); version++) free = `${name} (${version})`;
  return free;
}
