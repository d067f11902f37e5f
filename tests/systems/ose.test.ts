import { expect, test } from "vitest";
import { openTweaks } from "../../sandbox/systems/ose";
import type { Check } from "../../src/engine/checks/check";
import { ose } from "../../src/systems/ose";
import { CHARACTER } from "./contract/expectations";
import { DURATION, openWith, reading, suffer } from "./contract/support";

const open = () => openWith({ system: "ose" });

test("a player's save does not go through the system's dialog, which may never answer", async () => {
  const { table, actor } = await open();
  const save: Check = { name: "test", save: "fortitude", mechanic: "d20", dc: [], bonus: [] };
  const messages = table.gm.game.messages.size;
  actor.rollSave = () => new Promise(() => {});
  expect(await table.outcome(ose.promptRoll(actor, save))).toEqual({ status: "fulfilled", value: undefined });
  expect(table.gm.game.messages.size, "the roll is on our own card alone, for those who may see that").toBe(messages);
});

test("a character's magic bonus counts against poison", async () => {
  const { actor } = await open();
  await actor.update({ "system.details.magic.bonus": 1 });
  expect(ose.profile(actor, reading()).saveTargets).toEqual({ fortitude: 11 - 1, reflex: 13, will: 15 });
});

test("saving Tweaks while dosed stores what was typed, and none of our modifiers", async () => {
  const { table, actor } = await open();
  await suffer(table, actor, { modifiers: (["ac", "meleeDamage"] as const).map((stat) => ({ stat, value: -2 })) });
  const tweaks = openTweaks(table.player.own(actor));
  tweaks.inputs.get("system.initiative.mod")!.value = "1";
  await tweaks.save();
  await table.advance(DURATION);
  expect(actor.system).toMatchObject({
    initiative: { mod: 1 },
    ac: { mod: 0 },
    thac0: { mod: { melee: 0, missile: 0 } },
  });
});

test("a new sheet's zeroes are no scores and no saves", async () => {
  const { table } = await open();
  const blank = await table.gm.Actor.create({ name: "Blank", type: "character" });
  expect(ose.profile(blank, reading())).toEqual({ level: 3 });
});

test.each([
  [3, -3],
  [5, -2],
  [8, -1],
  [12, 0],
  [15, 1],
  [17, 2],
  [18, 3],
])("CON %i has the modifier %i", async (con, conModifier) => {
  const { table } = await open();
  expect(ose.profile(await table.createCharacter({ stats: { con } }), reading())).toMatchObject({ conModifier });
});

test("initiative is changed where each side does not roll as one", async () => {
  const { table, actor } = await open();
  await table.gm.game.settings.set("ose", "initiative", "individual");
  await suffer(table, actor, { modifiers: [{ stat: "initiative", value: -2 }] });
  expect(actor.system.initiative.mod).toBe(-2);
});

test("a monster's AC and attacks change, and its CON is a reminder", async () => {
  const { table } = await open();
  const monster = await table.createCharacter({ type: "monster", stats: CHARACTER });
  const modifiers = (["ac", "attacks", "con"] as const).map((stat) => ({ stat, value: -2 }));
  await suffer(table, monster, { modifiers });
  expect(monster.system).toMatchObject({ ac: { value: 11 }, aac: { value: 8 }, thac0: { value: 21, bba: -2 } });
  expect(modifiers.map((modifier) => ose.automates(monster, modifier))).toEqual([true, true, false]);
  expect(ose.profile(monster, reading({ modifiers }))).toMatchObject({ con: 10, level: 3 });
});
