import * as v from "valibot";
import { describe, expect, test } from "vitest";
import homebrew from "../../sandbox/systems/generic";
import { findAdapter, registerSystem } from "../../src/systems";
import { EMPTY_MAPPING, genericAdapter, type Mapping, MappingSchema } from "../../src/systems/generic";
import { openWith, plainDrug, reading, take } from "./contract/support";

const DRUG = { id: "red-dust", name: "Red Dust", ruleset: "severity", rules: {}, description: "<p>Red.</p>" };
const MAPPING: Mapping = {
  ...EMPTY_MAPPING,
  numbers: { con: "system.body", fortitude: "system.saves.body" },
  pools: { hp: { path: "system.health.value", max: "system.health.max" } },
  stats: {
    con: { path: "system.body" },
    fortitude: { path: "system.saves.body" },
    will: { path: "system.saves.mind", inverted: true },
    speedFactor: { path: "system.pace" },
  },
};
const unmapped = genericAdapter(() => EMPTY_MAPPING);

describe("with no mapping", () => {
  test.each([
    [
      { talent: {}, gear: { quantity: 1, description: "" } },
      { type: "gear", system: { quantity: 3, description: "<p>Red.</p>" } },
    ],
    [
      { gear: {}, consumable: { quantity: { value: 1 }, description: { value: "" } } },
      { type: "consumable", system: { quantity: { value: 3 }, description: { value: "<p>Red.</p>" } } },
    ],
    // The shapes of Warhammer Fantasy 4e, Draw Steel and Shadowrun 5e.
    [
      { ammunition: { quantity: { value: 1 } }, career: {}, trapping: { quantity: { value: 1 } } },
      { type: "trapping", system: { quantity: { value: 3 } } },
    ],
    [
      { ability: {}, kit: {}, treasure: { quantity: 1 } },
      { type: "treasure", system: { quantity: 3 } },
    ],
    [
      { action: {}, ammo: { technology: { quantity: 1 } }, equipment: { technology: { rating: 1, quantity: 1 } } },
      { type: "equipment", system: { technology: { quantity: 3 } } },
    ],
    [
      { spell: {}, weapon: { qty: 1 }, sundry: { qty: 1 } },
      { type: "sundry", system: { qty: 3 } },
    ],
    [{ move: { quantity: "some" } }, { type: "move", system: {}, flags: { comedown: { quantity: 3 } } }],
  ])("finds the item in %j", async (itemTypes, data) => {
    await openWith({ system: { ...homebrew, itemTypes }, script: false });
    expect(unmapped.itemData(DRUG, 3)).toEqual({ name: "Red Dust", ...data });
  });

  test("a drug of a type that has no count of its own keeps its doses", async () => {
    const { table, actor } = await openWith({});
    const { flags } = (await table.gm.api.give(await table.createCharacter(), plainDrug("dust"))).toObject();
    const data = { name: "Dust", type: "talent", flags: { comedown: { ...flags.comedown, quantity: 4 } } };
    const [item] = await actor.createEmbeddedDocuments("Item", [data]);
    await table.gm.api.dose(actor, item);
    await table.settle();
    expect(item.flags.comedown.quantity).toBe(3);
  });

  test("guesses no number", async () => {
    const { actor } = await openWith({ script: false });
    const reader = reading();
    expect([unmapped.profile(actor, reader), unmapped.pools(actor, reader), reader.failures]).toEqual([{}, {}, []]);
    expect(unmapped.vitality(actor)).toBeUndefined();
  });

  test.each([13, 14] as const)("a dose is an icon and a reminder on Foundry %i", async (generation) => {
    const { table, actor } = await openWith({ generation });
    const before = structuredClone(actor.system);
    await take(table, actor, plainDrug("dust", { modifiers: [{ stat: "rolls", value: -2 }], conditions: ["shaken"] }));
    expect(actor.system).toEqual(before);
    expect(actor.effects.map((effect: any) => effect._showsIcon)).toEqual([true]);
    expect(actor.effects.contents[0].description).toMatch(/shaken/i);
    expect(actor.items.contents[0].system.quantity).toBe(0);
  });
});

describe.each([13, 14] as const)("with a mapping, on Foundry %i", (generation) => {
  test("numbers move, move back, and count once", async () => {
    const { table, actor } = await openWith({ generation });
    await table.gm.game.settings.set("comedown", "mapping", JSON.stringify(MAPPING));
    const before = structuredClone(actor.system);
    const modifiers = [
      { stat: "saves", value: -2 },
      { stat: "con", value: -4 },
      { stat: "speedFactor", value: 0.5 },
    ] as const;
    await take(table, actor, { ...plainDrug("dust", { modifiers: [...modifiers] }), onsetEffect: { damage: "4" } });
    const health = { value: 26, max: 30 };
    expect(actor.system).toEqual({ ...before, health, body: 10, saves: { body: 3, speed: 3, mind: 3 }, pace: 15 });
    // This system's save does not follow its CON, which nothing in the mapping says.
    const profile = genericAdapter(() => MAPPING).profile(actor, reading({ modifiers: [...modifiers] }));
    expect(profile).toEqual({ con: 14, fortitude: 5 });
    await table.advance(60);
    expect(actor.system).toEqual({ ...before, health });
  });
});

test("a path that leads nowhere is reported", async () => {
  const { actor } = await openWith({ script: false });
  const adapter = genericAdapter(() => ({ ...EMPTY_MAPPING, numbers: { con: "system.saves", will: "system.gone" } }));
  const reader = reading();
  expect(adapter.profile(actor, reader)).toEqual({});
  expect(reader.failures).toEqual(["profile: system.saves", "profile: system.gone"]);
});

describe("a mapping", () => {
  test("survives JSON, and needs only its format", () => {
    expect(v.parse(MappingSchema, JSON.parse(JSON.stringify(MAPPING)))).toEqual(MAPPING);
    expect(v.parse(MappingSchema, { format: 1 })).toEqual(EMPTY_MAPPING);
  });

  test.each([
    [{ format: 2 }, "format", "format"],
    [{ extra: 1 }, "extra", "field"],
    [{ numbers: { luck: "system.luck" } }, "numbers.luck", "field"],
    [{ stats: { ac: { path: "system.ac", inverted: "yes" } } }, "stats.ac.inverted", "value"],
    ...["ownership.default", "system", "system..a", "system.__proto__.a", "system.a.constructor", "system.-=a", 3].map(
      (path) => [{ pools: { hp: { path } } }, "pools.hp.path", "path"],
    ),
  ])("%j is refused", (changes, field, problem) => {
    const { issues = [] } = v.safeParse(MappingSchema, { format: 1, ...(changes as object) });
    expect(issues.map((issue) => [v.getDotPath(issue), issue.message])).toEqual([[field, `system.problem.${problem}`]]);
  });
});

test("another module's adapter is found, and wins over ours", async () => {
  expect(await findAdapter("homebrew")).toBeUndefined();
  const theirs = { ...unmapped, ids: ["homebrew", "sfrpg"] };
  registerSystem(theirs);
  expect([await findAdapter("homebrew"), await findAdapter("sfrpg")]).toEqual([theirs, theirs]);
});

test("a mapping's own skill is a word, and reaches the sheet", async () => {
  const { actor } = await openWith({ system: "generic", script: false });
  const own = [null, { name: "Sleight of Hand", path: "system.saves.body" }];
  const adapter = genericAdapter(() => v.parse(MappingSchema, { format: 1, own }));
  const modifiers = [{ stat: "skill.sleight-of-hand", value: 2 } as const];
  const effect = { key: "a", name: "", img: "", description: "", modifiers, conditions: ["blinded"] };
  expect(adapter.words().stats).toEqual([{ id: "skill.sleight-of-hand", name: "Sleight of Hand" }]);
  expect(adapter.carry(actor, [effect], reading().failed).activeEffects).toMatchObject([
    { changes: [{ key: "system.saves.body", operation: "add", value: "2" }], statuses: ["blind"] },
  ]);
});
