import { describe, expect, test } from "vitest";
import { type Check, DRAMATIC_FAILURE } from "../../src/engine/checks/check";
import { mta } from "../../src/systems/mta";
import { listenTo, openWith, reading, suffer } from "./contract/support";

const open = () => openWith({ system: "mta" });
const pool = (value: number): Check => ({ name: "test", mechanic: "pool", pool: [{ label: "dots", value }] });
const lastFormula = (table: any) => table.gm.game.messages.contents.at(-1).rolls[0].formula;

describe("a prompted pool", () => {
  test("counts eights and rolls tens again", async () => {
    const { table, actor } = await open();
    table.dice.force(10, 7, 8, 10, 9);
    expect(await mta.promptRoll(actor, pool(3))).toBe(3);
  });

  test("gets the system's wound penalty and other people's modifiers, and ours only from the check", async () => {
    const { table, actor } = await open();
    await suffer(table, actor, { modifiers: [{ stat: "rolls", value: -2 }] });
    const effects = [{ name: "generalModifiers.allDicePools", value: 3 }];
    await actor.createEmbeddedDocuments("Item", [
      { name: "Inspired", type: "condition", system: { effectsActive: true, effects } },
    ]);
    await actor.update({ "system.health.value": 2 });
    await mta.promptRoll(actor, pool(4));
    expect(lastFormula(table)).toMatch(/^6d10/);
  });

  test.each([
    [1, DRAMATIC_FAILURE],
    [9, 0],
    [10, 1],
  ])("of no dice is a chance die: %i", async (face, answer) => {
    const { table, actor } = await open();
    table.dice.force(10, face);
    expect(await mta.promptRoll(actor, pool(0))).toBe(answer);
  });

  test("whose roller gives no result is reported and left to the module", async () => {
    const { table, actor } = await open();
    const { failures } = listenTo(mta);
    (table.gm.client.globals.COFD as any).DiceRollerDialogue.rollToChat = async () => {};
    expect([await mta.promptRoll(actor, pool(3)), failures]).toEqual([undefined, ["roll: roll.total"]]);
  });
});

test("Toxin Resistance is read from the Merit", async () => {
  const { table } = await open();
  const actor = await table.createCharacter({ stats: { toxinResistance: 2 } });
  expect(mta.profile(actor, reading()).toxinResistance).toBe(2);
});

test("healing clears bashing damage and leaves lethal", async () => {
  const { actor } = await open();
  await actor.update({ "system.health": { value: 25, lethal: 28 } });
  await actor.update(mta.poolUpdate(actor, { hp: 10 }));
  expect(actor.system.health).toMatchObject({ value: 28, lethal: 28, max: 30 });
});

test("Dexterity and Strength checks are one pool, which falls once", async () => {
  const { table, actor } = await open();
  const modifiers = (["dexChecks", "strChecks"] as const).map((stat) => ({ stat, value: -1 }));
  await suffer(table, actor, { modifiers });
  expect(actor.system.generalModifiers.physicalDicePools.final).toBe(-1);
});
