import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../support/character";
import { openTable } from "../support/table";
import { plainDrug, take } from "../systems/contract/support";

const benefit = { modifiers: [{ stat: "saves", value: -2 }], conditions: ["sickened"] };
const DUST = { ...plainDrug("Dust", benefit), duration: "3 hours" };

/** What is on an actor, apart from its drug items. */
function sheetOf(actor) {
  const { system, effects, items, flags } = actor.toObject();
  const others = items.filter((item) => !item.flags.comedown?.drug);
  // Starfinder keeps a condition that was switched off as `false`.
  return { system: { ...system, conditions: undefined }, effects, items: others, ours: { ...flags.comedown } };
}

/** A drugged character, a drugged unlinked token of a drugged actor, and a token that only inherits. */
async function open(options = {}) {
  const table = await openTable({ system: "dnd5e", ...options });
  const actor = await table.createCharacter({ owners: ["player"] });
  const thug = await table.createCharacter({ name: "Thug" });
  const tokens = [
    await table.createToken(thug, { name: "Left", actorLink: false }),
    await table.createToken(thug, { name: "Right", actorLink: false }),
  ];
  const all = [actor, thug, ...tokens.map((token) => token.actor)];
  const sober = all.map(sheetOf);
  for (const one of all.slice(0, 3)) await take(table, one, DUST);
  await table.gm.api.configure(actor, { whoRolls: "typed" });
  await table.advance(HOUR);
  const left = (one) => table.gm.api.status(table.gm.own(one)).drugs.dust?.remaining;
  return { table, actor, tokens, all, sober, left, api: table.gm.api, exported: await table.gm.api.exportRecords() };
}

describe.each([
  ["dnd5e", 13],
  ["dnd5e", 14],
  ["sfrpg", 13],
  ["pf2e", 14],
  ["pf1", 13],
  ["mta", 13],
])("in %s on Foundry %i", (system, generation) => {
  test("leaving takes off everything but the items, and restoring puts it back with the time it had left", async () => {
    const { table, actor, all, sober, left, api, exported } = await open({ system, generation });
    const carried = () => all.map((one) => [one.effects.size, one.items.size, one.toObject().system]);
    const drugged = carried();
    expect(all.map(sheetOf)[0]).not.toEqual(sober[0]);
    expect((await table.outcome(api.leave(exported))).value.skipped).toEqual([]);
    expect(all.map(sheetOf)).toEqual(sober);
    expect(actor.items.getName("Test Dust")).toBeDefined();

    await table.advance(200 * DAY);
    const messages = table.gm.game.messages.size;
    const { value } = await table.outcome(api.restoreRecords(exported));
    expect(value).toEqual({ done: ["Navasi", "Thug", "Left (Scene)"], skipped: [] });
    expect(all.map(left)).toEqual([2 * HOUR, 2 * HOUR, 2 * HOUR, undefined]);
    expect([carried(), table.gm.game.messages.size, table.gm.dialogs]).toEqual([drugged, messages, []]);
    expect(actor.flags.comedown.config).toContain("typed");
    await table.advance(2 * HOUR);
    expect(all.map((one) => one.effects.size)).toEqual([0, 0, 0, 0]);
  });
});

test("a condition that somebody else switched on stays, and clouds go", async () => {
  const table = await openTable({ system: "sfrpg" });
  const { api } = table.gm;
  const actor = await table.createCharacter();
  const { parent: scene } = await table.createToken(actor, { actorLink: true });
  await actor.setCondition("sickened", true);
  await take(table, actor, plainDrug("Dust", { conditions: ["sickened", "shaken"] }));
  await api.release(actor, await api.give(actor, "severity-giggle-gas"), { x: 150, y: 50 });
  await table.outcome(api.leave(await api.exportRecords()));
  expect(["sickened", "shaken"].map((id) => Boolean(actor.getCondition(id)))).toEqual([true, false]);
  expect([scene.drawings.size, actor.flags.comedown]).toEqual([0, {}]);
});

test("leaving clears what was noted on users and combatants", async () => {
  const { table, actor, tokens, api } = await open();
  await api.restParty("long");
  const combat = await table.startCombat(tokens[1]);
  await combat.nextRound();
  await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
  await table.settle();
  const noted = () =>
    [...table.gm.game.users, ...combat.combatants].flatMap(({ flags }) => Object.keys(flags.comedown ?? {}));
  expect(noted()).toEqual(["night", "wakings", "joined"]);
  await table.outcome(api.leave(await api.exportRecords()));
  expect(noted()).toEqual([]);
});

test("the time in between is played only if the GM asks", async () => {
  const { table, actor, left, api, exported } = await open();
  await api.leave(exported);
  await table.advance(1.5 * HOUR);
  await api.restoreRecords(exported, { replay: true });
  expect(left(actor)).toBe(0.5 * HOUR);
});

test("a record that changed after the export is not removed", async () => {
  const { table, actor, left, api, exported } = await open();
  await take(table, actor, DUST);
  const { skipped } = await api.leave(exported);
  expect([skipped, left(actor)]).toEqual([[{ name: "Navasi", reason: expect.stringContaining("changed") }], 3 * HOUR]);
});

test("a restore names who is gone, and replaces only those that it is told to", async () => {
  const { table, actor, all, tokens, left, api, exported } = await open();
  await api.leave(exported);
  await tokens[0].delete();
  await take(table, actor, DUST);
  table.clearLog();
  expect(await api.previewRestore(exported)).toMatchObject([
    { name: "Navasi", state: "occupied", drugs: ["Test Dust"] },
    { name: "Thug", state: "ready" },
    { name: "Left (Scene)", state: "missing" },
  ]);
  expect(table.writes).toEqual([]);
  const { skipped } = await api.restoreRecords(exported);
  expect([skipped.map(({ name }) => name), left(actor), left(all[1])]).toEqual([
    ["Navasi", "Left (Scene)"],
    3 * HOUR,
    2 * HOUR,
  ]);
  expect((await api.restoreRecords(exported, { replace: [actor.uuid] })).done).toEqual(["Navasi"]);
  expect(left(actor)).toBe(2 * HOUR);
});

test.each([
  ["{broken", /damaged/],
  [{ not: "text" }, /damaged/],
  ['{"format":99}', /newer release/],
])("the record %j is exported as it is, removed, and not restored", async (record, reason) => {
  const { table, actor, sober, api } = await open();
  await table.outcome(actor.update({ "flags.comedown.record": record }));
  const exported = await api.exportRecords();
  expect(JSON.parse(exported).characters[0].record).toEqual(record);
  await api.leave(exported);
  expect((await api.restoreRecords(exported)).skipped).toEqual([
    { name: "Navasi", reason: expect.stringMatching(reason) },
  ]);
  expect(sheetOf(actor)).toEqual(sober[0]);
});

test("a bad file or a player is refused, and nothing is written", async () => {
  const { table, api, exported } = await open();
  const edited = (changes) => JSON.stringify({ ...JSON.parse(exported), ...changes });
  const [first] = JSON.parse(exported).characters;
  table.clearLog();
  for (const [file, code] of [
    ...[undefined, "", "[]", "null", exported.slice(0, 500)].map((file) => [file, "not-an-export"]),
    [edited({ format: 2 }), "newer-export"],
    [edited({ worldTime: "noon" }), "damaged-export"],
    [edited({ characters: [first, first] }), "damaged-export"],
  ]) {
    for (const call of [api.leave, api.restoreRecords]) await expect(call(file)).rejects.toMatchObject({ code });
  }
  for (const call of ["exportRecords", "leave", "previewRestore", "restoreRecords"])
    await expect(table.player.api[call](exported)).rejects.toMatchObject({ code: "gm-only" });
  expect(table.writes).toEqual([]);
  expect(await api.previewRestore(`\uFEFF${exported}`)).toHaveLength(3);
});

test("two GMs at once remove and restore everything once, through one writer", async () => {
  const { table, all, sober, left, exported } = await open({ users: ["gm", "assistant", "player"] });
  const both = (call) =>
    table.outcome(Promise.all([table.gm, table.seat("assistant")].map(({ api }) => api[call](exported))));
  table.clearLog();
  expect((await both("leave")).value.flatMap(({ skipped }) => skipped)).toEqual([]);
  expect(all.map(sheetOf)).toEqual(sober);
  expect((await both("restoreRecords")).value.flatMap(({ done }) => done)).toHaveLength(3);
  expect([all.map(left), all.map(({ effects }) => effects.size)]).toEqual([
    [2 * HOUR, 2 * HOUR, 2 * HOUR, undefined],
    [1, 1, 1, 0],
  ]);
  expect(new Set(table.writes.map(({ user }) => user))).toEqual(new Set(["gm"]));
});

test.each(["leave", "restoreRecords"])("wherever %s is cut off, doing it again finishes it", async (call) => {
  const start = await open({ system: "sfrpg" });
  const { all, exported } = start;
  if (call === "restoreRecords") await start.table.outcome(start.api.leave(exported));
  const world = start.table.saveWorld();
  start.table.clearLog();
  await start.table.outcome(start.api[call](exported));
  const summary = (actor) => [
    actor.effects.size,
    actor.items.size,
    actor.system.attributes.will.bonus,
    actor.flags.comedown?.record === undefined,
  ];
  const writes = start.table.writes.length;
  expect(writes).toBeGreaterThan(8);
  for (let nth = 1; nth <= writes; nth++) {
    const table = await openTable({ world: structuredClone(world), users: ["gm"] });
    table.inject({ on: "write", effect: "disconnect-after", nth });
    await table.outcome(table.gm.api[call](exported));
    const { api, own } = await table.reload("gm");
    await table.outcome(api[call](exported));
    expect(all.map(own).map(summary), `write ${nth}`).toEqual(all.map(summary));
  }
});
