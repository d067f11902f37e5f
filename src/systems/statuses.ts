// Conditions for a system that has only token statuses.
import { CONDITIONS } from "../engine/effects/effect";
import type { Word } from "../engine/effects/words";
import { slugOf, word } from "./names";
import type { ConditionRow } from "./table";

/** Foundry's ids for conditions that other games name differently. */
const SLUGS: Record<string, string> = {
  ...{ blind: "blinded", deaf: "deafened", sleep: "asleep", paralysis: "paralyzed", restrain: "restrained" },
  ...{ poison: "poisoned", disease: "diseased", curse: "cursed", fear: "frightened", stun: "stunned" },
};

/** The common conditions are left out: they have rows of their own, with numbers. */
const statuses = (): { slug: string; id: string; name?: string }[] =>
  Object.values(CONFIG.statusEffects)
    .map(({ id, name }) => ({ slug: SLUGS[id] ?? slugOf(id), id, name }))
    .filter(({ slug }) => slug && !CONDITIONS.some((common) => slugOf(common) === slug));

export const statusWords = (): Word[] => statuses().map(({ slug, name }) => word(slug, name ?? slug));

export function statusRow(condition: string): ConditionRow | undefined {
  const id = statuses().find(({ slug }) => slug === condition)?.id;
  return id ? { id } : undefined;
}
