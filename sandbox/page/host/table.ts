import type { Client } from "../../foundry/client";
import { LoadedDice } from "../../foundry/dice/loaded-dice";
import { Server } from "../../server/server";
import { h } from "../dom";
import type { Parameters } from "./parameters";
import type { SavedWorld } from "./saved-world";

/** What a frame offers the page, as its `standIn`. */
export interface Seat {
  client: Client;
  /** Whether it is drawing, fetching or has work queued in the module. */
  isBusy(): Promise<boolean>;
  seedParty(players: string[], mixed: boolean): Promise<void>;
}

declare global {
  interface Window {
    sandbox: Table;
    standIn?: Seat;
  }
}

const SETTLE_LIMIT_MS = 60_000;

const due: (() => void)[] = [];
const channel = new MessageChannel();
channel.port1.onmessage = () => due.shift()?.();

/** Browsers delay even a zero timer, by a whole second in a background tab. They do not delay a message. */
function defer(task: () => void, milliseconds: number): void {
  if (milliseconds) return void setTimeout(task, milliseconds);
  due.push(task);
  channel.port2.postMessage(null);
}

/** The server and everyone connected to it. It lives in the top window, as `sandbox`. */
export class Table {
  readonly server: Server;
  /** Every client rolls these. */
  readonly dice: LoadedDice;
  readonly #isNew: boolean;
  #saving = false;

  constructor(
    readonly parameters: Parameters,
    readonly saved: SavedWorld,
  ) {
    const { system, generation, users, seed } = parameters;
    const world = saved.read();
    this.#isNew = !world;
    this.dice = new LoadedDice(seed ?? Math.random() * 2 ** 32);
    const onChange = (): unknown => this.#saving && saved.saveSoon(this.server.world);
    this.server = new Server({ system: system.id, generation, world, onChange, defer });
    for (const name of ["gm", "player", ...users]) this.server.addUser(name);
  }

  frameFor(user: string): HTMLIFrameElement {
    const src = `client.html?${new URLSearchParams({ user })}`;
    return h("iframe", { src, name: user, title: `What ${user} sees`, allow: "clipboard-write" });
  }

  /** Resolves once the frame's client is ready. */
  seated(frame: HTMLIFrameElement): Promise<Seat> {
    return new Promise((resolve, reject) => {
      frame.addEventListener("seated", () => resolve(frame.contentWindow?.standIn as Seat));
      frame.addEventListener("failed", (event) => reject(new Error((event as CustomEvent<string>).detail)));
    });
  }

  /** A new world gets its party from a GM who leaves again, so nobody is ready before the party is there. */
  async prepare(): Promise<void> {
    if (this.#isNew && !this.parameters.empty) {
      const frame = Object.assign(this.frameFor("gm"), { name: "", hidden: true });
      document.body.append(frame);
      await (
        await this.seated(frame)
      ).seedParty(
        this.parameters.users.filter((name) => !isGameMaster(name)),
        this.parameters.mixed,
      );
      await this.settle();
      frame.remove();
      await this.settle();
      this.server.log.length = 0;
    }
    this.#saving = true;
    this.saved.saveSoon(this.server.world);
  }

  /** Resolves when the server and every client have been still for a few turns of the event loop. */
  async settle(): Promise<void> {
    const deadline = performance.now() + SETTLE_LIMIT_MS;
    for (let still = 0; still < 3;) {
      const logged = this.server.log.length;
      await new Promise((resolve) => setTimeout(resolve));
      const seats = [...document.querySelectorAll("iframe")].map((frame) => frame.contentWindow?.standIn);
      const busy = await Promise.all(seats.map((seat) => seat?.isBusy()));
      still = busy.includes(true) || !this.server.idle || logged !== this.server.log.length ? 0 : still + 1;
      if (performance.now() > deadline) throw new Error("The sandbox is still busy after a minute.");
    }
  }
}

export const isGameMaster = (name: string): boolean => ["gm", "assistant"].includes(name);
