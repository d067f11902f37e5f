import { expect, test } from "vitest";
import { drawnCards, storedFor } from "../support/cards";
import { DAY, HOUR, HYPERLEAF, KICK, STATS } from "./support";
import { ac, cardsFor, drugStatus, effects, evening, happened, hp, setSetting, stock } from "./support";

test("undo returns stock, HP and effects, and leaves what else has changed", async () => {
  const { table, actor, gm } = await evening();
  const bare = ac(actor);
  await gm.api.give(actor, KICK, 2);
  await gm.api.dose(actor, "kick");
  await table.advance(60);
  await actor.update({ "system.attributes.hp.value": hp(actor) - 5 });
  await gm.api.give(actor, KICK, 10);

  await gm.api.undo(actor);
  expect([hp(actor), stock(actor), effects(actor), ac(actor)]).toEqual([15, 11, ["Kick"], bare + 2]);
  await gm.api.undo(actor);
  expect([hp(actor), stock(actor), effects(actor), ac(actor)]).toEqual([15, 12, [], bare]);
  expect(gm.api.history(actor)).toEqual([]);
});

test("the card of an undo names the step, for the GM and for players", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.dose(actor, KICK, { stock: false });
  await gm.api.setStage(actor, "kick", 1);
  await table.advance(60);
  await gm.api.endScene();
  await gm.api.rest(actor, "short");
  for (let steps = 5; steps; steps--) await gm.api.undo(actor);
  for (const seat of [gm, table.player])
    expect((await drawnCards(table, seat)).join().match(/(?<=The GM took back )[^.]+/g)).toEqual([
      ...["a short rest", "the end of the scene", "the time that last passed"],
      ...["the stage set for Kick", "a dose of Kick"],
    ]);
});

test.each([undefined, "Tea"])("players are not told the name of an undone secret dose, labelled %s", async (label) => {
  const { table, actor, gm } = await evening();
  const drug = { name: "Nightshade", ruleset: "plain", duration: "1 hour", onsetEffect: "2 damage" };
  await gm.api.dose(actor, drug, { stock: false, secret: true, label });
  await gm.api.undo(actor);
  expect((await drawnCards(table, gm)).at(-1)).toContain("The GM took back a dose of Nightshade.");
  expect(storedFor(table.player)).not.toMatch(/nightshade/i);
  // They hear that a dose was taken back only if they saw one taken.
  expect(storedFor(table.player).includes("step.dose")).toBe(Boolean(label));
});

test("undo remakes a stack that was deleted", async () => {
  const { actor, gm } = await evening();
  const item = await gm.api.give(actor, KICK);
  await gm.api.dose(actor, item);
  await item.delete();
  await gm.api.undo(actor);
  expect(actor.items.map(({ name, system }: any) => [name, system.quantity])).toEqual([["Kick", 1]]);
});

test("a rewound month gives back its stock and HP, and passes again with the same dice", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, { ...KICK, crash: { damage: "1d2" }, rules: { limit: 1, potency: 1, habit: 2 } }, 8);
  await gm.api.setRoutine(actor, { drug: "kick" });
  const seen = () => [hp(actor), stock(actor), effects(actor), gm.api.status(actor), gm.api.history(actor)];
  const before = seen();
  await table.advance(30 * DAY);
  const after = seen();
  expect(after).not.toEqual(before);

  await table.advance(-30 * DAY);
  expect(seen()).toEqual(before);
  const { rolled } = table.dice;
  await (await table.reload("gm")).game.time.advance(30 * DAY);
  await table.settle();
  const again = table.gm.own(actor);
  expect([hp(again), stock(again), table.gm.api.history(again)]).toEqual([after[0], after[1], after[4]]);
  expect(table.dice.rolled).toBe(rolled);
});

test.each([
  ["spares", 0, 1],
  ["allows", 1, 0],
])("damage that would kill off screen waits until the GM %s it, while others carry on", async (_, answer, left) => {
  const { table, actor, gm } = await evening();
  const other = await table.createCharacter({ name: "Other", owners: ["player"], stats: STATS });
  await gm.api.setStage(other, "severity-overtime", 3);
  await gm.api.give(actor, KICK, 30);
  await gm.api.setRoutine(actor, { drug: "kick" });
  table.dice.fix(20, 1);
  await table.advance(20 * DAY);
  expect([hp(actor), stock(actor), happened(gm, other, "recovery-will").length]).toEqual([2, 23, 20]);

  const [{ id, kind }] = gm.api.status(actor).pending;
  expect(kind).toBe("death");
  expect(cardsFor(table.player).join()).not.toContain("Spare");
  await expect(table.player.api.answer(table.player.own(actor), id, 0)).rejects.toMatchObject({ code: "gm-only" });
  await gm.api.answer(actor, id, answer);
  expect([hp(actor), stock(actor), gm.api.status(actor).pending]).toEqual([left, 23, []]);
});

test.each([
  ["play", 100],
  ["date", 0],
])("a jump of 100 days asks the GM once, who chooses %s", async (choice, rolls) => {
  const { table, actor, gm } = await evening({ users: ["gm", "assistant", "player"] });
  await gm.api.give(actor, KICK);
  await gm.api.setStage(actor, "severity-overtime", 3);
  await setSetting(table, "whoRolls", "automatic");
  table.dice.fix(20, 1);
  const { rolled } = table.dice;
  await table.advance(100 * DAY);
  await table.advance(HOUR);
  const asked = table.seats.filter(({ dialogs }) => dialogs.length);
  expect(asked.flatMap(({ dialogs }) => dialogs)).toHaveLength(1);
  await expect(gm.api.dose(actor, "kick")).rejects.toMatchObject({ code: "date-pending" });

  asked[0].dialogs[0].press(choice);
  await table.settle();
  expect(table.dice.rolled - rolled).toBe(2 * rolls);
  await table.advance(DAY);
  expect(table.dice.rolled - rolled).toBe(2 * rolls + 2);
});

test("a change of date to long ago keeps the time that is left", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, HYPERLEAF);
  await gm.api.dose(actor, HYPERLEAF);
  await table.advance(600);
  await table.advance(-1000 * DAY);
  gm.dialogs[0].press("date");
  await table.settle();
  expect(drugStatus(gm, actor, HYPERLEAF)).toMatchObject({ phase: "active", remaining: HOUR - 600 });
});

test("no time passes for a paused character", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, KICK);
  await gm.api.dose(actor, "kick");
  await gm.api.pause(actor);
  await table.advance(200 * DAY);
  await gm.api.pause(actor, false);
  expect(gm.dialogs).toEqual([]);
  await table.advance(6);
  expect(drugStatus(gm, actor, "kick")).toMatchObject({ phase: "active", remaining: 12 });
});

test.each([
  ["waits at 0 HP", 20, 3],
  ["runs for a sheet with no HP filled in", 0, 1],
])("a routine %s", async (_, max, left) => {
  const { table, actor, gm } = await evening();
  await actor.update({ "system.attributes.hp": { value: 0, max } });
  await gm.api.give(actor, KICK, 3);
  await gm.api.setRoutine(actor, { drug: "kick" });
  await table.advance(2 * DAY);
  expect(stock(actor)).toBe(left);
});

test("a routine takes the drug as it is now carried, and the dose that is working stays as it was", async () => {
  const { table, actor, gm } = await evening();
  const item = await gm.api.give(actor, { ...KICK, duration: "2 hours" }, 5);
  await gm.api.setRoutine(actor, { drug: "kick" });
  await table.advance(23 * HOUR);
  await item.update({ "flags.comedown.drug.benefit": { modifiers: [{ stat: "ac", value: 5 }] } });
  await table.advance(HOUR);
  expect(ac(actor)).toBe(12);
  await table.advance(23 * HOUR);
  expect([ac(actor), stock(actor)]).toEqual([15, 3]);
});
