// Turns a panel's data into its elements, rendering only what has changed and watching which pieces are in view.
import type { Templates } from "../../foundry/module";
import { type Template, loadTemplate } from "../../foundry/partials";
import { holdsFocus } from "../dom";
import { parseHtml, patchChildren } from "../patch-dom";
import type { PanelData } from "./data";
import { type PieceTemplate, Pieces } from "./pieces";

type Name = "panel" | PieceTemplate;
const NAMES: Name[] = ["panel", "panel-stock", "panel-box", "panel-effect"];
const templates = new Map<Name, Template<Name>>();
let loading: Promise<unknown> | undefined;

/** Must have ended before the first `update`. */
export const loadPanelTemplates = (): Promise<unknown> =>
  (loading ??= Promise.all(NAMES.map(async (name) => templates.set(name, await loadTemplate(name)))));

/** A piece this near to the edge counts as in view, so that it is current by the time that it scrolls in. */
const MARGINS = { rootMargin: "80px", scrollMargin: "80px" };

export class PanelDrawing {
  readonly #element: HTMLElement;
  /** The data that the frame and each piece were last drawn from, as JSON. */
  readonly #drawn = new WeakMap<HTMLElement, string>();
  readonly #observer: IntersectionObserver;
  /** The frame's element for each piece, by key. */
  #holders = new Map<string, HTMLElement>();
  readonly #outOfView = new Set<string>();
  #pieces: Pieces | undefined;
  #isHidden = false;
  /** An update was left out while the whole panel was hidden. */
  #isBehind = false;

  /** `onStaleInView` is called as a piece comes into view that the last update passed over. */
  constructor(element: HTMLElement, onStaleInView: () => void) {
    this.#element = element;
    this.#observer = new IntersectionObserver((entries) => {
      if (entries.filter((entry) => this.#noteView(entry)).length) onStaleInView();
    }, MARGINS);
    this.#observer.observe(element);
  }

  /** An observer is not sure to follow its elements into another browser window. */
  get #isObserved(): boolean {
    return this.#element.ownerDocument === document;
  }

  get hasStock(): boolean {
    return this.#pieces?.holders("stock") !== undefined;
  }

  /** Gives whether the next update can be left out, because none of the panel is in view. */
  passOverIfHidden(): boolean {
    this.#isBehind ||= this.#isHidden;
    return this.#isHidden && this.#isObserved;
  }

  /** Where to collect the next update's pieces, so that those out of view are passed over. */
  piecesInView(): Pieces {
    return this.#isObserved ? new Pieces(this.#pieces, this.#outOfView) : new Pieces();
  }

  update({ frame, pieces }: PanelData): void {
    const element = this.#element;
    const focused = holdsFocus(element);
    if (this.#patch(element, "panel", frame)) this.#findHolders();
    for (const [key, { template, data }] of pieces.fresh) {
      const holder = this.#holders.get(key);
      if (holder) this.#patch(holder, template, data);
    }
    this.#pieces = pieces;
    this.#isBehind = false;
    // A button that has done its work may be gone. The keyboard then carries on from the panel.
    if (focused && !holdsFocus(element)) element.focus({ preventScroll: true });
  }

  close(): void {
    this.#observer.disconnect();
  }

  /** Gives whether the data had changed. */
  #patch(element: HTMLElement, name: Name, data: Templates[Name]): boolean {
    const json = JSON.stringify(data);
    if (this.#drawn.get(element) === json) return false;
    const fresh = parseHtml(templates.get(name)?.(data) ?? "");
    if (!game.user.isGM) for (const control of fresh.querySelectorAll("[data-gm-only]")) control.remove();
    patchChildren(element, fresh);
    this.#drawn.set(element, json);
    return true;
  }

  #findHolders(): void {
    const before = this.#holders;
    const holders = this.#element.querySelectorAll<HTMLElement>("[data-piece]");
    this.#holders = new Map(Array.from(holders, (holder) => [holder.dataset.key ?? "", holder]));
    for (const [key, holder] of before) {
      if (this.#holders.get(key) === holder) continue;
      this.#observer.unobserve(holder);
      this.#outOfView.delete(key);
    }
    for (const [key, holder] of this.#holders) if (before.get(key) !== holder) this.#observer.observe(holder);
  }

  /** Gives whether a piece that may be out of date has come into view. */
  #noteView({ target, isIntersecting }: IntersectionObserverEntry): boolean {
    if (target === this.#element) {
      this.#isHidden = !isIntersecting;
      return isIntersecting && this.#isBehind;
    }
    const { key = "" } = (target as HTMLElement).dataset;
    if (this.#holders.get(key) !== target) return false;
    this.#outOfView[isIntersecting ? "delete" : "add"](key);
    return isIntersecting && !this.#pieces?.fresh.has(key);
  }
}
