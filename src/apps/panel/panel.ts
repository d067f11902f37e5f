import { loadPartials } from "../../foundry/chat/cards";
import { attempt } from "../../foundry/errors";
import { flagOf, renderTemplate } from "../../foundry/module";
import { track } from "../../foundry/writing/queue";
import { onSettingChange } from "../../foundry/world/settings";
import { t } from "../../foundry/i18n/words";
import { listenForButtons } from "../chat-log";
import { holdsFocus } from "../dom";
import { panelData } from "./data";
import { patchChildren } from "../patch-dom";

const CLOCK_HOOKS = ["updateWorldTime", "updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"];
const DOCUMENT_HOOKS = [
  "updateActor",
  ...["Item", "ActiveEffect"].flatMap((type) => ["create", "update", "delete"].map((verb) => verb + type)),
];

/** How long a panel waits for the end of a step before it draws what has come so far. */
const STEP_MS = 100;

const panels = new Set<Panel>();
let hooks: [name: string, id: number][] = [];

const redrawAll = (): void => panels.forEach((panel) => void panel.redraw());
onSettingChange(redrawAll);

function onDocument(document: { id: string; parent?: { id: string } | null }): void {
  // An unlinked token's actor shares its base actor's id, and follows its changes.
  for (const panel of panels) if ([document.id, document.parent?.id].includes(panel.actor.id ?? "")) panel.follow();
}

function watch(): void {
  const on = (names: string[], listener: unknown): typeof hooks =>
    names.map((name) => [name, Hooks.on(name as never, listener as never)]);
  hooks = [...on(CLOCK_HOOKS, redrawAll), ...on(DOCUMENT_HOOKS, onDocument)];
}

/** One character's panel, for a sheet or a window. It keeps itself current until it is closed, and writes nothing. */
export class Panel {
  readonly actor: Actor;
  readonly element = document.createElement("section");
  readonly #inSheet: boolean;
  readonly #folds = new Set<string>();
  /** The data that it was last drawn from, as JSON. */
  #drawn = "";
  #drawing: Promise<unknown> | undefined;
  #stale = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(actor: Actor, inSheet: boolean) {
    this.actor = actor;
    this.#inSheet = inSheet;
    const { element } = this;
    Object.assign(element, { className: "comedown comedown-panel", tabIndex: -1, ariaLabel: t("panel.title") });
    element.dataset.actor = actor.uuid;
    listenForButtons(element);
    // A sheet submits its form on any change inside it.
    element.addEventListener("change", (event) => event.stopPropagation());
    element.addEventListener("toggle", ({ target }) => this.#onToggle(target as HTMLDetailsElement), true);
    if (!panels.size) watch();
    panels.add(this);
  }

  /** The actor has changed. A step is several writes, and the last of them draws them all. */
  follow(): void {
    if (flagOf(this.actor, "owed")) this.#timer ??= setTimeout(() => void this.redraw(), STEP_MS);
    else void this.redraw();
  }

  /** Changes that come together share one drawing. */
  redraw(): Promise<unknown> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#stale = true;
    return (this.#drawing ??= track(attempt(() => this.#draw())));
  }

  close(): void {
    clearTimeout(this.#timer);
    this.element.remove();
    panels.delete(this);
    if (!panels.size) for (const [name, id] of hooks.splice(0)) Hooks.off(name as never, id);
  }

  #onToggle({ open, dataset: { fold } }: HTMLDetailsElement): void {
    if (!fold) return;
    this.#folds[open ? "add" : "delete"](fold);
    void this.redraw();
  }

  async #draw(): Promise<void> {
    try {
      await loadPartials();
      while (this.#stale) {
        this.#stale = false;
        const data = panelData(this.actor, this.#inSheet, this.#folds);
        const drawn = JSON.stringify(data);
        if (drawn !== this.#drawn) this.#show(await renderTemplate("panel", data));
        this.#drawn = drawn;
      }
    } finally {
      this.#drawing = undefined;
    }
  }

  #show(html: string): void {
    const { element } = this;
    const focused = holdsFocus(element);
    const template = document.createElement("template");
    template.innerHTML = html;
    if (!game.user.isGM) for (const control of template.content.querySelectorAll("[data-gm-only]")) control.remove();
    patchChildren(element, template.content);
    if (focused && !holdsFocus(element)) element.focus({ preventScroll: true });
  }
}
