import { hasStoredDrug } from "../foundry/actor/items";
import { attempt, notify } from "../foundry/errors";
import { t } from "../foundry/i18n/words";
import { MODULE } from "../foundry/module";
import { documentAt, loadDocument } from "../foundry/typed/documents";
import { adapter } from "../foundry/world/system";
import { track } from "../foundry/writing/queue";

interface DropData {
  type?: string;
  uuid?: string;
  /** From the library window. */
  drug?: object;
  x?: number;
  y?: number;
}

/** A drop hook must answer at once. An item that an actor carries is the game system's to move. */
function isDrugDrop({ type, uuid = "" }: DropData): boolean {
  if (type !== "Item") return type === "ComedownDrug";
  if (uuid.startsWith("Item.")) return hasStoredDrug(documentAt(uuid) ?? {});
  return uuid.startsWith(`Compendium.${MODULE}.`);
}

async function receive(actor: Actor, { uuid = "", drug }: DropData): Promise<void> {
  drug ??= (await import("./library/homebrew")).currentDrug((await loadDocument(uuid)) as Item);
  const { give } = await import("../foundry/requests/commands");
  const item = await give(actor, drug);
  notify("info", t("card.given", { actor: actor.name, drug: item.name }));
}

const isItemPile = (actor: Actor): boolean =>
  Boolean(game.modules.get("item-piles")?.active) &&
  [actor.token, actor].some((holder) => holder && foundry.utils.getProperty(holder, "flags.item-piles.data.enabled"));

function drop(actor: Actor | null | undefined, data: DropData): boolean {
  if (!actor || !isDrugDrop(data)) return true;
  // A party's or a vehicle's inventory is the game system's to fill, and a pile is Item Piles'.
  if (data.type === "Item" && (!adapter().supports(actor) || isItemPile(actor))) return true;
  void track(attempt(() => receive(actor, data)));
  return false;
}

export const onDropOnSheet = (actor: Actor, _sheet: unknown, data: object): boolean => drop(actor, data);

export function onDropOnCanvas(_canvas: unknown, data: object): boolean {
  const { x = NaN, y = NaN } = data as DropData;
  if (!isDrugDrop(data)) return true;
  const under = canvas.tokens?.placeables.filter(
    ({ document: token, w, h, visible }) =>
      visible && x >= token.x && x < token.x + w && y >= token.y && y < token.y + h,
  );
  return drop(under?.at(-1)?.actor, data);
}
