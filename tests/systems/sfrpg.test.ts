import { describe, expect, test } from "vitest";
import type { Modifier } from "../../src/engine/effects/effect";
import { sfrpg } from "../../src/systems/sfrpg";
import { listenTo, openWith, plainDrug, reading, take } from "./contract/support";

const DRUG = { id: "red-dust", name: "Red Dust", ruleset: "severity", rules: {} };
const WEAK: Modifier[] = [{ stat: "fortitude", value: -2 }];

const open = () => openWith({ system: "sfrpg", script: false });
const carry = (actor: any, modifiers: Modifier[], name = "Red Dust") =>
  sfrpg.carry(actor, [{ key: "a", name, img: "", description: "", modifiers, conditions: [] }], reading().failed);

describe("the actor's own modifiers", () => {
  test("keep those of others, and are not written when they match", async () => {
    const { actor } = await open();
    const theirs = { _id: "x", name: "Ring", modifier: "1", effectType: "saves", valueAffected: "", enabled: true };
    await actor.update({ "system.modifiers": [theirs] });
    await actor.update(carry(actor, WEAK).update);
    expect(actor.system.attributes.fort.bonus).toBe(5 + 1 - 2);
    expect(carry(actor, WEAK).update).toEqual({});
    expect(sfrpg.carry(actor, [], reading().failed).update).toEqual({ "system.modifiers": [theirs] });
  });

  test("one that a player switches off skews no save of ours, and comes back", async () => {
    const { actor } = await open();
    await actor.update(carry(actor, WEAK).update);
    await actor.update({ "system.modifiers": [{ ...actor.system.modifiers[0], enabled: false }] });
    expect(sfrpg.profile(actor, reading({ modifiers: WEAK })).fortitude).toBe(5);
    await actor.update(carry(actor, WEAK).update);
    expect(actor.system.attributes.fort.bonus).toBe(3);
  });

  test("put no markup in the system's tooltips", async () => {
    const { actor } = await open();
    expect(JSON.stringify(carry(actor, WEAK, "<img src=x>").update)).not.toContain("<");
  });

  test("leave an NPC's CON alone", async () => {
    const { table } = await open();
    const npc = await table.createCharacter({ type: "npc2" });
    expect(sfrpg.automates(npc, { stat: "con", value: -4 })).toBe(false);
  });
});

test("the profile holds when the system switches off a condition that was there before ours", async () => {
  const { table, actor } = await open();
  await actor.setCondition("shaken", true);
  const fortitude = () => [
    actor.system.attributes.fort.bonus,
    sfrpg.profile(actor, reading({ conditions: ["shaken"] })).fortitude,
  ];
  expect(fortitude()).toEqual([3, 5]);
  await table.advance(6);
  expect(fortitude()).toEqual([5, 5]);
});

test("stunned and flat-footed together cost 2 AC, not 4", async () => {
  const { table, actor } = await openWith({ system: "sfrpg" });
  await take(table, actor, plainDrug("daze", { conditions: ["stunned", "flatFooted"] }));
  expect(actor.system.attributes.kac.value).toBe(12 - 2);
  expect(actor.itemTypes.effect.map(({ system }: any) => system.slug)).toEqual(["flat-footed", "stunned"]);
});

describe("use", () => {
  async function holding(changes = {}) {
    const { table, actor } = await open();
    const data = table.gm.foundry.utils.mergeObject(sfrpg.itemData(DRUG, 2), changes);
    const [item] = await actor.createEmbeddedDocuments("Item", [data]);
    const { used } = listenTo(sfrpg);
    const use = async (event?: object) => {
      await item.useItem({ event });
      await table.settle();
      return { quantity: item.system.quantity, spent: used.mock.calls.map(([, spent]) => spent) };
    };
    return { item, use };
  }
  const HEALS = { "system.actionType": "heal", "system.damage.parts": [{ formula: "1d8" }] };

  test("of a plain drug spends nothing by itself", async () => {
    expect(await (await holding()).use()).toEqual({ quantity: 2, spent: [false] });
  });

  test("of a serum goes ahead", async () => {
    expect(await (await holding(HEALS)).use()).toEqual({ quantity: 1, spent: [true] });
  });

  test("of a serum is no dose if its roll is called off", async () => {
    const { item, use } = await holding(HEALS);
    item.rollDamage = async () => false;
    expect(await use()).toEqual({ quantity: 2, spent: [] });
  });

  test("with Alt adds a charge, and is no dose", async () => {
    const { item, use } = await holding();
    expect(await use({ altKey: true })).toEqual({ quantity: 2, spent: [] });
    expect(item.system.uses.value).toBe(2);
  });
});

describe("speed", () => {
  const speeds = (actor: any) =>
    ["land", "flying", "swimming"].map((kind) => actor.system.attributes.speed[kind].value);

  test("a bonus reaches only the speeds that the character has", async () => {
    const { table, actor } = await openWith({ system: "sfrpg" });
    await actor.update({ "system.attributes.speed.swimming.base": 20 });
    await take(table, actor, plainDrug("haste", { modifiers: [{ stat: "speed", value: 10 }] }));
    expect(speeds(actor)).toEqual([40, 0, 30]);
  });

  test.each([false, true])("of every kind is 5 feet when overburdened (by the sheet too: %s)", async (already) => {
    const { table, actor } = await openWith({ system: "sfrpg" });
    await actor.update({ "system.attributes.speed": { flying: { base: 60 }, swimming: { base: 20 } } });
    if (already) await actor.setCondition("overburdened", true);
    await take(table, actor, plainDrug("lead", { conditions: ["overburdened"] }));
    expect(speeds(actor)).toEqual([5, 5, 5]);
  });

  test("is 5 feet when overburdened, in heavy armour too", async () => {
    const { table, actor } = await openWith({ system: "sfrpg" });
    const system = { equipped: true, armor: { speedAdjust: -10 } };
    await actor.createEmbeddedDocuments("Item", [{ name: "Plate", type: "equipment", system }]);
    await take(table, actor, plainDrug("lead", { conditions: ["overburdened"] }));
    expect(speeds(actor)).toEqual([5, 0, 0]);
  });
});
