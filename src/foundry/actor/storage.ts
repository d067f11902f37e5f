// An actor's flags hold JSON as text. Text is replaced whole, where objects would merge: with the keys that a step
// removed, and on an unlinked token with its base actor's.
import * as v from "valibot";
import { PROFILE_NUMBERS } from "../../engine/context";
import type { GameEvent } from "../../engine/record/event";
import { type CharacterRecord, readRecord } from "../../engine/record/record";
import { Refusal, refuse } from "../../engine/text";
import type { Data } from "../../systems/adapter";
import { LayoutSchema } from "./panel-layout";
import { flagOf, flagPath } from "../module";
import { DETAILS, WHO_ROLLS } from "../world/settings";

const parsed = new WeakMap<Actor, { stored: unknown; record: CharacterRecord | Refusal }>();

function parseRecord(actor: Actor, stored: unknown): CharacterRecord {
  let entry = parsed.get(actor);
  if (!entry || entry.stored !== stored) {
    try {
      entry = { stored, record: readRecord(stored) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // A missing rule set may yet be registered.
      if (error.code === "unknown-ruleset") throw error;
      entry = { stored, record: error };
    }
    parsed.set(actor, entry);
  }
  if (entry.record instanceof Refusal) throw entry.record;
  return entry.record;
}

/** The actor's record, never to be changed in place. Throws a `Refusal` if it is damaged or from a newer release. */
export function recordOf(actor: Actor): CharacterRecord | undefined {
  const stored = flagOf(actor, "record");
  const base = actor.token?.baseActor;
  // An unlinked token sees its base actor's flags, but starts clean.
  if (!stored || (base && stored === flagOf(base, "record"))) return undefined;
  const record = parseRecord(actor, stored);
  return record.owner === base?.uuid ? undefined : record;
}

/** Whether the record can be read. One that cannot is reported where it is scheduled, and passed over elsewhere. */
export function isSound(actor: Actor): boolean {
  try {
    recordOf(actor);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export const soundRecordOf = (actor: Actor): CharacterRecord | undefined =>
  isSound(actor) ? recordOf(actor) : undefined;

const createdWith = new WeakMap<Actor, unknown>();

/** An actor that is created with a record was duplicated or imported, even if it kept its id. */
export const noteCreated = (actor: Actor): void => void createdWith.set(actor, flagOf(actor, "record"));

/** Whether the record's steps and date are still those of the actor that it was copied from. */
export const isCopy = (actor: Actor, { owner }: CharacterRecord): boolean =>
  owner !== actor.uuid || createdWith.get(actor) === flagOf(actor, "record");

/** The update that stores a record. It is read back first, so a fault of ours can never replace a sound one. */
export function recordUpdate(actor: Actor, record: CharacterRecord): Data {
  const stored = JSON.stringify(record);
  parseRecord(actor, stored);
  return { [flagPath("record")]: stored };
}

const Score = v.pipe(v.number(), v.integer(), v.minValue(-100), v.maxValue(1000));
const ProfileSchema = v.strictObject({
  ...v.entriesFromList([...PROFILE_NUMBERS, "toxinResistance"], v.optional(Score)),
  poisonImmune: v.optional(v.boolean()),
});

/** The GM's choices for one character. Whatever is absent follows the world's settings or the game system. */
const ConfigSchema = v.strictObject({
  profile: v.optional(ProfileSchema),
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

export const configOf = (actor: Actor): Config => readConfig(flagOf(actor, "config"));

export function readConfig(stored: unknown): Config {
  if (!stored) return {};
  const result = v.safeParse(StoredConfig, stored);
  return result.success ? result.output.config : refuse("damaged-record");
}

/** Changes to a config, in which `null` removes a choice. */
export type ConfigChanges = { [K in Exclude<keyof Config, "profile">]?: Config[K] | null } & {
  profile?: Record<string, number | boolean | null> | null;
};

export function configUpdate(actor: Actor, changes: ConfigChanges): Data {
  const present = (object: object): Data =>
    Object.fromEntries(Object.entries(object).filter(([, value]) => value != null));
  const old = configOf(actor);
  const profile = changes.profile && present({ ...old.profile, ...changes.profile });
  const result = v.safeParse(ConfigSchema, present({ ...old, ...changes, ...(profile && { profile }) }));
  if (!result.success) refuse("bad-input", { field: v.getDotPath(result.issues[0]) ?? "" });
  return { [flagPath("config")]: JSON.stringify({ format: CONFIG_FORMAT, config: result.output }) };
}

/** A change to one stack of doses. */
export interface StockChange {
  actor: string;
  item: string;
  by: number;
  /** To make the item again if doses come back after it was deleted. */
  drug?: unknown;
}

/** What a stored step has yet to do outside the record. Each part can tell whether it was done. */
export interface PendingWrites {
  owner: string;
  id: string;
  /** Shared by the steps that go on one card. */
  batch: string;
  revision: number;
  stock: StockChange[];
  events: GameEvent[];
  /** Events left off a very long skip's card. */
  omitted: number;
  skip: boolean;
  rolls: string[];
  accidents: { actor: string; drug: unknown }[];
}

const Typed = v.looseObject({ type: v.string() });
const StoredPendingWrites = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({
    ...v.entriesFromList(["owner", "id", "batch"], v.string()),
    stock: v.array(v.looseObject({ actor: v.string(), item: v.string(), by: v.number() })),
    events: v.array(Typed),
    rolls: v.array(v.string()),
    accidents: v.array(v.looseObject({ actor: v.string() })),
  }),
);

/** A copy of an actor owes nothing: its original does. */
export function pendingWritesOf(actor: Actor): PendingWrites | undefined {
  const stored = flagOf(actor, "owed");
  const result = stored ? v.safeParse(StoredPendingWrites, stored) : undefined;
  return result?.success && result.output.owner === actor.uuid
    ? (result.output as unknown as PendingWrites)
    : undefined;
}

export const pendingWritesUpdate = (owed?: PendingWrites): Data => ({
  [flagPath("owed")]: owed ? JSON.stringify(owed) : "",
});

/** Writes to an actor, failing loudly where another module's veto would be silent. */
export async function write(actor: Actor, update: Data): Promise<void> {
  const ours = Object.entries(update).filter(([path, value]) => path.startsWith("flags.") && typeof value === "string");
  await actor.update(update as never);
  if (ours.some(([path, value]) => foundry.utils.getProperty(actor, path) !== value)) refuse("vetoed");
}
