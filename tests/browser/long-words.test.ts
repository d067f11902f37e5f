import { expect, test } from "vitest";
import { readLanguage } from "../../scripts/languages";
import { openSandbox } from "../support/browser";
import { clippedText } from "../support/clipped-text";
import { call } from "./support";

declare const game: any, standIn: any;

/** Each word is 40% longer, as German's are. */
const lengthened = (words: any): any =>
  typeof words === "string"
    ? words.replace(/\{[^}]*\}|[a-z]{3,}/gi, (word) =>
        word.startsWith("{") ? word : word + "enschaftung".slice(0, Math.round(word.length * 0.4)),
      )
    : Object.fromEntries(Object.entries(words).map(([key, inner]) => [key, lengthened(inner)]));

test("nothing is clipped on cards, in windows or in the manual, even with longer words", async () => {
  const box = await openSandbox({ users: ["gm"], lang: "nl", viewport: { width: 1500, height: 1100 } });
  const { gm } = box;
  const translate = (words: object) =>
    gm.evaluate((COMEDOWN) => void (standIn.client.options.language.translations = { COMEDOWN }), words);
  await translate(lengthened(readLanguage("en")));
  await call(gm, "give", "Tamsin", "tracks-transdimensional-pesh", 2);
  await call(gm, "dose", "Tamsin", "tracks-transdimensional-pesh");
  await call(gm, "configure", "Orsolo", { whoRolls: "typed" });
  await call(gm, "give", "Orsolo", "tracks-hyperleaf");
  await call(gm, "dose", "Orsolo", "tracks-hyperleaf");
  await box.settle();
  expect(await gm.locator("#chat .comedown-typed").innerText()).toContain("showsen");
  const clipped = await clippedText(gm.locator("#chat"));

  const window = gm.locator(".application:has(.window-title)").last();
  const look = async (name: string) => {
    await box.settle();
    await window.evaluate((root) => root.querySelectorAll("details").forEach((fold) => (fold.open = true)));
    clipped.push(...(await clippedText(window)).map((text) => `${name}: ${text}`));
  };
  const close = () => window.locator('[data-action="close"]').first().click();
  for (const name of ["Dashboard", "Panel", "Odds"]) {
    await call(gm, `open${name}`, "Tamsin");
    await look(name);
    await close();
  }
  for (const name of ["Library", "Editor", "HouseRules"]) {
    await gm.evaluate((name) => game.modules.get("comedown").api[`open${name}`](), name);
    await look(name);
    await close();
  }

  await gm.evaluate(async () => void (await new (game.settings.menus.get("comedown.manual").type)().render(true)));
  for (const page of ["Game systems", "Drug format", "Languages"]) {
    await window.locator("nav").getByRole("button", { name: page, exact: true }).click();
    await look(page);
  }
  await close();

  // German also joins words, and the builder has the narrowest fields.
  await translate(readLanguage("de"));
  await gm.evaluate(() => game.modules.get("comedown").api.openHouseRules());
  await window.locator("[data-preset=blank]").click();
  await look("a house rule in German");
  expect(await window.innerText()).toContain("Speichern");
  expect(clipped).toEqual([]);
});
