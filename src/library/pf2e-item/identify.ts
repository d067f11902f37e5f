// Tells a Pathfinder 2e drug item from any other. It loads at start, so it imports nothing.

/** The parts of an item's source that are read. A file may hold anything in their place. */
export interface ItemSource {
  name?: unknown;
  type?: unknown;
  img?: unknown;
  system?: {
    slug?: unknown;
    category?: unknown;
    /** The category, in older releases. */
    consumableType?: { value?: unknown };
    description?: { value?: unknown };
    traits?: { value?: unknown };
    level?: { value?: unknown };
    price?: { value?: Record<string, unknown> };
  };
}

export const hasTrait = ({ system }: ItemSource, trait: string): boolean =>
  Array.isArray(system?.traits?.value) && system.traits.value.includes(trait);

/** The elixir that holds off an addiction. It is known by its slug, so a translation is too. */
export const isSuppressant = (source: ItemSource): boolean =>
  hasTrait(source, "elixir") && /^addiction.suppressant/i.test(String(source.system?.slug || source.name));

export const isDrugItem = (source: ItemSource): boolean =>
  source.type === "consumable" &&
  ((source.system?.category ?? source.system?.consumableType?.value) === "drug" ||
    hasTrait(source, "drug") ||
    isSuppressant(source));

/** A translation keeps the inline check. A drug item with no save at all is only a thing to carry. */
export const hasRules = (source: ItemSource): boolean =>
  isSuppressant(source) || /@Check\[|Saving Throw/.test(String(source.system?.description?.value));

/** The system's build makes the slug from the English name, so it outlasts renaming and translation. */
export function drugIdFor({ name, system }: ItemSource): string {
  const words =
    String(system?.slug || name)
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return ["pf2e", ...words].join("-").slice(0, 100);
}
