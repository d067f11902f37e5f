// Faults that users have reported in similar modules.
import { describe, expect, test } from "vitest";
import { chatLog } from "../support/cards";
import { openTable } from "../support/table";
import { DAY, HOUR, HYPERLEAF, KICK, STATS } from "./support";
import { ac, cards, drugStatus, effects, evening, happened, hp, stock, stored } from "./support";

describe.each([13, 14] as const)("on Foundry %i", (generation) => {
  test.each([
    ["a GM and an assistant", ["gm", "assistant", "player"]],
    ["one GM in two tabs", ["gm", "gm", "player"]],
  ])("%s make one dose, one roll and one card", async (_, users) => {
    const { table, actor, gm } = await evening({ generation, users });
    const addict = await table.createCharacter({ name: "Addict", owners: ["player"], stats: STATS });
    await gm.api.give(actor, KICK, 2);
    await gm.api.setStage(addict, HYPERLEAF, 1);
    await table.settle();
    const before = cards(gm).length;

    await table.player.api.dose(table.player.own(actor), "kick");
    await table.settle({ timers: true });
    expect([stock(actor), happened(gm, actor, "dose").length, cards(gm).length - before]).toEqual([1, 1, 1]);

    await table.advance(15 * HOUR);
    await table.settle({ timers: true });
    expect([happened(gm, addict, "recovery").length, hp(actor), cards(gm).length - before]).toEqual([1, 17, 2]);
  });

  test.each([[["gm"]], [[]]])("a crash among two owners and a bystander, with %j, is one effect", async (gms) => {
    const users = ["gm", "player", "partner", "bystander"];
    const { table, actor, gm } = await evening({ generation, users, owners: ["player", "partner"] });
    await gm.api.give(actor, { ...KICK, duration: "10 minutes", crashDuration: "2 hours" });
    await gm.api.dose(actor, "kick");
    if (!gms.length) await table.disconnect("gm");
    table.clearLog();

    await table.player.api.rest(table.player.own(actor), "short");
    await table.settle({ timers: true });
    const bystander = table.seat("bystander");
    expect(effects(bystander.own(actor))).toEqual(["Kick: crash"]);
    expect(hp(bystander.own(actor))).toBe(17);
    expect(new Set(table.writes.map(({ user }) => user)).size).toBe(1);
    expect(table.server.log.filter(({ user }) => user === "bystander")).toEqual([]);
    expect(bystander.notifications).toEqual([]);
  });

  test("a player doses with no GM online, and the GM's return repeats nothing", async () => {
    const { table, actor, gm } = await evening({ generation });
    await gm.api.give(actor, KICK, 2);
    await table.disconnect("gm");
    await table.player.api.dose(table.player.own(actor), "kick");
    const back = await table.connect("gm");
    expect([stock(back.own(actor)), effects(back.own(actor)), cards(back).length]).toEqual([1, ["Kick"], 1]);
  });

  test("of three unlinked copies only the dosed one crashes, on whatever scene", async () => {
    const { table, gm } = await evening({ generation });
    const base = await table.createCharacter({ name: "Thug", type: "npc", stats: STATS });
    await gm.api.give(base, KICK, 2);
    const tokens = [await table.createToken(base), await table.createToken(base), await table.createToken(base)];
    const untouched = JSON.stringify(base.toObject());
    await gm.api.dose(tokens[1].actor, "kick");
    await (await gm.Scene.create({ name: "Elsewhere" })).activate();

    await table.advance(60);
    expect(tokens.map(({ actor }) => [hp(actor), stock(actor), effects(actor)])).toEqual([
      [20, 2, []],
      [17, 1, ["Kick: crash"]],
      [20, 2, []],
    ]);
    expect(JSON.stringify(base.toObject())).toBe(untouched);
  });

  describe.each([0, 6])("with rounds of %i seconds on the world clock", (roundTime) => {
    async function fight(drug: object) {
      const { table, actor, gm } = await evening({ generation });
      for (const seat of table.seats) seat.CONFIG.time.roundTime = roundTime;
      await gm.api.give(actor, drug);
      const combat = await table.startCombat(actor);
      await gm.api.dose(actor, "kick");
      const step = async (move: "nextRound" | "previousRound") => {
        await combat[move]();
        await table.settle();
        const { phase, remaining } = drugStatus(table.player, actor, "kick");
        return [phase, remaining, hp(actor)];
      };
      return { table, actor, gm, combat, step };
    }

    test("stepping past a drug's end, back and on again keeps its time and crashes once", async () => {
      const { actor, gm, step } = await fight(KICK);
      expect(await step("nextRound")).toEqual(["active", 12, 20]);
      expect(await step("nextRound")).toEqual(["active", 6, 20]);
      expect(await step("nextRound")).toEqual(["crash", HOUR, 17]);
      expect(await step("nextRound")).toEqual(["crash", HOUR - 6, 17]);
      expect(await step("previousRound")).toEqual(["crash", HOUR, 17]);
      expect(await step("previousRound")).toEqual(["active", 6, 20]);
      expect(effects(actor)).toEqual(["Kick"]);
      expect(await step("nextRound")).toEqual(["crash", HOUR, 17]);
      expect(happened(gm, actor, "damage")).toHaveLength(1);
    });

    test("a ten-round drug outlives its combat and ends once, on time", async () => {
      const { table, actor, gm, combat, step } = await fight({ ...KICK, duration: "10 rounds" });
      for (let round = 0; round < 4; round++) await step("nextRound");
      await combat.delete();
      await table.settle();
      await table.advance(35);
      expect(drugStatus(gm, actor, "kick")).toMatchObject({ phase: "active", remaining: 1 });
      await table.advance(1);
      expect([happened(gm, actor, "woreOff").length, hp(actor)]).toEqual([1, 17]);
    });
  });

  test("the last dose, clicked twice and then deleted, is one dose that runs its course", async () => {
    const { table, actor, gm } = await evening({ generation });
    const item = await gm.api.give(actor, { ...KICK, onset: "1 minute", rules: { ...KICK.rules, limit: 1, habit: 3 } });
    await table.settle();
    const click = () => table.player.api.dose(table.player.own(actor), table.player.own(item));
    const results = await Promise.allSettled([click(), click()]);
    expect(results).toMatchObject([{ status: "fulfilled" }, { status: "rejected", reason: { code: "no-stock" } }]);
    await item.delete();

    await table.advance(60);
    expect(effects(actor)).toEqual(["Kick"]);
    await table.advance(18);
    expect([effects(actor), hp(actor)]).toEqual([["Kick: crash"], 17]);
    table.dice.fix(20, 1);
    await gm.api.endSession();
    expect(drugStatus(gm, actor, "kick").stage).toBe(1);
  });
});

test("a 30-day jump leaves what 720 hourly steps do, and a century ends", async () => {
  const play = async (steps: number) => {
    const { table, actor, gm } = await evening({ users: ["gm"], owners: [] });
    await gm.api.setStage(actor, "craving-heroin", 1);
    await gm.api.setStage(actor, "severity-overtime", 3);
    table.dice.reset(7);
    for (let step = 0; step < steps; step++) await table.advance((30 * DAY) / steps);
    return { table, actor, gm };
  };
  const [jump, hourly] = [await play(1), await play(720)];
  const seen = ({ gm, actor }: typeof jump) => [gm.api.status(actor), gm.api.history(actor), effects(actor)];
  expect(happened(jump.gm, jump.actor, "deny").length).toBeGreaterThan(20);
  expect(seen(jump)).toEqual(seen(hourly));

  await jump.table.advance(100 * 365 * DAY);
  jump.gm.dialogs[0].press("play");
  await jump.table.settle();
  expect(JSON.parse(stored(jump.actor)).state.clock.world).toBe(jump.gm.game.time.worldTime);
});

test.each([
  ["a new year", undefined, 365 * DAY],
  ["midnight in a 20-hour day", { hoursPerDay: 20 }, 20 * HOUR],
])("crossing %s ends exactly one day", async (_, calendar, midnight) => {
  const { table, actor, gm } = await evening({ calendar });
  await table.advance(midnight - 10 * HOUR);
  await gm.api.setStage(actor, HYPERLEAF, 1);
  await table.advance(HOUR - 1);
  expect(happened(gm, actor, "recovery")).toHaveLength(0);
  await table.advance(10 * HOUR);
  expect(happened(gm, actor, "recovery")).toHaveLength(1);
});

test.each(["update", "delete", null])("Foundry 14's expiry set to %s changes nothing", async (action) => {
  const { table, actor, gm } = await evening({ generation: 14 });
  gm.CONFIG.ActiveEffect.expiryAction = action;
  const bare = ac(actor);
  await gm.api.give(actor, KICK, 2);
  await gm.api.dose(actor, "kick");
  await table.advance(12);
  expect(ac(actor)).toBe(bare + 2);
  await table.advance(6);
  expect([ac(actor), hp(actor)]).toEqual([bare - 1, 17]);
  await table.advance(HOUR);
  await gm.api.dose(actor, "kick");
  expect([happened(gm, actor, "active").length, happened(gm, actor, "renewed").length]).toEqual([2, 0]);
  expect(ac(actor)).toBe(bare + 2);
});

test("a world saved mid-dose on 13 opens on 14 with each bonus once", async () => {
  const { table, actor, gm } = await evening({ generation: 13 });
  const bare = ac(actor);
  await gm.api.give(actor, { ...KICK, duration: "1.505 minutes" });
  await gm.api.dose(actor, "kick");
  await gm.api.setStage(actor, HYPERLEAF, 2);
  const names = effects(actor);
  const dosed = ac(actor);

  const later = await openTable({ world: table.saveWorld(), generation: 14 });
  const upgraded = later.gm.own(actor);
  expect([effects(upgraded), ac(upgraded)]).toEqual([names, dosed]);
  await later.gm.api.cure(upgraded, HYPERLEAF);
  expect(ac(upgraded)).toBe(bare + 2);
  await later.advance(90);
  expect([effects(upgraded), ac(upgraded)]).toEqual([["Kick: crash"], bare - 1]);
});

test.each(["before", "after"])("a party rest with the clock moved %s it is one night each", async (when) => {
  const players = ["ann", "bo", "cy", "di", "ed"];
  const table = await openTable({ system: "dnd5e", users: ["gm", ...players] });
  await table.advance(22 * HOUR);
  const party = [];
  for (const name of players) party.push(await table.createCharacter({ name, owners: [name], stats: STATS }));
  for (const actor of party) await table.gm.api.setStage(actor, HYPERLEAF, 1);
  table.clearLog();

  if (when === "before") await table.advance(8 * HOUR);
  await Promise.all(party.map((actor) => table.seat(actor.name).own(actor).longRest({})));
  await table.settle();
  if (when === "after") await table.advance(8 * HOUR);
  expect(party.map((actor) => happened(table.gm, actor, "recovery").length)).toEqual([1, 1, 1, 1, 1]);
  expect(table.writes.filter(({ documentName }) => documentName === "Setting")).toMatchObject([{ user: "gm" }]);
});

test("sleep resets the Limit, but not the stage or the Habit check that is owed", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, { ...KICK, crash: undefined, rules: { limit: 2, potency: 1, habit: 2 } }, 9);
  await gm.api.setStage(actor, "kick", 2);
  await gm.api.dose(actor, "kick", { doses: 2 });
  await gm.api.rest(actor, "long");
  await gm.api.dose(actor, "kick", { doses: 2 });
  expect(happened(gm, actor, "overdose")).toEqual([]);
  expect(drugStatus(gm, actor, "kick").stage).toBe(2);

  const other = await table.createCharacter({ name: "Other", owners: ["player"] });
  await gm.api.give(other, { ...KICK, rules: { limit: 2, potency: 1, habit: 2 } }, 2);
  await gm.api.dose(other, "kick", { doses: 2 });
  await gm.api.rest(other, "long");
  expect(happened(gm, other, "habit")).toHaveLength(0);
  await gm.api.endSession();
  expect(happened(gm, other, "habit")).toHaveLength(1);
});

test("typed times mean no onset, or get a message that names the cause", async () => {
  const { actor, gm } = await evening();
  for (const onset of ["Instant", ""]) {
    await gm.api.dose(actor, await gm.api.give(actor, { ...KICK, id: `kick${onset}`, onset }));
    expect(drugStatus(gm, actor, `kick${onset}`).phase).toBe("active");
  }
  await expect(gm.api.give(actor, { ...KICK, onset: "1d4+1 x 10" })).rejects.toThrow(/Onset.*unit/);
  await expect(gm.api.give(actor, { ...KICK, onset: "-5 minutes" })).rejects.toThrow(/Onset.*negative/);
});

test("Foundry's inline rolls and links stay text in cards and effects", async () => {
  const { table, actor, gm } = await evening();
  const words = "[[1d6]] @UUID[Actor.x]";
  await gm.api.dose(
    actor,
    await gm.api.give(actor, { ...KICK, img: "art/[old]/face.png", name: words, benefit: { reminders: [words] } }),
  );
  const [{ content }] = cards(gm);
  for (const html of [content, actor.effects.contents[0].description]) {
    expect(html).not.toMatch(/\[\[|@UUID\[/);
    expect(html.replaceAll("\u2060", "")).toContain(words);
  }
  const [card] = await chatLog(table, gm);
  expect(card!.querySelector("img")!.getAttribute("src")).toBe("art/[old]/face.png");
});
