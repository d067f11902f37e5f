// The name and image of anything that becomes a Foundry document.
import * as v from "valibot";
import { LineSchema } from "./schemas";

export const NameSchema = v.pipe(v.string(), v.trim(), v.nonEmpty("problem.required"), v.maxLength(100));

/** Foundry refuses an item or an effect with any other image. */
const IMAGE_PATH = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;
export const ImageSchema = v.pipe(
  LineSchema,
  v.check((path) => !path || IMAGE_PATH.test(path), "problem.image"),
);
