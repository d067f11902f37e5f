// Situational modifiers that the game system cannot offer at the roll. The character's owner switches a situation on,
// and its modifiers are carried as plain ones until the character's next roll.
import type { Modifier } from "../../engine/effects/effect";
import { flagOf, flagPath } from "../module";
import { updateDocument } from "../typed/documents";
import { adapter } from "../world/system";
import { originalOf } from "./forms";

const plain = ({ against, ...modifier }: Modifier): Modifier => modifier;

export const situationOf = ({ against = "" }: Modifier): string => against.trim().toLowerCase();

export function isSwitchable(actor: Actor, modifier: Modifier): boolean {
  const system = adapter();
  if (!modifier.against || (!system.onlyNotesSituations && system.automates(actor, modifier))) return false;
  return system.automates(actor, plain(modifier));
}

export function situationsOn(actor: Actor): unknown[] {
  const stored = flagOf(originalOf(actor), "situations");
  return Array.isArray(stored) ? stored : [];
}

/** These modifiers as the sheet is to have them now. */
export function asSwitched(actor: Actor, modifiers: Modifier[]): Modifier[] {
  const on = situationsOn(actor);
  return modifiers.map((one) => (on.includes(situationOf(one)) && isSwitchable(actor, one) ? plain(one) : one));
}

/** Written by the user's own client, so it takes their right to change the actor. */
export const setSituations = (actor: Actor, situations: unknown[]): Promise<unknown> =>
  updateDocument(originalOf(actor), { [flagPath("situations")]: situations });

export function toggleSituation(actor: Actor, situation: string): Promise<unknown> {
  const on = situationsOn(actor);
  return setSituations(actor, on.includes(situation) ? on.filter((one) => one !== situation) : [...on, situation]);
}

/** Some game systems draw a roll into a message's HTML, and do not store it. */
const showsRoll = ({ rolls, content }: ChatMessage): boolean => rolls.length > 0 || content.includes("dice-roll");

/** Switches every situation off once this user has rolled for the character. Our own checks name their situations. */
export function endSituations(message: ChatMessage): Promise<unknown> | undefined {
  const actor = message.speakerActor;
  const ends = actor?.isOwner && situationsOn(actor).length && showsRoll(message) && !flagOf(message, "readers");
  return ends ? setSituations(actor, []) : undefined;
}
