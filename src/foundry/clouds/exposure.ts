import type { Signal } from "../../engine/rules/ruleset";
import { isSound, recordOf } from "../actor/storage";
import { derivedId } from "../module";
import { adapter } from "../world/system";
import { orderAll } from "../writing/catch-up";
import { type Cloud, secondsLeft } from "./cloud";

export interface Exposure {
  token: TokenDocument;
  place: (Signal & { name: "cloud" })["place"];
  round: number;
  /** Names the turn or move, which counts once however often it is heard of. */
  occasion: string;
}

/** Tells a token's record where it is. Call it from a queued job. */
export async function expose(drawing: DrawingDocument, cloud: Cloud, exposure: Exposure): Promise<void> {
  const { token, place, round, occasion } = exposure;
  const { actor } = token;
  const { drug, label } = cloud;
  if (!actor || !adapter().supports(actor) || !isSound(actor)) return;
  if (place === "away" && !recordOf(actor)?.state.courses[drug.id]) return;
  const seconds = Math.max(0, secondsLeft(cloud, drawing.parent));
  const signal = { name: "cloud", cloud: drawing.id ?? "", place, round, seconds } as const;
  await orderAll(
    [actor],
    { type: "signal", signal, drug, label },
    { request: derivedId(signal.cloud, actor.uuid, occasion) },
  );
}
