import { h, refill } from "../dom";
import { SHEET_TABS, type SheetParts, actorParts } from "./actor-view";
import { FrameV2 } from "./frames";

/** As dnd5e's sheets: the pages share one scroller, and a redraw replaces the tab bar and the sheet's own pages. */
export class SheetV2 extends FrameV2 {
  override tabGroups = { primary: "inventory" };

  override async _renderHTML(): Promise<SheetParts> {
    return actorParts(this.actor);
  }

  override _replaceHTML(parts: SheetParts, content: HTMLElement): void {
    if (!content.childElementCount) {
      const pages = SHEET_TABS.map(({ id }) => h("div", { class: "tab", "data-tab": id, "data-group": "primary" }));
      const scroller = h("div", { class: "main-content", tabindex: 0 }, h("div", { class: "tab-body" }, ...pages));
      content.append(h("div", { class: "sheet-header" }), h("nav"), h("div", { class: "sheet-body" }, scroller));
    }
    const find = (selector: string): HTMLElement => content.querySelector(selector) as HTMLElement;
    const links = SHEET_TABS.map(({ id, label }) => {
      const active = this.tabGroups.primary === id;
      const page = find(`.tab[data-tab="${id}"]`);
      page.classList.toggle("active", active);
      refill(page, ...parts[id]);
      const data = { "data-action": "tab", "data-group": "primary", "data-tab": id };
      return h("a", { class: active ? "item active" : "item", ...data }, label);
    });
    refill(find(".sheet-header"), ...parts.header);
    find("nav").replaceWith(h("nav", { class: "tabs", "data-group": "primary" }, ...links));
    // Foundry restores each part's scroll position here, which lays the page out before any render hook has run.
    content.getBoundingClientRect();
  }
}
