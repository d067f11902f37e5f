import { describe, expect, test } from "vitest";
import type { Modifier } from "../../src/engine/effects/effect";
import { pf1 } from "../../src/systems/pf1";
import { DURATION, openWith, plainDrug, reading, suffer, take } from "./contract/support";

const open = () => openWith({ system: "pf1" });
const SHAKEN = { conditions: ["shaken" as const] };
const will = (actor: any) => [
  actor.system.attributes.savingThrows.will.total,
  pf1.profile(actor, reading(SHAKEN)).will,
];

test("shaken neither lightens somebody else's frightened nor adds to it", async () => {
  const { table, actor } = await open();
  await actor.setCondition("frightened", true);
  await suffer(table, actor, SHAKEN);
  expect(will(actor)).toEqual([1 - 2, 1]);
  await table.advance(DURATION);
  expect([...actor.statuses]).toEqual(["frightened"]);
});

test("a condition that the actor is immune to does not skew their save", async () => {
  const { table, actor } = await open();
  await actor.update({ "system.traits.ci.value": ["fear"] });
  await suffer(table, actor, SHAKEN);
  expect(will(actor)).toEqual([1, 1]);
});

test("a bonus to speed lets nobody fly", async () => {
  const { table, actor } = await open();
  await suffer(table, actor, { modifiers: [{ stat: "speed", value: 10 }] });
  expect(actor.system.attributes.speed).toMatchObject({ land: { total: 40 }, fly: { total: 0 } });
});

test("a buff's token icon follows it from the drug to its crash", async () => {
  const { table, actor } = await open();
  const weak = { modifiers: [{ stat: "ac" as const, value: -1 }] };
  await take(table, actor, { ...plainDrug("slump", weak), crash: weak, crashDuration: "1 hour" });
  const icons = () => actor.temporaryEffects.map(({ name }: any) => name);
  expect(icons()).toEqual(["Test slump"]);
  await table.advance(DURATION);
  expect(icons()).toEqual([expect.stringMatching(/crash/i)]);
});

test("poison immunity is read from release 11's list too", async () => {
  const { actor } = await open();
  actor.system.traits.ci = { total: new Set(["poison"]) };
  expect(pf1.profile(actor, reading()).poisonImmune).toBe(true);
});

describe("a drug with an action", () => {
  async function use(cancel: boolean) {
    const { table, actor } = await open();
    const item = await table.gm.api.give(actor, plainDrug("potion"), 2);
    await item.update({ "system.actions": [{ name: "Drink" }] });
    await table.settle();
    table.player.Hooks.on("pf1PreActionUse", () => !cancel);
    await table.player.own(item).use();
    await table.settle();
    const doses = table.gm.api.history(actor).filter(({ type }: any) => type === "dose").length;
    return { doses, left: item.system.quantity };
  }

  test("is spent by the system, and is one dose", async () => expect(await use(false)).toEqual({ doses: 1, left: 1 }));
  test("is no dose if it is called off", async () => expect(await use(true)).toEqual({ doses: 0, left: 2 }));
});

test("a save that the player calls off has no answer", async () => {
  const { actor } = await open();
  actor.rollSavingThrow = async () => undefined;
  const bonus = [{ label: "save.will", value: 1, onSheet: true }];
  expect(await pf1.promptRoll(actor, { name: "test", save: "will", mechanic: "d20", dc: [], bonus })).toBeNull();
});

test("a drug has a Use button, and is identified in an NPC's hands too", async () => {
  const { table } = await open();
  const npc = await table.createCharacter({ type: "npc" });
  const item = await table.gm.api.give(npc, plainDrug("dust"), 2);
  await table.gm.client.system.sheet.inventory(npc)[0]!.use!();
  await table.settle();
  expect(item.system).toMatchObject({ quantity: 1, identified: true });
  expect(table.gm.api.status(npc).drugs.dust.phase).toBe("active");
});

test("damage takes hit points below zero", async () => {
  const { table, actor } = await open();
  await take(table, actor, { ...plainDrug("burn"), onsetEffect: { damage: "34" } });
  expect(actor.system.attributes.hp.value).toBe(-4);
});

describe("immunities and vulnerabilities", () => {
  const modifiers = ["immunity.electricity", "weakness.cold", "immunity.fear", "immunity.mind-affecting"].map(
    (stat) => ({ stat }) as Modifier,
  );
  const lists = (actor: any) => ["di", "dv", "ci"].map((trait) => actor.system.traits[trait].value);

  test("join the sheet's lists while the drug lasts, also after a reload, and are never stored", async () => {
    const { table, actor } = await open();
    await actor.update({ "system.traits.di.value": ["fire"] });
    await suffer(table, actor, { modifiers });
    const during = [["fire", "electric"], ["cold"], ["fear", "mindAffecting"]];
    expect(lists(actor)).toEqual(during);
    expect(lists((await table.reload("player")).own(actor))).toEqual(during);
    expect(lists(actor.toObject())).toEqual([["fire"], [], []]);
    await table.advance(DURATION);
    expect(lists(actor)).toEqual([["fire"], [], []]);
  });

  test("keep off another drug's condition and damage", async () => {
    const { table, actor } = await open();
    await suffer(table, actor, { modifiers });
    await suffer(table, actor, { ...SHAKEN, typedDamage: [{ dice: "5", type: "electricity" }] }, "shock");
    expect([actor.statuses.has("shaken"), actor.system.attributes.hp.value]).toEqual([false, 30]);
  });

  test("join release 11's lists too", async () => {
    const { table, actor } = await open();
    await suffer(table, actor, { modifiers });
    actor.system.traits.ci = { standard: new Set(["poison"]) };
    table.gm.Hooks.callAll("pf1PrepareDerivedActorData", actor);
    expect([...actor.system.traits.ci.standard]).toEqual(["poison", "fear", "mindAffecting"]);
  });
});
