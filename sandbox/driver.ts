import { chromium, type Browser, type Frame, type Locator, type Page, type Request } from "playwright-core";
import { findChromium } from "../scripts/chromium";
import type {} from "./page/host/table";
import type { Layout } from "./page/sheets/layouts";
import { serveSandbox, type SandboxServer } from "./serve";
import type { Generation, LogEntry, WriteEntry } from "./server/types";

export interface PageOptions {
  system?: string;
  /** The major version of the game system; its oldest by default. */
  version?: number;
  generation?: Generation;
  sheet?: Layout;
  users?: string[];
  /** Leaves out the sample party. */
  empty?: boolean;
  /** Gives the party drugs of several rule sets, whatever the game system. */
  mixed?: boolean;
  theme?: "dark" | "light";
  /** A language code, such as "de". */
  lang?: string;
  viewport?: { width: number; height: number };
  /** Seeds the dice; 1 by default. */
  seed?: number;
}

const START_LIMIT_MS = 90_000;

/** One visit to the sandbox, with a world of its own. */
export class SandboxPage {
  /** Uncaught errors, errors logged to the console (the stand-in's among them) and failed requests. */
  readonly errors: string[] = [];
  readonly #requests = new Set<Request>();

  constructor(readonly page: Page) {
    page.on("pageerror", (error) => this.errors.push(error.stack || error.message));
    page.on("console", (message) => {
      if (message.type() === "error") this.errors.push(`${message.text()} (${message.location().url})`);
    });
    page.on("request", (request) => request.resourceType() === "script" && this.#requests.add(request));
    page.on("requestfinished", (request) => this.#requests.delete(request));
    page.on("requestfailed", (request) => this.#requests.delete(request));
  }

  /** Each user's frame, by name. */
  get frames(): Record<string, Frame> {
    return Object.fromEntries(
      this.page
        .mainFrame()
        .childFrames()
        .map((frame) => [frame.name(), frame]),
    );
  }

  get gm(): Frame {
    return this.frame("gm");
  }

  get player(): Frame {
    return this.frame("player");
  }

  frame(user: string): Frame {
    const frame = this.frames[user];
    if (!frame) throw new Error(`No user "${user}" is connected.`);
    return frame;
  }

  /** Waits until the page has started, as after a reload, and throws its reason if it could not. */
  async ready(): Promise<void> {
    const body = await this.page.waitForSelector("body[data-state]", { timeout: START_LIMIT_MS });
    if ((await body.getAttribute("data-state")) === "failed") {
      throw new Error([await this.page.innerText("#problem"), ...this.errors].join("\n"));
    }
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  /** Waits until every write has arrived, every script has loaded and every window is drawn. */
  async settle(): Promise<void> {
    for (let loading = true; loading;) {
      loading = this.#requests.size > 0;
      await this.page.evaluate(() => window.sandbox.settle());
      loading ||= this.#requests.size > 0;
    }
  }

  /** Makes the next dice show these faces, whoever rolls them: `forceDice(20, 1, 15)`. */
  forceDice(sides: number, ...faces: number[]): Promise<void> {
    return this.page.evaluate(({ sides, faces }) => window.sandbox.dice.force(sides, ...faces), { sides, faces });
  }

  /** Makes every die that is not forced land as high as this one, until called with no arguments. */
  fixDice(...die: [sides: number, face: number] | []): Promise<void> {
    return this.page.evaluate(
      (die) => (die.length ? window.sandbox.dice.fix(...die) : window.sandbox.dice.reset()),
      die,
    );
  }

  /** Makes each round trip to the server take this long. Call it while nothing is under way. */
  setLatency(milliseconds: number): Promise<void> {
    return this.page.evaluate((latency) => void Object.assign(window.sandbox.server, { latency }), milliseconds);
  }

  /** Every write and socket message since the page opened or `clearLog` was called. */
  log(): Promise<LogEntry[]> {
    return this.page.evaluate(() => window.sandbox.server.log);
  }

  async writes(): Promise<WriteEntry[]> {
    return (await this.log()).filter((entry) => entry.kind === "write");
  }

  clearLog(): Promise<void> {
    return this.page.evaluate(() => void window.sandbox.server.log.splice(0));
  }

  /** Hands over the errors so far, which then no longer count against a test. */
  takeErrors(): string[] {
    return this.errors.splice(0);
  }

  close(): Promise<void> {
    return this.page.context().close();
  }
}

/** Chromium, and the sandbox served with a built module. For tests, benchmarks and screenshots alike. */
export class SandboxBrowser {
  constructor(
    readonly server: SandboxServer,
    readonly browser: Browser,
  ) {}

  static async launch(moduleFolder: string, args: string[] = []): Promise<SandboxBrowser> {
    const executablePath = findChromium();
    const server = await serveSandbox(moduleFolder);
    try {
      return new SandboxBrowser(server, await chromium.launch({ executablePath, args }));
    } catch (error) {
      await server.close();
      throw error;
    }
  }

  async open({ viewport = { width: 1440, height: 900 }, ...options }: PageOptions = {}): Promise<SandboxPage> {
    const given = Object.entries({ seed: 1, ...options }).filter(([, value]) => value !== undefined && value !== false);
    const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
    const context = await this.browser.newContext({ viewport, permissions: ["clipboard-read", "clipboard-write"] });
    // tsx wraps named functions in __name(), those sent to the page included.
    await context.addInitScript("globalThis.__name = (value) => value");
    const sandbox = new SandboxPage(await context.newPage());
    await sandbox.page.goto(`${this.server.url}?${search}`, { timeout: START_LIMIT_MS });
    await sandbox.ready();
    return sandbox;
  }

  async close(): Promise<void> {
    await this.browser.close();
    await this.server.close();
  }
}

const settleFrame = (frame: Frame): Promise<void> => frame.page().evaluate(() => window.sandbox.settle());

/** Shows one of the sidebar's tabs, such as "Combat" or "Compendia". */
export async function openTab(frame: Frame, name: string): Promise<Locator> {
  await frame.locator("#sidebar-tabs").getByRole("tab", { name }).click();
  return frame.locator("#sidebar-panel");
}

/** Opens a world actor's sheet from the Actors tab, and returns its window. */
export async function openSheet(frame: Frame, name: string): Promise<Locator> {
  await (await openTab(frame, "Actors")).getByRole("button", { name, exact: true }).click();
  await openTab(frame, "Chat");
  await settleFrame(frame);
  return frame.locator(".sheet.actor").filter({ has: frame.locator(".window-title").getByText(name, { exact: true }) });
}

/** The link to one of a sheet's tabs, which shows either its name or an icon. */
export const tabLink = (sheet: Locator, name: string): Locator =>
  sheet.locator(`:is(nav, [role=tablist]) > a:is([aria-label="${name}"], :text-is("${name}"))`);

/** Waits until the browser has told the page what has come into view, which it does after painting a frame. */
export const painted = (inside: Locator): Promise<unknown> =>
  inside.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** Opens one of a sheet's tabs: "Inventory", "Notes" or "Drugs". */
export async function showTab(sheet: Locator, name: string): Promise<void> {
  await tabLink(sheet, name).click();
  await painted(sheet);
}

/** Opens a sheet's Drugs tab, and returns the panel in it. The tab is there only while it has something to show. */
export async function panelOf(sheet: Locator): Promise<Locator> {
  await showTab(sheet, "Drugs");
  return sheet.locator(".comedown-panel");
}

/** Opens the first pack of a document type, and returns its window. */
export async function openCompendium(frame: Frame, type = "Item", from = "comedown"): Promise<Locator> {
  const panel = await openTab(frame, "Compendia");
  await panel.locator(`[data-type="${type}"][data-pack^="${from}."] button`).first().click();
  await settleFrame(frame);
  return frame.locator(".compendium-directory").last();
}

export const tokenOf = (frame: Frame, name: string): Locator =>
  frame.locator("#map").getByRole("button", { name, exact: true }).first();

/** Drags with the mouse, as a person does. Both ends must be uncovered. */
export async function dragAndDrop(from: Locator, to: Locator): Promise<void> {
  await from.dragTo(to, { steps: 4 });
  await from.page().evaluate(() => window.sandbox.settle());
}
