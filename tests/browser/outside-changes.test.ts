import { expect, test } from "vitest";
import { openSandbox } from "../support/browser";
import { addCharacter, openPanel, press, textOf } from "./support";

declare const game: any, Actor: any, standIn: any;

const LOTUS = {
  id: "lotus",
  name: "Lotus",
  ruleset: "habit",
  duration: "1 hour",
  rules: { limit: 1, potency: 2, habit: 1 },
};

test("the dose dialog tells a player neither the name nor the risks of an unidentified item", async () => {
  const box = await openSandbox({ system: "dnd5e", empty: true });
  await addCharacter(box, "Cy", LOTUS);
  await box.gm.evaluate(async () => {
    const [item] = game.actors.getName("Cy").items;
    await item.update({ "system.identified": false, "system.unidentified.name": "Murky vial" });
  });
  await box.settle();
  const panel = await openPanel(box.player, "Cy");
  await press(box, panel, "More ways to use Murky vial");
  const dialog = box.player.locator(".comedown-dose");
  await dialog.getByLabel("Doses", { exact: true }).fill("3");
  await box.settle();
  const shown = await textOf(dialog);
  expect(shown).toContain("Murky vial");
  expect(shown).not.toMatch(/Lotus|Limit/);
});

test("a number that an older release stored gives way when a mapping is saved", async () => {
  const box = await openSandbox({ system: "generic", users: ["gm"], empty: true });
  await box.gm.evaluate(async () => {
    const config = JSON.stringify({ format: 1, config: { profile: { fortitude: 9 } } });
    await Actor.create({
      ...standIn.client.characterData({ name: "Cy", stats: { fortitude: 5 } }),
      flags: { comedown: { config } },
    });
    await new (game.settings.menus.get("comedown.mapping").type)().render(true);
  });
  const window = box.gm.locator("#comedown-mapping");
  await window.locator('[name="numbers.fortitude"]').fill("system.saves.body");
  await press(box, window, "Save");
  await box.fixDice(20, 10);
  const total = await box.gm.evaluate(async () => {
    const [{ api }, actor] = [game.modules.get("comedown"), game.actors.getName("Cy")];
    await api.dose(actor, await api.give(actor, "tracks-hyperleaf"));
    return api.history(actor).find(({ check }: any) => check).check.total;
  });
  expect(total).toBe(10 + 5);
});
