import type { Drug } from "../../engine/drugs/drug";
import { attempt, notify } from "../../foundry/errors";
import { paragraph, t } from "../../foundry/i18n/words";
import { templatePath } from "../../foundry/module";
import { gmOnly } from "../../foundry/requests/permission";
import { templateData } from "../../foundry/typed/applications";
import { importWorld, wordProblem } from "../../foundry/world/importing";
import { type Parsed, causesFirst, parseDrugs, tooLarge } from "../../library/parse";
import { MAX_BYTES } from "../../library/row";
import { showWindow, tell } from "../scaffold";
import { cardOf, rulesetTitle } from "./card";
import { offerToUpdateCarried } from "./carried";
import { storeDrugs, takenIds } from "./homebrew";
import { someNames } from "./names";

const { ApplicationV2, DialogV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** How many drugs and problems the preview draws. */
const SHOWN = 100;

export interface ImportData {
  parsed: boolean;
  problems: ReturnType<typeof wordProblem>[];
  moreProblems: string | false;
  drugs: { ruleset: string; taken: boolean; card: ReturnType<typeof cardOf> }[];
  moreDrugs: string | false;
}

/** Asks about drugs whose ids are taken. Gives the drugs to store, or nothing if the GM thinks better of it. */
async function settleClashes(drugs: Drug[]): Promise<Drug[] | undefined> {
  const taken = await takenIds();
  const clashes = drugs.filter(({ id }) => taken.has(id));
  if (!clashes.length) return drugs;
  const names = someNames(clashes.map(({ name }) => name));
  const question = t("import.clash.question", { count: clashes.length, names });
  const choice = await DialogV2.wait({
    classes: ["comedown"],
    window: { title: "COMEDOWN.import.clash.title" },
    position: { width: 460 },
    content: paragraph(question),
    modal: true,
    buttons: [
      { action: "skip", label: "COMEDOWN.import.clash.skip", default: true },
      { action: "replace", label: "COMEDOWN.import.clash.replace" },
      { action: "cancel", label: "COMEDOWN.import.clash.cancel" },
    ],
  });
  if (choice === "skip") return drugs.filter(({ id }) => !taken.has(id));
  return choice === "replace" ? drugs : undefined;
}

class DrugImport extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "comedown-import",
    classes: ["comedown", "comedown-panes", "comedown-import"],
    window: { title: "COMEDOWN.import.title", icon: "fa-solid fa-file-import", resizable: true },
    position: { width: 680, height: 700 },
    actions: { store: DrugImport.#store },
  };

  static override PARTS = {
    source: { template: templatePath("import") },
    preview: { template: templatePath("import-preview"), templates: [templatePath("drug-card")] },
    footer: { template: templatePath("import-footer") },
  };

  /** Undefined while there is nothing to read, or what was typed has yet to be read. */
  #parsed: Parsed | undefined;
  /** Counts changes of source, so that a slow read never replaces a later one. */
  #revision = 0;
  #storing = false;

  protected override async _prepareContext(): Promise<never> {
    const { drugs = [], problems = [] } = this.#parsed ?? {};
    const taken = await takenIds();
    const omitted = ({ length }: unknown[]): string | false =>
      length > SHOWN && t("import.omitted", { count: length - SHOWN });
    return templateData<"import">({
      parsed: Boolean(this.#parsed),
      problems: causesFirst(problems).slice(0, SHOWN).map(wordProblem),
      moreProblems: omitted(problems),
      drugs: drugs
        .slice(0, SHOWN)
        .map((drug) => ({ ruleset: rulesetTitle(drug.ruleset), taken: taken.has(drug.id), card: cardOf(drug) })),
      moreDrugs: omitted(drugs),
    });
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const [pasted, file] = [this.element.querySelector("textarea"), this.element.querySelector("input")];
    if (!pasted || !file) return;
    const readPasted = foundry.utils.debounce((revision: number) => {
      if (revision === this.#revision)
        void this.#show(pasted.value.trim() ? parseDrugs(pasted.value, importWorld()) : undefined);
    }, 200);
    pasted.addEventListener("input", () => {
      file.value = "";
      readPasted(this.#dropPreview());
    });
    file.addEventListener("change", () => void attempt(() => this.#readFile(file.files?.[0], pasted)));
  }

  /** The old preview must not be imported once its source has changed. */
  #dropPreview(): number {
    this.#parsed = undefined;
    this.#updateButton();
    return ++this.#revision;
  }

  async #readFile(file: File | undefined, pasted: HTMLTextAreaElement): Promise<void> {
    const revision = this.#dropPreview();
    if (file && file.size > MAX_BYTES) return this.#show(tooLarge());
    const source = file ? await foundry.utils.readTextFromFile(file) : pasted.value;
    if (revision === this.#revision)
      await this.#show(file || source.trim() ? parseDrugs(source, importWorld()) : undefined);
  }

  async #show(parsed: Parsed | undefined): Promise<void> {
    this.#parsed = parsed;
    await this.render({ parts: ["preview"] });
    const { drugs = [], problems = [] } = parsed ?? {};
    const refused = new Set(problems.filter(({ warning, row }) => row && !warning).map(({ row }) => row)).size;
    this.#announce(
      parsed ? t(refused ? "import.status.some" : "import.status.all", { count: drugs.length, refused }) : "",
    );
  }

  #announce(status: string): void {
    if (!this.rendered) return;
    tell(this, status);
    this.#updateButton();
  }

  #updateButton(): void {
    const ready = !this.#storing && this.#parsed?.drugs.length;
    this.element.querySelector("[data-action=store]")?.toggleAttribute("disabled", !ready);
  }

  static async #store(this: DrugImport): Promise<void> {
    const parsed = this.#parsed;
    if (!parsed || this.#storing) return;
    this.#storing = true;
    const drugs = await attempt(() => settleClashes(parsed.drugs));
    const progress = { count: 0, total: drugs?.length ?? 0 };
    const report = (count: number): void => {
      progress.count += count;
      this.#announce(t("import.status.progress", progress));
    };
    if (drugs?.length) await attempt(() => storeDrugs(drugs, report));
    this.#storing = false;
    if (!drugs) return this.#announce("");

    const complete = progress.count === progress.total;
    const outcome = t(complete ? "import.status.done" : "import.status.stopped", progress);
    notify(complete ? "info" : "warn", outcome);
    if (complete) await attempt(() => offerToUpdateCarried(drugs));
    // With anything left to correct, the text and its problems stay on screen.
    if (complete && this.#parsed === parsed && parsed.problems.every(({ warning, dropped }) => warning && !dropped))
      await this.close();
    else {
      await this.render({ parts: ["preview"] });
      this.#announce(outcome);
    }
  }
}

export async function openImport(): Promise<void> {
  gmOnly();
  // Drawing the source again would clear it.
  await showWindow(DrugImport, ["preview"]);
}
