// The GM's choices for one character, kept as JSON text for the reason that storage.ts gives.
import * as v from "valibot";
import { PROFILE_NUMBERS, type Profile } from "../../engine/context";
import { refuse } from "../../engine/text";
import type { Data } from "../../systems/adapter";
import { flagOf, flagPath } from "../module";
import { DETAILS, WHO_ROLLS } from "../world/settings";
import { originalOf } from "./forms";
import { LayoutSchema } from "./panel-layout";
import { isOnSheet } from "./typed-numbers";

const Score = v.pipe(v.number(), v.integer(), v.minValue(-100), v.maxValue(1000));
const ProfileSchema = v.strictObject({
  ...v.entriesFromList([...PROFILE_NUMBERS, "toxinResistance"], v.optional(Score)),
  poisonImmune: v.optional(v.boolean()),
});

/** The GM's choices for one character. Whatever is absent follows the world's settings or the game system. */
const ConfigSchema = v.strictObject({
  profile: v.optional(ProfileSchema),
  /** The numbers of `profile` that were typed because the sheet had none. They give way once it has. */
  standIns: v.optional(v.array(v.string())),
  whoRolls: v.optional(v.picklist(WHO_ROLLS)),
  addictive: v.optional(v.boolean()),
  detail: v.optional(v.picklist(DETAILS)),
  /** Overrides of the world's panel layout. */
  panel: v.optional(v.partial(LayoutSchema)),
});
export type Config = v.InferOutput<typeof ConfigSchema>;

const CONFIG_FORMAT = 1;
const StoredConfig = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(CONFIG_FORMAT), config: ConfigSchema }),
);

export const configOf = (actor: Actor): Config => readConfig(flagOf(originalOf(actor), "config"));

export function readConfig(stored: unknown): Config {
  if (!stored) return {};
  const result = v.safeParse(StoredConfig, stored);
  return result.success ? result.output.config : refuse("damaged-record");
}

/** Changes to a config, in which `null` removes a choice. */
export type ConfigChanges = { [K in Exclude<keyof Config, "profile" | "standIns">]?: Config[K] | null } & {
  profile?: Record<string, number | boolean | null> | null;
};

/** `sheet` is what the game system says of the character now. */
export function configUpdate(actor: Actor, changes: ConfigChanges, sheet: Profile): Data {
  const present = (object: object): Data =>
    Object.fromEntries(Object.entries(object).filter(([, value]) => value != null));
  const old = configOf(actor);
  const profile = changes.profile && present({ ...old.profile, ...changes.profile });
  const stillStandsIn = (name: string): boolean => !!old.standIns?.includes(name) && !(name in (changes.profile ?? {}));
  const standIns = profile && Object.keys(profile).filter((name) => stillStandsIn(name) || !isOnSheet(sheet, name));
  const result = v.safeParse(ConfigSchema, present({ ...old, ...changes, ...(profile && { profile, standIns }) }));
  if (!result.success) refuse("bad-input", { field: v.getDotPath(result.issues[0]) ?? "" });
  return { [flagPath("config")]: JSON.stringify({ format: CONFIG_FORMAT, config: result.output }) };
}
