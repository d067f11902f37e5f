// Names, images and sounds, as Foundry takes them.
import * as v from "valibot";
import { LineSchema } from "./schemas";

export const NameSchema = v.pipe(v.string(), v.trim(), v.nonEmpty("problem.required"), v.maxLength(100));

/** Foundry refuses an item or an effect with any other image. */
const IMAGE_PATH = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;
export const ImageSchema = v.pipe(
  LineSchema,
  v.check((path) => !path || IMAGE_PATH.test(path), "problem.image"),
);

const SOUND_PATH = /\.(aac|flac|m4a|mid|mp3|ogg|opus|wav|webm)(\?.*)?$/i;
export const SoundSchema = v.pipe(
  LineSchema,
  v.check((path) => !path || SOUND_PATH.test(path), "problem.sound"),
);
