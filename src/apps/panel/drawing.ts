// Turns a panel's data into its elements, rendering and parsing only what differs from the last time.
import { renderTemplate } from "../../foundry/module";
import { loadPartials } from "../../foundry/partials";
import { holdsFocus } from "../dom";
import { parseHtml, patchChildren } from "../patch-dom";
import type { PanelData } from "./data";

/** The key of `panel.hbs` itself, which holds an empty element for each other piece. */
const FRAME = "";

export class PanelDrawing {
  readonly #element: HTMLElement;
  /** The data that each piece was last drawn from, as JSON. */
  #drawn = new Map<string, string>();

  constructor(element: HTMLElement) {
    this.#element = element;
  }

  async update({ frame, pieces }: PanelData): Promise<void> {
    const all = [{ key: FRAME, template: "panel" as const, data: frame }, ...pieces];
    const wanted = new Map(all.map(({ key, data }) => [key, JSON.stringify(data)]));
    const changed = all.filter(({ key }) => wanted.get(key) !== this.#drawn.get(key));
    if (!changed.length) return;
    await loadPartials();
    const rendered = await Promise.all(changed.map(({ template, data }) => renderTemplate(template, data)));
    this.#patch(new Map(changed.map(({ key }, index) => [key, parseHtml(rendered[index] ?? "")])));
    this.#drawn = wanted;
  }

  #patch(fresh: Map<string, DocumentFragment>): void {
    const element = this.#element;
    const focused = holdsFocus(element);
    const frame = fresh.get(FRAME);
    if (frame) {
      if (!game.user.isGM) for (const control of frame.querySelectorAll("[data-gm-only]")) control.remove();
      patchChildren(element, frame);
    }
    for (const holder of element.querySelectorAll<HTMLElement>("[data-piece]")) {
      const piece = fresh.get(holder.dataset.key ?? "");
      if (piece) patchChildren(holder, piece);
    }
    // A button that has done its work may be gone. The keyboard then carries on from the panel.
    if (focused && !holdsFocus(element)) element.focus({ preventScroll: true });
  }
}
