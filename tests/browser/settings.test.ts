import { expect, test } from "vitest";
import { openTab } from "../../sandbox/driver";
import { openSandbox } from "../support/browser";
import { TIME_WORDS } from "../support/time-words";

declare const game: any, standIn: any;

test("settings are grouped by rule set, and a time is shown and typed in the GM's language", async () => {
  const box = await openSandbox({ users: ["gm"], empty: true, lang: "de" });
  await box.gm.evaluate((COMEDOWN) => (standIn.client.options.language.translations = { COMEDOWN }), TIME_WORDS.de);
  await (await openTab(box.gm, "Settings")).getByRole("button", { name: "Game Settings" }).click();
  await box.settle();
  const form = box.gm.locator("#settings-config");
  const firsts = await form
    .locator(".comedown-settings-heading + .form-group [name]")
    .evaluateAll((inputs) => inputs.map((input) => input.getAttribute("name")));
  const expected = ["severity-degree", "habit-enabled", "craving-penaltyCap", "dependency-systemShock"];
  expect(firsts).toEqual(expected.map((key) => `comedown.${key}`));

  const breath = form.getByLabel("Breath can be held for");
  expect(await breath.inputValue()).toBe("2 Minuten");
  await breath.fill("1W4 Runden");
  await form.getByRole("button", { name: "Save Changes" }).click();
  await box.settle();
  expect(await box.gm.evaluate(() => game.settings.get("comedown", "severity-breathTime"))).toBe("1d4 rounds");
});
