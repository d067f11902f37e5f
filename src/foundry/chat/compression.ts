// Chat is kept for good and sent to every client at login, and events are mostly the same keys over and over.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { DICTIONARY } from "./dictionary";

const dictionary = strToU8(DICTIONARY);

/** The longest skip of one character is about a fifth of this. */
const MAX_BYTES = 4_000_000;

/** JSON, deflated and in base64, with its length in bytes before that. */
export const CompressedSchema = v.object({
  bytes: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_BYTES)),
  deflated: v.pipe(v.string(), v.maxLength(MAX_BYTES / 4)),
});
export type Compressed = v.InferOutput<typeof CompressedSchema>;

export function compress(value: object): Compressed {
  const json = strToU8(JSON.stringify(value));
  return { bytes: json.length, deflated: btoa(strFromU8(deflateSync(json, { dictionary }), true)) };
}

/** Throws if it is damaged. It never takes more memory than it declares. */
export const decompress = ({ bytes, deflated }: Compressed): unknown =>
  JSON.parse(strFromU8(inflateSync(strToU8(atob(deflated), true), { out: new Uint8Array(bytes), dictionary })));
