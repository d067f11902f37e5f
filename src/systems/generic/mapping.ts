import * as v from "valibot";
import { POOLS, PROFILE_NUMBERS } from "../../engine/context";
import { STATS } from "../../engine/effects/effect";

export const MAPPING_FORMAT = 1;

/** Boons and Banes become a number on `rolls`, so they have no path of their own. */
export const MAPPED_STATS = STATS.filter((stat) => stat !== "boons" && stat !== "banes");

/** Mappings are shared between strangers, and their paths are written to. */
const PathSchema = v.pipe(
  v.string("system.problem.path"),
  v.maxLength(200, "system.problem.path"),
  v.regex(/^system(\.(?!(?:__proto__|constructor|prototype)(?:\.|$)|[-=])[^.]+)+$/, "system.problem.path"),
);

type Section<Key extends string, Value extends v.GenericSchema> = v.GenericSchema<
  unknown,
  Partial<Record<Key, v.InferOutput<Value>>>
>;

const section = <Key extends string, Value extends v.GenericSchema>(
  keys: readonly Key[],
  value: Value,
): Section<Key, Value> => {
  const entries: v.GenericSchema = v.record(v.picklist(keys, "system.problem.field"), value, "system.problem.value");
  return v.optional(entries, {}) as Section<Key, Value>;
};

/** Where a game system that has no adapter keeps things. Messages are language keys. */
export const MappingSchema = v.strictObject(
  {
    format: v.literal(MAPPING_FORMAT, "system.problem.format"),
    /** The id of the game system that it was made for. */
    system: v.optional(v.string("system.problem.value")),
    itemType: v.optional(v.string("system.problem.value")),
    quantity: v.optional(PathSchema),
    description: v.optional(PathSchema),
    dice: v.optional(v.picklist(["d20", "pool"], "system.problem.value")),
    numbers: section(PROFILE_NUMBERS, PathSchema),
    pools: section(POOLS, v.strictObject({ path: PathSchema, max: v.optional(PathSchema) }, "system.problem.field")),
    /** `inverted` is for a number that is better the lower it is. */
    stats: section(
      MAPPED_STATS,
      v.strictObject(
        { path: PathSchema, inverted: v.optional(v.boolean("system.problem.value")) },
        "system.problem.field",
      ),
    ),
  },
  "system.problem.field",
);
export type Mapping = v.InferOutput<typeof MappingSchema>;

export const EMPTY_MAPPING: Mapping = { format: MAPPING_FORMAT, numbers: {}, pools: {}, stats: {} };
