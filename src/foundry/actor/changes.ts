// What this client saw happen to an actor, which its record cannot tell.
import { flagOf } from "../module";

/** The world time at which something else changed an actor, until its record has caught up with that. */
export const changedAt = new WeakMap<Actor, number>();

/** Actors whose sheets only our own steps have changed since their effects were planned (`effect-plan.ts`). */
export const unchangedSincePlan = new WeakSet<Actor>();

/** Among the options of each write of our effects, so that hooks can tell it from anyone else's. */
export const OWN_WRITE = "comedownSync";

/** An actor that is created with a record was duplicated or imported, even if it kept its id. */
export const createdWith = new WeakMap<Actor, unknown>();

export const noteCreated = (actor: Actor): void => void createdWith.set(actor, flagOf(actor, "record"));
