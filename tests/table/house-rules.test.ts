import { describe, expect, test } from "vitest";
import { dnd5e } from "../../src/systems/dnd5e";
import { drawnCards } from "../support/cards";
import { houseRule } from "../support/house-rules";
import { DAY, ac, cards, drugStatus, effects, evening, happened, setSetting } from "./support";

const DUST = { name: "Dust", ruleset: "house-grit", duration: "1 hour", rules: { dc: 10 } };
const hooked = (value: number, name = "Hooked") => ({
  id: "hooked",
  name,
  using: { modifiers: [{ stat: "ac", value }] },
});
const grit = (check = {}, stage: object = hooked(-1)) =>
  houseRule({
    title: "Grit",
    stages: [{ id: "clean", name: "Clean" }, stage],
    checks: [
      { name: "addiction", when: "dose", failure: { stages: 1 }, ...check },
      { name: "recovery", when: "cleanDay", roll: "buttons", chance: 0, success: { stages: -1 } },
    ],
    withdrawal: { starts: "never" },
  });

async function under(rule: object, options = {}) {
  const { table, actor, gm } = await evening(options);
  const store = async (...rules: object[]) => {
    await setSetting(table, "houseRules", JSON.stringify(rules));
    await table.settle();
  };
  await store(rule);
  await gm.api.give(actor, DUST, 9);
  return { table, actor, gm, store };
}

test("every client follows an edit, a deletion and a return, and a GM's words stay as they were written", async () => {
  const name = "<b>{drug}</b> card.dc";
  const { table, actor, gm, store } = await under(grit({ roll: "none" }, hooked(-1, name)));
  const before = ac(actor);
  await gm.api.dose(actor, "dust");
  const player = await table.reload("player");
  expect((await drawnCards(table, player)).at(-1)).toContain(`worse stage: ${name}.`);
  expect([ac(actor) - before, effects(actor)]).toEqual([-1, ["Dust", `${name}: Dust`].sort()]);

  const [clean, stage] = grit({}, hooked(-3)).stages;
  await store({ ...grit(), stages: [clean, { id: "new", name: "New" }, stage] });
  expect([ac(actor) - before, drugStatus(player, actor, "dust").stage]).toEqual([-3, 2]);

  await store();
  expect([ac(actor) - before, drugStatus(player, actor, "dust")]).toEqual([0, undefined]);
  expect((await drawnCards(table, player)).at(-1)).toContain(`worse stage: ${name}.`);
  await store(grit());
  expect([ac(actor) - before, drugStatus(player, actor, "dust").stage]).toEqual([-1, 1]);
});

test("a rule from a newer release is left alone, and stalls nobody's start", async () => {
  const { table, actor, gm, store } = await under(grit());
  await gm.api.setStage(actor, "dust", 1);
  await store({ ...grit(), format: 2 });
  const seat = await table.reload("gm");
  expect(seat.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("That part is kept")]);
});

test("a house rule can be the world's default, under its own title", async () => {
  const { table, gm } = await under(grit());
  expect(table.player.game.settings.settings.get("comedown.defaultRuleset").choices["house-grit"]).toBe("Grit");
  const { drugs } = await gm.api.parseDrugs("Name,Rule set,DC,Own withdrawal\nSalt,Grit,9,-1 AC");
  expect(drugs).toMatchObject([
    { ruleset: "house-grit", rules: { dc: 9, withdrawal: { modifiers: [{ value: -1 }] } } },
  ]);
});

test("Foundry rolls a formula with the sheet's numbers, or its player types the total", async () => {
  const { table, actor, gm } = await under(grit({ roll: "formula", formula: "2d6 + @attributes.hp.value", dc: 28 }));
  table.dice.force(6, 3, 5);
  await gm.api.dose(actor, "dust");
  expect(cards(gm).at(-1).rolls).toMatchObject([{ formula: "2d6 + 20", total: 28 }]);

  await setSetting(table, "whoRolls", "typed");
  await gm.api.dose(actor, "dust");
  await table.player.api.answer(table.player.own(actor), gm.api.status(actor).pending[0].id, 27);
  expect(happened(gm, actor, "addiction").map(({ check }: any) => check.success)).toEqual([true, false]);
});

test("Pass and Fail wait for a person even where rolls are automatic, but not in a skip", async () => {
  const { table, actor, gm } = await under(grit());
  await gm.api.setStage(actor, "dust", 1);
  await table.advance(3 * DAY);
  expect(happened(gm, actor, "recovery").map(({ check }: any) => check.success)).toEqual([false, false, false]);

  await table.advance(DAY);
  const [{ id }] = gm.api.status(actor).pending;
  const answer = (value: number) => table.player.api.answer(table.player.own(actor), id, value);
  await expect(answer(2)).rejects.toMatchObject({ code: "out-of-range" });
  await answer(1);
  expect(drugStatus(gm, actor, "dust")).toBeUndefined();
});

describe.each([
  { version: 5, generation: 13 },
  { version: 6, generation: 14 },
])("in dnd5e $version", (world) => {
  test("a Charisma save is the sheet's, with our penalties once", async () => {
    const modifiers = [
      { stat: "saves", value: -1 },
      { stat: "save.cha", value: -3 },
      { stat: "ability.cha", value: -4 },
    ];
    const { table, actor, gm } = await under(grit({ save: "cha" }, { ...hooked(0), using: { modifiers } }), world);
    await actor.update({ "system.abilities.cha.value": 18 });
    table.dice.fix(20, 1);
    await gm.api.dose(actor, "dust");
    await gm.api.dose(actor, "dust");
    expect(happened(gm, actor, "addiction").map(({ check }: any) => check.total)).toEqual([5, -1]);
    const [{ promptRoll }, check] = [dnd5e, { name: "", mechanic: "d20", save: "will", ownSave: "cha", dc: [] }];
    await promptRoll(actor, { ...check, bonus: [{ label: "save.cha", value: 0 }] });
    expect(gm.game.messages.contents.at(-1).rolls[0].total).toBe(-1);
  });

  test("fifth's exhaustion is the sheet's, outlasts a long rest, and leaves with a dose", async () => {
    const { table, actor, gm } = await evening(world);
    await gm.api.give(actor, { ...DUST, ruleset: "fifth" });
    await gm.api.setStage(actor, "dust", 2);
    table.dice.fix(20, 1);
    await table.advance(2 * DAY);
    await actor.longRest({ dialog: false });
    await table.settle();
    expect(actor.system.attributes.exhaustion).toBe(2);
    await gm.api.dose(actor, "dust");
    await table.settle();
    expect(actor.system.attributes.exhaustion).toBe(0);
  });
});

test("a game system's own effect on a stage applies while the character is at that stage", async () => {
  const changes = [{ key: "system.attributes.ac.bonus", type: "add", value: "-2" }];
  const attached = [
    { system: "dnd5e", name: "Jitters", img: "icons/svg/aura.svg", description: "", data: { changes } },
  ];
  const { actor, gm } = await under(grit({ roll: "none" }, { ...hooked(0), using: { attached } }));
  const before = ac(actor);
  await gm.api.dose(actor, "dust");
  expect([ac(actor) - before, effects(actor).includes("Jitters")]).toEqual([-2, true]);
  await gm.api.cure(actor, "dust");
  expect([ac(actor) - before, effects(actor)]).toEqual([0, []]);
});
