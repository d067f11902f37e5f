import { characterName } from "../../foundry/actor/character-name";
import { explained } from "../../foundry/errors";
import { t } from "../../foundry/i18n/words";
import { actorAt } from "../../foundry/module";
import { characterAt, uuidOf } from "../../foundry/requests/permission";
import { Panel } from "./panel";

/** Each of these can take an actor away, since an unlinked token's goes with its token. */
const DELETIONS = ["deleteActor", "deleteToken", "deleteScene"] as const;

class PanelWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["comedown-panel-window"],
    window: { icon: "fa-solid fa-pills", resizable: true },
    position: { width: 500, height: 640 },
  };

  readonly #actor: Actor;
  #panel: Panel | undefined;

  constructor(actor: Actor) {
    super();
    this.#actor = actor;
  }

  override get title(): string {
    return t("panel.window", { name: characterName(this.#actor) });
  }

  readonly #closeIfGone = (): void => void (actorAt(this.#actor.uuid) ?? this.close());

  protected override async _renderHTML(): Promise<HTMLElement> {
    if (!this.#panel) for (const hook of DELETIONS) Hooks.on(hook, this.#closeIfGone);
    const panel = (this.#panel ??= new Panel(this.#actor));
    await panel.redraw();
    return panel.element;
  }

  protected override _replaceHTML(panel: HTMLElement, content: HTMLElement): void {
    if (!content.contains(panel)) content.append(panel);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#panel?.close();
    this.#panel = undefined;
    for (const hook of DELETIONS) Hooks.off(hook, this.#closeIfGone);
  }
}

const windows = new WeakMap<Actor, PanelWindow>();

/** Opens the character's panel in its own window, and resolves once it is up. Rejects with a `ComedownError`. */
export function openPanel(actor: Actor): Promise<void> {
  return explained(async () => {
    characterAt(uuidOf(actor));
    const open = windows.get(actor) ?? new PanelWindow(actor);
    windows.set(actor, open);
    await open.render({ force: true });
  });
}
