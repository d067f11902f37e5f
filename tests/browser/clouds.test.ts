import { expect, test } from "vitest";
import { axe, openSandbox, openSheet, panelOf, tokenOf } from "../support/browser";

declare const game: any;

const WINDOW = "#comedown-release";
const NAME = '<img src="x" onerror="throw 1">';

test.each([
  ["player", "dark"],
  ["gm", "light"],
] as const)("the %s releases a cloud, and whoever is dragged into it is dosed", async (user, theme) => {
  const box = await openSandbox({ theme });
  const frame = box.frame(user);
  await box.gm.evaluate(async (name) => {
    const drug = { id: "gas", name, ruleset: "severity", duration: "1 hour", rules: { dc: 12, route: "vapor" } };
    await game.modules.get("comedown").api.give(game.actors.getName("Tamsin"), drug, 2);
  }, NAME);
  await box.settle();
  const sheet = await openSheet(frame, "Tamsin");
  // Her Hyperleaf has no such button.
  await (await panelOf(sheet)).getByRole("button", { name: "Release a cloud of" }).click();
  const window = frame.locator(WINDOW);
  await window.getByRole("button", { name: "1 down, 2 right, Borin" }).waitFor();
  expect(await axe(frame, WINDOW)).toEqual([]);

  // Tamsin is at column 1, row 3, so this is two spaces below Borin.
  if (user === "player") {
    await window.getByRole("button", { name: "3 down, 2 right", exact: true }).click();
    expect(await box.gm.locator("dialog").textContent()).toContain(NAME);
    await box.gm.getByRole("button", { name: "Yes" }).click();
  } else {
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter"])
      await box.page.keyboard.press(key);
  }
  await window.waitFor({ state: "detached" });
  await box.settle();
  const cloud = box.player.locator(".drawing");
  expect(await cloud.textContent()).toBe(NAME);
  const state = () =>
    box.player.evaluate(() => [
      game.actors.getName("Tamsin").items.find((item) => item.flags.comedown?.drug.id === "gas").system.quantity,
      game.modules.get("comedown").api.status(game.actors.getName("Borin")).drugs.gas?.phase,
    ]);
  expect(await state()).toEqual([1, undefined]);

  await frame.evaluate(() =>
    game.actors
      .getName("Tamsin")
      .sheet.close()
      .then(() => {}),
  );
  await box.settle();
  // Borin carries no such drug, and has not met the cloud.
  const borin = await panelOf(await openSheet(box.player, "Borin"));
  await borin.getByRole("button", { name: "Hold breath", exact: true }).waitFor();
  await box.player.evaluate(() =>
    game.actors
      .getName("Borin")
      .sheet.close()
      .then(() => {}),
  );
  await tokenOf(box.player, "Borin").dragTo(cloud, { force: true, steps: 4 });
  await box.settle();
  await box.player.getByRole("button", { name: "Stay" }).last().click();
  await box.settle();
  expect(await state()).toEqual([1, "active"]);
  await box.gm.evaluate(() => game.time.advance(60));
  await box.settle();
  expect(await cloud.count()).toBe(0);
});
