// Sentences that repeat, wait or depend on the sheet, from the text to the card and the game system's sheet.
import { expect, test } from "vitest";
import { getProperty } from "../../sandbox/server/objects";
import { drawnCards } from "../support/cards";
import { GM_ALONE, openWith } from "../systems/contract/support";
import { MINUTE, ac, evening, hp } from "./support";

const drug = (benefit: string) => ({ name: "Ember", ruleset: "plain", duration: "1 minute", benefit });
const EMBER = drug(
  "You take 1 fire damage each round. When it wears off, you are poisoned for 1 hour. While you hold your breath, you gain +2 AC.",
);
const WHILE = "While you hold your breath";

test("repeated damage and a part at the end are marked, on the card and on the sheet", async () => {
  const { table, gm, actor } = await evening({ users: ["gm"], owners: [] });
  expect((await gm.api.describe(EMBER)).lines.map(({ text, how }: any) => `${how}: ${text}`)).toEqual([
    "automatic: Each round: 1 fire damage",
    "automatic: When it ends: Poisoned (1 hour)",
    `offered: ${WHILE}: +2 to AC`,
  ]);
  await gm.api.dose(actor, await gm.api.give(actor, EMBER));
  await table.settle();
  expect((await drawnCards(table, gm)).join()).toMatch(/Each round: 1 fire damage.*When it ends: Poisoned/s);
  await table.advance(5 * MINUTE);
  expect([hp(actor), actor.statuses.has("poisoned")]).toEqual([10, true]);
  const card = (await drawnCards(table, gm)).at(-1);
  expect(card?.match(/acts again|Takes \d+ damage/g)).toEqual(["acts again", "Takes 10 damage"]);
  await table.advance(-5 * MINUTE + 12);
  expect([hp(actor), actor.statuses.has("poisoned")]).toEqual([18, false]);
});

test("a delayed part that has set in is no longer listed as to come", async () => {
  const { table, gm, actor } = await evening({ users: ["gm"], owners: [] });
  await gm.api.dose(actor, drug("After 2 rounds: -1 AC"), { stock: false });
  expect((await drawnCards(table, gm)).at(-1)).toMatch(/After .*: −1 to AC/);
  await table.advance(12);
  expect((await drawnCards(table, gm)).at(-1)?.match(/After|−1 to AC/g)).toEqual(["−1 to AC"]);
});

test("only its owners press a trigger, and not that of a secret dose", async () => {
  const { table, gm, actor } = await evening({ users: ["gm", "player", "other"] });
  const press = ({ api, own }: any) => api.trigger(own(actor), "ember", WHILE);
  const [player, other] = [table.seat("player"), table.seat("other")];
  const before = ac(actor);
  await gm.api.dose(actor, EMBER, { stock: false, secret: true });
  await table.settle();
  await expect(press(player)).rejects.toMatchObject({ code: "unavailable" });
  await gm.api.reveal(actor, "ember");
  await expect(press(other)).rejects.toMatchObject({ code: "not-owner" });
  await press(player);
  await table.settle();
  expect(ac(actor)).toBe(before + 2);
});

test.each([
  ["dnd5e", "system.attributes.movement.climb", 30],
  ["pf2e", "system.movement.speeds.climb.base", 25],
  ["sfrpg", "system.attributes.speed.climbing.value", 30],
  ["pf1", "system.attributes.speed.climb.total", 30],
])("a speed equal to the land speed reaches the %s sheet", async (system, path, usualSpeed) => {
  const { table, actor } = await openWith({ system, ...GM_ALONE } as any);
  const { api } = table.gm;
  await api.dose(actor, drug("You gain a climbing speed equal to your walking speed."), { stock: false });
  await table.settle();
  expect(getProperty(actor, path)).toBe(usualSpeed);
});
