import { expect, test } from "vitest";
import { axe, openSandbox } from "../support/browser";

declare const game: any;

test("the GM picks by mouse which addiction a Greater Restoration cures", async () => {
  const box = await openSandbox({ users: ["gm"] });
  await box.gm.evaluate(async () => {
    const borin = game.actors.getName("Borin");
    for (const drug of ["fifth-owlcap", "fifth-wyrdsalt"])
      await game.modules.get("comedown").api.setStage(borin, drug, 2);
    const system = { identifier: "greater-restoration", activities: { cast: { _id: "cast", type: "utility" } } };
    const [spell] = await borin.createEmbeddedDocuments("Item", [{ name: "Spell", type: "spell", system }]);
    await spell.use();
  });
  const dialog = box.gm.locator(".comedown-spell");
  await dialog.getByLabel(/Wyrdsalt/).click();
  expect(await axe(box.gm, ".comedown-spell")).toEqual([]);
  await dialog.getByRole("button", { name: "Apply" }).click();
  await box.settle();
  const { drugs } = await box.gm.evaluate(() => game.modules.get("comedown").api.status(game.actors.getName("Borin")));
  expect([drugs["fifth-owlcap"].stage, drugs["fifth-wyrdsalt"]?.stage ?? 0]).toEqual([2, 0]);
});
