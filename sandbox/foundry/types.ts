import type { Data, Source } from "../server/types";
import type { SystemModel } from "../systems/model";
import type { Client } from "./client";
import type { ClientDocument } from "./documents/document";

export interface PackMetadata {
  name: string;
  label: string;
  type: "Item" | "Actor" | "JournalEntry" | "Macro";
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest extends Data {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  esmodules?: string[];
  styles?: { src: string }[];
  languages?: { lang: string; path: string }[];
  packs?: PackMetadata[];
}

/** A pack's documents, each holding its embedded ones, and its folders. */
export interface PackContents {
  documents: Source[];
  folders: Source[];
}

/** An installed module. */
export interface ModulePackage {
  manifest: Manifest;
  /** The parsed English language file. */
  translations: Data;
  /** Contents by pack name. */
  packs: Record<string, PackContents>;
  /** Reads a file by its path inside the module's folder. */
  readFile(path: string): Promise<string>;
}

export interface Notification {
  type: "info" | "warning" | "error" | "success";
  message: string;
}

/** What a document needs of an open window. */
export interface Renderable {
  render(...options: unknown[]): unknown;
  close(...options: unknown[]): unknown;
}

/** Everything that needs a DOM. The page gives the real thing and the Node harness an inert one. */
export interface UserInterface {
  /** Members of `foundry.applications` other than `handlebars`: `api`, `sheets`, `apps`, `ux`, `instances`. */
  applications: Data;
  /** Further members of `foundry`, such as `appv1` and `canvas`. */
  foundry?: Data;
  /** Members of `foundry.utils`: `cleanHTML`, `saveDataToFile`, `readTextFromFile`. */
  utils: Data;
  /** Members of `ui` other than `notifications`. */
  ui?: Data;
  /** Members of `canvas` other than `scene`; getters are kept. */
  canvas?: Data;
  /** Further members of `game`, such as `tooltip` and `clipboard`. */
  game?: Data;
  /** Backs `document.sheet`; asked once for each document. */
  sheetFor(document: ClientDocument): Renderable | null;
  notify?(notification: Notification): void;
  /** Draws the interface, between `setup` and `ready`. */
  draw?(): Promise<void>;
}

export interface DayLength {
  hoursPerDay: number;
  minutesPerHour: number;
  secondsPerMinute: number;
}

export interface Timers {
  setTimeout(task: () => void, milliseconds?: number): unknown;
  clearTimeout(handle: unknown): void;
}

export interface ClientOptions {
  system: SystemModel;
  module: ModulePackage;
  /** Called once, when `client.Hooks`, `client.CONFIG` and the document classes exist but `client.globals` does not. */
  userInterface(client: Client): UserInterface;
  /** The user's language, with the module's parsed file for it. English by default. */
  language?: { code: string; translations: Data };
  /** Ids of other modules to show as active. */
  modules?: string[];
  calendar?: Partial<DayLength>;
  /** Holds client-scope settings; `localStorage` fits. */
  storage?: Pick<Storage, "getItem" | "setItem">;
  /** The first value of `CONFIG.Dice.randomUniform`. */
  randomUniform?: () => number;
  timers?: Timers;
  /** Hears each error that is added to `client.errors`. */
  onError?(error: Error): void;
  onDisconnect?(): void;
}
