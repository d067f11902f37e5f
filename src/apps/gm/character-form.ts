import { characterOf } from "../../foundry/actor/character";
import { explainAndLog } from "../../foundry/errors";
import { characterAt, gmOnly } from "../../foundry/requests/permission";
import { track } from "../../foundry/writing/queue";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** A GM's small form about one character. If the change is refused, it stays open and says why. */
export abstract class CharacterForm<Values> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: ["comedown", "comedown-form"],
    position: { width: 440 },
    form: {
      handler(this: CharacterForm<unknown>, _event: Event, _form: HTMLFormElement, { object }: { object: object }) {
        return this.commit(() => this.save(object));
      },
    },
  };

  protected readonly actor: Actor;

  /** Throws a `Refusal` for a player, an actor that cannot take drugs, or a damaged record. */
  constructor(actor: Actor) {
    super();
    gmOnly();
    characterOf(characterAt(actor.uuid));
    this.actor = actor;
  }

  protected abstract save(values: Values): Promise<void>;

  protected override async _onFirstRender(): Promise<void> {
    this.element.querySelector<HTMLElement>("select, input")?.focus();
  }

  protected async commit(change: () => Promise<void>): Promise<void> {
    const form = this.element;
    // A double click is one change.
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    try {
      await track(change());
      await this.close();
    } catch (error) {
      form.querySelector("[role=alert]")?.replaceChildren(explainAndLog(error).message);
    }
    form.ariaBusy = null;
  }
}
