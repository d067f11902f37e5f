import { stacksOf } from "../../foundry/actor/items";
import { t } from "../../foundry/i18n/words";
import { listenForButtons } from "../button-events";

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

/** Each sheet's buttons, by their item's id and name. A dose redraws a sheet several times, and they go back in. */
const made = new WeakMap<HTMLElement, Map<string, HTMLElement[]>>();

/** Gives each drug in a sheet's inventory its About and Take buttons, in the first cell of its row that `itemName` selects. */
export function addTakeButtons(actor: Actor, root: HTMLElement, itemName: string): void {
  const earlier = made.get(root) ?? new Map<string, HTMLElement[]>();
  const present = new Map<string, HTMLElement[]>();
  const drugs = new Map((actor.isOwner ? stacksOf(actor) : []).map((item) => [item.id, item]));
  for (const cell of drugs.size ? root.querySelectorAll(itemName) : []) {
    const id = cell.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "";
    const item = drugs.get(id);
    if (!item) continue;
    drugs.delete(id);
    const key = `${id} ${item.name}`;
    const buttons = earlier.get(key) ?? rowButtons(actor, item);
    if (buttons[0]?.parentElement !== cell) cell.append(...buttons);
    present.set(key, buttons);
  }
  for (const [key, buttons] of earlier) if (!present.has(key)) for (const button of buttons) button.remove();
  made.set(root, present);
}
