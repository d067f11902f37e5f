import { describe, expect, test } from "vitest";
import { majorVersion, MODELS } from "../../sandbox/foundry/systems";
import { openTable } from "../support/table";
import { plainDrug, removePath, take } from "../systems/contract/support";

const WORLDS = MODELS.flatMap((model) =>
  model.generations.map((generation) => ({ system: model.id, version: majorVersion(model), generation })),
);

const ITEM_ROLLS = ["attacks", "meleeAttacks", "rangedAttacks", "weaponDamage", "meleeDamage", "spellDc"];

const having = (report, wanted) => report.checks.filter(({ outcome }) => outcome === wanted).map(({ id }) => id);
const failures = (report) => report.text.split("\n").filter((line) => line.startsWith("- [Failed]"));
const detailOf = (report, id) => report.checks.find((check) => check.id === id).detail;

async function open(options = {}) {
  const table = await openTable({ system: "dnd5e", ...options });
  return { table, actor: await table.createCharacter({ owners: ["player"] }) };
}

describe.each(WORLDS)("in $system $version on Foundry $generation", (world) => {
  test("it passes on a copy of a drugged character, and leaves the world as it was", async () => {
    const { table, actor } = await open(world);
    await take(table, actor, plainDrug("Dust", { modifiers: [{ stat: "ac", value: 1 }], conditions: ["sickened"] }));
    const before = table.saveWorld();
    table.clearLog();
    const report = await table.gm.api.selfTest();
    await table.settle();
    expect(failures(report)).toEqual([]);
    const always = ["actor", "stock", "time", "cleanup"];
    const native = ["numbers", "save", "pool.hp", "modifier.rolls", "situation"];
    // Its effects are Condition items, which cannot be attached.
    if (world.system !== "mta") native.push("attached");
    if (["dnd5e", "pf2e", "sf2e", "sfrpg", "pf1"].includes(world.system))
      native.push(...ITEM_ROLLS.map((stat) => `modifier.${stat}`));
    expect(having(report, "passed")).toEqual(
      expect.arrayContaining([...always, ...(world.system === "generic" ? [] : native)]),
    );
    expect(table.saveWorld()).toEqual(before);
    expect(
      table.writes.filter(({ documentName }) => !["Actor", "Item", "ActiveEffect"].includes(documentName)),
    ).toEqual([]);
    expect(table.gm.notifications).toEqual([]);
  });

  test("it passes on a blank character", async () => {
    const report = await (await openTable({ ...world, users: ["gm"] })).gm.api.selfTest();
    expect(failures(report)).toEqual([]);
    expect(report.text).toContain("blank character");
  });
});

test("the report gives versions and numbers, and names nobody", async () => {
  const { table } = await open({ modules: ["dice-so-nice"] });
  const { text, ok, ...report } = await table.gm.api.selfTest();
  expect(ok).toBe(true);
  expect(text).toMatch(/^Comedown \d+\.\d+\.\d+, Foundry 13\.351, dnd5e 5\.3\.3\n/);
  expect(text).toContain("dice-so-nice 1.0.0");
  expect(text).not.toContain("Navasi");
  expect(detailOf(report, "modifier.speedFactor")).toBe("30 → 15 → 30");
  const own = ["skill.athletics", "ability.str", "save.str", "hp.max", "resistance.acid", "sense.blindsight"];
  expect(having(report, "passed")).toEqual(
    expect.arrayContaining([...own, "speed.burrow", "advantage", "dice"].map((id) => `modifier.${id}`)),
  );
  expect(detailOf(report, "level.exhaustion")).toBe("0 → 2 → 0");
  expect(detailOf(report, "pool.hp")).toBe("30 → 29 → 30");
  expect(detailOf(report, "modifier.weaponDamage")).toBe("0 → −2 → 0");
  expect(having(report, "unchecked")).toEqual(expect.arrayContaining(["modifier.strainMax", "prompt"]));
});

test("it tells an unmapped pool from a missing one, and fails a quantity that the item lacks", async () => {
  const { table } = await open({ system: "generic" });
  await table.gm.game.settings.set("comedown", "mapping", JSON.stringify({ format: 1, quantity: "system.quantty" }));
  const report = await table.gm.api.selfTest();
  expect(detailOf(report, "pool.hp")).toContain("not mapped");
  expect(having(report, "failed")).toContain("stock");
  expect(detailOf(report, "stock")).toContain("has no field system.quantty");
});

test("in an unknown system it checks the GM's mapping", async () => {
  const { table } = await open({ system: "generic" });
  const stats = { fortitude: { path: "system.saves.body", inverted: true }, ac: { path: "system.nowhere" } };
  await table.gm.game.settings.set("comedown", "mapping", JSON.stringify({ format: 1, stats }));
  const report = await table.gm.api.selfTest();
  expect(having(report, "passed")).toContain("modifier.fortitude");
  expect(having(report, "failed")).toContain("modifier.ac");
  expect(detailOf(report, "modifier.ac")).toContain("system.nowhere");
});

describe("after an update of the game system", () => {
  test.each([
    ["dnd5e", "system.attributes.ac.value", "modifier.ac"],
    ["dnd5e", "system.attributes.hp.value", "pool.hp"],
    ["sfrpg", "system.attributes.will.bonus", "numbers"],
    ["pf1", "system.attributes.init.total", "modifier.initiative"],
  ])("%s without %s fails %s, and names the path", async (system, path, id) => {
    const { table } = await open({ system });
    removePath(table.gm, path);
    const report = await table.gm.api.selfTest();
    expect([report.ok, having(report, "failed").includes(id)]).toEqual([false, true]);
    expect(detailOf(report, id)).toContain(path);
    expect(having(report, "passed")).toEqual(expect.arrayContaining(["stock", "time", "cleanup"]));
  });

  test("a number that no longer follows our effect fails, though every path is there", async () => {
    const { table } = await open();
    const { prototype } = table.gm.CONFIG.Actor.documentClass;
    const prepare = prototype.prepareData;
    prototype.prepareData = function () {
      prepare.call(this);
      this.system.attributes.ac.value = 12;
    };
    const report = await table.gm.api.selfTest();
    expect(having(report, "failed")).toEqual(["modifier.ac", "attached", "situation"]);
    expect(detailOf(report, "modifier.ac")).toBe("12 → 12 → 12, where it should have become 14");
  });

  test("a number that moves the right way by the wrong amount fails", async () => {
    const { table } = await open();
    const { prototype } = table.gm.CONFIG.Actor.documentClass;
    const prepare = prototype.prepareDerivedData;
    prototype.prepareDerivedData = function () {
      prepare.call(this);
      this.system.attributes.ac.value += this.system.attributes.ac.bonus;
    };
    const report = await table.gm.api.selfTest();
    expect(having(report, "failed")).toEqual(["modifier.ac", "attached", "situation"]);
    expect(detailOf(report, "modifier.ac")).toBe("10 → 14 → 10, where it should have become 12");
  });

  test("a weapon that counts our bonus to attacks twice fails", async () => {
    const { table } = await open({ system: "sfrpg", users: ["gm"], absent: ["player"] });
    const { prototype } = table.gm.CONFIG.Item.documentClass;
    const pick = prototype.getAppropriateAttackModifiers;
    prototype.getAppropriateAttackModifiers = function () {
      return [...pick.call(this), ...pick.call(this)];
    };
    const report = await table.gm.api.selfTest();
    expect(detailOf(report, "modifier.meleeAttacks")).toBe("0 → −4 → 0, where it should have become −2");
    expect(having(report, "passed")).toContain("modifier.meleeDamage");
  });

  test("a condition that no longer switches on fails", async () => {
    const { table } = await open({ system: "pf2e" });
    table.gm.Hooks.on("preCreateItem", (item) => !/fatigued/i.test(item.name));
    expect(having(await table.gm.api.selfTest(), "failed")).toEqual(["condition.fatigued"]);
  });
});

test("it cleans up when every dose fails", async () => {
  const { table } = await open();
  const before = table.saveWorld();
  table.gm.Hooks.on("preCreateItem", () => false);
  const report = await table.gm.api.selfTest();
  expect(having(report, "failed")).toEqual(expect.arrayContaining(["stock", "time", "modifier.ac"]));
  expect(table.saveWorld()).toEqual(before);
});

test("an assistant can run it, and neither chat nor the table's macros hear of it", async () => {
  const { table } = await open({ users: ["gm", "assistant"], absent: ["player"] });
  const assistant = table.seat("assistant");
  const messages = table.gm.game.messages.size;
  const heard = [];
  for (const hook of ["comedown.event", "comedown.preDose"]) assistant.Hooks.on(hook, () => void heard.push(hook));
  assistant.Hooks.on("updateActor", (actor, { system }) => {
    if (system)
      void assistant.ChatMessage.create({ content: "Ouch", speaker: assistant.ChatMessage.getSpeaker({ actor }) });
  });
  const { value: report } = await table.outcome<any>(assistant.api.selfTest());
  expect(failures(report)).toEqual([]);
  expect([heard, table.gm.game.messages.size, table.gm.game.actors.size]).toEqual([[], messages, 1]);
});

test("an interrupted test's actor stays silent, and the next test deletes it", async () => {
  const { table } = await open();
  const { gm } = table;
  const messages = gm.game.messages.size;
  gm.Hooks.once("createActiveEffect", () => gm.client.disconnect());
  void gm.api.selfTest();
  await table.settle();
  const back = await table.connect("gm");
  await back.api.endDay();
  expect([back.game.actors.size, back.game.messages.size]).toEqual([2, messages]);
  expect(table.player.game.actors.filter(({ visible }) => visible)).toHaveLength(1);
  await back.api.selfTest();
  expect(back.game.actors.size).toBe(1);
});

test("a player cannot run it, and a GM cannot run two at once", async () => {
  const { table } = await open();
  for (const call of ["selfTest", "openSelfTest"])
    await expect(table.player.api[call]()).rejects.toMatchObject({ code: "gm-only" });
  await expect(table.gm.api.selfTest({ model: "Navasi" })).rejects.toMatchObject({ code: "no-actor" });
  const results = await Promise.allSettled([table.gm.api.selfTest(), table.gm.api.selfTest()]);
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
});
