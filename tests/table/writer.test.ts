// The writer's bookkeeping: stock, repeats, failures and dice.
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { warningsOf } from "../support/seat";
import { DAY, HYPERLEAF, KICK, STATS, cards, effects, evening, happened, stock, stored } from "./support";

const SNUFF = {
  id: "snuff",
  name: "Snuff",
  ruleset: "severity",
  duration: "1 hour",
  rules: { dc: 12, route: "powder" },
};
const MILD = { ...KICK, crash: undefined, crashDuration: undefined };
const quantities = (actor: any) => actor.items.map(({ system }: any) => system.quantity);
const told = (seat: any) => seat.notifications.map(({ message }: any) => message).join();

/** A table with one more rule set, whose members are these. */
function withRuleset(members: object) {
  const ruleset = {
    ...{ id: "odd", fields: [], state: v.object({ level: v.number() }), initial: () => ({ level: 0 }) },
    ...{ stages: ["odd.stage.0"], dose: (character: any, drug: any) => character.take(drug), daily: () => true },
    ...{ setStage() {}, cure() {}, keeps: () => true, effects: () => [], sheet: () => [] },
    ...{ status: () => ({ stage: 0, withdrawal: false }), ...members },
  };
  const words = { title: "Odd", stage: { 0: "Clean" }, check: { b: "B", c: "C", d: "D" } };
  return evening({
    prepare({ Hooks, game }) {
      Hooks.once("comedown.init", (api: any) => api.registerRuleset(ruleset));
      Hooks.once("i18nInit", () => {
        game.i18n.translations = { COMEDOWN: { ...game.i18n.translations.COMEDOWN, odd: words } };
      });
    },
  });
}
const ODD = { id: "odd", name: "Odd", ruleset: "odd", rules: {} };

describe("undo", () => {
  async function twoStacks() {
    const { table, actor, gm } = await evening();
    const first = await gm.api.give(actor, MILD, 2);
    const second = await gm.api.give(actor, { ...MILD, duration: "4 rounds" }, 5);
    return { table, actor, gm, first, second };
  }

  test("returns doses to each stack that they came from", async () => {
    const { actor, gm } = await twoStacks();
    await gm.api.dose(actor, "kick", { doses: 4 });
    expect(quantities(actor)).toEqual([0, 3]);
    await gm.api.undo(actor);
    expect(quantities(actor)).toEqual([2, 5]);
  });

  test("of a routine's days does too, the last taken first", async () => {
    const { table, actor, gm } = await twoStacks();
    await gm.api.setRoutine(actor, { drug: "kick" });
    await table.advance(4 * DAY);
    expect(quantities(actor)).toEqual([0, 3]);
    await table.advance(-DAY);
    expect(quantities(actor)).toEqual([0, 4]);
    await table.advance(-3 * DAY);
    expect(quantities(actor)).toEqual([2, 5]);
  });

  test("makes a deleted item again as it was, beside another stack of that id", async () => {
    const { actor, gm, first, second } = await twoStacks();
    await first.update({ name: "Gran's Kick", "system.price.value": 75, "system.description.value": "<p>Old.</p>" });
    await gm.api.dose(actor, first);
    await first.delete();
    await gm.api.undo(actor);
    expect(second.system.quantity).toBe(5);
    expect(actor.items.get(first.id)).toMatchObject({
      name: "Gran's Kick",
      system: { quantity: 1, price: { value: 75 }, description: { value: "<p>Old.</p>" } },
    });
  });

  test("of two takers' doses at once, by a rewind, returns both to their giver", async () => {
    const { table, actor, gm } = await evening();
    const second = await table.createCharacter({ name: "Second", owners: ["player"], stats: STATS });
    const giver = await table.createCharacter({ name: "Giver", stats: STATS });
    const item = await gm.api.give(giver, MILD, 5);
    await table.advance(DAY / 12);
    for (const taker of [actor, second]) await gm.api.dose(taker, item);
    await table.advance(-DAY / 24);
    gm.dialogs[0].press("takeBack");
    await table.settle({ timers: true });
    expect([stock(giver), gm.notifications]).toEqual([5, []]);
  });

  async function accident() {
    const { table, actor, gm } = await evening();
    const giver = await table.createCharacter({ name: "Giver", stats: STATS });
    table.dice.fix(100, 1);
    await gm.api.dose(actor, await gm.api.give(giver, SNUFF, 3));
    expect(happened(gm, giver, "exposed")).toHaveLength(1);
    return { actor, gm, giver };
  }

  test("takes back the giver's accident", async () => {
    const { actor, gm, giver } = await accident();
    await gm.api.undo(actor);
    expect([stock(giver), gm.api.history(giver), effects(giver)]).toEqual([3, [], []]);
  });

  test("says so if more has happened to the giver since", async () => {
    const { actor, gm, giver } = await accident();
    await gm.api.dose(giver, KICK, { stock: false });
    await gm.api.undo(actor);
    expect([stock(giver), happened(gm, giver, "dose").length]).toEqual([3, 1]);
    expect(told(gm)).toContain("accident with it stays");
  });
});

test("a GM's dose from the library uses no stock, and its undo returns none", async () => {
  const { actor, gm } = await evening();
  const carried = await gm.api.give(actor, HYPERLEAF, 2);
  expect(await gm.api.dose(actor, HYPERLEAF, { stock: false, secret: true })).toBe("taken");
  expect([happened(gm, actor, "dose").length, carried.system.quantity]).toEqual([1, 2]);
  await gm.api.undo(actor);
  expect(quantities(actor)).toEqual([2]);
});

test("a secret dose of the character's own last one leaves no empty stack, until it is undone", async () => {
  const { actor, gm } = await evening();
  await gm.api.dose(actor, await gm.api.give(actor, KICK), { secret: true });
  expect(quantities(actor)).toEqual([]);
  await gm.api.undo(actor);
  expect(quantities(actor)).toEqual([1]);
});

test("a give that is sent again after a dose adds nothing more", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, KICK, 5);
  await table.settle();
  const { api, own } = table.player;
  table.inject({ on: "write", effect: "disconnect-after", nth: 1 });
  const given = api.give(own(actor), KICK, 10);
  await table.settle();
  const back = await table.connect("gm", { settle: false });
  await back.api.dose(back.own(actor), "kick");
  expect(await table.outcome(given)).toMatchObject({ status: "fulfilled" });
  expect(stock(own(actor))).toBe(14);
});

test("a player finishes End scene for their own character if the GM drops part way", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.dose(actor, KICK, { stock: false });
  table.inject({ on: "write", effect: "disconnect-after", nth: 1 });
  await table.outcome(gm.api.endScene());
  const ended = () => table.player.api.history(table.player.own(actor)).length;
  const once = ended();
  expect(effects(table.player.own(actor))).not.toContain("Kick");
  await table.connect("gm");
  expect([ended(), table.gm.game.settings.get("comedown", "partyOrder")]).toEqual([once, ""]);
});

test("a party's rest names those who did not rest", async () => {
  const { table, actor, gm } = await evening();
  const absent = await table.createCharacter({ name: "Absent", owners: ["player"], stats: STATS });
  const rolling = await table.createCharacter({ name: "Rolling", owners: ["player"], stats: STATS });
  await gm.api.configure(rolling, { whoRolls: "typed" });
  for (const each of [actor, absent, rolling]) await gm.api.dose(each, HYPERLEAF, { stock: false });
  await gm.api.pause(absent);
  expect(await gm.api.restParty("short")).toEqual([
    { name: "Absent", reason: "paused" },
    { name: "Rolling", reason: "waiting" },
  ]);
});

test.each([
  [-1, 3],
  [1000, 2],
])("a request that arrives with %i ms to live leaves %i doses", async (life, left) => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, KICK, 3);
  const request = { type: "dose", actor: actor.uuid, item: "kick" };
  const { game } = table.player;
  game.socket.emit("module.comedown", { kind: "request", nonce: "n", request, expires: game.time.serverTime + life });
  await table.settle({ timers: true });
  expect(stock(actor)).toBe(left);
});

test("an actor that was never saved is refused", async () => {
  const { gm } = await evening();
  const unsaved = new gm.Actor({ name: "Draft", type: "character" });
  await expect(gm.api.rest(unsaved, "short")).rejects.toMatchObject({ code: "no-actor" });
});

test("a record that could not be read back is not saved", async () => {
  const dose = (character: any, drug: any) => (character.take(drug), (character.own.level = "high"));
  const { actor, gm } = await withRuleset({ dose });
  await gm.api.dose(actor, KICK, { stock: false });
  const before = stored(actor);
  await expect(gm.api.dose(actor, ODD, { stock: false })).rejects.toMatchObject({ code: "damaged-record" });
  expect(stored(actor)).toBe(before);
});

test("a rule set that throws at a day's end with only a player online is logged, and the player is told", async () => {
  const dayEnded = () => {
    throw new Error("Boom");
  };
  const { table, actor, gm } = await withRuleset({ dayEnd: dayEnded });
  await gm.api.dose(actor, ODD, { stock: false });
  table.inject({ on: "write", effect: "disconnect-after", nth: 1 });
  await table.outcome(gm.game.time.advance(DAY));
  const errors = table.takeErrors();
  expect(errors.length).toBeGreaterThan(0);
  for (const { stack } of errors) expect(stack).toMatch(/Boom\n.*dayEnded/);
  expect(table.player.notifications).toHaveLength(1);
  expect(told(table.player)).toMatch(/Navasi.*Boom/);
});

test("an error in the game system's own code is logged once, with its stack", async () => {
  const { table, actor, gm } = await evening();
  // The sheet of a character with no record need not be read.
  await gm.api.setStage(actor, HYPERLEAF, 1);
  const error = new Error("Bang");
  Object.defineProperty(actor.system.abilities, "con", {
    get() {
      throw error;
    },
  });
  for (let read = 0; read < 2; read++) gm.api.status(actor);
  expect(
    warningsOf(table.gm.client)
      .flat()
      .filter((logged) => logged === error),
  ).toHaveLength(1);
});

test("the rules run once however many dice are rolled, and the card's rolls show the same faces", async () => {
  let runs = 0;
  let results: number[] = [];
  const dose = (character: any, drug: any) => {
    runs++;
    character.take(drug);
    const parts = (value: number) => [{ label: "part.effects", value }];
    results = [
      character.roll("a", drug, "2d10 - 1d10 + 3"),
      character.check(drug, { name: "b", mechanic: "d20", dc: parts(10), bonus: parts(2) }).total,
      character.check(drug, { name: "c", mechanic: "pool", pool: parts(2) }).total,
      character.check(drug, { name: "d", mechanic: "pool", pool: parts(0) }).total,
    ];
  };
  const { table, actor, gm } = await withRuleset({ dose });
  table.dice.force(10, 4, 6, 1);
  table.dice.force(20, 17);
  table.dice.force(10, 10, 3, 8, 7);
  await gm.api.dose(actor, ODD, { stock: false });
  expect([runs, results]).toEqual([1, [12, 19, 2, 0]]);
  const shown = cards(gm)[0].rolls.map(({ total, dice }: any) => [total, dice.map(({ values }: any) => values)]);
  expect(shown).toEqual([
    [12, [[4, 6], [1]]],
    [19, [[17]]],
    [2, [[10, 3, 8]]],
    [7, [[7]]],
  ]);
});

describe("switching the module off", () => {
  async function saveModules(comedown: boolean) {
    const { table, actor, gm } = await evening({ users: ["gm", "assistant", "player"] });
    await gm.game.settings.set("core", "moduleConfiguration", { comedown: true });
    await gm.api.dose(actor, KICK, { stock: false });
    await gm.game.settings.set("core", "moduleConfiguration", { comedown, another: true });
    await table.settle();
    expect(table.seat("assistant").dialogs).toEqual([]);
    return { table, actor, gm };
  }

  test.each([
    ["export", [], 1],
    ["cancel", ["Kick"], 0],
  ])("offers that GM to remove its effects: %s", async (choice, left, downloads) => {
    const { table, actor, gm } = await saveModules(false);
    gm.dialogs[0].press(choice);
    await table.settle({ timers: true });
    expect([effects(actor), gm.downloads.length]).toEqual([left, downloads]);
  });

  test("asks nothing while it stays on", async () => expect((await saveModules(true)).gm.dialogs).toEqual([]));
});
