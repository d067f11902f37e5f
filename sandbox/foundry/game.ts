import type { Data } from "../server/types";
import type { Client } from "./client";
import { Collection } from "./collection";
import { CHAT_MODES } from "./documents/chat-message";
import type { CombatDocument } from "./documents/combat";
import type { ClientDocument } from "./documents/document";
import type { UserDocument } from "./documents/user";
import type { Link } from "./link";
import { Localization } from "./localization";
import { loadPacks, type Pack } from "./packs";
import { Settings } from "./settings";
import { GameTime } from "./time";
import type { WorldCollections } from "./world-collections";

export interface ModuleEntry extends Data {
  id: string;
  active: boolean;
}

const BUILDS = { 13: 351, 14: 366 };

class Keybindings {
  readonly actions = new Map<string, Data>();
  _closed = false;

  register(namespace: string, action: string, config: Data): void {
    if (this._closed) throw new Error("You cannot register a Keybinding after the init hook");
    this.actions.set(`${namespace}.${action}`, { editable: [], uneditable: [], ...config, namespace });
  }
}

/** `game`. Its documents, packs and user are missing until `setup`, though typed as if they were not. */
export class Game {
  /** Where systems and modules add their own members. */
  [key: string]: unknown;
  readonly view = "game";
  ready = false;
  paused = false;
  readonly userId: string;
  readonly version: string;
  readonly release: { generation: number; build: number; version: string };
  readonly world = { id: "sandbox", title: "Sandbox" };
  readonly system: { id: string; title: string; version: string };
  readonly modules: Collection<ModuleEntry>;
  readonly documentTypes: Record<string, string[]>;
  readonly model: Record<string, Record<string, Data>>;
  readonly socket: Link["socket"];
  readonly i18n: Localization;
  readonly settings: Settings;
  readonly keybindings = new Keybindings();
  time!: GameTime;
  user = null as unknown as UserDocument;
  users!: WorldCollections["User"];
  folders!: WorldCollections["Folder"];
  actors!: WorldCollections["Actor"];
  items!: WorldCollections["Item"];
  scenes!: WorldCollections["Scene"];
  combats!: WorldCollections["Combat"];
  journal!: WorldCollections["JournalEntry"];
  macros!: WorldCollections["Macro"];
  messages!: WorldCollections["ChatMessage"];
  collections!: Collection<Collection<ClientDocument>>;
  packs!: Collection<Pack>;

  constructor(client: Client) {
    const { generation, system, module, link, options } = client;
    this.userId = link.connection.userId;
    this.socket = link.socket;
    this.version = `${generation}.${BUILDS[generation]}`;
    this.release = { generation, build: BUILDS[generation], version: this.version };
    this.system = { id: system.id, title: system.title, version: system.version };
    this.model = { Actor: system.actorTypes, Item: system.itemTypes };
    this.documentTypes = {
      ActiveEffect: ["base"],
      Actor: ["base", ...Object.keys(system.actorTypes)],
      Item: ["base", ...Object.keys(system.itemTypes)],
    };
    const others = (options.modules ?? []).map((id) => ({ id, title: id, version: "1.0.0" }));
    this.modules = new Collection([module.manifest, ...others].map((entry) => [entry.id, { ...entry, active: true }]));
    this.i18n = new Localization(client);
    this.settings = new Settings(client);
    const { key, names } = CHAT_MODES[generation];
    // On 14 the old setting still answers, with null.
    this.settings.register("core", "moduleConfiguration", { scope: "world", type: Object, default: {} });
    this.settings.register("core", "rollMode", {});
    this.settings.register("core", key, { default: names[0] });
  }

  get combat(): CombatDocument | null {
    return this.combats?.viewed ?? null;
  }

  _startClock(client: Client): void {
    this.time = new GameTime(client, this.settings);
  }

  _loadWorld(client: Client): void {
    const { User, Folder, Actor, Item, Scene, Combat, JournalEntry, Macro, ChatMessage } = client.collections;
    Object.assign(this, { users: User, folders: Folder, actors: Actor, items: Item, scenes: Scene, combats: Combat });
    Object.assign(this, { journal: JournalEntry, macros: Macro, messages: ChatMessage });
    Object.defineProperty(this, "user", { get: () => User.get(this.userId) });
    this.collections = new Collection(Object.entries(client.collections));
    this.packs = loadPacks(client);
    client.database.load();
  }
}
