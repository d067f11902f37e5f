import { format } from "node:util";
import type { Client } from "../../sandbox/foundry/client";
import type { Download, OpenDialog } from "../../sandbox/foundry/headless";
import { readServedFile } from "../../sandbox/foundry/templates";
import type { Notification } from "../../sandbox/foundry/types";

/** One connected tab: its Foundry globals (`game`, `Hooks`, `Actor`, …) and these. */
export interface Seat extends Record<string, any> {
  name: string;
  client: Client;
  /** The module's public API. */
  api: any;
  dialogs: OpenDialog[];
  downloads: Download[];
  notifications: Notification[];
  /** The module's script files that this tab has needed so far, as paths in its folder. */
  scripts: string[];
  /** This tab's own copy of a document from any other. */
  own(document: { uuid: string }): any;
}

export function createSeat(client: Client, dialogs: OpenDialog[], downloads: Download[]): Seat {
  return {
    ...client.globals,
    ...{ name: client.userName, client, dialogs, downloads, scripts: [], notifications: client.notifications.shown },
    get api() {
      return client.game.modules.get(client.module.manifest.id)!.api;
    },
    own: ({ uuid }) => client.fromUuidSync(uuid),
  };
}

const warnings = new WeakMap<Client, unknown[][]>();

/** The arguments of each of this client's calls to `console.warn`. */
export const warningsOf = (client: Client) => warnings.get(client) ?? warnings.set(client, []).get(client)!;

/** What a browser gives a script, tied to this client and its table's clock. */
export function browserGlobals(client: Client, now: () => number) {
  const error = (...args: unknown[]) => client.report(args.find((arg) => arg instanceof Error) ?? format(...args));
  return {
    console: { ...console, error, warn: (...args: unknown[]) => warningsOf(client).push(args) },
    Date: new Proxy(Date, { get: (real, key) => (key === "now" ? now : Reflect.get(real, key)) }),
    addEventListener: () => undefined,
    async fetch(path: string) {
      const text = await readServedFile(client, path);
      return { ok: true, status: 200, text: async () => text, json: async () => JSON.parse(text) };
    },
  };
}
