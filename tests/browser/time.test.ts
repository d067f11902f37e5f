import { expect, test } from "vitest";
import { axe, openSandbox } from "../support/browser";
import { addCharacter, call, lastCard, press, textOf } from "./support";

declare const game: any;

test("the GM counts a same-night rest as a new day, and then takes it back with the clock", async () => {
  const box = await openSandbox({ system: "dnd5e" });
  const { gm, player } = box;
  const advance = async (hours: number) => {
    await gm.evaluate((seconds) => game.time.advance(seconds), hours * 3600);
    await box.settle();
  };
  const nights = async () =>
    (await call(gm, "history", "Ila")).filter(({ check }: any) => check?.name === "recovery").length;
  await addCharacter(box, "Ila");
  await call(gm, "setStage", "Ila", "tracks-hyperleaf", 3);
  await gm.evaluate(() => game.modules.get("comedown").api.endDay());
  await call(player, "rest", "Ila", "long");
  await box.settle();
  expect(await textOf(lastCard(player))).toContain("same night");
  expect(await player.getByRole("button", { name: "Count as a new day" }).count()).toBe(0);

  await press(box, lastCard(gm), "Count as a new day");
  expect([await nights(), await gm.getByRole("button", { name: "Count as a new day" }).count()]).toEqual([2, 0]);

  const question = gm.locator("dialog", { hasText: "the clock went back" });
  await advance(-9);
  await question.waitFor();
  expect(await axe(gm, "dialog")).toEqual([]);
  await press(box, question, "Take them back");
  expect(await nights()).toBe(0);

  await advance(200 * 24);
  const jump = gm.locator("dialog", { hasText: "a long jump" });
  await jump.waitFor();
  await advance(-200 * 24);
  await jump.waitFor({ state: "detached" });
});
