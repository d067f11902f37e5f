import * as v from "valibot";

export const SECTIONS = ["stock", "drugs", "effects", "actions", "history"] as const;
export const SIZES = ["full", "compact"] as const;
export const PLACES = ["sheet", "window"] as const;

/** How the panel is laid out. `sections` are those that show, in order. */
export const LayoutSchema = v.strictObject({
  sections: v.pipe(
    v.array(v.picklist(SECTIONS)),
    v.check((ids) => new Set(ids).size === ids.length),
  ),
  size: v.picklist(SIZES),
  place: v.picklist(PLACES),
});
export type Layout = v.InferOutput<typeof LayoutSchema>;
export type SectionId = Layout["sections"][number];
