// A cloud as it is stored on its drawing, and how long it has left.
import * as v from "valibot";
import type { Drug } from "../../engine/drugs/drug";
import { readDrug } from "../../library/drug";
import type { Data } from "../../systems/adapter";
import { warnGmOnce } from "../errors";
import { t } from "../i18n/words";
import { flagOf, flagPath } from "../module";
import { roundsMoveClock, worldCalendar } from "../world/calendar";
import { allClouds } from "./drawings";

const CLOUD_FORMAT = 1;

const CloudSchema = v.object({
  drug: v.custom<Drug>((drug) => readDrug(drug).drug !== undefined),
  /** What players call it, if it came from an unidentified item. */
  label: v.optional(v.string()),
  /** The world time at which it clears, if no combat round passes that the clock does not count. */
  ends: v.number(),
  /** The round of each combat that was under way when it was released. */
  rounds: v.record(v.string(), v.number()),
  /** The stack that the dose has yet to be taken from. It is removed once the release is finished. */
  owed: v.optional(v.object({ actor: v.string(), item: v.string() })),
});
export type Cloud = v.InferOutput<typeof CloudSchema>;

const StoredCloud = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(CLOUD_FORMAT), cloud: CloudSchema }),
);

/** One that is damaged or from a newer release is only a drawing. */
export function cloudOf(drawing: DrawingDocument): Cloud | undefined {
  const result = v.safeParse(StoredCloud, flagOf(drawing, "cloud"));
  if (!result.success) warnGmOnce(t("cloud.damaged", { scene: drawing.parent?.name ?? "" }));
  return result.success ? result.output.cloud : undefined;
}

/** The clouds on every scene where the actor has a token. */
export function cloudsAround(actor: Actor): Cloud[] {
  const around = allClouds().filter(({ parent }) => parent?.tokens.some((token) => token.actor === actor));
  return around.flatMap((drawing) => cloudOf(drawing) ?? []);
}

export const cloudUpdate = (cloud: Cloud): Data => ({
  [flagPath("cloud")]: JSON.stringify({ format: CLOUD_FORMAT, cloud }),
});

export const isFoughtOn = (combat: Combat, scene: Scene | null): boolean =>
  combat.round > 0 && combat.combatants.some(({ token }: Combatant) => token?.parent === scene);

export const combatsOn = (scene: Scene | null): Combat[] => game.combats.filter((combat) => isFoughtOn(combat, scene));

/** What this combat's rounds have taken of the cloud's time, beyond what the world clock shows. */
export function secondsFought({ rounds }: Cloud, { id, round }: Combat): number {
  return roundsMoveClock() ? 0 : Math.max(0, round - (rounds[id ?? ""] ?? 1)) * worldCalendar().round;
}

export function secondsLeft(cloud: Cloud, scene: Scene | null): number {
  return (
    cloud.ends - game.time.worldTime - Math.max(0, ...combatsOn(scene).map((combat) => secondsFought(cloud, combat)))
  );
}
