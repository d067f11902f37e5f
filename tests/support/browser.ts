import axeCore from "axe-core";
import type { Frame, Page } from "playwright-core";
import { afterAll, afterEach, beforeEach, expect, inject } from "vitest";
import { SandboxBrowser, type PageOptions, type SandboxPage } from "../../sandbox/driver";

export { dragAndDrop, openCompendium, openSheet, openTab, tokenOf, type SandboxPage } from "../../sandbox/driver";
export { panelOf, showTab, tabLink } from "../../sandbox/driver";

let launched: Promise<SandboxBrowser> | undefined;
let inTest = false;
/** The open pages, and whether each belongs to the running test or to the whole file. */
const opened = new Map<SandboxPage, boolean>();

beforeEach(() => {
  inTest = true;
});

afterEach(async () => {
  inTest = false;
  const errors = [];
  for (const [sandbox, endsWithTest] of opened) {
    errors.push(...sandbox.takeErrors());
    if (!endsWithTest) continue;
    opened.delete(sandbox);
    await sandbox.close();
  }
  expect(errors, "errors on the page").toEqual([]);
});

afterAll(async () => {
  await (await launched)?.close();
});

/**
 * Opens the sandbox on the built module, in a fresh world with the `mixed` party. It closes with the test, or with the file if opened in
 * `beforeAll`. Any error on the page fails the test, unless the test claims it with `takeErrors()`.
 */
export async function openSandbox(options: PageOptions = {}): Promise<SandboxPage> {
  launched ??= SandboxBrowser.launch(inject("moduleFolder"));
  const sandbox = await (await launched).open({ mixed: true, ...options });
  opened.set(sandbox, inTest);
  return sandbox;
}

/** What axe-core finds serious or critical under `selector`, a line for each element. */
export async function axe(frame: Frame | Page, selector = "body"): Promise<string[]> {
  if (!(await frame.evaluate(() => "axe" in window))) await frame.evaluate(axeCore.source);
  const violations: axeCore.Result[] = await frame.evaluate(
    async (root) => (await (window as any).axe.run(root, { iframes: false, resultTypes: ["violations"] })).violations,
    selector,
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}
