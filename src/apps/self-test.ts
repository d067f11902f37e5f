import { attempt } from "../foundry/errors";
import { t } from "../foundry/i18n/words";
import { templatePath } from "../foundry/module";
import { gmOnly } from "../foundry/requests/permission";
import { type SelfTestReport, selfTest, usualModel } from "../foundry/self-test/self-test";
import { testCharacters } from "../foundry/self-test/subject";
import { templateData } from "../foundry/typed/applications";
import { track } from "../foundry/writing/queue";
import { find, showWindow, tell } from "./scaffold";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ID = "comedown-self-test";
const ICONS = { failed: "fa-circle-xmark", passed: "fa-circle-check", unchecked: "fa-circle-minus" } as const;

export interface SelfTestData {
  actors: { id: string | null; name: string; selected: boolean }[];
  groups: { outcome: string; icon: string; label: string; open: boolean; checks: SelfTestReport["checks"] }[];
  text?: string;
}

class SelfTestWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["comedown", ID],
    window: { title: "COMEDOWN.selfTest.title", icon: "fa-solid fa-stethoscope", resizable: true },
    position: { width: 600, height: 620 },
    actions: { run: SelfTestWindow.#run, copy: SelfTestWindow.#copy },
  };

  static override PARTS = {
    controls: { template: templatePath("self-test") },
    results: { template: templatePath("self-test-results") },
  };

  #report: SelfTestReport | undefined;

  protected override async _prepareContext(): Promise<never> {
    const groups = Object.entries(ICONS).map(([outcome, icon]) => {
      const checks = this.#report?.checks.filter((check) => check.outcome === outcome) ?? [];
      const open = outcome === (this.#report?.ok ? "passed" : "failed");
      return { outcome, icon, checks, open, label: t(`selfTest.outcome.${outcome}`) };
    });
    const usual = usualModel();
    return templateData<"self-test">({
      actors: testCharacters().map((actor) => ({ id: actor.id, name: actor.name, selected: actor === usual })),
      groups: groups.filter(({ checks }) => checks.length),
      text: this.#report?.text,
    });
  }

  static async #run(this: SelfTestWindow, _event: Event, button: HTMLElement): Promise<void> {
    if (button.ariaBusy) return;
    const model = game.actors.get(this.element.querySelector("select")?.value ?? "") ?? null;
    const bar = find(this, "progress");
    const onProgress = (value: number, max: number): void => void Object.assign(bar, { value, max });
    button.ariaBusy = "true";
    Object.assign(bar, { hidden: false, value: 0 });
    tell(this, t("selfTest.running"));
    this.#report = await track(attempt(() => selfTest({ model, onProgress })));
    button.ariaBusy = null;
    bar.hidden = true;
    if (!this.rendered) return;
    await this.render({ parts: ["results"] });
    tell(this, this.#report?.summary ?? "");
  }

  static async #copy(this: SelfTestWindow): Promise<void> {
    await attempt(async () => {
      await game.clipboard.copyPlainText(this.#report?.text ?? "");
      tell(this, t("selfTest.copied"));
    });
  }
}

export async function openSelfTest(): Promise<void> {
  gmOnly();
  await showWindow(SelfTestWindow);
}
