import { stacksOf } from "../../foundry/actor/items";
import { t } from "../../foundry/i18n/words";
import { listenForButtons } from "../chat-log";

function rowButtons(actor: Actor, item: Item): HTMLElement[] {
  const [about, take] = [t("about.open", { drug: item.name }), t("dose.take", { drug: item.name })];
  return [
    { command: "about", className: "comedown-info", icon: "fa-info", ariaLabel: about, tooltipText: about },
    { command: "dose", className: "comedown-take", icon: "fa-pills", ariaLabel: take, tooltipText: t("dose.hint") },
  ].map(({ command, className, icon, ariaLabel, tooltipText }) => {
    const button = Object.assign(document.createElement("button"), { type: "button", className, ariaLabel });
    Object.assign(button.dataset, { command, actor: actor.uuid, id: item.id, tooltipText });
    button.innerHTML = `<i class="fa-solid ${icon}" aria-hidden="true"></i>`;
    listenForButtons(button);
    return button;
  });
}

/** Gives each drug in a sheet's inventory its About and Take buttons, in the first cell of its row that `itemName` selects. */
export function addTakeButtons(actor: Actor, root: HTMLElement, itemName: string): void {
  for (const old of root.querySelectorAll(".comedown-take, .comedown-info")) old.remove();
  const drugs = new Map((actor.isOwner ? stacksOf(actor) : []).map((item) => [item.id, item]));
  for (const cell of drugs.size ? root.querySelectorAll(itemName) : []) {
    const id = cell.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
    const item = drugs.get(id);
    if (item) cell.append(...rowButtons(actor, item));
    drugs.delete(id);
  }
}
