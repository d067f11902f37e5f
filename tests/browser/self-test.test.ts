import { expect, test } from "vitest";
import { axe, openSandbox } from "../support/browser";

declare const game: any, CONFIG: any;

const WINDOW = "#comedown-self-test";

test.each(["light", "dark"] as const)(
  "a GM runs it, sees a fault and copies the report, in the %s theme",
  async (theme) => {
    const box = await openSandbox({ theme, users: ["gm"] });
    const window = box.gm.locator(WINDOW);
    const status = window.getByRole("status");
    const run = async () => {
      await window.getByRole("button", { name: "Run the test" }).click();
      await status.filter({ hasText: "passed" }).waitFor({ timeout: 90_000 });
      return status.textContent();
    };
    await box.gm.evaluate(() => game.modules.get("comedown").api.openSelfTest());
    const broken = theme === "dark";
    if (broken) {
      await box.gm.evaluate(() => {
        const { prototype } = CONFIG.Actor.documentClass;
        const prepare = prototype.prepareData;
        prototype.prepareData = function () {
          prepare.call(this);
          delete this.system.attributes.ac.value;
        };
      });
    }
    const sizes = () => [game.actors.size, game.messages.size, game.time.worldTime];
    const before = await box.gm.evaluate(sizes);
    await window.getByLabel("Test on a copy of").selectOption({ label: "Borin" });
    // The checks of an attached effect and of a situation measure AC too.
    expect(await run()).toMatch(broken ? / 3 failed/ : / 0 failed/);
    expect(await box.gm.evaluate(sizes)).toEqual(before);
    expect(await window.getByText("Modifier: AC", { exact: true }).isVisible()).toBe(true);
    expect(await axe(box.gm, WINDOW)).toEqual([]);

    await window.getByRole("button", { name: "Copy the report" }).click();
    await status.filter({ hasText: "clipboard" }).waitFor();
    const report = await box.gm.evaluate(() => navigator.clipboard.readText());
    expect(report).toContain("[Passed] Hit points. 42 → 41 → 42");
    expect(report).toContain(broken ? "[Failed] Modifier: AC" : "[Passed] Modifier: AC");
  },
);
