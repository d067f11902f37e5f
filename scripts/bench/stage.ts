import type { JSHandle } from "playwright-core";
import type { SandboxBrowser, SandboxPage } from "../../sandbox/driver";
import type { LogEntry, WriteEntry } from "../../sandbox/server/types";
import { Hands } from "./hands";
import type { Inputs } from "./inputs";
import { type Profile, Profiler } from "./profile";

export type User = "gm" | "player";
/** Its text runs in the browser, so it is no method, and uses nothing from around it. */
export type Step = (hands: Hands) => unknown;

export interface Chance {
  percent: number;
  margin: number;
}

export interface Figures {
  /** Milliseconds on the clock. */
  elapsed: number;
  /** Milliseconds of processor time in the module, on all clients. */
  own: number;
  writes: number;
  /** The most writes to one character, apart from the game system's conditions. */
  writesEach: number;
  cards: number;
  /** Over the socket. */
  messages: number;
  /** What else a row has found, for its target. */
  more?: Record<string, number>;
  /** What the odds showed. */
  chances?: Chance[];
  profile?: Profile;
  /** The same row on the commit that the run is measured against. */
  other?: Figures;
}

/** The module derives its effects' ids, in hexadecimal. A game system's conditions have others. */
const isCondition = ({ documentName, entries }: WriteEntry): boolean =>
  documentName === "ActiveEffect" && !/^[0-9a-f]{16}$/.test(entries[0]?._id ?? "");

function tally(log: LogEntry[]): Omit<Figures, "elapsed" | "own"> {
  const all = log.filter((entry) => entry.kind === "write");
  // Moving the clock or the combat is what a row does to the module.
  const writes = all.filter(({ documentName }) => !["Setting", "Combat", "ChatMessage"].includes(documentName));
  const posted = all.filter(({ documentName, action }) => documentName === "ChatMessage" && action === "create");
  const actors = writes.flatMap((write) => (write.actor && !isCondition(write) ? [write.actor] : []));
  return {
    writes: writes.length,
    writesEach: Math.max(0, ...actors.map((actor) => actors.filter((other) => other === actor).length)),
    cards: posted.flatMap(({ entries }) => entries).length,
    messages: log.length - all.length,
  };
}

/** One world in the sandbox, and the instruments on it. */
export class Stage {
  readonly #hands = new Map<User, JSHandle<Hands>>();

  constructor(
    readonly box: SandboxPage,
    readonly profiler: Profiler,
    readonly inputs: Inputs,
    readonly size: number,
  ) {}

  static async open(
    browser: SandboxBrowser,
    seed: number,
    users: User[],
    inputs: Inputs,
    size: number,
  ): Promise<Stage> {
    const box = await browser.open({ seed, users, empty: true });
    // Saving the world in the browser is the stand-in's work, and a large world would not fit.
    await box.page.evaluate(() => window.sandbox.saved.discard());
    const profiler = await Profiler.attach(await box.page.context().newCDPSession(box.page));
    const stage = new Stage(box, profiler, inputs, size);
    await stage.play("gm", (hands) => hands.populate());
    return stage;
  }

  /** Plays a step and waits for all that follows from it. Gives its milliseconds. */
  async play(user: User, step: Step, turn = 0): Promise<number> {
    const elapsed = await this.#time(user, step, turn);
    await this.settle();
    return elapsed;
  }

  async ask<T>(user: User, question: (hands: Hands) => T | Promise<T>): Promise<T> {
    return (await this.#handsOf(user)).evaluate(question);
  }

  async choose(user: User, drug: string | undefined): Promise<void> {
    await (await this.#handsOf(user)).evaluate((hands, chosen) => void Object.assign(hands, { chosen }), drug);
  }

  async measure(user: User, step: Step, turn = 0): Promise<Figures> {
    await this.#handsOf(user);
    return this.watch(() => this.#time(user, step, turn));
  }

  /** Profiles a step that also finds something out. */
  async measureFinding(user: User, step: (hands: Hands) => Promise<Figures["more"]>): Promise<Figures> {
    await this.#handsOf(user);
    let more: Figures["more"];
    const figures = await this.watch(async () => {
      const start = performance.now();
      more = await this.ask(user, step);
      return performance.now() - start;
    });
    return { ...figures, more };
  }

  /** Profiles work that gives its own elapsed time, and counts what it sends. */
  async watch(work: () => Promise<number>): Promise<Figures> {
    await this.box.clearLog();
    const { result, ...profiled } = await this.profiler.watch(async () => {
      const elapsed = await work();
      await this.settle();
      return elapsed;
    });
    return { elapsed: result, ...profiled, ...tally(await this.box.log()) };
  }

  /** Reloads one client, in the same world. Gives the milliseconds until it is ready. */
  async reload(user: User): Promise<number> {
    this.#hands.delete(user);
    return this.box.page.evaluate(async (user) => {
      const frame = document.querySelector(`iframe[name=${user}]`) as HTMLIFrameElement;
      const start = performance.now();
      frame.contentWindow?.location.reload();
      await window.sandbox.seated(frame);
      return performance.now() - start;
    }, user);
  }

  async settle(): Promise<void> {
    await this.box.settle();
    if (this.box.errors.length) throw new Error(this.box.takeErrors().join("\n"));
  }

  async #handsOf(user: User): Promise<JSHandle<Hands>> {
    const hands =
      this.#hands.get(user) ??
      (await this.box
        .frame(user)
        .evaluateHandle<Hands>(`new (${Hands.toString()})(${JSON.stringify(this.inputs)}, ${this.size})`));
    this.#hands.set(user, hands);
    return hands;
  }

  async #time(user: User, step: Step, turn: number): Promise<number> {
    const hands = await this.#handsOf(user);
    return hands.evaluate(
      (hands, [source, turn]) => Object.assign(hands, { turn }).time(new Function(`return ${source}`)()),
      [step.toString(), turn] as const,
    );
  }
}
