// Actors and clients that come and go.
import { expect, test } from "vitest";
import { openTable } from "../support/table";
import { DAY, HOUR, HYPERLEAF, KICK, STATS } from "./support";
import { ac, cards, drugStatus, effects, evening, happened, hp, stock, stored } from "./support";

async function dosed(options = {}) {
  const { table, actor, gm } = await evening(options);
  await gm.api.give(actor, KICK, 2);
  await gm.api.dose(actor, "kick");
  return { table, actor, gm };
}

test("a duplicate goes its own way, and undoes nothing of its original's", async () => {
  const { table, actor, gm } = await dosed();
  const copy = await actor.clone({ name: "Copy" }, { save: true });
  await table.settle();
  await expect(gm.api.undo(copy)).rejects.toMatchObject({ code: "nothing-to-undo" });
  await gm.api.endDrug(actor, "kick");
  await table.advance(60);
  expect([actor, copy].map((each) => [hp(each), stock(each), effects(each)])).toEqual([
    [20, 1, []],
    [17, 1, ["Kick: crash"]],
  ]);
});

test("a duplicate made in mid-course has as long left as its original", async () => {
  const { table, actor, gm } = await dosed();
  await table.advance(12);
  const copy = await actor.clone({ name: "Copy" }, { save: true });
  await table.settle();
  expect(drugStatus(gm, copy, "kick")).toMatchObject({ phase: "active", remaining: 6 });
  await table.advance(6);
  expect([hp(actor), hp(copy)]).toEqual([17, 17]);
});

test.each([
  ["as a new actor", false],
  ["under its old id", true],
])("an actor imported %s into a world at another date keeps its time left", async (_, keepId) => {
  const { actor } = await dosed();
  const world = await openTable({ system: "dnd5e", seed: 2 });
  await world.advance(50 * DAY);
  const imported = await world.gm.Actor.create({ ...actor.toObject(), ownership: {} }, { keepId });
  await world.settle();
  expect(drugStatus(world.gm, imported, "kick")).toMatchObject({ phase: "active", remaining: 18 });
  await world.advance(18);
  expect(hp(imported)).toBe(17);
});

test("a deleted actor or token stalls nobody", async () => {
  const { table, actor, gm } = await dosed();
  const thug = await table.createCharacter({ name: "Thug", type: "npc", stats: STATS });
  await gm.api.give(thug, KICK, 2);
  const [gone, kept] = [await table.createToken(thug), await table.createToken(thug)];
  for (const token of [gone, kept]) await gm.api.dose(token.actor, "kick");
  await gone.delete();
  await Promise.all([gm.game.time.advance(60), actor.delete()]);
  await table.settle({ timers: true });
  expect([hp(kept.actor), gm.notifications]).toEqual([17, []]);
  // The write that lost the race is only logged.
  for (const { message } of table.takeErrors()) expect(message).toContain(actor.id);
});

test("unlinked tokens start clean, whenever their base actor was dosed", async () => {
  const { table, gm } = await evening();
  const thug = await table.createCharacter({ name: "Thug", type: "npc", stats: STATS });
  const bare = ac(thug);
  const early = await table.createToken(thug);
  await gm.api.give(thug, KICK, 2);
  await gm.api.dose(thug, "kick");
  const late = await table.createToken(thug);
  const seen = () => [early, late].map(({ actor }) => [ac(actor), effects(actor), gm.api.status(actor).drugs]);
  const clean = [bare, [], {}];
  expect(seen()).toEqual([clean, clean]);
  await table.advance(60);
  expect(effects(thug)).toEqual(["Kick: crash"]);
  expect(seen()).toEqual([clean, clean]);
});

test("a world where the module was off catches up once", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.setStage(actor, HYPERLEAF, 1);
  const off = await openTable({ world: table.saveWorld(), script: false });
  await off.advance(3 * DAY);

  const on = await openTable({ world: off.saveWorld(), users: ["player", "gm", "assistant"] });
  await on.reload("gm");
  expect(happened(on.gm, actor, "recovery")).toHaveLength(3);
  expect(cards(on.gm)).toHaveLength(cards(gm).length + 1);
});

test("the GM's older tab takes over when the newer one closes", async () => {
  const { table, actor } = await dosed({ users: ["gm", "gm", "player"] });
  await table.disconnect(table.seats[1]);
  await table.advance(60);
  await table.settle({ timers: true });
  expect(hp(actor)).toBe(17);
});

test("an effect that someone deletes or disables returns at the next step", async () => {
  const { table, actor, gm } = await evening();
  const bare = ac(actor);
  await gm.api.give(actor, { ...KICK, duration: "2 days" });
  await gm.api.dose(actor, "kick");
  await actor.effects.contents[0].update({ disabled: true });
  await gm.api.rest(actor, "short");
  expect(ac(actor)).toBe(bare + 2);
  await actor.effects.contents[0].delete();
  await table.advance(15 * HOUR);
  expect(ac(actor)).toBe(bare + 2);
});

test.each([
  ["cut short", (record: string) => record.slice(0, 200), "damaged-record"],
  ["not text", () => ({ format: 1 }), "damaged-record"],
  ["missing its clock", (record: string) => record.replace('"clock"', '"klock"'), "damaged-record"],
  ["from a newer release", (record: string) => record.replace(/"format":\d+/, '"format":99'), "newer-record"],
])("a record that is %s is left alone, reported once, and stalls nobody", async (_, spoil, code) => {
  const { table, actor, gm } = await dosed();
  const sound = await table.createCharacter({ name: "Sound", owners: ["player"], stats: STATS });
  await gm.api.dose(sound, await gm.api.give(sound, KICK));
  const spoiled = spoil(stored(actor));
  await actor.update({ "flags.comedown.record": spoiled });
  const combat = await table.startCombat(actor, sound);
  await combat.nextRound();
  await table.advance(60);
  await gm.api.endDay();
  await gm.api.endScene();

  await expect(gm.api.dose(actor, "kick")).rejects.toMatchObject({ code });
  expect(() => gm.api.status(actor)).toThrow(expect.objectContaining({ code }));
  expect([stored(actor), stock(actor), effects(actor), hp(sound)]).toEqual([spoiled, 1, ["Kick"], 17]);
  expect([gm.notifications.length, table.player.notifications.length]).toEqual([1, 0]);
});
