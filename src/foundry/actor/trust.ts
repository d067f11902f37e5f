// A player can write anything on a document that they own, so what we read from one has only that player's rights.
import { flagOf } from "../module";

type Owned = Actor | Item;

const playersOwning = (document: Owned): User[] =>
  game.users.filter((user) => !user.isGM && document.testUserPermission(user, "OWNER"));

/** Whether everyone who could have written on `source` could also have changed `target` themselves. */
export const mayChange = (source: Owned, target: Owned): boolean =>
  playersOwning(source).every((user) => target.testUserPermission(user, "OWNER"));

export const isGmOnly = (document: Owned): boolean => !playersOwning(document).length;

/** Whether this is the self-test's temporary actor, which posts no cards and is deleted afterwards. */
export const isTestSubject = (actor: Actor): boolean => Boolean(flagOf(actor, "selfTest")) && isGmOnly(actor);
