import { expect, test } from "vitest";
import { axe, dragAndDrop, openCompendium, openSandbox, openSheet, panelOf } from "../support/browser";
import { translated } from "../support/pf2e-items";
import { addCharacter, call, closeWindows, lastCard, openPanel, press, stepOf, textOf } from "./support";

declare const game: any, sandbox: any;

const viewport = { width: 2400, height: 1000 };

test("a drug dragged from the system's compendium has Take, and the player saves with the system's roll", async () => {
  const box = await openSandbox({ system: "pf2e", viewport });
  await addCharacter(box, "Ada");
  await call(box.gm, "configure", "Ada", { whoRolls: "player" });
  const pack = await openCompendium(box.gm, "Item", "pf2e");
  await dragAndDrop(pack.getByText("Marsh Glow"), (await openSheet(box.gm, "Ada")).locator(".identity"));
  await closeWindows(box);

  const sheet = await openSheet(box.player, "Ada");
  const panel = await panelOf(sheet);
  await press(box, panel, "Take Marsh Glow");
  await box.page.evaluate(() => sandbox.dice.force(20, 1));
  await press(box, lastCard(box.player), "Roll");
  expect(await textOf(lastCard(box.player))).toMatch(/Critical failure.*at stage 2.*Marsh Glow is at stage 1/);
  expect(await stepOf(panel, "Drug")).toBe("Stage 1");
  expect(await textOf(sheet.locator('[data-stat="Acrobatics"] dd'))).toBe("+1");
  expect(await axe(box.player, ".comedown-panel")).toEqual([]);
});

test("a translated drug opens in the editor, where the GM completes its stages", async () => {
  const box = await openSandbox({ system: "pf2e", users: ["gm"] });
  await box.gm.evaluate(
    (item) => game.actors.getName("Borin").createEmbeddedDocuments("Item", [item]).then(),
    translated,
  );
  await press(box, await openPanel(box.gm, "Borin"), "Take Lueur des marais");
  const editor = box.gm.locator(".comedown-editor");
  const field = (name: string) => editor.locator(`[name="${name}"]`);
  expect(await textOf(editor.locator(".comedown-error").first())).toContain("Stade 1 vous brillez un peu");
  expect(await field("affliction-dc").inputValue()).toBe("17");

  await field("stage-0-duration").fill("20 minutes");
  await field("stage-0-effect").fill("+1 item bonus to Stealth");
  for (const effect of ["dazzled", "clumsy 2"]) {
    await press(box, editor, "Add a stage");
    await box.page.keyboard.type("1 hour");
    await editor.locator("fieldset textarea").last().fill(effect);
  }
  await press(box, editor.locator("fieldset", { hasText: "Stage 2" }), "Remove");
  expect(await axe(box.gm, ".comedown-editor")).toEqual([]);
  await editor.locator("[type=submit]").click();
  await box.settle();
  const stages = await box.gm.evaluate(
    () => game.actors.getName("Borin").items.getName("Lueur des marais").flags.comedown.drug.rules.stages,
  );
  expect(stages).toEqual([
    { duration: "20 minutes", effect: { modifiers: [{ stat: "skill.stealth", value: 1, type: "item" }] } },
    { duration: "1 hour", effect: { conditions: ["clumsy 2"] } },
  ]);
  expect(await call(box.gm, "dose", "Borin", "pf2e-marsh-glow")).toBe("taken");
});
