import { acceptDrops } from "../api/drag-drop";
import { ActorSheet } from "../api/sheets-v1";
import { client } from "../current";
import { closest, h } from "../dom";
import { SHEET_TABS, actorParts, dropOnActor } from "./actor-view";
import { overMap } from "./frames";
import { tabNamesOf } from "./layouts";

/** As the older systems' sheets: a redraw replaces everything, and each page is as high as the space that is left. */
export class SheetV1 extends ActorSheet {
  override position = overMap();
  override scrollY = [".tab > section"];
  #active = "";

  _renderInner(): HTMLElement {
    const names = tabNamesOf(client.system.sheet.className);
    const parts = actorParts(this.actor);
    const nav = h("nav", { class: names.nav, "data-group": "primary" });
    const body = h("div", { class: `${names.body} pages` });
    for (const { id, label } of SHEET_TABS) {
      const tab = id === "inventory" ? names.inventory : id;
      const list = h("section", { tabindex: 0 }, ...parts[id]);
      nav.append(h("a", { class: "item", "data-tab": tab }, label));
      body.append(h("div", { class: "tab flexcol", "data-tab": tab, "data-group": "primary" }, list));
    }
    nav.addEventListener("click", (event) => {
      const tab = closest(event, "[data-tab]")?.dataset.tab;
      if (tab) this.#activate(tab, nav, body);
    });
    this.#activate(this.#active, nav, body);

    const header = h("div", { class: "sheet-header" }, ...parts.header);
    const onsubmit = (event: Event): void => event.preventDefault();
    const form = h("form", { autocomplete: "off", onsubmit }, header, nav, body);
    acceptDrops(form, (data) => dropOnActor(this.actor, this, data));
    return form;
  }

  /** A tab that the bar does not have gives way to the first. */
  #activate(wanted: string, nav: HTMLElement, body: HTMLElement): void {
    const links = [...nav.querySelectorAll<HTMLElement>("[data-tab]")];
    this.#active = (links.find(({ dataset }) => dataset.tab === wanted) ?? links[0])?.dataset.tab ?? "";
    for (const element of [...links, ...body.querySelectorAll<HTMLElement>(".tab[data-tab]")]) {
      element.classList.toggle("active", element.dataset.tab === this.#active);
    }
  }
}
