// An order for many characters takes a write for each. It is first noted in a world setting, which only a GM can
// write, so that whoever writes a character next can finish it if the GM's tab drops part way.
import type { Order } from "../../engine/apply";
import { soundRecordOf } from "../actor/storage";
import { clearClouds } from "../clouds/drawings";
import { attempt } from "../errors";
import { actorAt } from "../module";
import { setSetting, setting } from "../world/settings";
import { isWriter } from "./election";
import type { StepOptions } from "./plan-writes";

interface PartyOrder {
  request: string;
  order: Order;
  /** Each record's revision when the order was given, by actor uuid. One that has moved on has had it. */
  revisions: Record<string, number | undefined>;
}

/** Gives the actors for whom it failed. */
export type OrderAll = (actors: Actor[], order: Order, options: StepOptions) => Promise<Actor[]>;

export async function notePartyOrder(actors: Actor[], order: Order, request: string): Promise<void> {
  const revisions = Object.fromEntries(actors.map((actor) => [actor.uuid, soundRecordOf(actor)?.revision]));
  await setSetting("partyOrder", JSON.stringify({ request, order, revisions } satisfies PartyOrder));
}

/** Gives the noted order to those that this client writes and that have not had it. Gives those for whom it failed. */
export async function finishPartyOrder(orderAll: OrderAll): Promise<Actor[]> {
  const { request, order, revisions }: PartyOrder = JSON.parse(setting("partyOrder"));
  const left = Object.entries(revisions).flatMap(([uuid, revision]) => {
    const actor = actorAt(uuid);
    return actor && isWriter(actor) && soundRecordOf(actor)?.revision === revision ? actor : [];
  });
  const failed = await orderAll(left, order, { request });
  if (!game.user.isGM) return failed;
  await attempt(async () => {
    if (order.type === "endScene") await clearClouds();
    if (!failed.length) await setSetting("partyOrder", "");
  });
  return failed;
}
