// A drug's "you feel…" lines. Records and cards leave them out to stay small, so they are looked up by the drug's id.
import CATALOGUE_FEELINGS from "virtual:feelings";
import { type Drug, FEELINGS, type FeltPhase } from "../../engine/drugs/drug";
import { flagOf } from "../module";
import { stacksOf } from "./items";
import { detailFor } from "./visibility";

/** For the character's owners alone. A carried stack's lines come first, then the world's, then the catalogue's. */
export function feelingOf(actor: Actor, id: string, phase: FeltPhase): string | undefined {
  if (!actor.isOwner || detailFor(actor) === "nothing") return undefined;
  const items = [...stacksOf(actor, id), ...game.items.contents];
  const own = items
    .map((item) => flagOf(item, "drug") as Partial<Drug> | undefined)
    .find((drug) => drug?.id === id && FEELINGS.some((key) => drug[key]));
  // A converted drug has its original's lines.
  const line = (own ?? CATALOGUE_FEELINGS[id.replace(/-as-.+$/, "")])?.[`${phase}Feeling`];
  return typeof line === "string" ? line : undefined;
}
