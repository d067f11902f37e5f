import { describe, expect, test } from "vitest";
import type { Check } from "../../src/engine/checks/check";
import { ose } from "../../src/systems/ose";
import { CHARACTER } from "./contract/expectations";
import { listenTo, openWith, reading, suffer } from "./contract/support";
import { watchDice } from "./neighbours";

const open = () => openWith({ system: "ose" });

describe("a prompted save", () => {
  const open = () => openWith({ system: "ose", script: false });
  const SAVE: Check = { name: "test", save: "fortitude", mechanic: "d20", dc: [], bonus: [] };

  test("is the system's bare d20, posted without its verdict", async () => {
    const { table, actor } = await open();
    const thrown = watchDice(table.player);
    table.dice.force(20, 7);
    expect(await ose.promptRoll(actor, SAVE)).toBe(7);
    await table.settle();
    expect(table.gm.game.messages.map(({ content, flavor }: any) => [content, flavor || ""])).toEqual([
      [expect.stringContaining(">7<"), ""],
    ]);
    expect(thrown, "the system throws the die for Dice So Nice itself").toEqual([]);
  });

  test("has no answer if the player calls it off", async () => {
    const { actor } = await open();
    actor.rollSave = async () => false;
    expect(await ose.promptRoll(actor, SAVE)).toBeNull();
  });

  test("that is gone is reported and left to the module", async () => {
    const { actor } = await open();
    const { failures } = listenTo(ose);
    actor.rollSave = undefined;
    expect([await ose.promptRoll(actor, SAVE), failures]).toEqual([undefined, ["roll: rollSave"]]);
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
