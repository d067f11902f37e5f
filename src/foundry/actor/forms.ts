// Some game systems transform a character by making a second actor, its form. They are one character: the record and
// the GM's choices stay on the original, every body carries the effects, and the one in play has the numbers and HP.
import { adapter } from "../world/system";

/** The world actors that name an original, so that finding a character's forms scans nothing. */
const forms = new Set<Actor>();

/** The actor that this one was made from, even if that transformation has ended or cannot be trusted. */
export function madeFrom(actor: Actor): Actor | undefined {
  const id = !actor.isToken && !actor.pack && adapter().formOf?.(actor)?.original;
  return id && id !== actor.id ? game.actors.get(id) : undefined;
}

export function noteForm(actor: Actor): void {
  if (madeFrom(actor)) forms.add(actor);
}

const depthOf = (actor: Actor): number => adapter().formOf?.(actor)?.depth ?? 0;

/**
 * The actor that holds this one's record. A player can name any actor as the original of their own, so that counts
 * only if the same users own both.
 */
export function originalOf(actor: Actor): Actor {
  const original = madeFrom(actor);
  if (!original || !depthOf(actor) || depthOf(original)) return actor;
  const ownsBothOrNeither = (user: User): boolean =>
    actor.testUserPermission(user, "OWNER") === original.testUserPermission(user, "OWNER");
  return game.users.contents.every(ownsBothOrNeither) ? original : actor;
}

/** A character's original, then its forms. */
export function bodiesOf(actor: Actor): Actor[] {
  const original = originalOf(actor);
  for (const form of forms) if (!game.actors.has(form.id ?? "")) forms.delete(form);
  return [original, ...[...forms].filter((form) => form !== original && originalOf(form) === original)];
}

/** The body in play: the latest form, passing over any that has no token while another body has one. */
export function bodyOf(actor: Actor): Actor {
  const bodies = bodiesOf(actor).sort((one, other) => depthOf(one) - depthOf(other));
  const isPlaced = (body: Actor): boolean => body.getDependentTokens({ linked: true }).some(({ id }) => id);
  return (bodies.length > 1 && bodies.findLast(isPlaced)) || (bodies.at(-1) ?? actor);
}

/** Originals whose next change of HP, made on this client, is the game system copying them back from a form. */
export const reverting = new WeakSet<Actor>();
