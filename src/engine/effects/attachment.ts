// The stored shape of an attached effect.
import * as v from "valibot";
import { ImageSchema, NameSchema } from "../name-schemas";
import { LineSchema } from "../schemas";
import { ModifierSchema, SlugSchema, list } from "./effect";

/** Characters of JSON. A record holds a copy of each drug in play, and must stay small. */
export const MAX_ATTACHED_SIZE = 4000;

/** It stops at the limit, so that no depth of nesting can overflow the stack. */
function fits(data: unknown): boolean {
  const values = [data];
  for (const value of values) {
    if (typeof value === "object" && value) for (const inner of Object.values(value)) values.push(inner);
    if (values.length > MAX_ATTACHED_SIZE / 4) return false;
  }
  return JSON.stringify(data).length <= MAX_ATTACHED_SIZE;
}

/** A copy of one of a game system's own effect documents. The engine reads only `system` and `saves`. */
export const AttachmentSchema = v.strictObject({
  /** The id of the game system that it was made for. In any other it is a reminder. */
  system: v.pipe(v.string(), v.maxLength(100)),
  /** The type of item that it is, or nothing for an Active Effect. */
  item: v.optional(SlugSchema),
  name: NameSchema,
  img: v.optional(ImageSchema),
  /** Plain text. */
  description: v.optional(LineSchema),
  data: v.optional(
    v.pipe(v.record(v.string(), v.unknown()), v.check<Record<string, unknown>, string>(fits, "problem.shape")),
  ),
  /** What it does to anyone's saves, so that our checks follow it as it starts and ends within a skip. */
  saves: v.optional(list(ModifierSchema)),
});
export type Attachment = v.InferOutput<typeof AttachmentSchema>;
