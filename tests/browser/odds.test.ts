import type { Frame } from "playwright-core";
import { expect, test } from "vitest";
import { axe, openSandbox } from "../support/browser";

declare const game: any, Actor: any, standIn: any;

const SLOW = { timeout: 120_000 };
const MARKUP = '<img src="x" id="planted">';
// DC 18 at +5 fails 12 times in 20, and two failures are a third of CON 12.
const PROFILE = { con: 12, fortitude: 5, will: 0 };
const DUST = { id: "dust", name: `Dust ${MARKUP}`, ruleset: "dependency", duration: "1 hour", rules: { potence: 2 } };

async function openWorld({ profile = PROFILE as object, ...options } = {} as any) {
  const box = await openSandbox({ system: "generic", empty: true, ...options });
  await box.gm.evaluate(
    async ({ name, profile, drug }) => {
      const { api } = game.modules.get("comedown");
      const actor = await Actor.create(standIn.client.characterData({ name, owners: ["player"] }));
      await api.configure(actor, { profile });
      await api.give(actor, drug, 2);
    },
    { name: `Wren ${MARKUP}`, profile, drug: DUST },
  );
  await box.settle();
  return box;
}

const call = (frame: Frame, method: string, ...args: unknown[]) =>
  frame.evaluate(
    ({ method, args }) =>
      game.modules
        .get("comedown")
        .api[method](game.actors.contents[0], ...args)
        .then(
          () => "done",
          ({ code }) => code,
        ),
    { method, args },
  );

async function openOdds(frame: Frame, drug?: string) {
  expect(await call(frame, "openOdds", drug)).toBe("done");
  const odds = frame.locator(".comedown-odds");
  return {
    odds,
    status: (start: string) => odds.getByRole("status").getByText(start).waitFor(SLOW),
    figure: async (fate: string) => parseFloat(await odds.locator(`.odds-figures .odds-${fate} strong`).innerText()),
    async type(label: string, value: string) {
      await odds.getByLabel(label).fill(value);
      await odds.getByLabel(label).press("Tab");
    },
  };
}

test("a player gets the exact odds, as a chart or a table, and nothing is written", SLOW, async () => {
  const box = await openWorld();
  await box.clearLog();
  const { odds, status, figure, type } = await openOdds(box.player);
  await type("Days in all", "2");
  await odds.getByRole("heading", { name: "After 2 days" }).waitFor(SLOW);
  await status("Finished. Runs: 10,000.");

  expect(Math.abs((await figure("addicted")) - 100 * 0.6 ** 2)).toBeLessThan(2);
  expect([await figure("overdosed"), await figure("dead")]).toEqual([0, 0]);
  expect(await odds.locator(".odds-figures .odds-addicted").innerText()).toContain("±\u00a01.0%");
  expect(await odds.locator(".odds-recovery").innerText()).toContain("It typically takes 7 days.");
  expect(await odds.locator(".odds-label").allTextContents()).toEqual(["Addicted", "Overdosed", "Dead"]);
  expect(await odds.getByRole("img").getAttribute("aria-label")).toContain(
    `addicted ${(await figure("addicted")).toFixed(1)}%`,
  );
  expect(await axe(box.player, ".comedown-odds")).toEqual([]);

  await odds.getByLabel("Show as a table").press("Space");
  await odds.getByRole("table").waitFor();
  expect(await odds.getByRole("rowheader").allInnerTexts()).toEqual(["0", "1", "2"]);
  expect(await odds.getByRole("status").innerText()).toContain("Finished");
  expect(await axe(box.player, ".comedown-odds")).toEqual([]);

  expect(await odds.locator(".window-title").innerText()).toBe(`Odds: Wren ${MARKUP}`);
  expect(await odds.locator("option:checked").innerText()).toContain(MARKUP);
  expect(await odds.locator("option").count(), "the catalogue is the GM's").toBe(1);
  expect([await box.player.locator("#planted").count(), await box.log()]).toEqual([0, []]);
});

test("the GM stops a long forecast by keyboard, keeps what it found, and runs it again", SLOW, async () => {
  const box = await openWorld({ theme: "light", generation: 14 });
  const { odds, status, type } = await openOdds(box.gm, "dependency-alcohol");
  await type("Doses", "100");
  await type("Days in all", "365");
  await odds.getByRole("heading", { name: "After 365 days" }).waitFor(SLOW);
  await odds.getByRole("button", { name: "Stop" }).press("Enter");
  await status("Stopped");

  const runs = Number(await odds.getByRole("progressbar").getAttribute("value"));
  expect(runs).toBeGreaterThan(0);
  expect(await odds.locator(".odds-basis").innerText()).toContain(`Runs: ${runs.toLocaleString("en")}.`);
  expect(await axe(box.gm, ".comedown-odds")).toEqual([]);

  await box.page.keyboard.press("Enter");
  await status("Playing");
  await odds.locator("[data-action=close]").click();
  await odds.waitFor({ state: "detached" });
});

test("a missing number and a bad one are named, and no chart is drawn", SLOW, async () => {
  const box = await openWorld({ profile: { con: 12 } });
  const { odds, type } = await openOdds(box.gm);
  await odds.getByRole("alert").getByText("Fortitude save bonus").waitFor();
  for (const [label, bad, max] of [
    ["Days in all", "", 365],
    ["Doses", "1.5", 100],
  ] as const) {
    await type(label, bad);
    await odds.getByRole("alert").getByText(`“${label}” must be a whole number from 1 to ${max}.`).waitFor();
  }
  expect(await odds.getByRole("img").count()).toBe(0);
  expect(await call(box.gm, "openOdds", "no-such-drug")).toBe("unknown-drug");
});

test("a player's odds know nothing of a secret dose, or of numbers kept from them", SLOW, async () => {
  const box = await openWorld();
  await box.fixDice(20, 1);
  await call(box.gm, "give", { ...DUST, id: "hush", name: "Hush", family: "dust", rules: { potence: 4 } });
  await call(box.gm, "dose", "hush", { secret: true });

  const seen = [];
  for (const frame of [box.gm, box.player]) {
    const { odds, status, figure, type } = await openOdds(frame, "dust");
    await type("Days in all", "1");
    await odds.getByRole("heading", { name: "After 1 day" }).waitFor(SLOW);
    await status("Finished");
    seen.push([await figure("addicted"), (await odds.innerHTML()).includes("Hush")]);
  }
  expect(seen).toEqual([
    [100, true],
    [0, false],
  ]);

  await box.gm.evaluate(() => game.settings.set("comedown", "detail", "stages"));
  await box.settle();
  expect(await call(box.player, "openOdds")).toBe("not-shown");
});
