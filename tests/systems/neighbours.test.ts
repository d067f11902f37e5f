import { describe, expect, test } from "vitest";
import { checksOf, DURATION, openWith, plainDrug, suffer, take } from "./contract/support";
import {
  calendaria,
  timesUp,
  watchDice,
  dae,
  itemPiles,
  promptShortRest,
  restRecovery,
  watchMidiConcentration,
} from "./neighbours";

const HOUR = 3600;
const WEAK = { modifiers: [{ stat: "saves" as const, value: -2 }] };
const DUST = { id: "dust", name: "Dust", ruleset: "severity", duration: "1 hour", rules: { dc: 12 } };
const LEAF = {
  ...DUST,
  ruleset: "tracks",
  rules: { dc: 12, addictionDc: 12, poisonTracks: ["str"], addiction: ["physical"] },
};
const fortitude = (actor: any) => actor.system.abilities.con.save.value;

test("Times Up ends another effect and leaves ours, and its flag causes no write", async () => {
  const { table, actor } = await openWith({ system: "dnd5e", modules: ["times-up"], prepare: timesUp });
  await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Bless", duration: { seconds: 6 } }]);
  await suffer(table, actor, WEAK);
  await table.advance(DURATION / 2);
  expect(actor.effects.map(({ flags }: any) => Object.keys(flags).sort())).toEqual([["comedown", "times-up"]]);
  table.clearLog();
  await table.reload("gm");
  expect(table.writes).toEqual([]);
});

describe.each([13, 14] as const)("on Foundry %i", (generation) => {
  test("our effects have nothing that DAE would merge, expire or evaluate", async () => {
    const { table, actor } = await openWith({ system: "dnd5e", generation });
    for (const id of ["one", "two"]) await suffer(table, actor, { modifiers: [{ stat: "rolls", value: -2 }] }, id);
    expect(actor.effects.size).toBe(2);
    for (const effect of actor.effects) {
      expect([Object.keys(effect.flags), effect.origin, effect.transfer]).toEqual([["comedown"], null, false]);
      expect(new Set(effect._changes().map(({ value }: any) => String(value)))).toEqual(new Set(["-2"]));
    }
  });

  test("an effect that a player switches off, as Visual Active Effects allows, is on again for our next roll", async () => {
    const { table, actor } = await openWith({ system: "dnd5e", generation });
    await suffer(table, actor, WEAK);
    await table.player.own(actor).effects.contents[0].update({ disabled: true });
    await table.settle();
    table.dice.fix(20, 19);
    await take(table, actor, LEAF);
    expect([checksOf(table, actor)[0].total, fortitude(actor)]).toEqual([19 + 5 - 2, 5 - 2]);
  });
});

test("Visual Active Effects finds a temporary effect that describes itself", async () => {
  const { table, actor } = await openWith({ system: "dnd5e" });
  await suffer(table, actor, { ...WEAK, reminders: ["Hums <loudly>."] });
  const [effect] = actor.effects;
  expect(effect.isTemporary).toBe(true);
  expect(effect.description).toMatch(/<li>.*2.*<\/li><li>Hums &lt;loudly&gt;\.<\/li>/);
});

describe("Dice So Nice", () => {
  test("is given a live roll once, and none of a skip's", async () => {
    const { table, actor } = await openWith({ system: "dnd5e" });
    const thrown = watchDice(table.player);
    table.dice.force(20, 17);
    await take(table, actor, LEAF);
    expect(thrown.filter((face) => face === 17)).toEqual([17]);

    await table.gm.api.setStage(actor, "dust", 1);
    const [dice, checks] = [thrown.length, checksOf(table, actor).length];
    await table.advance(10 * 24 * HOUR);
    expect(checksOf(table, actor).length).toBeGreaterThan(checks);
    expect(thrown).toHaveLength(dice);
  });

  test("shows a private roll to its owner alone, even when set to show secret rolls", async () => {
    const { table, actor } = await openWith({ system: "dnd5e", users: ["gm", "player", "other"] });
    const [owner, other] = [table.player, table.seat("other")].map((seat) =>
      watchDice(seat, { hideSecretRolls: false }),
    );
    table.dice.fix(20, 17);
    await take(table, actor, LEAF);
    expect([owner!.includes(17), other]).toEqual([true, []]);
  });

  test("shows nobody the dice of a secret dose", async () => {
    const { table, actor } = await openWith({ system: "dnd5e" });
    const giver = await table.createCharacter({ name: "Giver" });
    const thrown = watchDice(table.player);
    await table.gm.api.dose(actor, await table.gm.api.give(giver, LEAF), { secret: true, from: giver });
    await table.settle();
    expect(checksOf(table, actor)).not.toEqual([]);
    expect([thrown, table.gm.game.messages.contents.flatMap(({ rolls }: any) => rolls)]).toEqual([[], []]);
  });
});

describe("a calendar module", () => {
  const remaining = (table: any, actor: any) => table.gm.api.status(actor).drugs.long?.remaining ?? 0;
  const long = { ...plainDrug("long"), duration: "10 hours" };

  test.each([
    [[], 0],
    [["foundryvtt-simple-calendar"], 10 * HOUR],
    [["seasons-and-stars"], 10 * HOUR],
  ])("among %j leaves the passing of time to the clock", async (modules, left) => {
    const { table, actor } = await openWith({ system: "dnd5e", modules });
    await take(table, actor, long);
    await actor.longRest();
    await table.settle();
    expect(remaining(table, actor)).toBe(left);
  });

  test("may run the clock by the second, and nothing is written", async () => {
    const { table, actor } = await openWith({ system: "dnd5e", modules: ["foundryvtt-simple-calendar"] });
    await take(table, actor, long);
    table.clearLog();
    for (let second = 0; second < 30; second++) await table.advance(1);
    expect(table.writes, "the clock's own").toHaveLength(30);
    expect(remaining(table, actor)).toBe(10 * HOUR - 30);
  });
});

describe("Calendaria", () => {
  const open = (system: string, round?: number) =>
    openWith({ system, modules: ["calendaria"], prepare: calendaria(round) });

  test.each([
    [10, []],
    [6, [expect.stringContaining("moves the world clock by 6")]],
  ])("with rounds of %i seconds counts each once, and the GM hears if ours of 10 is overruled", async (round, told) => {
    const { table, actor } = await open("ose", round);
    await table.gm.game.settings.set("comedown", "roundSeconds", 10);
    const combat = await table.startCombat(actor);
    await take(table, actor, plainDrug("brief"));
    for (let rounds = 0; rounds < 3; rounds++) await combat.nextRound();
    await table.settle();
    expect(table.gm.api.status(actor).drugs.brief.remaining).toBe(DURATION - 3 * round);
    expect(table.gm.notifications.map(({ message }) => message)).toEqual(told);
  });

  test("moves the clock for a rest, whose hours pass once", async () => {
    const { table, actor } = await open("pf2e");
    await take(table, actor, { ...plainDrug("long"), duration: "10 hours" });
    await table.gm.game.pf2e.actions.restForTheNight({ actors: actor });
    await table.settle();
    expect(table.gm.api.status(actor).drugs.long.remaining).toBe(2 * HOUR);
  });
});

test("DAE's mark on our effects causes no write", async () => {
  const { table, actor } = await openWith({ system: "dnd5e", version: 6, modules: ["dae"], prepare: dae });
  await suffer(table, actor, WEAK);
  table.clearLog();
  await table.reload("gm");
  expect([actor.effects.contents[0].flags.dae, table.writes]).toEqual([{ specialDuration: [] }, []]);
});

test("midi-qol checks concentration for a drug's damage, and not for temporary HP that fade", async () => {
  const { table, actor } = await openWith({ system: "dnd5e", version: 6, modules: ["midi-qol"] });
  const checks = watchMidiConcentration(table.gm);
  await suffer(table, actor, { tempHp: "5", tempHpFades: true });
  await table.advance(DURATION);
  await take(table, actor, { ...plainDrug("burn"), onsetEffect: { damage: "2" } });
  expect([actor.system.attributes.hp.temp, checks]).toEqual([0, [2]]);
});

describe("Item Piles", () => {
  test.each([
    ["a character", {}, { ours: 1, theirs: 0 }],
    ["a pile", { "flags.item-piles.data.enabled": true }, { ours: 0, theirs: 1 }],
    ["a party", { type: "group" }, { ours: 0, theirs: 1 }],
  ])("and Comedown do not both take a drug that is dropped on %s", async (_, data, taken) => {
    const drops: object[] = [];
    const { table, actor } = await openWith({ system: "dnd5e", modules: ["item-piles"], prepare: itemPiles(drops) });
    const { gm } = table;
    const drug = await gm.Item.create((await gm.api.give(actor, DUST)).toObject());
    const target = await gm.Actor.create({ name: "Target", type: "character", ...data });
    const token = { document: { x: 0, y: 0 }, w: 100, h: 100, visible: true, actor: target };
    Object.assign(gm.client.globals.canvas as object, { tokens: { placeables: [token] } });
    gm.Hooks.call("dropCanvasData", {}, { type: "Item", uuid: drug.uuid, x: 50, y: 50 });
    await table.settle();
    expect({ ours: target.items.size, theirs: drops.length }).toEqual(taken);
  });
});

describe("Rest Recovery", () => {
  const modules = ["rest-recovery"];

  test.each([
    { party: false, passesTime: true },
    { party: false, passesTime: false },
    { party: true, passesTime: true },
    { party: true, passesTime: false },
  ])("prompts for two rests of an hour, and two hours pass: %j", async ({ party, passesTime }) => {
    const { table, actor } = await openWith({ system: "dnd5e", modules, prepare: restRecovery(0) });
    const group = party ? await table.gm.Actor.create({ name: "Party", type: "group" }) : undefined;
    await take(table, actor, { ...plainDrug("long"), duration: "10 hours" });
    for (const left of [9, 8]) {
      const { id } = await promptShortRest(table.gm, { group, passesTime });
      await table.settle();
      const { player } = table;
      const card = player.game.messages.get(id);
      await player.CONFIG.DND5E.requests.rest(player.own(actor), card, card.system.data);
      await table.settle();
      expect(table.gm.api.status(actor).drugs.long.remaining).toBe(left * HOUR);
    }
  });

  test("may heal only a little in a night, and then a crash in the night still hurts", async () => {
    const { table, actor } = await openWith({ system: "dnd5e", modules, prepare: restRecovery(5) });
    await actor.update({ "system.attributes.hp.value": 10 });
    await take(table, actor, { ...plainDrug("rush"), crash: { damage: "3" }, crashDuration: "1 hour" });
    await actor.longRest();
    await table.settle();
    expect(actor.system.attributes.hp.value).toBe(10 + 5 - 3);
  });
});
