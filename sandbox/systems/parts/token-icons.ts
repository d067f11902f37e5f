import type { ActorDocument } from "../../foundry/documents/actor";
import type { ClientDocument } from "../../foundry/documents/document";

/** The effects and items whose icons this client draws on the actor's token. */
export function iconsOnToken(actor: ActorDocument): ClientDocument[] {
  const { effectItems, drawsOnToken = () => true, tokenIcons } = actor.client.system.sheet;
  const effects = [...actor.appliedEffects, ...(tokenIcons?.(actor) ?? [])].filter((effect) => effect._showsIcon);
  return [...effects, ...(tokenIcons ? [] : (effectItems?.(actor).filter(drawsOnToken) ?? []))];
}
