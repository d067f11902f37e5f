// A game system's own drug items, which are read as they are and never changed.
import type { Attachment } from "../../engine/effects/effect";
import { type ItemReading, linkedEffectsOf, readDrugItem } from "../../library/pf2e-item/read";
import { loadDocument } from "../typed/documents";
import { isSystemDrug } from "./items";

const linkedEffects = new Map<string, Attachment | undefined>();

/** From the source, because an unidentified item masks its description. */
export const readSystemDrug = (item: Item): ItemReading =>
  readDrugItem(item._source, (uuid) => linkedEffects.get(uuid));

async function loadEffect(uuid: string): Promise<void> {
  // A link that leads nowhere leaves the stage with the modifiers in its own words.
  const effect = await loadDocument(uuid).catch(console.warn);
  if (!(effect instanceof Item) || (effect.type as string) !== "effect") return;
  const { attachmentsOf } = await import("../attachments/capture");
  linkedEffects.set(uuid, attachmentsOf(effect).effect.attached?.[0]);
}

/**
 * Fetches the effects that these items' stages link to, for `readSystemDrug` to attach. Only a compendium's count: a
 * player can write a link to anything, and must not have the GM's client copy a world item that they may not see.
 */
export async function loadLinkedEffects(items: Item[]): Promise<void> {
  const links = new Set(items.filter(isSystemDrug).flatMap((item) => linkedEffectsOf(item._source)));
  await Promise.all(
    [...links].filter((uuid) => uuid.startsWith("Compendium.") && !linkedEffects.has(uuid)).map(loadEffect),
  );
}
