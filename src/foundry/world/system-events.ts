import { attempt } from "../errors";
import { reverting } from "../actor/forms";
import { isDrug } from "../actor/items";
import { sendWhenLoaded } from "../requests/on-demand";
import { track } from "../writing/queue";
import { adapter, adapterFailed } from "./system";
import { listensFor } from "./hooks";

async function sendSpentDose(actor: Actor, item: Item): Promise<unknown> {
  const { drugOf, falseLabelOf } = await import("../actor/drug-items");
  return sendWhenLoaded({
    type: "dose",
    actor: actor.uuid,
    item: item.id ?? "",
    prepaid: drugOf(item),
    prepaidLabel: falseLabelOf(item),
  });
}

/** Passes on what the game system tells this client. `take` is a person's own click to take a dose. */
export function listenToSystem(take: (actor: Actor, item: Item) => Promise<unknown>): void {
  adapter().listen(
    {
      isDrug,
      used(item, spent) {
        const { actor } = item;
        if (!actor || !item.id) return;
        void attempt(() => (spent ? track(sendSpentDose(actor, item)) : take(actor, item)));
      },
      rested(actor, rest) {
        // Even a character with no record tells the table whether its night is over.
        if (!actor.isOwner || !adapter().supports(actor)) return;
        void attempt(() => sendWhenLoaded({ type: "rest", actor: actor.uuid, ...rest }));
      },
      reverting: (original) => void reverting.add(original),
      skillFailed(actor) {
        if (!actor.isOwner || !listensFor(actor, "skillFailed")) return;
        void attempt(() => sendWhenLoaded({ type: "skillFailed", actor: actor.uuid }));
      },
    },
    adapterFailed,
  );
}
