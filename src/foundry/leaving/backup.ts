// The export of every character's record, and what restoring one would do.
import * as v from "valibot";
import { readRecord } from "../../engine/record/record";
import { Refusal, text } from "../../engine/text";
// An export may hold rule sets that nobody in this world is using.
import "../../rulesets";
import { characterName } from "../actor/character-name";
import { readConfig } from "../actor/config";
import { explainAndLog } from "../errors";
import { MODULE, actorAt, allActors, derivedId, flagOf } from "../module";
import { adapter } from "../world/system";

const BACKUP_FORMAT = 1;
const KIND = `${MODULE}-records`;

/** The two flags go in as they are stored, so a damaged or newer one survives for whoever can read it. */
const SavedSchema = v.object({
  uuid: v.pipe(v.string(), v.maxLength(200)),
  name: v.string(),
  record: v.optional(v.unknown()),
  config: v.optional(v.unknown()),
});
export type Saved = v.InferOutput<typeof SavedSchema>;

const BackupSchema = v.object({
  kind: v.literal(KIND),
  format: v.literal(BACKUP_FORMAT),
  worldTime: v.pipe(v.number(), v.finite()),
  characters: v.pipe(
    v.array(SavedSchema),
    v.check((all) => new Set(all.map(({ uuid }) => uuid)).size === all.length),
  ),
});
export type Backup = v.InferOutput<typeof BackupSchema>;

/** A flag of the actor's own: an unlinked token also sees its base actor's. */
export const ownFlag = (actor: Actor, key: string): unknown =>
  flagOf(actor.token ? (actor.token.delta ?? {}) : actor, key);

export function savedOf(actor: Actor): Saved {
  const [record, config] = ["record", "config"].map((key) => ownFlag(actor, key) || undefined);
  const { token } = actor;
  return {
    uuid: actor.uuid,
    name: token ? `${characterName(actor)} (${token.parent?.name})` : actor.name,
    record,
    config,
  };
}

export const holdsData = ({ record, config }: Saved): boolean => Boolean(record || config);

/** Tells the writer what the GM was looking at, so that nothing newer is removed or replaced. */
export const fingerprintOf = ({ record, config }: Partial<Saved>): string =>
  derivedId(JSON.stringify([record, config]));

export function makeBackup(): Backup {
  const characters = allActors().map(savedOf).filter(holdsData);
  return { kind: KIND, format: BACKUP_FORMAT, worldTime: game.time.worldTime, characters };
}

export function readBackup(source: unknown): Backup {
  const parsed = v.safeParse(
    v.pipe(v.string(), v.trim(), v.parseJson(), v.looseObject({ kind: v.literal(KIND) })),
    source,
  );
  if (!parsed.success) throw new Refusal("not-an-export", text("leaving.refusal.notExport"));
  if (Number(parsed.output.format) > BACKUP_FORMAT) throw new Refusal("newer-export", text("leaving.refusal.newer"));
  const { success, output, issues } = v.safeParse(BackupSchema, parsed.output);
  if (success) return output;
  throw new Refusal("damaged-export", text("leaving.refusal.damaged", { field: v.getDotPath(issues[0]) ?? "" }));
}

export interface PreviewRow {
  uuid: string;
  name: string;
  /** `occupied` already has a record or settings, which are kept unless the GM says otherwise. */
  state: "ready" | "occupied" | "missing" | "unreadable";
  /** Why it is unreadable. */
  reason?: string;
  /** The names of the drugs in the saved record. */
  drugs: string[];
}

export function previewOf({ uuid, name, record, config }: Saved): PreviewRow {
  try {
    readConfig(config);
    const drugs = Object.values(record ? readRecord(record).state.courses : {}).map(({ drug }) => drug.name);
    const actor = actorAt(uuid);
    // The uuid of a token that has since been linked no longer names an actor of its own.
    if (actor?.uuid !== uuid || !adapter().supports(actor)) return { uuid, name, drugs, state: "missing" };
    return { uuid, name, drugs, state: holdsData(savedOf(actor)) ? "occupied" : "ready" };
  } catch (error) {
    return { uuid, name, drugs: [], state: "unreadable", reason: explainAndLog(error).message };
  }
}
