import type { World } from "../../server/types";
import type { Parameters } from "./parameters";

const DELAY_MS = 1000;

/** Keeps one world in `localStorage` for each system, version and generation, with and without the sample party. */
export class SavedWorld {
  readonly #prefix: string;
  #timer: number | undefined;
  #unsaved: World | null = null;
  #discarded = false;

  constructor(
    { system, generation, empty }: Parameters,
    readonly onProblem: (problem: string) => void,
  ) {
    this.#prefix = `sandbox/${system.id}/${system.version}/${generation}/${empty ? "empty" : "party"}/`;
    addEventListener("pagehide", () => this.#flush());
  }

  read(): World | undefined {
    return JSON.parse(localStorage.getItem(`${this.#prefix}world`) ?? "null") ?? undefined;
  }

  /** Each user has a browser of their own, and so their own client settings. */
  storageFor(user: string): Pick<Storage, "getItem" | "setItem"> {
    return {
      getItem: (key) => localStorage.getItem(`${this.#prefix}${user}/${key}`),
      setItem: (key, value) => localStorage.setItem(`${this.#prefix}${user}/${key}`, value),
    };
  }

  saveSoon(world: World): void {
    this.#unsaved = world;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#flush(), DELAY_MS);
  }

  discard(): void {
    this.#discarded = true;
    for (const key of Object.keys(localStorage)) if (key.startsWith(this.#prefix)) localStorage.removeItem(key);
  }

  #flush(): void {
    if (!this.#unsaved || this.#discarded) return;
    try {
      localStorage.setItem(`${this.#prefix}world`, JSON.stringify(this.#unsaved));
      this.#unsaved = null;
    } catch {
      this.onProblem("The browser has no room to keep this world, so a reload will lose the latest changes.");
    }
  }
}
