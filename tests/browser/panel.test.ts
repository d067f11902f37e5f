import { afterEach, beforeAll, expect, test } from "vitest";
import { type SandboxPage, axe, openSandbox, openSheet, panelOf, openTab } from "../support/browser";
import { addCharacter, call, closeWindows, openPanel, press, stepOf, textOf } from "./support";

declare const game: any, Hooks: any;

let box: SandboxPage;
beforeAll(async () => {
  box = await openSandbox({ system: "dnd5e", generation: 14, empty: true, viewport: { width: 2200, height: 1100 } });
  await box.fixDice(20, 18);
});
afterEach(() => closeWindows(box));

async function pass(seconds: number) {
  await box.gm.evaluate((seconds) => game.time.advance(seconds), seconds);
  await box.settle();
}

test("it draws all five rule sets for the GM and the player, accessibly", async () => {
  const drugs = ["tracks-hyperleaf", "severity-red-static", "habit-strong-drink", "craving-heroin"];
  await addCharacter(box, "Ada", ...drugs, "dependency-morphine");
  for (const drug of [...drugs, "dependency-morphine"]) await call(box.gm, "dose", "Ada", drug);
  await call(box.gm, "setStage", "Ada", "craving-heroin", 2);
  for (const frame of [box.gm, box.player]) {
    const panel = await openPanel(frame, "Ada");
    await panel.getByText("History").click();
    await box.settle();
    const group = (name: string) => panel.getByRole("group", { name, exact: true }).first();
    expect(await stepOf(group("Hyperleaf"), "Strength poison")).toBe("Weakened");
    expect(await stepOf(group("Heroin"), "Addiction")).toBe("Major addiction");
    expect(await stepOf(group("Red Static"), "Addiction")).toBe("Not addicted");
    const meter = (name: string) => panel.getByRole("meter", { name }).getAttribute("aria-valuetext");
    // Morphine's Potence is 3, and the threshold is half of CON 14.
    expect(await meter("Load against the overdose threshold")).toBe("3, limit 7");
    expect(await meter("Doses since a night's rest")).toBe("1, limit 3");
    // DC 16 + 3, at Fortitude +2, needs 17 or more.
    expect(await textOf(group("Morphine").locator(".panel-next"))).toMatch(/^20% Dependency DC 19/);
    expect(await textOf(panel.locator(".panel-history"))).toContain("Takes a dose of Morphine.");
    expect(await panel.getByRole("button", { name: /^Cure/ }).count()).toBe(frame === box.gm ? 5 : 0);
    expect(await axe(frame, ".comedown-panel-window")).toEqual([]);
  }
  for (const drug of [...drugs, "dependency-morphine"]) await call(box.gm, "cure", "Ada", drug);
});

test("a cure that has done its work leaves no box", async () => {
  await addCharacter(box, "Cured", "plain-clearwater", "habit-strong-drink");
  for (const drug of ["plain-clearwater", "habit-strong-drink"]) await call(box.gm, "dose", "Cured", drug);
  const panel = await openPanel(box.gm, "Cured");
  const boxes = (name: string) => panel.getByRole("group", { name, exact: true }).count();
  expect([await boxes("Strong Drink"), await boxes("Clearwater")]).toEqual([1, 0]);
});

test("a dose that is still coming on shows beside the one that is working", async () => {
  await addCharacter(box, "Twice", "habit-strong-drink");
  await call(box.gm, "dose", "Twice", "habit-strong-drink");
  await pass(600);
  await call(box.gm, "dose", "Twice", "habit-strong-drink");
  await pass(240);
  const panel = await openPanel(box.player, "Twice");
  expect(await textOf(panel)).toContain("Working 56 min left Another dose starts to work in 6 min.");
  await call(box.gm, "cure", "Twice", "habit-strong-drink");
});

test("it follows the clock with no write, keeps the focus and folds, and leaves no hook behind", async () => {
  await addCharacter(box, "Bo", "tracks-hyperleaf");
  const hooks = () => box.player.evaluate(() => Object.values<any[]>(Hooks.events).flat().length);
  await call(box.player, "dose", "Bo", "tracks-hyperleaf");
  await box.settle();
  const idle = await hooks();
  const panel = await panelOf(await openSheet(box.player, "Bo"));
  await panel.getByText("Strength poison", { exact: true }).click();
  await panel.getByRole("button", { name: "Take Hyperleaf" }).focus();
  const focused = () => box.player.evaluate(() => document.activeElement?.ariaLabel);
  await box.clearLog();
  await pass(900);
  expect(await textOf(panel.locator(".panel-phase"))).toBe("Working 45 min left");
  expect(await box.writes()).toHaveLength(1);
  expect(await focused()).toBe("Take Hyperleaf");

  await box.page.keyboard.press("Enter");
  await box.settle();
  expect(await textOf(panel.locator(".panel-stock"))).toContain("×3");
  expect(await focused()).toBe("Take Hyperleaf");
  expect(await textOf(panel.locator("[aria-current=step]:visible"))).toMatch(/^Impaired A further −2/);

  await box.player.getByRole("button", { name: "Toggle Controls" }).click();
  await press(box, box.player, "Drugs");
  expect(await box.player.locator(".comedown-panel").count()).toBe(2);
  await closeWindows(box);
  expect(await hooks()).toBe(idle);
});

test("the GM skips an onset, ends a drug, cures, undoes, pauses and orders bed rest", async () => {
  await addCharacter(box, "Cy", "tracks-nightshift");
  const panel = await openPanel(box.gm, "Cy");
  const phase = () => textOf(panel.locator(".panel-phase"));
  await press(box, panel, "Take Nightshift");
  expect(await phase()).toBe("Coming on 20 min left");
  await press(box, panel, "Skip the onset of Nightshift");
  expect(await phase()).toBe("Working 6 hr left");
  await press(box, panel, "End Nightshift now");
  expect(await phase()).toBe("");
  await press(box, panel, "Cure Nightshift completely");
  expect(await textOf(panel)).toContain("Clean:");
  await panel.getByText("GM tools").click();
  await press(box, panel, "Undo");
  expect(await stepOf(panel, "Dexterity poison")).toBe("Sluggish");
  await press(box, panel, "Pause");
  expect(await textOf(panel)).toContain("Paused: no time passes");
  await press(box, panel, "Resume");
  await press(box, panel, "Day of bed rest");
  expect((await call(box.gm, "status", "Cy")).drugs["tracks-nightshift"]?.poison ?? 0).toBe(0);
  for (const [index, name] of ["Set a stage", "Routine", "Character settings", "Odds"].entries()) {
    await panel.getByRole("button", { name, exact: true }).press("Enter");
    await box.settle();
    expect(await box.gm.locator(".application.comedown").count()).toBe(index + 1);
  }
});

test("a character's actions are there before any dose, and ask for their fields", async () => {
  await addCharacter(box, "Di", "severity-nebula-mist");
  const own = await openPanel(box.player, "Di");
  const panel = await openPanel(box.gm, "Di");
  await panel.getByText("GM tools").click();
  // With no cloud on the scene, only the GM's tools offer it, until it is on.
  expect(await textOf(own)).not.toMatch(/breath/i);
  await press(box, panel, "Hold breath");
  expect(await own.getByRole("button", { name: "Hold breath", exact: true }).getAttribute("aria-pressed")).toBe("true");
  expect(await textOf(own)).not.toMatch(/Does not breathe|Outlook/);

  await panel.getByRole("button", { name: "Outlook on drugs" }).click();
  const dialog = box.gm.locator(".comedown-dialog");
  await dialog.getByRole("spinbutton").fill("11");
  expect(await axe(box.gm, ".comedown-dialog")).toEqual([]);
  await dialog.getByRole("button", { name: "Confirm" }).click();
  await dialog.getByRole("spinbutton").fill("-2");
  await press(box, dialog, "Confirm");
  expect(await textOf(panel)).toContain("outlook: −2.");
});

test("a waiting roll is typed in, and a tick does not wipe it", async () => {
  await addCharacter(box, "Ed", "tracks-hyperleaf");
  await call(box.gm, "configure", "Ed", { whoRolls: "typed" });
  const panel = await openPanel(box.player, "Ed");
  await press(box, panel, "Take Hyperleaf");
  await panel.getByLabel("The d20 shows").fill("2");
  await call(box.gm, "give", "Ed", "craving-heroin");
  await pass(6);
  await panel.getByLabel("The d20 shows").press("Enter");
  await box.settle();
  expect(await stepOf(panel, "Physical addiction")).toBe("Latent");
});

test("a damaged record shows its reason", async () => {
  await addCharacter(box, "Fay");
  const panel = await openPanel(box.player, "Fay");
  await box.gm.evaluate(() => game.actors.getName("Fay").update({ "flags.comedown.record": "{" }));
  await box.settle();
  expect(await textOf(panel.getByRole("alert"))).toContain("record is damaged");
  await box.gm.evaluate(() => game.actors.getName("Fay").delete());
  await box.settle();
  expect(await panel.count()).toBe(0);
  await box.reload();
  await box.fixDice(20, 18);
});

test("the world sets the layout, and a character overrides it", async () => {
  await addCharacter(box, "Gil", "tracks-hyperleaf");
  await call(box.gm, "dose", "Gil", "tracks-hyperleaf");
  const panel = await panelOf(await openSheet(box.player, "Gil"));
  const sections = () => panel.locator("[data-section]").evaluateAll((all) => all.map((one) => one.dataset.section));
  expect(await sections()).toEqual(["stock", "drugs", "effects", "history"]);

  await press(box, await openTab(box.gm, "Settings"), "Game Settings");
  await box.gm.locator("#settings-config").getByRole("button", { name: /panel/i }).click();
  const form = box.gm.locator(".comedown-panel-config");
  await form.getByRole("checkbox", { name: /^History/ }).uncheck();
  await form.getByLabel("Size").selectOption("Compact");
  await press(box, form, "Move Stock down");
  await box.page.keyboard.press("Enter");
  await box.settle();
  expect(await axe(box.gm, ".comedown-panel-config")).toEqual([]);
  await press(box, form, "Save");
  expect(await sections()).toEqual(["drugs", "effects", "stock"]);
  expect(await textOf(panel)).toContain("1 hr left");
  expect(await textOf(panel)).not.toContain("−2 to Strength");

  const gmPanel = await openPanel(box.gm, "Gil");
  await press(box, gmPanel, "Configure this panel");
  await form.getByLabel("The same as the world's").uncheck();
  await box.settle();
  await form.getByRole("checkbox", { name: /^Effects/ }).uncheck();
  await form.getByLabel("What players see").selectOption("Stage names only");
  await press(box, form, "Save");
  expect(await sections()).toEqual(["drugs", "stock"]);
  const drugs = panel.locator("[data-section=drugs]");
  expect(await stepOf(drugs, "Strength poison")).toBe("Weakened");
  expect(await drugs.innerHTML()).not.toMatch(/DC|−2|%|left/);
  expect(await textOf(gmPanel)).toContain("1 hr left");

  await call(box.gm, "configure", "Gil", { detail: "nothing" });
  await box.settle();
  expect(await sections()).toEqual(["stock"]);
  await call(box.gm, "configure", "Gil", { panel: { place: "window" } });
  await box.settle();
  expect(await textOf(panel)).toBe("");
  expect(await call(box.gm, "configure", "Gil", { panel: { sections: ["tracks"] } })).toBe("bad-input");
});
