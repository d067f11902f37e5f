// What Comedown adds to an actor sheet that its adapter knows: a Drugs tab, and a Take button beside each drug.
import { adapter } from "../../foundry/world/system";
import type { KnownSheet } from "../../systems/known-sheet";
import { holdsFocus } from "../dom";
import { type Sheet, type SheetTab, addedTab } from "./added-tab";
import { Panel } from "./panel";
import { registeredTab } from "./registered-tab";
import { addTakeButtons } from "./take-buttons";

let knownSheets: KnownSheet[] = [];

export async function loadKnownSheets(): Promise<void> {
  knownSheets = (await adapter().sheets?.()) ?? [];
}

/** Foundry marks every older sheet as light, whatever the system paints it, so the text's colour is the better sign. */
function hasLightText(element: Element): boolean {
  const [red = 0, green = 0, blue = 0] = getComputedStyle(element).color.match(/\d+/g)?.map(Number) ?? [];
  return (red + green + blue) / 3 > 127;
}

/** A panel in one open sheet. It outlasts the sheet's redraws, so its folds and half-typed rolls do too. */
class SheetPanel {
  readonly root: HTMLElement;
  readonly #sheet: Sheet;
  readonly #panel: Panel;
  readonly #tab: SheetTab;
  /** The control with the focus, which an older sheet drops as it redraws. */
  #focused: HTMLElement | undefined;

  constructor(sheet: Sheet, root: HTMLElement, { tab }: KnownSheet) {
    this.root = root;
    this.#sheet = sheet;
    this.#panel = new Panel(sheet.actor, { onShownChange: () => this.place() });
    const { element } = this.#panel;
    this.#tab = "register" in tab ? registeredTab(sheet, root, tab, element) : addedTab(sheet, root, tab, element);
    element.addEventListener("focusin", ({ target }) => (this.#focused = target as HTMLElement));
    // By then a sheet that is redrawing has taken the panel out, or put it back with its focus.
    element.addEventListener("focusout", () =>
      queueMicrotask(() => {
        if (element.isConnected && !holdsFocus(element)) this.#focused = undefined;
      }),
    );
    void this.#panel.redraw();
  }

  place(): void {
    const { element, shown, actor } = this.#panel;
    if (shown === undefined) return;
    if (!shown) return this.#tab.hide();
    this.#tab.show();
    if (!element.isConnected) return;
    if (!this.#sheet.tabGroups) element.classList.toggle("theme-dark", hasLightText(element.parentElement ?? element));
    // A sheet that the user may only look at disables every button in it. Ours, for that user, change nothing.
    if (!actor.isOwner) for (const button of element.querySelectorAll("button")) button.disabled = false;
    const { activeElement, body } = element.ownerDocument;
    if (activeElement === body) this.#focused?.focus({ preventScroll: true });
  }

  close(): void {
    this.#panel.close();
  }
}

const panels = new WeakMap<Sheet, SheetPanel>();

export function onCloseSheet(sheet: Sheet): void {
  panels.get(sheet)?.close();
  panels.delete(sheet);
}

export function onRenderSheet(sheet: Sheet, root: HTMLElement): void {
  const known = knownSheets.find(({ classNames }) => classNames.includes(sheet.constructor.name));
  if (!known) return;
  if (known.itemName) addTakeButtons(sheet.actor, root, known.itemName);
  // Foundry 14 may give a sheet a new frame as it moves to a window of its own.
  if (panels.get(sheet)?.root !== root) onCloseSheet(sheet);
  const panel = panels.get(sheet) ?? new SheetPanel(sheet, root, known);
  panels.set(sheet, panel);
  panel.place();
}
