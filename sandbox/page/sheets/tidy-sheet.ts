// Stands for Tidy 5e Sheets: a clipped flex row of a sidebar and pages, with tabs that other modules register.
import type { ActorDocument } from "../../foundry/documents/actor";
import { client } from "../current";
import { h, refill } from "../dom";
import { SHEET_TABS, type SheetParts, actorParts } from "./actor-view";
import { FrameV2 } from "./frames";

class HtmlTab {
  tabId = "";
  title = "";
  html = "";
  /** `handlebars` sets the page's HTML at every redraw, and `force` at the first only. */
  renderScheme = "handlebars";
  enabled?: (context: { actor: ActorDocument }) => boolean;

  constructor(options: Partial<HtmlTab>) {
    Object.assign(this, options);
  }
}

const registered: Record<string, HtmlTab[]> = { character: [], npc: [] };

export function installTidy(): void {
  const api = client.strict("Tidy 5e's API", {
    models: { HtmlTab },
    registerCharacterTab: (tab: HtmlTab) => void registered.character?.push(tab),
    registerNpcTab: (tab: HtmlTab) => void registered.npc?.push(tab),
  });
  client.game.modules.set("tidy5e-sheet", { id: "tidy5e-sheet", title: "Tidy 5e Sheets", active: true, api });
}

export class TidySheet extends FrameV2 {
  #selected = "";
  /** A page lasts as long as its tab is enabled. */
  readonly #pages = new Map<string, HTMLElement>();

  override async _renderHTML(): Promise<SheetParts> {
    return actorParts(this.actor);
  }

  override _replaceHTML(parts: SheetParts, content: HTMLElement): void {
    if (!content.childElementCount) {
      this.#pages.clear();
      const row = h("div", { class: "main-content" }, h("div", { class: "sidebar" }, "Skills"));
      const nav = h("div", { class: "tidy-tabs", role: "tablist" });
      content.append(h("div", { class: "sheet-header" }), nav, h("div", { class: "sheet-body clipped-row" }, row));
    }
    const find = (selector: string): HTMLElement => content.querySelector(selector) as HTMLElement;
    const { actor } = this;
    const added = (registered[actor.type] ?? []).filter(({ enabled }) => enabled?.({ actor }) ?? true);
    const tabs = [
      ...SHEET_TABS,
      ...added.map((tab) => ({ id: tab.tabId, label: client.game.i18n.localize(tab.title) })),
    ];

    for (const [id, page] of this.#pages) {
      if (tabs.some((tab) => tab.id === id)) continue;
      page.remove();
      this.#pages.delete(id);
    }
    for (const { id } of tabs.filter((tab) => !this.#pages.has(tab.id))) {
      const page = h("div", { class: "tidy-tab", "data-tab-contents-for": id, tabindex: 0 });
      this.#pages.set(id, find(".main-content").appendChild(page));
    }
    for (const { id } of SHEET_TABS) refill(this.#pages.get(id) as HTMLElement, ...parts[id]);
    for (const { tabId, html, renderScheme } of added) {
      if (renderScheme === "handlebars") (this.#pages.get(tabId) as HTMLElement).innerHTML = html;
    }
    refill(find(".sheet-header"), ...parts.header);
    const link = ({ id, label }: { id: string; label: string }): HTMLElement =>
      h("a", { role: "tab", "data-tab-id": id, onclick: () => this.#select(id, content) }, label);
    refill(find(".tidy-tabs"), ...tabs.map(link));
    this.#select(this.#pages.has(this.#selected) ? this.#selected : "inventory", content);
    // Anything may lay the page out between a redraw and its hook.
    content.getBoundingClientRect();
  }

  #select(id: string, content: HTMLElement): void {
    this.#selected = id;
    for (const element of content.querySelectorAll<HTMLElement>("[data-tab-id], [data-tab-contents-for]")) {
      element.classList.toggle("active", (element.dataset.tabId ?? element.dataset.tabContentsFor) === id);
    }
  }
}
