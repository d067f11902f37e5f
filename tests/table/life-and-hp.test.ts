// Others kill, raise, hurt and shield a character between Comedown's steps.
import { describe, expect, test } from "vitest";
import { checksOf, DURATION, openWith, plainDrug, take } from "../systems/contract/support";
import { cardsFor, DAY, HOUR, HYPERLEAF } from "./support";

const DND5E = [
  { system: "dnd5e", version: 5 },
  { system: "dnd5e", version: 6, generation: 14 as const },
];
const WITH_TEMP = [...DND5E, { system: "sfrpg" }, { system: "pf2e" }, { system: "pf1" }];
const EVERY = [...WITH_TEMP, ...["ose", "starwarsffg", "mta", "generic"].map((system) => ({ system }))];
const LONG = { ...plainDrug("long"), duration: "8 hours" };

const hpOf = (actor: any) => actor.system.attributes.hp;
async function setHp(table: any, actor: any, hp: object) {
  await table.player.own(actor).update({ "system.attributes.hp": hp });
  await table.settle();
}
const undo = (table: any, actor: any) => table.gm.api.undo(actor).then(() => table.settle());

describe("death on the sheet", () => {
  function mark(table: any, actor: any, active: boolean) {
    const { id } = table.gm.game.system;
    if (id === "sfrpg") return actor.setCondition("dead", active);
    return actor.toggleStatusEffect(id === "starwarsffg" ? "starwarsffg-defeated" : "dead", { active });
  }

  test.each(EVERY)("stops time until the character is raised, in %j", async (options) => {
    const { table, actor } = await openWith(options);
    await take(table, actor, LONG);
    await table.advance(HOUR);
    // The clock moves before Comedown has had a chance to write.
    await mark(table, actor, true);
    await table.advance(30 * DAY);
    await expect(take(table, actor, LONG)).rejects.toMatchObject({ code: "dead" });
    await mark(table, actor, false);
    await table.advance(2 * HOUR);
    expect(table.gm.api.status(actor).drugs.long.remaining).toBe(5 * HOUR);
  });

  test("ends an addict's nightly rolls, which a raising brings back", async () => {
    const { table, actor } = await openWith({ system: "dnd5e" });
    table.dice.fix(20, 10);
    await table.gm.api.setStage(actor, HYPERLEAF, 1);
    await mark(table, actor, true);
    await table.settle();
    table.clearLog();
    await table.advance(10 * DAY);
    expect([checksOf(table, actor), table.writes.filter((write) => write.actor === actor.uuid)]).toEqual([[], []]);
    await mark(table, actor, false);
    await table.advance(DAY);
    expect(checksOf(table, actor)).toHaveLength(1);
  });

  test("is no step, so undo takes back the dose and leaves the character dead", async () => {
    const { table, actor } = await openWith({ system: "dnd5e" });
    await take(table, actor, LONG);
    await mark(table, actor, true);
    await undo(table, actor);
    expect([table.gm.api.status(actor).drugs, actor.statuses.has("dead")]).toEqual([{}, true]);
  });

  test("stays left out when the clock goes back a little after the raising", async () => {
    const { table, actor } = await openWith({ system: "dnd5e" });
    await take(table, actor, LONG);
    await mark(table, actor, true);
    await table.advance(30 * DAY);
    await mark(table, actor, false);
    await table.settle();
    await table.advance(-HOUR);
    expect(table.gm.api.status(actor).drugs.long.remaining).toBe(8 * HOUR);
  });
});

test("a routine waits while the sheet says unconscious", async () => {
  const { table, actor } = await openWith({ system: "dnd5e" });
  const item = await table.gm.api.give(actor, LONG, 5);
  await table.gm.api.setRoutine(actor, { drug: "long" });
  await actor.toggleStatusEffect("unconscious", { active: true });
  await table.advance(3 * DAY);
  expect(item.system.quantity).toBe(5);
  await actor.toggleStatusEffect("unconscious", { active: false });
  await table.advance(DAY);
  expect(item.system.quantity).toBeLessThan(5);
});

describe.each(WITH_TEMP)("in %j", (options) => {
  describe("12 fading temporary HP", () => {
    async function shielded(...later: number[]) {
      const { table, actor } = await openWith(options);
      await take(table, actor, plainDrug("shield", { tempHp: "12", tempHpFades: true }));
      for (const temp of later) await setHp(table, actor, { temp });
      return { table, actor, temp: () => hpOf(actor).temp ?? 0 };
    }
    const CASES = [
      [[5], 0],
      [[0, 25], 25],
      [[0, 10], 10],
      [[25, 8], 8],
    ] as const;

    test.each(CASES)("that become %j leave %i as the drug ends", async (later, left) => {
      const { table, temp } = await shielded(...later);
      await table.advance(DURATION);
      expect(temp()).toBe(left);
    });

    test.each(CASES)("that become %j leave %i on undo", async (later, left) => {
      const { table, actor, temp } = await shielded(...later);
      await undo(table, actor);
      expect(temp()).toBe(left);
    });

    test("are not added to a spell's when their end is undone", async () => {
      const { table, actor, temp } = await shielded();
      await table.advance(DURATION);
      await setHp(table, actor, { temp: 10 });
      await undo(table, actor);
      expect(temp()).toBe(10);
      await table.advance(DURATION);
      expect(temp()).toBe(10);
    });
  });

  test.each([
    [4, 1],
    [11, 1],
    [30, 30 - 12],
  ])("HP that go from 10 to %i while a death by 12 damage waits are %i once spared", async (value, left) => {
    const { table, actor } = await openWith(options);
    await setHp(table, actor, { value: 10 });
    await take(table, actor, { ...LONG, crash: { damage: "12" } });
    await table.advance(2 * DAY);
    await setHp(table, actor, { value });
    await table.gm.api.answer(actor, table.gm.api.status(actor).pending[0].id, 0);
    await table.settle();
    expect(hpOf(actor).value).toBe(left);
  });

  test.each([
    [5, 14, 5],
    [5, 3, 1],
    [0, 9, 0],
  ])("undoing 9 healing from %i HP, now at %i, leaves %i", async (before, now, left) => {
    const { table, actor } = await openWith(options);
    await setHp(table, actor, { value: before });
    await take(table, actor, { ...LONG, onsetEffect: { healing: "9" } });
    await setHp(table, actor, { value: now });
    await undo(table, actor);
    expect([hpOf(actor).value, cardsFor(table.gm).join().includes("Of the healing")]).toEqual([left, left === 1]);
  });
});
