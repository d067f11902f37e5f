import { Refusal, text } from "../engine/text";
import type { PreviewRow } from "../foundry/leaving/backup";
import { explainAndLog } from "../foundry/errors";
import {
  type Outcome,
  exportRecords,
  leave,
  previewRestore,
  restoreRecords,
  touchedActors,
} from "../foundry/leaving/leaving";
import { MODULE, templatePath } from "../foundry/module";
import { gmOnly } from "../foundry/requests/permission";
import { track } from "../foundry/writing/queue";
import { t } from "../foundry/i18n/words";
import { find, showWindow, tell } from "./scaffold";

const { ApplicationV2, DialogV2, HandlebarsApplicationMixin } = foundry.applications.api;

const ID = "comedown-leaving";
/** Room for 2,000 records at their largest. */
const MAX_MEGABYTES = 100;
const ICONS = {
  ready: "fa-circle-check",
  occupied: "fa-triangle-exclamation",
  missing: "fa-user-slash",
  unreadable: "fa-circle-xmark",
};

/** Each has its own name: an export made after an interrupted removal holds fewer characters than the first. */
function download(exported: string): void {
  const when = new Date().toISOString().slice(0, 19).replace(/\D/g, "-");
  foundry.utils.saveDataToFile(exported, "application/json", `${MODULE}-records-${game.world.id}-${when}.json`);
}

class LeavingWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: ["comedown", ID],
    window: { title: "COMEDOWN.leaving.title", icon: "fa-solid fa-door-open", resizable: true },
    position: { width: 540 },
    actions: {
      export: LeavingWindow.#export,
      remove: LeavingWindow.#remove,
      choose: LeavingWindow.#choose,
      restore: LeavingWindow.#restore,
    },
  };

  static override PARTS = {
    body: { template: templatePath("leaving"), scrollable: [""] },
    status: { template: templatePath("leaving-status") },
  };

  #file: { name: string; exported: string; rows: PreviewRow[] } | undefined;
  #skipped: Outcome["skipped"] = [];
  #busy = false;

  protected override async _prepareContext(): Promise<never> {
    const rows = this.#file?.rows.map((row) => ({
      ...row,
      icon: ICONS[row.state],
      drugs: row.drugs.join(", "),
      note: row.reason ?? t(`leaving.state.${row.state}`),
      replace: row.state === "occupied" && t("leaving.replaceFor", { name: row.name }),
    }));
    return {
      count: t("leaving.count", { count: touchedActors().length }),
      file: this.#file?.name,
      rows,
      restorable: rows?.some(({ state }) => state === "ready" || state === "occupied"),
      skipped: this.#skipped,
    } as never;
  }

  protected override async _onRender(): Promise<void> {
    const input = find<HTMLInputElement>(this, "[type=file]");
    input.onchange = () => void this.#work("choose", () => this.#read(input.files?.[0]));
  }

  /** Does one thing at a time, says how it went, and gives the focus back to the button for `action`. */
  async #work(action: string, job: () => Promise<string>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    this.#skipped = [];
    tell(this, t("leaving.status.working"));
    const message = await track(job().catch((error) => explainAndLog(error).message));
    this.#busy = false;
    if (!this.rendered) return;
    await this.render({ parts: ["body"] });
    tell(this, message);
    find(this, `[data-action=${action}]`).focus();
  }

  async #read(file: File | undefined): Promise<string> {
    this.#file = undefined;
    if (!file) return "";
    if (file.size > MAX_MEGABYTES * 1e6)
      throw new Refusal("too-large", text("leaving.refusal.tooLarge", { size: MAX_MEGABYTES }));
    const exported = await file.text();
    const rows = previewRestore(exported);
    this.#file = { name: file.name, exported, rows };
    return t("leaving.status.read", { count: rows.length });
  }

  static #export(this: LeavingWindow): Promise<void> {
    return this.#work("export", async () => (download(exportRecords()), t("leaving.status.exported")));
  }

  static async #remove(this: LeavingWindow): Promise<void> {
    const choice = await DialogV2.wait({
      window: { title: "COMEDOWN.leaving.confirm.title" },
      classes: ["comedown"],
      position: { width: 620 },
      content: `<p>${t("leaving.confirm.question")}</p>`,
      buttons: [
        { action: "export", label: "COMEDOWN.leaving.confirm.export" },
        { action: "remove", label: "COMEDOWN.leaving.confirm.remove" },
        { action: "cancel", label: "COMEDOWN.leaving.confirm.cancel", default: true },
      ],
    });
    if (!choice || choice === "cancel" || !this.rendered) return;
    await this.#work("remove", async () => {
      const exported = exportRecords();
      if (choice === "export") download(exported);
      const { done, skipped } = await leave(exported);
      this.#skipped = skipped;
      this.#file = undefined;
      const counts = { done: done.length, skipped: skipped.length };
      return skipped.length ? t("leaving.status.partlyRemoved", counts) : t("leaving.status.removed", counts);
    });
  }

  static #choose(this: LeavingWindow): void {
    find(this, "[type=file]").click();
  }

  static #restore(this: LeavingWindow): Promise<void> {
    const boxes = this.element.querySelectorAll<HTMLInputElement>("[name=replace]:checked");
    const options = {
      replace: [...boxes].map(({ value }) => value),
      replay: find<HTMLInputElement>(this, "[name=replay]").checked,
    };
    return this.#work("choose", async () => {
      const { done, skipped } = await restoreRecords(this.#file?.exported ?? "", options);
      this.#skipped = skipped;
      this.#file = undefined;
      return t("leaving.status.restored", { done: done.length, skipped: skipped.length });
    });
  }
}

export async function openLeaving(): Promise<void> {
  gmOnly();
  await showWindow(LeavingWindow);
}
