import { bodiesOf, originalOf } from "../../foundry/actor/forms";
import { hasPendingWrites } from "../../foundry/actor/pending-writes";
import { attempt } from "../../foundry/errors";
import { t } from "../../foundry/i18n/words";
import { onHook } from "../../foundry/typed/hooks";
import { onSettingChange } from "../../foundry/world/settings";
import { track } from "../../foundry/writing/queue";
import { listenForButtons } from "../chat-log";
import { panelData } from "./data";
import { PanelDrawing } from "./drawing";

const CLOCK_HOOKS = ["updateWorldTime", "updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"];
const DOCUMENT_HOOKS = [
  "updateActor",
  ...["Item", "ActiveEffect"].flatMap((type) => ["create", "update", "delete"].map((verb) => verb + type)),
];

/** How long a panel waits for the end of a step before it draws what has come so far. */
const STEP_MS = 100;

/** A cloud on the scene gives everyone there the button to hold their breath. */
const CLOUD_HOOKS = ["createDrawing", "deleteDrawing"];

const panels = new Set<Panel>();
let stopListening: (() => void)[] = [];

const redrawAll = (): void => panels.forEach((panel) => void panel.redraw());
onSettingChange(redrawAll);

function onDocument(document: { id: string; parent?: { id: string } | null }): void {
  // An unlinked token's actor shares its base actor's id, and follows its changes.
  const isChanged = ({ id }: Actor): boolean => [document.id, document.parent?.id].includes(id ?? "");
  for (const panel of panels) if (bodiesOf(panel.actor).some(isChanged)) panel.follow();
}

function watch(): void {
  stopListening = [
    ...[...CLOCK_HOOKS, ...CLOUD_HOOKS].map((name) => onHook(name, redrawAll)),
    ...DOCUMENT_HOOKS.map((name) => onHook(name, onDocument)),
  ];
}

/** Given for a panel in a sheet, which has a tab only while there is something to show. */
interface InSheet {
  onShownChange(): void;
}

/** One character's panel, for a sheet or a window. It keeps itself current until it is closed, and writes nothing. */
export class Panel {
  readonly actor: Actor;
  /** Not a `<section>`, which some sheets stretch to their full height. */
  readonly element = document.createElement("div");
  /** Whether it has anything to show. Undefined until it is first drawn. */
  shown: boolean | undefined;
  readonly #inSheet: InSheet | undefined;
  readonly #folds = new Set<string>();
  readonly #contents = new PanelDrawing(this.element);
  #drawing: Promise<unknown> | undefined;
  #stale = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(actor: Actor, inSheet?: InSheet) {
    this.actor = actor;
    this.#inSheet = inSheet;
    const { element } = this;
    element.className = "comedown comedown-panel";
    Object.assign(element, { role: "region", tabIndex: -1, ariaLabel: t("panel.title") });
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
    if (hasPendingWrites(originalOf(this.actor))) this.#timer ??= setTimeout(() => void this.redraw(), STEP_MS);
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
    if (!panels.size) for (const stop of stopListening.splice(0)) stop();
  }

  #onToggle({ open, dataset: { fold } }: HTMLDetailsElement): void {
    if (!fold) return;
    this.#folds[open ? "add" : "delete"](fold);
    void this.redraw();
  }

  async #draw(): Promise<void> {
    try {
      // Changes of the same moment are drawn together.
      await Promise.resolve();
      while (this.#stale) {
        this.#stale = false;
        const data = panelData(this.actor, Boolean(this.#inSheet), this.#folds);
        if (data) await this.#contents.update(data);
        if (this.shown === Boolean(data) || !panels.has(this)) continue;
        this.shown = Boolean(data);
        this.#inSheet?.onShownChange();
      }
    } finally {
      this.#drawing = undefined;
    }
  }
}
