import { expect, test } from "vitest";
import { axe, openCompendium, openSandbox } from "../support/browser";
import { addCharacter, call, lastCard, openPanel, press, textOf } from "./support";

declare const game: any;

const VIEWPORT = { width: 2400, height: 1000 };

test("the welcome card renames real drugs on old cards and in the compendium, and hides a drug", async () => {
  const box = await openSandbox({ system: "dnd5e", viewport: VIEWPORT });
  const { gm, player } = box;
  await addCharacter(box, "Dara", "dependency-morphine");
  await call(player, "dose", "Dara", "dependency-morphine");
  const panel = await openPanel(player, "Dara");
  const welcome = gm.locator(".comedown-welcome");
  await welcome.getByLabel("Invented names for real drugs").check();
  await box.settle();
  for (const shown of [await textOf(lastCard(player)), await panel.textContent()]) {
    expect(shown).toContain("Lullwort");
    expect(shown).not.toContain("Morphine");
  }

  await press(box, welcome, "Hide drugs");
  await gm.locator(".comedown-hidden-drugs").getByLabel("Hearth Ale").check();
  await box.settle();
  expect(await axe(gm, ".comedown-hidden-drugs")).toEqual([]);
  await gm.locator(".comedown-hidden-drugs [data-action=close]").click();
  await press(box, welcome, "Drug library");
  const listed = await textOf(gm.locator(".comedown-library-list"));
  expect(listed).toMatch(/Gallows Gin.*Lullwort/);
  expect(listed).not.toMatch(/Hearth Ale|Morphine/);
  await gm.evaluate(() => game.settings.set("comedown", "hiddenDrugs", ""));
  await gm.locator(".comedown-library-list").getByText("Hearth Ale").waitFor();
  await gm.locator(".comedown-library [data-action=close]").click();

  const compendium = await openCompendium(gm);
  await compendium.getByText("Hushwater").click();
  await box.settle();
  expect(await gm.locator("body").innerHTML()).not.toContain("Heroin");
});

test("a player who opts in gets a tint and a line, but not for a secret dose", async () => {
  const box = await openSandbox({ system: "dnd5e", viewport: VIEWPORT });
  const { gm, player } = box;
  await addCharacter(box, "Dara");
  await gm.evaluate(() => game.users.find((user) => !user.isGM).update({ character: game.actors.getName("Dara").id }));
  const tint = player.locator("#comedown-tint[data-phase=high]");
  const dose = async (secret) => {
    await call(gm, "dose", "Dara", secret ? "craving-crack" : "craving-cocaine", { stock: false, secret });
    await box.settle();
  };
  await player.evaluate(() => game.settings.set("comedown", "tint", true));
  await dose(true);
  expect(await tint.count()).toBe(0);
  await dose(false);
  expect(await textOf(lastCard(player))).toContain("You feel brilliant");
  const animation = () => tint.evaluate((element) => getComputedStyle(element).animationName);
  await box.page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animation()).toBe("comedown-tint");
  await box.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await animation()).toBe("none");
  await player.evaluate(() => game.settings.set("comedown", "tint", false));
  expect(await tint.count()).toBe(0);
});
