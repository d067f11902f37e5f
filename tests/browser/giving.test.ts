import { afterEach, beforeAll, expect, test } from "vitest";
import { type SandboxPage, axe, openSandbox, tokenOf } from "../support/browser";
import { openWindow, worldItems } from "./library-support";
import { addCharacter, call, closeWindows, openPanel, press, textOf } from "./support";

declare const game: any;

const SNUFF = {
  ...{ id: "snuff", name: "Black Coffee", ruleset: "severity", duration: "1 hour" },
  ...{ onsetEffect: { damage: "500" }, rules: { dc: 12, route: "powder" } },
};

let box: SandboxPage;
beforeAll(async () => {
  box = await openSandbox({ system: "sfrpg", users: ["gm", "player"], viewport: { width: 2400, height: 1000 } });
  await box.fixDice(20, 2);
  await addCharacter(box, "Ada");
});
afterEach(() => closeWindows(box));

const quantities = () =>
  box.gm.evaluate(() =>
    game.actors
      .getName("Ada")
      .items.filter((item: any) => item.flags.comedown?.drug)
      .map((item: any) => item.system.quantity),
  );

test("the GM doses from the library with no stock, and a double click there acts once", async () => {
  const { gm } = box;
  const { window, click } = await openWindow(gm, "Library");
  await window.getByLabel("Give to").selectOption({ label: "Ada" });
  await click("Dose…");
  const dialog = gm.locator(".comedown-dose");
  await dialog.getByRole("radio", { name: /^Secret/ }).check();
  expect(await textOf(dialog)).toContain("Nobody's stock is used");
  await press(box, dialog, "Dose");
  expect((await call(gm, "history", "Ada")).filter(({ type }: any) => type === "dose")).toHaveLength(1);
  expect(await quantities()).toEqual([]);

  await window.getByRole("button", { name: "Give", exact: true }).dblclick();
  await box.settle();
  expect(await quantities()).toEqual([1]);
  const items = (await worldItems(gm)).length;
  await window.getByRole("button", { name: "New drug", exact: true }).dblclick();
  await box.settle();
  expect(await worldItems(gm)).toHaveLength(items + 1);
});

test("the question shows what a homemade drug does, and the giver hears that it was wasted", async () => {
  const { gm, player } = box;
  await call(gm, "give", "Ada", SNUFF, 1);
  await tokenOf(player, "Orsolo").click({ button: "right" });
  const panel = await openPanel(player, "Ada");
  await panel.getByRole("button", { name: "More ways to use Black Coffee" }).click();
  const dialog = player.locator(".comedown-dose");
  await dialog.getByLabel("Who takes it").selectOption({ label: "Orsolo" });
  await dialog.getByRole("button", { name: "Dose", exact: true }).click();
  const question = gm.locator(".comedown-consent");
  await question.waitFor();
  expect(await textOf(question)).toMatch(
    /Ada offers Orsolo Black Coffee.*neither the catalogue.*take Orsolo to 0 HP.*500/,
  );
  expect(await axe(gm, ".comedown-consent")).toEqual([]);
  await press(box, question, "Yes");
  await player.getByText("Orsolo did not get a full dose of Black Coffee.").waitFor();
});

test("the dashboard names whoever missed the party's rest", async () => {
  const { gm } = box;
  for (const name of ["Ada", "Tamsin"]) await call(gm, "setStage", name, "tracks-hyperleaf", 1);
  await call(gm, "pause", "Ada");
  await gm.evaluate(() => game.modules.get("comedown").api.openDashboard());
  const dashboard = gm.locator(".comedown-dashboard");
  await dashboard.locator("[data-action=rest][data-kind=short]").click();
  await box.settle();
  expect(await textOf(dashboard.locator("[role=status]"))).toContain("except Ada (paused).");
});
