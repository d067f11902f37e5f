import type { ActorDocument } from "../../foundry/documents/actor";
import type { ClientDocument } from "../../foundry/documents/document";
import { track } from "../activity";
import { client } from "../current";
import { h, icon } from "../dom";
import type { Position } from "./application-options";
import { makeMovable, place, raise } from "./window-frame";

interface HeaderButton {
  label: string;
  class: string;
  icon: string;
  onclick(event: MouseEvent): unknown;
}

let lastId = 0;

/** `ui.windows`: the open V1 windows by `appId`. */
export const windows: Record<number, DocumentSheet> = {};

/** Stands for the jQuery object that V1 hands out. Only indexing is modelled. */
const wrap = (...elements: HTMLElement[]): ArrayLike<HTMLElement> =>
  client.strict("jQuery", { ...elements, length: elements.length, jquery: "3", get: (at: number) => elements[at] }, [
    "0",
  ]);

/** Foundry's older kind of sheet, which most systems still use. */
export abstract class DocumentSheet {
  readonly appId = ++lastId;
  readonly document: ClientDocument;
  position: Position = {};
  /** Selects the elements whose scroll position a redraw keeps. Foundry has it among the options. */
  scrollY: string[] = [];
  #window: HTMLElement | null = null;
  #form: HTMLElement | null = null;

  constructor({ document }: { document: ClientDocument }) {
    this.document = document;
  }

  /** Builds the sheet's `<form>`. */
  abstract _renderInner(): HTMLElement;

  get object(): ClientDocument {
    return this.document;
  }

  get #kind(): string {
    return this.document.documentName;
  }

  get id(): string {
    return `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`;
  }

  get title(): string {
    return String(this.document.name);
  }

  get element(): ArrayLike<HTMLElement> {
    return this.#window ? wrap(this.#window) : wrap();
  }

  get form(): HTMLElement | null {
    return this.#form;
  }

  get rendered(): boolean {
    return this.#window !== null;
  }

  get isEditable(): boolean {
    return this.document.isOwner;
  }

  /** Returns at once, before anything is drawn. */
  render(force: unknown = false): this {
    void track(Promise.resolve().then(() => this.#render(Boolean(force))));
    return this;
  }

  #render(force: boolean): void {
    const first = !this.#window;
    if (first && !force) return;
    if (!this.document.testUserPermission(client.game.user, 1)) {
      if (force) client.notifications.warn(`You do not have permission to view this ${this.#kind} sheet.`);
      return;
    }
    const frame = (this.#window ??= this.#renderOuter());
    const content = frame.querySelector(".window-content");
    const scrollers = (): Element[] => this.scrollY.flatMap((selector) => [...frame.querySelectorAll(selector)]);
    const scrolled = scrollers().map(({ scrollTop }) => scrollTop);
    const focused = this.#form?.querySelector(":focus")?.getAttribute("name");
    this.#form = this._renderInner();
    content?.replaceChildren(this.#form);
    frame.querySelector(".window-title")?.replaceChildren(this.title);
    if (!this.isEditable)
      for (const control of this.#form.querySelectorAll("input, button")) control.toggleAttribute("disabled", true);
    if (focused) this.#form.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();

    const { document, isEditable: editable } = this;
    // The first render hands out the whole window, and later ones the template's top-level nodes.
    const comment = new Comment() as Node as HTMLElement;
    const data = { [this.#kind.toLowerCase()]: document, document, editable, owner: document.isOwner };
    this.#callHooks((name) => `render${name}`, first ? wrap(frame) : wrap(comment, this.#form), data);
    scrollers().forEach((scroller, index) => scroller.scrollTo(0, scrolled[index] ?? 0));
    this.setPosition();
    if (force) this.bringToTop();
  }

  #renderOuter(): HTMLElement {
    const buttons: HeaderButton[] = [
      { label: "Close", class: "close", icon: "fa-solid fa-xmark", onclick: () => this.close() },
    ];
    this.#callHooks((name) => `get${name}HeaderButtons`, buttons);
    const controls = buttons.map((each) =>
      h(
        "button",
        { type: "button", class: `header-button ${each.class}`, onclick: each.onclick },
        icon(each.icon),
        client.game.i18n.localize(each.label),
      ),
    );
    const frame = h(
      "div",
      {
        id: this.id,
        class: `app window-app sheet ${this.#kind.toLowerCase()} themed theme-light`,
        "data-appid": this.appId,
      },
      h("header", { class: "window-header", role: "none" }, h("h4", { class: "window-title" }), ...controls),
      h("section", { class: "window-content" }),
      h("div", { class: "window-resize-handle" }),
    );
    makeMovable(frame, (position) => this.setPosition(position));
    document.body.append(frame);
    this.document.apps[this.appId] = windows[this.appId] = this;
    return frame;
  }

  #callHooks(hookFor: (className: string) => string, ...args: unknown[]): void {
    for (const name of [
      this.constructor.name,
      `${this.#kind}Sheet`,
      "DocumentSheet",
      "FormApplication",
      "Application",
    ]) {
      client.Hooks.callAll(hookFor(name), this, ...args);
    }
  }

  setPosition(position: Position = {}): Position {
    if (this.#window) this.position = place(this.#window, { ...this.position, ...position });
    return this.position;
  }

  bringToTop(): void {
    if (this.#window) raise(this.#window);
  }

  async close(): Promise<void> {
    if (!this.#window) return;
    this.#callHooks((name) => `close${name}`, this.element);
    this.#window.remove();
    this.#window = this.#form = null;
    delete this.document.apps[this.appId];
    delete windows[this.appId];
  }
}

export abstract class ActorSheet extends DocumentSheet {
  get actor(): ActorDocument {
    return this.document as ActorDocument;
  }

  get token(): ActorDocument["token"] {
    return this.actor.token;
  }
}
