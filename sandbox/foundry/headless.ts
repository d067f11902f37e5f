import type { Data } from "../server/types";
import type { Client } from "./client";
import type { UserDocument } from "./documents/user";
import type { UserInterface } from "./types";

interface DialogButton {
  action?: string;
  label?: string;
  callback?(event: unknown, button: unknown, dialog: unknown): unknown;
}

type DialogKind = "confirm" | "prompt" | "input" | "wait";

interface DialogConfig {
  window?: { title?: string };
  content?: string;
  buttons?: DialogButton[];
  yes?: DialogButton;
  no?: DialogButton;
  ok?: DialogButton;
  rejectClose?: boolean;
  render?(event: unknown, dialog: unknown): unknown;
}

export interface OpenDialog {
  kind: DialogKind;
  title: string;
  content: string;
  /** The actions of its buttons: "yes" and "no" to confirm, "ok" for a prompt or input. */
  buttons: string[];
  /** Presses a button, with the form's fields holding `values`. */
  press(action: string, values?: Data): void;
  close(): void;
}

function buttonsOf(kind: DialogKind, { buttons = [], yes, no, ok }: DialogConfig, values: Data): DialogButton[] {
  if (kind === "wait") return buttons;
  if (kind !== "confirm")
    return [{ action: "ok", ...(kind === "input" && { callback: () => values }), ...ok }, ...buttons];
  return [{ action: "yes", callback: () => true, ...yes }, { action: "no", callback: () => false, ...no }, ...buttons];
}

function openDialog(client: Client, open: OpenDialog[], kind: DialogKind, config: DialogConfig): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const remove = (): boolean => open.includes(dialog) && open.splice(open.indexOf(dialog), 1).length > 0;
    const dialog: OpenDialog = {
      kind,
      title: client.game.i18n.localize(config.window?.title ?? ""),
      content: config.content ?? "",
      buttons: buttonsOf(kind, config, {}).map(({ action }) => String(action)),
      press(action, values = {}) {
        const button = buttonsOf(kind, config, values).find((candidate) => candidate.action === action);
        if (!button || !remove()) throw new Error(`The dialog "${dialog.title}" has no button "${action}" to press.`);
        const fields = Object.entries(values).map(([name, value]) => [
          name,
          { value: String(value), valueAsNumber: Number(value), checked: value === true },
        ]);
        const form = { elements: Object.fromEntries(fields), values };
        resolve((async () => (await button.callback?.({}, { form }, dialog)) ?? action)());
      },
      close() {
        remove();
        if (config.rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(null);
      },
    };
    open.push(dialog);
    config.render?.({}, dialog);
  });
}

export interface Download {
  name: string;
  text: string;
}

/** An interface with no DOM: windows draw nothing, dialogs wait to be answered, and saved files are listed. */
export function headlessInterface(client: Client, dialogs: OpenDialog[], downloads: Download[]): UserInterface {
  const instances = new Map<string, ApplicationV2>();

  class ApplicationV2 {
    static DEFAULT_OPTIONS: Data = {};
    readonly id: string;

    constructor(readonly options: Data = {}) {
      this.id = String(options.id ?? new.target.DEFAULT_OPTIONS.id ?? `app-${client.sourceContext.newId()}`);
    }

    get rendered(): boolean {
      return instances.get(this.id) === this;
    }

    async render(options?: true | { force?: boolean }): Promise<this> {
      if (options === true || options?.force) instances.set(this.id, this);
      return this;
    }

    async close(): Promise<this> {
      instances.delete(this.id);
      return this;
    }
  }

  class DocumentSheetV2 extends ApplicationV2 {
    get document(): unknown {
      return this.options.document;
    }
  }

  class FormDataExtended {
    constructor(readonly form: { values: Data }) {}

    get object(): Data {
      return this.form.values;
    }
  }

  const show =
    (kind: DialogKind) =>
    (config: DialogConfig = {}) =>
      openDialog(client, dialogs, kind, config);
  const DialogV2 = Object.assign(class extends ApplicationV2 {}, {
    ...{ confirm: show("confirm"), prompt: show("prompt"), input: show("input"), wait: show("wait") },
    query(user: UserDocument | string, type: DialogKind, config: DialogConfig) {
      const asked = typeof user === "string" ? (client.game.users.get(user, { strict: true }) as UserDocument) : user;
      return asked.isSelf ? show(type)(config) : asked.query("dialog", { type, config });
    },
  });
  client.CONFIG.queries.dialog = ({ type, config }: { type: DialogKind; config: DialogConfig }) => show(type)(config);

  return {
    applications: {
      instances,
      api: {
        ApplicationV2,
        DocumentSheetV2,
        DialogV2,
        HandlebarsApplicationMixin: (Base: typeof ApplicationV2) => class extends Base {},
      },
      sheets: { ActorSheetV2: class extends DocumentSheetV2 {}, ItemSheetV2: class extends DocumentSheetV2 {} },
      ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML: async (html: string) => html } } },
      apps: { DocumentSheetConfig: { registerSheet: () => undefined } },
    },
    utils: {
      cleanHTML: (html: string) => html,
      saveDataToFile: (text: string, _type: string, name: string) => void downloads.push({ name, text }),
      readTextFromFile: (file: Blob) => file.text(),
    },
    ui: { windows: {} },
    canvas: { tokens: client.strict("canvas.tokens", { controlled: [], placeables: [], get: () => undefined }) },
    sheetFor: (document) => new DocumentSheetV2({ document }),
  };
}
