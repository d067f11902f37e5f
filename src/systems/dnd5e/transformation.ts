import type { Data, Form } from "../adapter";
import { listAt, on, read } from "../host";
import type { Listener } from "../table";

/** A player's revert cannot delete the form, which keeps `originalActor` and loses the other two flags. */
export function formOf(actor: Actor): Form | undefined {
  const { originalActor, isPolymorphed, previousActorIds } = (read(actor, "flags.dnd5e") ?? {}) as Data;
  if (typeof originalActor !== "string") return undefined;
  const depth = (Array.isArray(previousActorIds) && previousActorIds.length) || 1;
  return { original: originalActor, depth: isPolymorphed ? depth : 0 };
}

/** An unlinked token reverts by being made anew from its data of before the change, so today's record is put there. */
function keepRecord(form: Actor, token: TokenDocument): void {
  const before = read(token, "flags.dnd5e.previousActorData") as object | undefined;
  for (const path of ["flags.comedown.record", "flags.comedown.config"]) {
    const value = read(form, path);
    if (!before || value === read(token.baseActor ?? {}, path)) continue;
    foundry.utils.setProperty(before, path, value);
    foundry.utils.setProperty(before, "flags.comedown.continues", form.uuid);
  }
}

export const transformation: Listener = (events) =>
  on("dnd5e.revertOriginalForm", (form: Actor) => {
    if (form.token) return keepRecord(form, form.token);
    const original = game.actors.get(formOf(form)?.original ?? "");
    const kept = listAt(form, "flags.dnd5e.transformOptions.keep");
    if (original && (kept.includes("hp") || kept.includes("tempHP"))) events.reverting(original);
  });
