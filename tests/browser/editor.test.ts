import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import { allRulesets } from "../../src/engine/rules/ruleset";
import "../../src/rulesets";
import { axe, openSandbox, openSheet } from "../support/browser";
import { MARKUP, carried, openWindow, worldItems } from "./library-support";

declare const game: any;

function editorOf(frame: Frame) {
  const window = frame.locator(".comedown-editor");
  const field = (name: string) => window.locator(`[name="${name}"]`);
  return {
    window,
    field,
    card: window.locator(".comedown-drug-card"),
    error: (name: string) => window.locator(`[data-field="${name}"] .comedown-error`).textContent(),
    async save() {
      await window.locator("[type=submit]").click();
      await frame.page().evaluate(() => (globalThis as any).sandbox.settle());
    },
    close: () => window.getByRole("button", { name: "Close Window" }).click(),
  };
}

test("the GM makes a drug with no JSON, is told of each mistake, and it plays", async () => {
  const box = await openSandbox({ users: ["gm"] });
  await (await openWindow(box.gm, "Library")).click("New drug");
  const { window, field, card, error, save } = editorOf(box.gm);
  await field("name").fill(MARKUP);
  for (const { id, fields } of allRulesets()) {
    await field("ruleset").selectOption(id);
    await box.settle();
    expect(await window.locator(`[data-field^="${id}-"]`).count()).toBe(
      fields.filter(({ type }) => type !== "stages").length,
    );
    expect(await window.evaluate((form) => form.innerHTML)).not.toContain("COMEDOWN.editor");
    expect(await window.textContent()).not.toContain("COMEDOWN");
  }
  await field("ruleset").selectOption("severity");
  await box.settle();
  await field("severity-dc").fill("");
  await field("duration").fill("10");
  await field("benefit").fill("+2 AC\nsees through walls");
  await save();
  expect([await error("severity-dc"), await error("duration")]).toEqual([
    "This is required.",
    expect.stringContaining("has no unit"),
  ]);
  expect(await field("severity-dc").evaluate((input) => input.matches(":focus[aria-invalid=true]"))).toBe(true);
  expect((await worldItems(box.gm))[0].flags.comedown).toBeUndefined();
  expect(await card.locator("h2").textContent()).toBe(MARKUP);
  expect(await card.locator("li[data-how=automatic] span").allTextContents()).toEqual([
    expect.stringMatching(/^\+2 .*AC/),
  ]);
  expect(await card.locator("li[data-how=reminder] span").allTextContents()).toEqual(["sees through walls"]);
  for (const summary of await window.locator("summary").all()) await summary.click();
  await window.getByRole("button", { name: "Add an outcome" }).click();
  await field("outcome-0-name").fill("Calm");
  expect(await axe(box.gm, ".comedown-editor")).toEqual([]);

  await field("severity-dc").fill("14");
  await field("duration").fill("10 minutes");
  await field("drugId").fill("glass");
  await field("price").fill("12");
  await window.getByAltText("poppy").click();
  await save();
  expect(await window.getByRole("status").textContent()).toBe("Saved");
  expect(await worldItems(box.gm)).toMatchObject([
    {
      name: MARKUP,
      img: "modules/comedown/icons/poppy.svg",
      system: { price: { value: 12 } },
      flags: { comedown: { drug: { id: "glass", outcomes: [{ name: "Calm" }], rules: { dc: 14 } } } },
    },
  ]);
  expect(await box.gm.locator('img[src="x"]').count()).toBe(0);
  const played = await box.gm.evaluate(async () => {
    const { api } = game.modules.get("comedown");
    const actor = game.actors.getName("Orsolo");
    const before = actor.system.attributes.ac.value;
    await api.dose(actor, await api.give(actor, "glass"));
    return [actor.system.attributes.ac.value - before, api.status(actor).drugs.glass.remaining];
  });
  expect(played).toEqual([2, 600]);
});

test("a copy joins a family by name, and nothing is kept or lost without asking", async () => {
  const box = await openSandbox({ users: ["gm"], empty: true, theme: "light" });
  const library = await openWindow(box.gm, "Library");
  const { window, field, card, error, save, close } = editorOf(box.gm);
  const answer = (name: string) => box.gm.locator("dialog").getByRole("button", { name }).click();
  await library.window.getByRole("searchbox").fill("hyperleaf");
  await box.settle();

  await library.click("Copy and edit");
  await field("name").fill("Oops");
  await close();
  await answer("Keep editing");
  expect(await field("name").inputValue()).toBe("Oops");
  await close();
  await answer("Discard");
  await expect.poll(() => worldItems(box.gm)).toEqual([]);

  await library.click("Copy and edit");
  await field("name").fill("Hyperleaf Tea");
  await field("family").fill("HYPERLEAF");
  await expect.poll(() => card.textContent()).toContain("One addiction with: Hyperleaf.");
  expect(await axe(box.gm, ".comedown-editor")).toEqual([]);
  await close();
  await answer("Save");
  await window.waitFor({ state: "detached" });
  const tea = { id: "hyperleaf-tea", family: "tracks-hyperleaf-as-fifth", price: 95, ruleset: "fifth" };
  expect(await worldItems(box.gm)).toMatchObject([{ flags: { comedown: { drug: tea } } }]);

  await library.click("Copy and edit");
  await field("name").fill("hyperleaf tea");
  await save();
  expect(await error("drugId")).toContain("Hyperleaf Tea already has the id");
});

test.each([
  { system: "dnd5e", generation: 13, opens: "Toggle Controls" },
  { system: "dnd5e", generation: 14, opens: "Toggle Controls" },
  { system: "sfrpg", generation: 13, opens: undefined },
] as const)("a carried consumable becomes a drug in $system on Foundry $generation", async ({ opens, ...options }) => {
  const box = await openSandbox({ ...options, users: ["gm"] });
  await box.gm.evaluate(async () => {
    const system = { quantity: 4, description: { value: "<p>Juniper</p>" } };
    await game.actors.getName("Borin").createEmbeddedDocuments("Item", [{ name: "Gin", type: "consumable", system }]);
  });
  await (await openSheet(box.gm, "Borin")).getByRole("button", { name: "Edit Gin" }).click();
  const sheet = box.gm.locator(".sheet.item");
  if (opens) await sheet.getByRole("button", { name: opens }).click();
  await sheet.getByRole("button", { name: "Make it a drug" }).click();

  const { field, save } = editorOf(box.gm);
  await field("ruleset").selectOption("dependency");
  await field("dependency-potence").fill("1");
  await field("crash").fill("fatigued");
  await field("crashDuration").fill("1 hour");
  await save();
  expect(await carried(box.gm, "Borin", "Gin")).toMatchObject({
    system: { quantity: 4, description: { value: "<p>Juniper</p>" } },
    flags: { comedown: { drug: { id: "gin", crash: { conditions: ["fatigued"] }, rules: { potence: 1 } } } },
  });

  // An update merges, which would keep what was cleared.
  await field("crash").fill("");
  await field("ruleset").selectOption("severity");
  await field("severity-dc").fill("12");
  await save();
  const { drug } = (await carried(box.gm, "Borin", "Gin")).flags.comedown;
  expect([drug.crash, drug.rules.potence, drug.rules.dc]).toEqual([undefined, undefined, 12]);
});
