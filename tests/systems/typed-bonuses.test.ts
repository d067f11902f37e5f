// Starfinder and Pathfinder 1e, whose rules for bonuses and damage are alike.
import { describe, expect, test } from "vitest";
import { getProperty } from "../../sandbox/server/objects";
import type { Modifier } from "../../src/engine/effects/effect";
import { pf1 } from "../../src/systems/pf1";
import { sfrpg } from "../../src/systems/sfrpg";
import { checksOf, DURATION, GM_ALONE, openWith, reading, suffer, take } from "./contract/support";

const GAMES = [
  {
    system: "sfrpg",
    adapter: sfrpg,
    fortitude: "system.attributes.fort.bonus",
    fly: "system.attributes.speed.flying.value",
    bluff: "system.skills.blu.mod",
    giveMorale: (actor: any, value: number) =>
      actor.update({
        "system.modifiers": [{ _id: "x", modifier: `${value}`, effectType: "saves", type: "morale", enabled: true }],
      }),
    resistFire: (actor: any) =>
      actor.update({
        "system.modifiers": [
          { _id: "x", modifier: "5", effectType: "energy-resistance", valueAffected: "fire", enabled: true },
        ],
      }),
  },
  {
    system: "pf1",
    adapter: pf1,
    fortitude: "system.attributes.savingThrows.fort.total",
    fly: "system.attributes.speed.fly.total",
    bluff: "system.skills.blf.mod",
    giveMorale: (actor: any, value: number) =>
      actor.createEmbeddedDocuments("Item", [
        {
          name: "Heroism",
          type: "buff",
          system: { active: true, changes: [{ target: "allSavingThrows", formula: `${value}`, type: "morale" }] },
        },
      ]),
    resistFire: (actor: any) => actor.update({ "system.traits.eres.value": [{ amount: 5, types: ["fire", ""] }] }),
  },
];

/** Each dose calls for a Fortitude save against addiction. */
const POISON = {
  id: "bane",
  name: "Bane",
  ruleset: "tracks",
  rules: { dc: 15, addictionDc: 15, poisonTracks: ["cha"], addiction: ["mental"] },
  duration: "1 minute",
};

describe.each(GAMES)("$system", ({ system, adapter, ...game }) => {
  const open = () => openWith({ system, ...GM_ALONE });

  // The character has Fortitude +5 and Constitution 14, and a +2 morale bonus from elsewhere.
  test.each<[string, Modifier[], number]>([
    ["a lesser bonus of the same type adds nothing", [{ stat: "fortitude", value: 1, type: "morale" }], 7],
    ["a greater one replaces it", [{ stat: "saves", value: 3, type: "morale" }], 8],
    ["a penalty of that type still counts", [{ stat: "fortitude", value: -1, type: "morale" }], 6],
    ["circumstance bonuses add up", [1, 2].map((value) => ({ stat: "fortitude", value, type: "circumstance" })), 10],
    ["a type that the game lacks is none", [1, 2].map((value) => ({ stat: "fortitude", value, type: "item" })), 10],
    [
      "two bonuses of one type to the score count once",
      [2, 4].map((value) => ({ stat: "con", value, type: "enhancement" })),
      9,
    ],
  ])("%s, on the sheet and in our check", async (_name, modifiers, total) => {
    const { table, actor } = await open();
    await game.giveMorale(actor, 2);
    await suffer(table, actor, { modifiers });
    expect(getProperty(actor, game.fortitude)).toBe(total);
    table.dice.fix(20, 10);
    await take(table, actor, POISON);
    expect(checksOf(table, actor).at(-1).total).toBe(10 + total);
  });

  test("another game's name for a skill reaches this game's, and a granted speed does not double", async () => {
    const { table, actor } = await open();
    const bluff = getProperty<number>(actor, game.bluff);
    const flight = { stat: "speed.fly", atLeast: 40 } as const;
    await suffer(table, actor, { modifiers: [{ stat: "skill.deception", value: 2 }, flight] }, "one");
    await suffer(table, actor, { modifiers: [flight] }, "two");
    expect([getProperty(actor, game.bluff), getProperty(actor, game.fly)]).toEqual([bluff + 2, 40]);
    expect(adapter.automates(actor, { stat: "speed.swim", value: 10 })).toBe(false);
  });

  test("typed damage meets the sheet's resistance, and a vulnerability adds half first", async () => {
    const { table, actor } = await open();
    await game.resistFire(actor);
    const health = () => adapter.vitality(actor)!;
    const before = health();
    await suffer(table, actor, { typedDamage: [{ dice: "8", type: "fire" }] }, "one");
    expect(before - health()).toBe(8 - 5);
    // Stamina Points take it first.
    expect(actor.system.attributes.hp.value).toBe(system === "sfrpg" ? 30 : 27);
    await actor.update({ "system.traits.dv.value": ["fire"] });
    await suffer(table, actor, { typedDamage: [{ dice: "8", type: "fire" }] }, "two");
    expect(before - health()).toBe(3 + 12 - 5);
  });

  test("our damage reduction stops physical damage only", async () => {
    const { table, actor } = await open();
    await suffer(table, actor, { modifiers: [{ stat: "reduction.all", value: 5 }] }, "one");
    const before = adapter.vitality(actor)!;
    await suffer(table, actor, { typedDamage: ["slashing", "cold"].map((type) => ({ dice: "6", type })) }, "two");
    expect(before - adapter.vitality(actor)!).toBe(1 + 6);
  });

  test("bonus dice are rolled with the system's save", async () => {
    const { table, actor } = await open();
    await suffer(table, actor, { modifiers: [{ stat: "saves", dice: "+1d4" }] });
    await (system === "pf1" ? actor.rollSavingThrow("will") : actor.rollSave("will"));
    expect(table.gm.game.messages.contents.at(-1).rolls[0].dice.map(({ faces }: any) => faces)).toEqual([20, 4]);
  });

  test("entangled takes 2 off Reflex and halves speed, once, and leaves", async () => {
    const { table, actor } = await open();
    const read = () => [adapter.shown!(actor, "reflex"), adapter.shown!(actor, "speed")];
    await suffer(table, actor, { conditions: ["entangled"] }, "one");
    await suffer(table, actor, { conditions: ["entangled"] }, "two");
    expect(read()).toEqual([1, 15]);
    expect(adapter.profile(actor, reading({ conditions: ["entangled"] })).reflex).toBe(3);
    await table.advance(DURATION);
    expect([...read(), actor.hasCondition("entangled")]).toEqual([3, 30, false]);
  });
});

const FEARLESS: Modifier = { stat: "will", value: 2, type: "morale", against: "fear" };

describe("sfrpg", () => {
  const open = () => openWith({ system: "sfrpg", ...GM_ALONE });

  test("a situational modifier is an unticked box in the roll dialog", async () => {
    const { table, actor } = await open();
    await suffer(table, actor, { modifiers: [FEARLESS] });
    const { bonus, rolledMods } = actor.system.attributes.will;
    expect(bonus).toBe(1);
    expect(rolledMods).toMatchObject([{ bonus: { name: "Test test against fear", modifier: "2", enabled: false } }]);
    expect(sfrpg.automates(actor, { stat: "ac", value: 2, against: "lasers" })).toBe(false);
  });

  test("our own save does not offer it again, even if it was left ticked", async () => {
    const { table, actor } = await open();
    await suffer(table, actor, { modifiers: [FEARLESS] });
    actor.system.attributes.will.rolledMods[0].bonus.enabled = true;
    await sfrpg.table.save!(actor, "will", []);
    expect(table.gm.game.messages.contents.at(-1).rolls[0].formula).toBe("1d20 + 1");
    expect(actor.system.attributes.will.rolledMods).toHaveLength(1);
  });

  test("blinded and stunned together are flat-footed once", async () => {
    const { table, actor } = await open();
    const kac = actor.system.attributes.kac.value;
    await suffer(table, actor, { conditions: ["blinded", "stunned"] });
    expect([actor.system.attributes.kac.value, actor.hasCondition("flat-footed")]).toEqual([kac - 2, true]);
  });

  test("saving the sheet's traits while dosed stores none of ours", async () => {
    const { table, actor } = await open();
    await actor.update({ "system.traits.senses": "Scent" });
    await suffer(table, actor, { modifiers: [{ stat: "immunity.fire" }, { stat: "sense.darkvision", value: 60 }] });
    const { di, senses } = actor.system.traits;
    expect([di.value, senses]).toEqual([["fire"], "Scent; Darkvision 60 ft."]);
    await actor.update({ "system.traits": { di: { value: ["acid", "fire"] }, senses } });
    await table.advance(DURATION);
    expect(actor.system.traits).toMatchObject({ di: { value: ["acid"] }, senses: "Scent" });
  });
});

describe("pf1", () => {
  const open = () => openWith({ system: "pf1", ...GM_ALONE });

  test("a situational modifier is a note on the roll's card, with no markup", async () => {
    const { table, actor } = await open();
    await suffer(table, actor, { modifiers: [FEARLESS, { ...FEARLESS, against: "<b>[[9]]" }] });
    const { flavor } = await actor.rollSavingThrow("will");
    expect(flavor).toContain("+2 against fear");
    expect(flavor).not.toMatch(/[<[]/);
    expect(actor.system.attributes.savingThrows.will.total).toBe(1);
  });

  test("resistances of several drugs join the sheet's own, and leave", async () => {
    const { table, actor } = await open();
    await actor.update({ "system.traits.eres.custom": "Acid 2" });
    await suffer(table, actor, { modifiers: [{ stat: "resistance.fire", value: 10 }] }, "one");
    await suffer(table, actor, { modifiers: [{ stat: "resistance.electricity", value: 5 }] }, "two");
    expect(actor.system.traits.eres.custom).toBe("Acid 2; Fire 10; Electricity 5");
    await table.advance(DURATION);
    expect(actor.system.traits.eres.custom).toBe("Acid 2");
  });

  test("a metric world is given feet, which it stores, and shown metres", async () => {
    const { table, actor } = await open();
    await table.gm.game.settings.set("pf1", "units", "metric");
    await suffer(table, actor, { modifiers: [{ stat: "speed", value: 10 }] });
    expect([actor.system.attributes.speed.land.total, pf1.isMetric(actor)]).toEqual([40, true]);
  });
});
