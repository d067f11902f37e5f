import Handlebars from "handlebars";
import { mergeObject, randomID } from "../server/objects";
import { OWNERSHIP_LEVELS } from "../server/permissions";
import type { SourceContext } from "../server/schema";
import type { Server } from "../server/server";
import type { Data, DocumentName, Generation } from "../server/types";
import { DEFAULT_STATS, type Stats, type SystemModel } from "../systems/model";
import { createClasses, ownClass, type DocumentClasses } from "./classes";
import { createConfig, type Config } from "./config";
import { Database } from "./database";
import { Roll } from "./dice/roll";
import type { ClientDocument, DocumentClass } from "./documents/document";
import type { TokenDocument } from "./documents/scene";
import { EffectRegistry } from "./effect-registry";
import { Game } from "./game";
import { createGlobals } from "./globals";
import { Hooks } from "./hooks";
import { Link } from "./link";
import { Notifications } from "./notifications";
import { strict, withMembers } from "./strict";
import { createTemplates, type Templates } from "./templates";
import type { ClientOptions, ModulePackage, Timers, UserInterface } from "./types";
import { WorldCollections } from "./world-collections";

export interface CharacterOptions {
  name: string;
  /** Users' names. */
  owners?: string[];
  type?: string;
  stats?: Partial<Stats>;
}

/** What systems and other modules add to `game`, and so may be missing from it. */
const GAME_EXTRAS = ["dice3d", "dnd5e", "sfrpg", "pf2e", "pf1", "ose", "ffg", "mta", "seasonsStars"];

/** One browser tab: a user's own Foundry, sharing nothing with any other but the server. */
export class Client {
  /** Whatever Foundry would have written to the console as an error. */
  readonly errors: Error[] = [];
  readonly report = (thrown: unknown): void => {
    const error = thrown instanceof Error ? thrown : new Error(String(thrown));
    if (this.errors.includes(error)) return;
    this.errors.push(error);
    this.options.onError?.(error);
  };

  readonly Hooks = new Hooks(this.report);
  readonly Handlebars = Handlebars.create();
  readonly Roll = ownClass(this, Roll, "Roll");
  readonly notifications = new Notifications(this);
  readonly collections = new WorldCollections();
  readonly effectRegistry = new EffectRegistry(this);
  readonly generation: Generation;
  readonly system: SystemModel;
  readonly module: ModulePackage;
  readonly timers: Timers;
  readonly sourceContext: SourceContext;
  readonly link: Link;
  readonly database: Database;
  readonly classes: DocumentClasses;
  readonly CONFIG: Config;
  readonly game: Game;
  readonly templates: Templates;
  readonly userInterface: UserInterface;
  readonly globals: Data;
  /** What `AudioHelper.play` was asked for. Nothing is heard, and nothing is sent to other clients. */
  readonly sounds: { src: string; broadcast: boolean }[] = [];

  constructor(
    readonly server: Server,
    readonly userName: string,
    readonly options: ClientOptions,
  ) {
    const { generation } = server.world;
    const { system } = options;
    if (!system.generations.includes(generation))
      throw new Error(`${system.title} has no release for Foundry ${generation}.`);
    this.generation = generation;
    this.system = system;
    this.module = options.module;
    this.timers = options.timers ?? (globalThis as Timers);
    const types = { Actor: system.actorTypes, Item: system.itemTypes };
    this.sourceContext = { generation, types, newId: () => randomID(16, server.random) };
    this.link = new Link(this, server, userName);
    this.database = new Database(this, JSON.parse(this.link.connection.snapshot));
    this.classes = createClasses(this);
    this.CONFIG = createConfig(this);
    this.game = this.strict("game", new Game(this), GAME_EXTRAS);
    this.game._startClock(this);
    this.templates = createTemplates(this);
    this.userInterface = options.userInterface(this);
    withMembers(this.game, this.userInterface.game);
    this.globals = createGlobals(this);
    system.install?.(this);
  }

  get connected(): boolean {
    return this.link.connection.open;
  }

  /** Call this once the module's script has run. */
  async start(): Promise<void> {
    const { game, Hooks } = this;
    Hooks.callAll("init");
    game.keybindings._closed = true;
    game.i18n.translations = this.module.translations;
    Hooks.callAll("i18nInit");
    game._loadWorld(this);
    Hooks.callAll("setup");
    await this.userInterface.draw?.();
    this.link.release();
    game.ready = true;
    Hooks.callAll("ready");
  }

  disconnect(): void {
    this.link.connection.close();
  }

  strict<T extends object>(path: string, object: T, absent: string[] = []): T {
    return strict(path, object, absent, this.report);
  }

  documentClass(name: DocumentName): DocumentClass {
    return this.CONFIG[name].documentClass as DocumentClass;
  }

  /** For a compendium's document that has not been fetched, this gives only its index entry. */
  readonly fromUuidSync = (uuid?: string | null): ClientDocument | null => {
    const path = uuid?.split(".") ?? [];
    const pack = path[0] === "Compendium" ? this.game.packs.get(path.splice(0, 3).slice(1).join(".")) : undefined;
    const [name = "", id] = path.splice(0, 2);
    let document = (uuid?.startsWith("Compendium.") ? pack : this.game.collections.get(name))?.get(id);
    if (pack && !document && path.length) throw new Error(`fromUuidSync cannot reach the embedded document ${uuid}.`);
    if (pack && !document) return (pack.index.get(id) as ClientDocument | undefined) ?? null;
    while (document && path.length) {
      const [child, childId] = path.splice(0, 2) as [DocumentName, string];
      document =
        child === "Actor"
          ? ((document as TokenDocument).actor ?? undefined)
          : document.getEmbeddedDocument(child, childId);
    }
    return document ?? null;
  };

  readonly fromUuid = async (uuid?: string | null): Promise<ClientDocument | null> => {
    const [root, scope, name, , id = ""] = uuid?.split(".") ?? [];
    if (root === "Compendium" && !(await this.game.packs.get(`${scope}.${name}`)?.getDocument(id))) return null;
    return this.fromUuidSync(uuid);
  };

  /** Creation data for an actor of this world's system. */
  characterData({ name, owners = [], type, stats }: CharacterOptions): Data {
    const [playerType = ""] = Object.keys(this.system.actorTypes);
    const ownership = owners.map((owner) => {
      const user = this.game.users.getName(owner);
      if (!user) throw new Error(`This world has no user "${owner}".`);
      return [user.id, OWNERSHIP_LEVELS.OWNER];
    });
    const data = { name, type: type ?? playerType, ownership: Object.fromEntries(ownership) };
    const own = this.system.character({ ...DEFAULT_STATS, ...stats }, data.type);
    return mergeObject({ ...data, prototypeToken: { actorLink: data.type === playerType } }, own);
  }
}

export const createClient = (server: Server, userName: string, options: ClientOptions): Client =>
  new Client(server, userName, options);
