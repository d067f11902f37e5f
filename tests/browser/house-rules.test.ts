import { readFileSync } from "node:fs";
import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import { type SandboxPage, axe, openSandbox } from "../support/browser";
import { MARKUP, call as callApi } from "./library-support";
import { addCharacter, call, closeWindows, lastCard, openPanel, press, stepOf, textOf } from "./support";

declare const game: any;

async function openBuilder(box: SandboxPage) {
  await callApi(box.gm, "openHouseRules");
  const window = box.gm.locator(".comedown-builder");
  const field = (name: string) => window.locator(`[name="${name}"]`);
  return {
    window,
    field,
    click: (name: string) => press(box, window, name),
    status: () => textOf(window.getByRole("status")),
    async choose(name: string, label: string) {
      await field(name).selectOption({ label });
      await box.settle();
    },
  };
}

const storedRules = (frame: Frame): Promise<any[]> =>
  frame.evaluate(() => JSON.parse(game.settings.get("comedown", "houseRules") || "[]"));

test("a GM builds a house rule by mouse, and the table plays it from first dose to cure", async () => {
  const box = await openSandbox({ system: "dnd5e", users: ["gm", "player"] });
  const { gm, player } = box.frames;
  expect(await callApi(player, "openHouseRules")).toBe("gm-only");
  const { window, field, click, choose, status } = await openBuilder(box);
  await window.getByRole("button", { name: /^Simple addiction/ }).click();
  await field("title").fill("Grit");
  expect(await textOf(window.locator(".builder-track"))).toContain("Addicted In withdrawal: −2 to ability");
  await field("stages.1.name").fill(MARKUP);
  await click("Add a stage");
  await field("stages.2.name").fill("Lost");
  await field("stages.2.withdrawal").fill("-2 AC");
  await expect.poll(() => textOf(window.locator(".builder-track"))).toMatch(/<img.*Lost In withdrawal: −2 to AC/);
  expect(await axe(gm, ".comedown-builder")).toEqual([]);

  await click("Checks");
  await choose("checks.0.roll", "A dice formula");
  await field("checks.0.formula").fill("1d1 +");
  await click("Stages");
  await click("Save");
  expect([await status(), await storedRules(gm)]).toEqual(["Things to mend before saving: 1.", []]);
  expect(await field("checks.0.formula").evaluate((input) => input.matches(":focus[aria-invalid=true]"))).toBe(true);
  await field("checks.0.formula").fill("1d1 + 1");
  await click("Make the DC move");
  await expect.poll(() => textOf(window.locator(".odds-figures .odds-addicted"))).toContain("100.0%");
  expect(await axe(gm, ".comedown-builder")).toEqual([]);
  await window.locator("summary", { hasText: "Recovery" }).click();
  await choose("checks.1.roll", "Pass and Fail buttons");
  await click("Save");
  expect(await status()).toBe("Saved");

  await click("Make default");
  expect(await textOf(gm.locator("#chat select option:checked"))).toBe("Grit");

  await click("Make a drug");
  const editor = gm.locator(".comedown-editor:not(.comedown-builder)");
  await editor.locator("[name=name]").fill("Dust");
  expect(await editor.locator("[name=house-grit-dc]").inputValue()).toBe(await field("dc").inputValue());
  await editor.locator("[name=house-grit-dc]").fill("9");
  await editor.locator("[name=duration]").fill("1 hour");
  await press(box, editor, "Save");
  await closeWindows(box);

  await addCharacter(box, "Wren", "dust");
  const panel = await openPanel(player, "Wren");
  for (const [stage, target] of [
    [MARKUP, "at least 10"],
    ["Lost", "at least 11"],
  ]) {
    await panel.locator("[data-command=dose]").first().click();
    await box.settle();
    expect(await stepOf(panel, "Stage")).toBe(stage);
    expect(await textOf(lastCard(player))).toContain(`1d1 + 1 ${target}`);
  }

  const endDay = async () => (await callApi(gm, "endDay"), box.settle());
  await endDay();
  expect(await textOf(panel)).toContain("−2 to AC");
  for (const [button, stage] of [
    ["Fail", 2],
    ["Pass", 1],
    ["Pass", undefined],
  ] as const) {
    await endDay();
    await press(box, panel, button);
    expect((await call(player, "status", "Wren")).drugs.dust?.stage).toBe(stage);
  }
  expect(await textOf(lastCard(player))).toContain("Clean");
}, 90_000);

test("an edit asks where people go, and a rule deleted in use comes back from its file", async () => {
  const box = await openSandbox({ users: ["gm"] });
  const { gm, page } = box;
  const { window, click, status } = await openBuilder(box);
  const stage = async () => (await call(gm, "status", "Wren")).drugs.ale?.stage;
  await window.getByRole("button", { name: /^Tavern drinking/ }).click();
  await click("Save");
  await addCharacter(box, "Wren", { name: "Ale", ruleset: "house-tavern-drinking", rules: { dc: 10 } });
  await call(gm, "setStage", "Wren", "ale", 2);

  await press(box, window.getByRole("group", { name: "Stage 2" }), "Remove this stage");
  await window.getByRole("button", { name: "Save" }).click();
  await gm.getByLabel("Tipsy: Wren").selectOption({ label: "Reeling" });
  await press(box, gm, "Move them and save");
  expect([await stage(), await status()]).toEqual([3, "Saved"]);

  await window.getByRole("button", { name: "Delete" }).click();
  const dialog = gm.locator("dialog", { hasText: "Characters under it: Wren." });
  expect(await textOf(dialog)).toContain("Its drugs: Ale.");
  const [download] = await Promise.all([page.waitForEvent("download"), press(box, dialog, "Delete")]);
  expect([await stage(), await storedRules(gm)]).toEqual([undefined, []]);

  const upload = (text: string) =>
    window
      .locator("[type=file]")
      .setInputFiles({ name: "rule.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  const saved = readFileSync(await download.path(), "utf8");
  await upload(saved.replace('"dose"', '"sip"'));
  await expect.poll(() => textOf(window.getByRole("alert"))).toContain("checks.0.when: “sip” is not one of");
  await upload(saved);
  await expect.poll(status).toBe("Imported. Save to add it to this world.");
  await click("Save");
  expect(await stage()).toBe(3);
}, 60_000);
