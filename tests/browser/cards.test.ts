import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { axe, openSandbox } from "../support/browser";
import { call, lastCard, press, textOf } from "./support";

declare const game: any, ChatMessage: any;

/** The same evening in the first release: 16 cards, in pixels at the stand-in's chat width. */
const FIRST_RELEASE_HEIGHT = 2936;

const EVENING = [
  ["Tamsin", "tracks-hyperleaf"],
  ["Borin", "dependency-morphine"],
  ["Orsolo", "craving-heroin"],
  ["Tamsin", "severity-overtime"],
  ["Borin", "habit-morphine"],
  ["Orsolo", "dependency-cocaine"],
];

test("an evening of six doses is six reports, in at most half the height that it once took", async () => {
  const box = await openSandbox({ users: ["gm"] });
  const { gm } = box;
  const pass = async (minutes: number) => {
    await gm.evaluate((seconds) => game.time.advance(seconds), minutes * 60);
    await box.settle();
  };
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }: any) => id)));
  await box.fixDice(20, 9);
  for (const [name, drug] of EVENING) {
    await call(gm, "give", name!, drug);
    await call(gm, "dose", name!, drug);
    for (const minutes of [10, 20]) await pass(minutes);
  }
  expect(await axe(gm, ".chat-log")).toEqual([]);
  for (let hour = 0; hour < 9; hour++) await pass(60);

  expect(await gm.locator(".comedown-report:visible").count()).toBe(6);
  const messages = gm.locator(".chat-message:visible");
  const [first, last] = [(await messages.first().boundingBox())!, (await messages.last().boundingBox())!];
  expect(last.y + last.height - first.y).toBeLessThanOrEqual(FIRST_RELEASE_HEIGHT / 2);
});

test("a card of the first release still shows, and its button works", async () => {
  const world = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));
  const [{ content, flags }] = Object.values<any>(world.documents.ChatMessage);
  const box = await openSandbox({ users: ["gm"] });
  const { gm } = box;
  await call(gm, "give", "Borin", "habit-morphine");
  await call(gm, "dose", "Borin", "habit-morphine");
  await box.settle();
  // The stored card, pointed at this world's character and step.
  const { actor, id } = await lastCard(gm).evaluate((card) => ({
    ...card.querySelector<HTMLElement>(".comedown-report")!.dataset,
    ...card.querySelector<HTMLElement>("[data-command=undo]")!.dataset,
  }));
  const html = content.replace(/Actor\.\w+/, actor).replace('data-id="1"', `data-id="${id}"`);
  await gm.evaluate((message) => ChatMessage.create(message).then(() => undefined), { content: html, flags });
  await box.settle();

  expect(await textOf(lastCard(gm))).toMatch(/Takes a dose of Kick\..*\+2 to AC/);
  await press(box, lastCard(gm), "Undo");
  expect(await textOf(lastCard(gm))).toContain("The GM took back the last step.");
  expect(await textOf(gm.locator(".comedown-undone"))).toContain("Morphine Undone Takes a dose.");
});
