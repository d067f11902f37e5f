// The Active Effects that an item already has, when it is made a drug.
import type { Drug } from "../../engine/drugs/drug";
import { type Captured, attachmentsOf, joined, ownEffects } from "../../foundry/attachments/capture";
import { omissionText } from "../../foundry/attachments/omissions";
import { explainAndLog } from "../../foundry/errors";
import { say, t } from "../../foundry/i18n/words";
import { updateDocument, updateEmbedded } from "../../foundry/typed/documents";
import { adapter } from "../../foundry/world/system";

/** What each effect comes to, and why any cannot be attached. */
function captureAll(item: Item): { captured: Map<ActiveEffect, Captured>; refusals: string[] } {
  const [captured, refusals] = [new Map<ActiveEffect, Captured>(), [] as string[]];
  for (const effect of ownEffects(item)) {
    try {
      captured.set(effect, attachmentsOf(effect));
    } catch (error) {
      refusals.push(explainAndLog(error).message);
    }
  }
  return { captured, refusals };
}

/** What a drug made from this item starts with, and what the GM should know of that. */
export function offerOf(item: Item): { start?: Pick<Drug, "benefit" | "duration">; notes: string[] } {
  const { captured, refusals } = captureAll(item);
  if (!captured.size) return { notes: refusals };
  const { effect, omitted, duration } = joined([...captured.values()]);
  const omissions = omitted.map(({ name, why }) => say(omissionText(name, why)));
  return { start: { benefit: effect, duration }, notes: [t("attached.offered"), ...omissions, ...refusals] };
}

/** Switches off those that the drug now applies, so that they do not also apply by themselves. None is deleted. */
export async function retireOwnEffects(item: Item, drug: Drug): Promise<void> {
  const stored = JSON.stringify(drug);
  const ids = [...captureAll(item).captured].flatMap(([{ id, disabled, transfer }, { effect }]) => {
    const parts = effect.attached ?? effect.conditions ?? [];
    const isApplied = parts.every((part) => stored.includes(JSON.stringify(part)));
    return id && isApplied && (!disabled || transfer) ? id : [];
  });
  if (!ids.length) return;
  const updates = ids.map((_id) => ({ _id, disabled: true, transfer: false }));
  await updateEmbedded(item, "ActiveEffect", updates);
  const unlinked = adapter().withoutEffects?.(item, ids) ?? {};
  if (Object.keys(unlinked).length) await updateDocument(item, unlinked);
}
