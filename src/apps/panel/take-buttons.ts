import { stacksOf } from "../../foundry/actor/items";
import { t } from "../../foundry/i18n/words";
import { listenForButtons } from "../chat-log";

function takeButton(actor: Actor, item: Item): HTMLElement {
  const button = document.createElement("button");
  const label = t("dose.take", { drug: item.name });
  Object.assign(button, { type: "button", className: "comedown-take", ariaLabel: label });
  Object.assign(button.dataset, { command: "dose", actor: actor.uuid, id: item.id, tooltipText: t("dose.hint") });
  button.innerHTML = '<i class="fa-solid fa-pills" aria-hidden="true"></i>';
  listenForButtons(button);
  return button;
}

/** Gives each drug in a sheet's inventory one Take button, in the first cell of its row that `itemName` selects. */
export function addTakeButtons(actor: Actor, root: HTMLElement, itemName: string): void {
  for (const old of root.querySelectorAll(".comedown-take")) old.remove();
  const drugs = new Map((actor.isOwner ? stacksOf(actor) : []).map((item) => [item.id, item]));
  for (const cell of drugs.size ? root.querySelectorAll(itemName) : []) {
    const id = cell.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
    const item = drugs.get(id);
    if (item) cell.append(takeButton(actor, item));
    drugs.delete(id);
  }
}
