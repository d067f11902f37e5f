// Redraws the manual's pictures: npx tsx scripts/screenshots.ts
import type { Frame, Locator } from "playwright-core";
import { SandboxBrowser, type SandboxPage, openSheet, panelOf } from "../sandbox/driver";
import { buildModule } from "./build";
import { runCommand } from "./command";

const save = (what: Pick<Locator, "screenshot">, name: string): Promise<unknown> =>
  what.screenshot({ path: `docs/images/${name}.png` });

/** Runs a macro with `api` and the sample party's members in scope, and waits for all that follows. */
async function macro(box: SandboxPage, frame: Frame, code: string): Promise<void> {
  await frame.evaluate(`(async () => {
    const { api } = game.modules.get("comedown");
    const [tamsin, borin, orsolo] = game.actors.contents;
    ${code};
  })()`);
  await box.settle();
}

const DOSES = `await api.dose(borin, "fifth-red-hour");
  await game.time.advance(60);
  await api.dose(tamsin, "fifth-hares-breath");
  await game.time.advance(3 * 60)`;

async function drawTable(browser: SandboxBrowser): Promise<void> {
  const box = await browser.open({ viewport: { width: 1500, height: 940 } });
  const { gm, player } = box;
  await box.page.getByRole("button", { name: "Try this" }).click();
  await box.forceDice(20, 5);
  await macro(box, gm, "await game.messages.contents[0].delete(); await api.endDay()");
  await save(gm.locator(".chat-message").last(), "night");
  await macro(box, gm, DOSES);
  await panelOf(await openSheet(player, "Tamsin"));
  await save(box.page, "table");
}

async function drawWindows(browser: SandboxBrowser): Promise<void> {
  const box = await browser.open({ users: ["gm"], viewport: { width: 1500, height: 1100 } });
  const draw = async (name: string, code: string, then?: (window: Locator) => Promise<void>): Promise<void> => {
    await macro(box, box.gm, code);
    const window = box.gm.locator(".application:has(.window-title)").last();
    await then?.(window);
    await box.settle();
    await save(window, name);
    await window.locator('[data-action="close"]').click();
  };
  await draw("library", "await api.openLibrary()", (window) =>
    window.getByRole("radiogroup").getByText("Red Hour").click(),
  );
  await macro(box, box.gm, DOSES);
  await draw("panel", "await api.openPanel(tamsin)", (window) =>
    window.evaluate((element) => void (element.style.height = "auto")),
  );
  await macro(
    box,
    box.gm,
    `await api.configure(orsolo, { whoRolls: "typed" }); await api.dose(orsolo, "fifth-candlewick"); await api.rest(orsolo, "long")`,
  );
  await draw("dashboard", "await api.openDashboard()");
}

await runCommand(async () => {
  await buildModule("dist");
  const browser = await SandboxBrowser.launch("dist");
  try {
    await drawTable(browser);
    await drawWindows(browser);
  } finally {
    await browser.close();
  }
});
