import { attempt } from "../errors";
import { drugOf, isDrug } from "../actor/items";
import { flagOf } from "../module";
import { send } from "../requests/client";
import { adapter, adapterFailed } from "./system";
import { listensFor } from "./hooks";

/** Passes on what the game system tells this client. `take` is a person's own click to take a dose. */
export function listenToSystem(take: (actor: Actor, item: Item) => Promise<unknown>): void {
  adapter().listen(
    {
      isDrug,
      used(item, spent) {
        const { actor, id } = item;
        if (!actor || !id) return;
        void attempt(() =>
          spent ? send({ type: "dose", actor: actor.uuid, item: id, prepaid: drugOf(item) }) : take(actor, item),
        );
      },
      rested(actor, rest) {
        if (!flagOf(actor, "record") || !actor.isOwner) return;
        void attempt(() => send({ type: "rest", actor: actor.uuid, ...rest }));
      },
      skillFailed(actor) {
        if (!actor.isOwner || !listensFor(actor, "skillFailed")) return;
        void attempt(() => send({ type: "skillFailed", actor: actor.uuid }));
      },
    },
    adapterFailed,
  );
}
