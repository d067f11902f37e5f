// What Comedown adds to a game system's actor sheet: the panel, and a button beside each drug in the inventory.
import { stacksOf } from "../../foundry/actor/items";
import { t } from "../../foundry/i18n/words";
import { listenForButtons } from "../chat-log";
import { holdsFocus } from "../dom";
import { Panel } from "./panel";

/** Where systems list what affects a character, or failing that what they carry; else a body with no tabs. */
const HOMES = [
  ...["effects", "buffs", "modifiers", "inventory", "items"].map(
    (tab) => `.tab[data-tab="${tab}"]:not(a, button, nav *)`,
  ),
  ".sheet-body:not(:has(.tab))",
];

interface Mounted {
  panel: Panel;
  /** The control with the focus, which a sheet that redraws itself drops. */
  focused?: HTMLElement;
}
const mounted = new WeakMap<object, Mounted>();

function mount(actor: Actor): Mounted {
  const entry: Mounted = { panel: new Panel(actor, true) };
  const { element } = entry.panel;
  element.addEventListener("focusin", ({ target }) => (entry.focused = target as HTMLElement));
  // By then a sheet that is redrawing has taken the panel out, or put it back with its focus.
  element.addEventListener("focusout", () =>
    queueMicrotask(() => {
      if (element.isConnected && !holdsFocus(element)) entry.focused = undefined;
    }),
  );
  void entry.panel.redraw();
  return entry;
}

export function onCloseSheet(sheet: object): void {
  mounted.get(sheet)?.panel.close();
  mounted.delete(sheet);
}

function addPanel(sheet: object, actor: Actor, root: HTMLElement): void {
  const home = HOMES.map((selector) => root.querySelector(selector)).find(Boolean);
  if (!home) return onCloseSheet(sheet);
  const entry = mounted.get(sheet) ?? mount(actor);
  mounted.set(sheet, entry);
  const { focused } = entry;
  if (entry.panel.element.parentElement === home) return;
  home.append(entry.panel.element);
  const { activeElement, body } = home.ownerDocument;
  if (activeElement === body) focused?.focus({ preventScroll: true });
}

function addDoseButtons(actor: Actor, root: HTMLElement): void {
  for (const old of root.querySelectorAll(".comedown-take")) old.remove();
  for (const item of actor.isOwner ? stacksOf(actor) : []) {
    const button = document.createElement("button");
    const label = t("dose.take", { drug: item.name });
    Object.assign(button, { type: "button", className: "comedown-take", ariaLabel: label });
    Object.assign(button.dataset, { command: "dose", actor: actor.uuid, id: item.id, tooltipText: t("dose.hint") });
    button.innerHTML = '<i class="fa-solid fa-pills" aria-hidden="true"></i>';
    listenForButtons(button);
    root.querySelector(`[data-item-id="${item.id}"] .item-name`)?.append(button);
  }
}

export function onRenderSheet(sheet: object, actor: Actor, root: HTMLElement): void {
  addDoseButtons(actor, root);
  addPanel(sheet, actor, root);
}
