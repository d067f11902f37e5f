// A long skip is the same few events over and over, with other numbers. Each shape is stored once, with `null` for
// its numbers, and each event as a row: the index of its shape, then its numbers in order.
import * as v from "valibot";

const MAX_ROWS = 3000;
const MAX_SHAPE_LENGTH = 4000;

export const PackedSchema = v.object({
  shapes: v.array(v.unknown()),
  rows: v.pipe(v.array(v.array(v.number())), v.maxLength(MAX_ROWS)),
});
export type Packed = v.InferOutput<typeof PackedSchema>;

/** The values must hold no `null` of their own. */
export function pack(values: object[]): Packed {
  const shapes = new Map<string, number>();
  const rows = values.map((value) => {
    const numbers: number[] = [];
    const shape = JSON.stringify(value, (_, part) => (typeof part === "number" ? (numbers.push(part), null) : part));
    if (!shapes.has(shape)) shapes.set(shape, shapes.size);
    return [shapes.get(shape) ?? 0, ...numbers];
  });
  return { shapes: [...shapes.keys()].map((shape) => JSON.parse(shape)), rows };
}

/** Gives `null` for a row whose shape is missing or too long. */
export function unpack({ shapes, rows }: Packed): unknown[] {
  const texts = shapes.map((shape) => JSON.stringify(shape));
  return rows.map(([index = 0, ...numbers]) => {
    const text = texts[index];
    return text && text.length <= MAX_SHAPE_LENGTH ? JSON.parse(text, (_, part) => part ?? numbers.shift()) : null;
  });
}
