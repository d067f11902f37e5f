import { openSandbox, openSheet, panelOf } from "../support/browser";
import { call, lastCard, openPanel, press, stepOf, textOf } from "./support";

declare const Actor: any, standIn: any;

/** Ada, with CON 14 and Fortitude +2, at 09:00 with nine of each drug. Her sheet is open for her player and the GM. */
export async function beginStory(system: string, drugs: string[], stats: object = {}) {
  const box = await openSandbox({ system, empty: true, viewport: { width: 2400, height: 1100 } });
  const { gm, player } = box;
  for (const step of ["+8 hours", "+1 hour"]) await press(box, gm, step);
  await gm.evaluate(
    async (stats) => {
      await Actor.create(standIn.client.characterData({ name: "Ada", owners: ["player"], stats }));
    },
    { con: 14, fortitude: 2, ...stats },
  );
  for (const drug of drugs) await call(gm, "give", "Ada", drug, 9);
  const [sheet, gmSheet] = [await openSheet(player, "Ada"), await openSheet(gm, "Ada")];
  // An unknown system's sheet has no Drugs tab.
  const tabbed = system !== "generic";
  const panel = tabbed ? await panelOf(sheet) : await openPanel(player, "Ada");
  if (tabbed) await panelOf(gmSheet);

  return {
    box,
    panel,
    /** The player's latest card. */
    card: () => textOf(lastCard(player)),
    shown: () => textOf(panel),
    step: (track: string) => stepOf(panel, track),
    stats: (...names: string[]) => Promise.all(names.map((name) => textOf(sheet.locator(`[data-stat="${name}"] dd`)))),
    effects: () => sheet.locator(".effects .effect .item-name").allInnerTexts(),
    /** Presses a button on the player's sheet. */
    play: (name: string) => press(box, sheet, name),
    /** Presses a button on the GM's copy of the sheet, and fills in the dialog that it opens. */
    async rule(name: string, fields?: Record<string, string>) {
      if (!fields) return press(box, gmSheet, name);
      await gmSheet.getByRole("button", { name, exact: true }).click();
      const dialog = gm.locator(".comedown-dialog");
      for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
      await dialog.locator("[data-action=ok]").click();
      await box.settle();
    },
    async wait(...steps: string[]) {
      for (const step of steps) await press(box, gm, `+${step}`);
    },
    take: (drug: string) => press(box, panel, `Take ${drug}`),
    /** Takes a dose that asks first, and gives its warning. */
    async risk(drug: string) {
      await panel.getByRole("button", { name: `Take ${drug}` }).click();
      const dialog = player.locator(".comedown-dialog");
      await dialog.waitFor();
      const warning = await textOf(dialog);
      await press(box, dialog, "Take it");
      return warning;
    },
    async endSession() {
      await call(gm, "openDashboard", "Ada");
      const dashboard = gm.locator(".application", { has: gm.locator(".dashboard-frame") });
      await press(box, dashboard, "End game session");
      await press(box, dashboard, "Close Window");
    },
  };
}
