import { onTestFinished } from "vitest";
import { createClient, type CharacterOptions, type Client } from "../../sandbox/foundry/client";
import { LoadedDice } from "../../sandbox/foundry/dice/loaded-dice";
import { headlessInterface, type Download, type OpenDialog } from "../../sandbox/foundry/headless";
import { guarded } from "../../sandbox/foundry/hooks";
import { findSystem } from "../../sandbox/foundry/systems";
import type { DayLength } from "../../sandbox/foundry/types";
import { duplicate } from "../../sandbox/server/objects";
import { Server } from "../../sandbox/server/server";
import type { Fault, Generation, World } from "../../sandbox/server/types";
import type { SystemModel } from "../../sandbox/systems/model";
import { seededRandom } from "../../src/engine/checks/dice";
import { builtLanguage, builtModule, runBuiltScript } from "./built-module";
import { browserGlobals, createSeat, type Seat } from "./seat";
import { VirtualTimers } from "./virtual-timers";

export type { Seat };

export interface TableOptions {
  /** An id, or a model of the test's own. The default is "generic". */
  system?: string | SystemModel;
  /** The major version of the game system; its oldest by default. */
  version?: number;
  generation?: Generation;
  /** Who is connected. "gm" and "assistant" are GMs. */
  users?: string[];
  /** Users who exist but are not connected. */
  absent?: string[];
  /** A language code for everyone, or one for each user by name. English by default. */
  lang?: string | Record<string, string>;
  /** Words for that language, in place of the built ones. */
  translations?: Record<string, unknown>;
  seed?: number;
  world?: World;
  calendar?: Partial<DayLength>;
  /** Ids of other modules to show as active. */
  modules?: string[];
  /** Real milliseconds for a round trip. */
  latency?: number;
  /** `false` leaves the module's script out, as if it were switched off. */
  script?: boolean;
  /** Runs on each client before the module's script, as another module's would. */
  prepare?(seat: Seat): void;
}

/** `settle({timers: true})` stops here, so that a repeating timer cannot hold it for ever. */
const TIMER_HORIZON = 10 * 60_000;
const nextTask = () => new Promise((resolve) => setImmediate(resolve));

export class Table {
  readonly server: Server;
  readonly dice: LoadedDice;
  readonly timers = new VirtualTimers((task) => this.#defer(task));
  /** The connected tabs, oldest first. */
  seats: Seat[] = [];
  /** From every client. Any left here when the test ends fail it. */
  readonly errors: Error[] = [];
  readonly #system: SystemModel;
  readonly #storage = new Map<string, string>();
  #tasks = 0;

  constructor(readonly options: TableOptions) {
    const { world, system = world?.system ?? "generic", version, seed = 1, latency } = options;
    this.#system = typeof system === "string" ? findSystem(system, version) : system;
    const { generation = world?.generation ?? (version ? this.#system.generations[0]! : 13) } = options;
    this.dice = new LoadedDice(seed);
    // A saved world already holds the ids that this seed alone would give.
    const random = seededRandom(~seed + (world ? JSON.stringify(world).length : 0));
    const now = () => this.timers.now;
    this.server = new Server({ system: this.#system.id, generation, world, latency, random, now, defer: this.#defer });
  }

  readonly #defer = (task: () => void, delay = 0) => {
    const run = () => {
      this.#tasks--;
      task();
    };
    this.#tasks++;
    if (delay) setTimeout(run, delay);
    else setImmediate(run);
  };

  get gm() {
    return this.seat("gm");
  }

  get player() {
    return this.seat("player");
  }

  /** That user's oldest connected tab. */
  seat(name: string): Seat {
    const seat = this.seats.find((candidate) => candidate.name === name);
    if (!seat) throw new Error(`${name} is not connected.`);
    return seat;
  }

  /** Accepted writes since the log was last cleared. A batch is one write. */
  get writes() {
    return this.server.log.filter((entry) => entry.kind === "write");
  }

  /** Socket messages and queries since the log was last cleared. */
  get messages() {
    return this.server.log.filter((entry) => entry.kind === "message");
  }

  clearLog() {
    this.server.log.length = 0;
  }

  inject(fault: Fault) {
    this.server.inject(fault);
  }

  /** Returns the errors so far and forgives them. */
  takeErrors() {
    return this.errors.splice(0);
  }

  saveWorld(): World {
    return duplicate(this.server.world);
  }

  /** Opens a tab, a second one if that user has one. With `settle: false`, it returns as soon as `ready` has fired. */
  async connect(name: string, { settle = true, script = this.options.script ?? true } = {}): Promise<Seat> {
    this.server.addUser(name);
    const dialogs: OpenDialog[] = [];
    const downloads: Download[] = [];
    const timers = this.timers.scopeOf(dialogs, (task) => guarded(client.report, task));
    const { lang, translations } = this.options;
    const code = typeof lang === "object" ? lang[name] : lang;
    const client: Client = createClient(this.server, name, {
      system: this.#system,
      module: builtModule(),
      language: code ? { ...builtLanguage(code), ...(translations && { translations }) } : undefined,
      modules: this.options.modules,
      calendar: this.options.calendar,
      userInterface: (own) => headlessInterface(own, dialogs, downloads),
      randomUniform: this.dice.randomUniform,
      timers,
      storage: {
        getItem: (key) => this.#storage.get(`${name}.${key}`) ?? null,
        setItem: (key, value) => this.#storage.set(`${name}.${key}`, value),
      },
      onError: (error) => this.errors.push(error),
      onDisconnect: () => {
        this.timers.stop(dialogs);
        this.seats = this.seats.filter((other) => other !== seat);
      },
    });
    const seat = createSeat(client, dialogs, downloads);
    this.seats.push(seat);
    this.options.prepare?.(seat);
    if (script)
      runBuiltScript(
        Object.assign(
          client.globals,
          timers,
          browserGlobals(client, () => this.timers.now),
          { scripts: seat.scripts },
        ),
      );
    await client.start();
    if (settle) await this.settle({ timers: true });
    return seat;
  }

  /** Closes one tab, or all of a user's. Nothing that it was waiting for ever resolves. */
  async disconnect(who: string | Seat) {
    for (const seat of this.seats) if (seat === who || seat.name === who) seat.client.disconnect();
    await this.settle();
  }

  async reload(who: string | Seat) {
    await this.disconnect(who);
    return this.connect(typeof who === "string" ? who : who.name);
  }

  /** Resolves to a connected GM's copy of the new actor; `seat.own(actor)` gives anyone else's. */
  async createCharacter({ name = "Navasi", ...options }: Partial<CharacterOptions> = {}): Promise<any> {
    const { client, Actor } = this.#anyGM();
    return this.#settled(Actor.create(client.characterData({ name, ...options })));
  }

  /** Puts a token of that actor on a scene: the active one, which is created if need be. */
  async createToken(actor: any, data: object = {}, scene?: any): Promise<any> {
    const { game, Scene, own } = this.#anyGM();
    const place = scene ? own(scene) : (game.scenes.active ?? (await Scene.create({ name: "Scene", active: true })));
    const token = await own(actor).getTokenDocument(data);
    return (await this.#settled<any[]>(place.createEmbeddedDocuments("Token", [token])))[0];
  }

  /** Starts a combat in which these actors (or tokens) act in the order given. */
  async startCombat(...fighters: any[]): Promise<any> {
    const combatants = fighters.map((fighter, index) => {
      const token = fighter.documentName === "Token" ? fighter : fighter.token;
      return {
        actorId: token?.actorId ?? fighter.id,
        tokenId: token?.id,
        sceneId: token?.parent.id,
        initiative: 20 - index,
      };
    });
    const combat = await this.#anyGM().Combat.create({ active: true, combatants });
    return this.#settled(combat.startCombat().then(() => combat));
  }

  /** A GM moves the world clock. */
  async advance(seconds: number) {
    await this.#settled(this.#anyGM().game.time.advance(seconds));
  }

  #anyGM() {
    return this.seats.find((seat) => seat.game.user.isActiveGM) ?? this.gm;
  }

  async #settled<T>(work: Promise<T>) {
    const result = await work;
    await this.settle();
    return result;
  }

  /**
   * Waits until nothing more can happen without a timer or an answer to a dialog.
   * With `timers`, it runs those too, in order and without waiting.
   */
  async settle({ timers = false } = {}) {
    const horizon = this.timers.now + TIMER_HORIZON;
    do await this.#quiet();
    while (timers && this.timers.runNext(horizon));
  }

  /** Lets that much wall-clock time pass, running the timers that fall due. */
  async wait(milliseconds: number) {
    const end = this.timers.now + milliseconds;
    do await this.#quiet();
    while (this.timers.runNext(end));
    this.timers.now = end;
  }

  /** Settles, timers included, and tells how `work` ended. That of a tab that dropped stays "pending". */
  async outcome<T>(work: Promise<T>) {
    let outcome: PromiseSettledResult<T> | { status: "pending" } = { status: "pending" };
    void Promise.allSettled([work]).then(([result]) => (outcome = result));
    await this.settle({ timers: true });
    return outcome as { status: "fulfilled" | "rejected" | "pending"; value?: T; reason?: any };
  }

  async #quiet() {
    for (let round = 0; round < 1000; round++) {
      await nextTask();
      for (let steps = 0; this.#tasks; steps++) {
        if (steps > 1e6 && !this.server.latency) throw new Error("The clients never stop talking.");
        await nextTask();
      }
      const busy = new Set(this.seats.filter((seat) => seat.api?.settled));
      for (const seat of busy) Promise.resolve(seat.api.settled()).then(() => busy.delete(seat), seat.client.report);
      await nextTask();
      if (this.#tasks) continue;
      if (!busy.size || this.timers.size || this.seats.some((seat) => seat.dialogs.length)) return;
      // Only the platform's own asynchronous work, such as hashing, can still end this.
      await new Promise((resolve) => setTimeout(resolve, 5));
    }
    throw new Error("api.settled() never resolves, though no write, message, timer or dialog is waiting.");
  }
}

/** Holds the list alone, so that a test may open thousands of tables and keep none. */
function failTestOn(errors: Error[]) {
  onTestFinished(() => {
    // The module logs the failure that a test injected, even where it then recovers.
    const unexpected = errors.find(({ message }) => message !== "The server could not save the change.");
    if (unexpected) throw unexpected;
  });
}

/** Call this inside a test. It resolves once every client has started and all is quiet. */
export async function openTable(options: TableOptions = {}) {
  const { users = ["gm", "player"], absent = [] } = options;
  const table = new Table(options);
  failTestOn(table.errors);
  for (const name of [...users, ...absent]) table.server.addUser(name);
  for (const name of users) await table.connect(name);
  table.clearLog();
  return table;
}
