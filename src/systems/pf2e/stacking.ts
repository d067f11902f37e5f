import type { Save } from "../../engine/effects/effect";
import { required } from "../host";

export const OUR_SLUG = "comedown-";

interface Term {
  slug: string;
  type: string;
  modifier: number;
  /** Its predicate failed. One that another of its type outweighs is merely not `enabled`. */
  ignored: boolean;
}

/** Of each type only the best bonus and the worst penalty count. */
function stacked(terms: Term[]): number {
  const counted = new Map<unknown, number>();
  terms.forEach(({ type, modifier }, index) => {
    const kind = type === "untyped" ? index : type + Math.sign(modifier);
    if (Math.abs(modifier) > Math.abs(counted.get(kind) ?? 0)) counted.set(kind, modifier);
  });
  return [...counted.values()].reduce((sum, value) => sum + value, 0);
}

/** How far our effects and these conditions move a save. A status penalty hides a lesser one, whoever gave it. */
export function ourShare(actor: Actor, save: Save, conditions: string[]): number {
  const terms = required<Term[]>(actor, `saves.${save}.check.modifiers`).filter(({ ignored }) => !ignored);
  return stacked(terms) - stacked(terms.filter(({ slug }) => !slug.startsWith(OUR_SLUG) && !conditions.includes(slug)));
}
