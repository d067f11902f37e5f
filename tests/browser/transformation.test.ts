import { expect, test } from "vitest";
import { openSandbox, openSheet, panelOf } from "../support/browser";

test("a player doses and rolls on a form's sheet, which follows the original's record", async () => {
  const box = await openSandbox({ system: "dnd5e", version: 6, viewport: { width: 2400, height: 1000 } });
  await box.gm.evaluate(async () => {
    const { game } = window as any;
    const [borin, shape] = ["Borin", "Smuggler"].map((name) => game.actors.getName(name));
    const { api } = game.modules.get("comedown");
    await shape.update({ "system.abilities.con": { value: 30, "save.roll.bonus": "" } });
    await api.give(borin, "tracks-hyperleaf", 2);
    await api.configure(borin, { whoRolls: "player" });
    await borin.transformInto(shape, { keep: ["items"] });
  });
  await box.settle();
  const panel = await panelOf(await openSheet(box.player, "Borin (Smuggler)"));
  await panel.getByRole("button", { name: "Take Hyperleaf", exact: true }).click();
  await box.settle();
  await box.forceDice(20, 7);
  await panel.getByRole("button", { name: "Roll", exact: true }).click();
  await box.settle();

  const seen = await box.gm.evaluate(() => {
    const { game } = window as any;
    const borin = game.actors.getName("Borin");
    const { check } = game.modules
      .get("comedown")
      .api.history(borin)
      .findLast((entry: any) => entry.check);
    return { total: check.total, left: borin.items.getName("Hyperleaf").system.quantity };
  });
  expect(seen, "the form's CON of 30 gives +10").toEqual({ total: 17, left: 1 });
  expect(await panel.getByRole("group", { name: "Hyperleaf" }).innerText()).toContain("Working");
});
