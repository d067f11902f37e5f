import { Refusal, text } from "../engine/text";
import { explainAndLog, notify } from "../foundry/errors";
import { paragraph, t } from "../foundry/i18n/words";
import type { PreviewRow } from "../foundry/leaving/backup";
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
import { templateData } from "../foundry/typed/applications";
import { track } from "../foundry/writing/queue";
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

export interface LeavingData {
  count: string;
  file?: string;
  rows?: (Omit<PreviewRow, "drugs"> & { icon: string; drugs: string; note: string; replace: string | false })[];
  restorable?: boolean;
  skipped: Outcome["skipped"];
}

/** Each has its own name: an export made after an interrupted removal holds fewer characters than the first. */
function download(exported: string): void {
  const when = new Date().toISOString().slice(0, 19).replace(/\D/g, "-");
  foundry.utils.saveDataToFile(exported, "application/json", `${MODULE}-records-${game.world.id}-${when}.json`);
}

type Removal = "export" | "remove";

/** Gives nothing if the GM would rather keep everything. */
async function askToRemove(words: "confirm" | "offer"): Promise<Removal | undefined> {
  const choice = await DialogV2.wait({
    window: { title: `COMEDOWN.leaving.${words}.title` },
    classes: ["comedown"],
    position: { width: 620 },
    content: paragraph(t(`leaving.${words}.question`)),
    buttons: [
      { action: "export", label: "COMEDOWN.leaving.confirm.export" },
      { action: "remove", label: "COMEDOWN.leaving.confirm.remove" },
      { action: "cancel", label: `COMEDOWN.leaving.${words}.cancel`, default: true },
    ],
  });
  return choice === "export" || choice === "remove" ? choice : undefined;
}

function remove(removal: Removal): Promise<Outcome> {
  const exported = exportRecords();
  if (removal === "export") download(exported);
  return leave(exported);
}

const sayRemoved = ({ done, skipped }: Outcome, whole: "removed" | "removedBeforeReload"): string =>
  t(`leaving.status.${skipped.length ? "partlyRemoved" : whole}`, { done: done.length, skipped: skipped.length });

/** Comedown runs until the page reloads, so this is the last moment at which it can take its effects away. */
export async function offerToLeave(): Promise<void> {
  if (game.settings.get("core", "moduleConfiguration")[MODULE] || !touchedActors().length) return;
  const choice = await askToRemove("offer");
  if (!choice) return;
  const outcome = await track(remove(choice));
  notify(outcome.skipped.length ? "warn" : "info", sayRemoved(outcome, "removedBeforeReload"), true);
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
    return templateData<"leaving">({
      count: t("leaving.count", { count: touchedActors().length }),
      file: this.#file?.name,
      rows,
      restorable: rows?.some(({ state }) => state === "ready" || state === "occupied"),
      skipped: this.#skipped,
    });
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
    const choice = await askToRemove("confirm");
    if (!choice || !this.rendered) return;
    await this.#work("remove", async () => {
      const outcome = await remove(choice);
      this.#skipped = outcome.skipped;
      this.#file = undefined;
      return sayRemoved(outcome, "removed");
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
