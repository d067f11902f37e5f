import { flagOf } from "../module";
import { madeFrom, originalOf } from "./forms";

/** An unlinked token sees its base actor's flags, and a form that was left behind has its original's. */
export const inheritsFrom = (actor: Actor): Actor | undefined => actor.token?.baseActor ?? madeFrom(actor);

/** A character's record as it is stored, unvalidated. One that is only inherited does not count: its heir starts clean. */
export function recordText(body: Actor): unknown {
  const actor = originalOf(body);
  const stored = flagOf(actor, "record");
  const base = inheritsFrom(actor);
  return !stored || (base && stored === flagOf(base, "record")) ? undefined : stored;
}
