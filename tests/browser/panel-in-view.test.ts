// The panel passes over what is out of view. Whatever a person can see must still be current.
import type { Locator } from "playwright-core";
import { afterEach, beforeAll, expect, test } from "vitest";
import { painted } from "../../sandbox/driver";
import { type SandboxPage, openSandbox, openSheet, panelOf, tabLink } from "../support/browser";
import { addCharacter, call, closeWindows, openPanel, textOf } from "./support";

const ADDICTIONS = ["hyperleaf", "dreamshiver", "megaopiate", "nightshift", "slipstream"].map((id) => `tracks-${id}`);
const LAST = "dependency-morphine";

let box: SandboxPage;
beforeAll(async () => {
  box = await openSandbox({ system: "dnd5e", empty: true, viewport: { width: 2200, height: 900 } });
  await box.fixDice(20, 18);
  await addCharacter(box, "Ada", ...ADDICTIONS, LAST);
  for (const drug of [...ADDICTIONS, LAST]) await call(box.gm, "setStage", "Ada", drug, 1);
});
afterEach(() => closeWindows(box));

const morphine = (panel: Locator) => panel.locator('.panel-box[aria-label="Morphine"]');

/** The whole panel's text, as a new one draws it. */
async function drawnAfresh() {
  await closeWindows(box);
  return textOf(await openPanel(box.player, "Ada"));
}

async function doseUnseen(panel: Locator) {
  await painted(panel);
  const before = await morphine(panel).textContent();
  await call(box.gm, "dose", "Ada", LAST);
  await box.settle();
  expect(await morphine(panel).textContent()).toBe(before);
}

test("a box that is scrolled out is passed over, and all is current once it is scrolled to", async () => {
  const panel = await openPanel(box.player, "Ada");
  await doseUnseen(panel);
  await morphine(panel).scrollIntoViewIfNeeded();
  await painted(panel);
  expect(await textOf(morphine(panel))).toContain("Working");
  expect(await textOf(panel)).toBe(await drawnAfresh());
});

test("a chance in view counts a drug that is out of view", async () => {
  const penalty = { modifiers: [{ stat: "saves", value: -3 }] };
  const slow = { id: "slow", name: "Slow", ruleset: "plain", duration: "3 days", drawback: penalty };
  await call(box.gm, "give", "Ada", slow);
  const panel = await openPanel(box.player, "Ada");
  await painted(panel);
  const chance = async () => parseInt(await textOf(panel.locator(".panel-chance").first()));
  const before = await chance();
  await call(box.gm, "dose", "Ada", "slow");
  await box.settle();
  expect(await chance()).toBe(before - 15);
});

test("less detail reaches what is out of view at once", async () => {
  const panel = await openPanel(box.player, "Ada");
  await painted(panel);
  await call(box.gm, "configure", "Ada", { detail: "stages" });
  await box.settle();
  expect(await panel.locator(".panel-chance, .panel-meter").count()).toBe(0);
  await call(box.gm, "configure", "Ada", { detail: null });
});

test("a closed tab is passed over, is current as it opens, and goes when there is nothing left to show", async () => {
  const sheet = await openSheet(box.player, "Ada");
  await doseUnseen(sheet.locator(".comedown-panel"));
  await call(box.gm, "pause", "Ada");
  await box.settle();
  expect(await textOf(await panelOf(sheet))).toMatch(/Paused.*Morphine ×3/);

  await closeWindows(box);
  await addCharacter(box, "Bo");
  await call(box.gm, "setStage", "Bo", LAST, 1);
  const other = await openSheet(box.player, "Bo");
  await painted(other);
  expect(await tabLink(other, "Drugs").count()).toBe(1);
  await call(box.gm, "undo", "Bo");
  await box.settle();
  expect(await tabLink(other, "Drugs").count()).toBe(0);
});

test("a step is drawn once over a slow network", async () => {
  await addCharacter(box, "Cy", LAST);
  const panel = await openPanel(box.player, "Cy");
  const changes = await panel.evaluateHandle((element) => {
    const seen = { count: 0 };
    new MutationObserver(() => seen.count++).observe(element, { subtree: true, childList: true, characterData: true });
    return seen;
  });
  await box.settle();
  await box.setLatency(120);
  await call(box.gm, "dose", "Cy", LAST);
  await box.settle();
  await box.setLatency(0);
  expect([await textOf(panel), await changes.jsonValue()]).toEqual([expect.stringContaining("×4"), { count: 1 }]);
});
