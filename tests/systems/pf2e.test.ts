import { describe, expect, test } from "vitest";
import { drugPacks } from "../../scripts/packs";
import { pf2e } from "../../src/systems/pf2e";
import { DURATION, listenTo, openWith, plainDrug, reading, suffer, take } from "./contract/support";

const HOUR = 3600;
const open = (script = true) => openWith({ system: "pf2e", script });
const conditionsOn = (actor: any) =>
  actor.conditions
    .filter(({ active }: any) => active)
    .map(({ slug, value }: any) => (value ? `${slug} ${value}` : slug))
    .sort();

test("fatigued comes back after a night's rest, for as long as its cause lasts", async () => {
  const { table, actor } = await open();
  const rest = async () => {
    await table.player.game.pf2e.actions.restForTheNight({ actors: table.player.own(actor) });
    await table.settle();
    return [conditionsOn(actor), actor.saves.will.mod];
  };
  await take(table, actor, { ...plainDrug("slump", { conditions: ["fatigued"] }), duration: "36 hours" });
  expect(await rest()).toEqual([["fatigued"], 1 - 1]);
  expect(await rest()).toEqual([[], 1]);
});

describe("a condition that another grants", () => {
  test.each(["confused", "unconscious"])("is not taken for ours: %s", async (granter) => {
    const { table, actor } = await open();
    await actor.increaseCondition(granter);
    const item = await table.gm.api.give(actor, plainDrug("test", { conditions: ["flatFooted"] }));
    await table.gm.api.dose(actor, item, { unwilling: true });
    await table.settle();
    await actor.decreaseCondition(granter);
    expect(conditionsOn(actor)).toEqual(["off-guard"]);
  });

  test.each(["confused", "unconscious"])("does not keep ours from ending: %s", async (granter) => {
    const { table, actor } = await open();
    await suffer(table, actor, { conditions: ["flatFooted"] });
    await actor.increaseCondition(granter);
    await table.advance(DURATION);
    await actor.decreaseCondition(granter);
    expect([conditionsOn(actor), table.gm.notifications]).toEqual([[], []]);
  });
});

describe("the character's own save", () => {
  test("is read through status penalties that do not add up", async () => {
    const { table, actor } = await open();
    const effect = { conditions: ["sickened" as const, "fatigued" as const] };
    await suffer(table, actor, effect);
    expect([actor.saves.fortitude.mod, pf2e.profile(actor, reading(effect)).fortitude]).toEqual([5 - 2, 5]);
  });

  test("keeps somebody else's penalty that ours hides", async () => {
    const { table, actor } = await open();
    const rules = [{ key: "FlatModifier", selector: "fortitude", type: "status", value: -1 }];
    await actor.createEmbeddedDocuments("Item", [{ name: "Curse", type: "effect", system: { rules } }]);
    const effect = { conditions: ["sickened" as const] };
    await suffer(table, actor, effect);
    expect([actor.saves.fortitude.mod, pf2e.profile(actor, reading(effect)).fortitude]).toEqual([5 - 2, 5 - 1]);
  });
});

test("drugs whose ids differ only in signs or script keep their own modifiers", async () => {
  const { actor } = await open(false);
  const effects = ["a/b", "a-b", "茶", "酒"].map((key) => ({
    ...{ key, name: key, img: "a.svg", description: "", conditions: [] },
    modifiers: [{ stat: "will" as const, value: -1 }],
  }));
  const { items } = pf2e.carry(actor, effects, reading().failed);
  await actor.createEmbeddedDocuments(
    "Item",
    items.map(({ data }) => data),
  );
  expect(actor.saves.will.mod).toBe(1 - 4);
});

test.each([2, 1])("an elixir that heals is spent by the system, and is one dose, of %i", async (quantity) => {
  const { table, actor } = await open();
  const item = await table.gm.api.give(actor, plainDrug("elixir"), quantity);
  await item.update({ "system.damage": { formula: "1d6" } });
  await table.settle();
  await table.player.own(item).consume();
  await table.settle();
  expect(actor.items.get(item.id)?.system.quantity ?? 0).toBe(quantity - 1);
  expect(table.gm.api.history(actor).filter(({ type }: any) => type === "dose")).toHaveLength(1);
});

test.each(["pf2e", "sf2e"])("only a skill check that misses its DC is a failed one, in %s", async (system) => {
  const { table, actor } = await openWith({ system, generation: 14, script: false });
  const { skillFailed } = listenTo(pf2e);
  table.dice.fix(20, 10);
  await actor.skills.athletics.roll();
  await actor.skills.athletics.roll({ dc: 11 });
  await actor.saves.will.roll({ dc: 30 });
  await table.player.own(actor).skills.athletics.roll({ dc: 30 });
  await table.settle();
  expect(skillFailed).not.toHaveBeenCalled();
  for (const dc of [12, 30]) await actor.skills.athletics.roll({ dc });
  expect(skillFailed.mock.calls).toEqual([[actor], [actor]]);
});

test("the Stamina variant's points are a pool", async () => {
  const { actor } = await open(false);
  await actor.update({ "system.attributes.hp.sp": { value: 6, max: 9 } });
  expect(pf2e.pools(actor, reading()).stamina).toEqual({ value: 6, max: 9 });
});

test("a day ends at the World Clock's midnight", async () => {
  const { table, actor } = await open();
  await table.gm.game.settings.set("pf2e", "worldClock.worldCreatedOn", "2025-03-01T19:30:00Z");
  await take(table, actor, { id: "dust", name: "Dust", ruleset: "severity", duration: "1 minute", rules: { dc: 12 } });
  await table.advance(4.5 * HOUR - 1);
  const events = table.gm.api.history(actor).length;
  await table.advance(1);
  expect(table.gm.api.history(actor).length).toBeGreaterThan(events);
});

test("without the World Clock, the GM is told and doses still count", async () => {
  const { table, actor } = await open();
  delete table.gm.game.pf2e.worldClock;
  await suffer(table, actor, {});
  expect(table.gm.api.status(actor).drugs.test.phase).toBe("active");
  expect(table.gm.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("pf2e.worldClock")]);
});

test("a list of immunities that is gone is reported", async () => {
  const { actor } = await open(false);
  delete actor.system.attributes.immunities;
  const reader = reading();
  expect(pf2e.profile(actor, reader)).not.toHaveProperty("poisonImmune");
  expect([...new Set(reader.failures)]).toEqual(["profile: system.attributes.immunities"]);
});

test.each([
  ["pf2e", { gp: 12, cp: 50 }],
  ["sf2e", { sp: 12, cp: 5 }],
])("a price of 12.5 in %s is stored as %j, at the table and in the compendium", async (system, value) => {
  const drug = { ...plainDrug("dust"), price: 12.5 };
  const [, packed] = drugPacks([drug], [pf2e], String).find(({ entry }) => entry.system === system)!.documents;
  const { table, actor } = await openWith({ system, generation: 14 });
  const given = await table.gm.api.give(actor, drug);
  expect([packed, given].map((item: any) => item.system.price.value)).toEqual([value, value]);
});

test("drugs and effects skip the system's old migrations, and are not rewritten after its newer ones", async () => {
  const { table, actor } = await open();
  await suffer(table, actor, { modifiers: [{ stat: "ac", value: -1 }] });
  expect(actor.items.map(({ system }: any) => system._migration.previous.schema)).toEqual([0.953, 0.953]);
  table.clearLog();
  await table.reload("gm");
  expect(table.writes).toEqual([]);
});
