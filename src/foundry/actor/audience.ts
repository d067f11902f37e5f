import { setting } from "../world/settings";

/** "Everyone" means the party: the GM's own characters stay the GM's. */
export const isPublic = (actor: Actor): boolean => setting("audience") === "everyone" && actor.hasPlayerOwner;
