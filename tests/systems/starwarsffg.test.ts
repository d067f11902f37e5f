import { describe, expect, test } from "vitest";
import type { Check } from "../../src/engine/checks/check";
import { starwarsffg } from "../../src/systems/starwarsffg";
import { checksOf, listenTo, openWith, plainDrug, reading, suffer, take } from "./contract/support";

const open = (script = true) => openWith({ system: "starwarsffg", script });
const lastRoll = (table: any) => table.gm.game.messages.contents.flatMap(({ rolls }: any) => rolls).at(-1);

describe("a Habit rule's check", () => {
  const SPICE = {
    id: "spice",
    name: "Spice",
    ruleset: "habit",
    duration: "1 hour",
    rules: { limit: 1, potency: 2, habit: 0 },
  };

  /** The second dose is beyond the Limit. The character has 3 proficiency dice and 1 ability die. */
  async function overdose(table: any, actor: any) {
    // A d12 then shows 5, a d8 shows 4 and a d6 shows 3.
    table.dice.fix(24, 10);
    for (let doses = 0; doses < 2; doses++) await take(table, actor, SPICE);
    return checksOf(table, actor).at(-1);
  }

  test("is rolled in the system's dice, with our Bane once", async () => {
    const { table, actor } = await open();
    await suffer(table, actor, { modifiers: [{ stat: "banes", value: 1 }] });
    // Two successes on each of the character's dice, none lost to difficulty, and one to the setback die.
    expect(await overdose(table, actor)).toMatchObject({ total: 4 * 2 - 1, success: true });
    expect(lastRoll(table).formula.replaceAll(" ", "")).toBe("3dp+1da+2di+1ds");
  });

  test("is rolled by the module, and the GM told, if those dice are gone", async () => {
    const { table, actor } = await open();
    delete table.gm.game.ffg.RollFFG;
    expect(await overdose(table, actor)).toMatchObject({ total: 4 * 2 });
    expect(table.gm.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("ffg.RollFFG")]);
  });
});

test("a prompted check gets the successes that the skill's talents add", async () => {
  const { table, actor } = await open(false);
  await actor.update({ "system.skills.Resilience.success": 2 });
  const check: Check = {
    ...{ name: "test", save: "fortitude", mechanic: "narrative", boons: [], banes: [] },
    ...{ skill: { ability: 1, proficiency: 0, boost: 0, setback: 0 }, difficulty: [{ label: "potency", value: 1 }] },
  };
  table.dice.fix(8, 2);
  expect(await starwarsffg.promptRoll(actor, check)).toBe(1 - 1 + 2);
  expect(table.gm.game.messages.size).toBe(1);
});

test("upgrades turn ability dice into proficiency dice, and then add one", async () => {
  const { actor } = await open(false);
  await actor.update({ "system.skills.Resilience.upgrades": 2 });
  expect(starwarsffg.profile(actor, reading()).narrative?.fortitude).toMatchObject({ proficiency: 4, ability: 1 });
});

test("a world's own skills get our dice, but for one whose name the system would throw at", async () => {
  const { table, actor } = await open();
  const skill = { rank: 0, characteristic: "Brawn", type: "General" };
  await actor.update({ "system.skills": { Podracing: skill, sabacc: skill } });
  await suffer(table, actor, { modifiers: [{ stat: "banes", value: 2 }] });
  expect([actor.system.skills.Podracing.setback, actor.system.skills.sabacc.setback]).toEqual([2, undefined]);
});

test("damage and Strain count up, and are no rest", async () => {
  const { table, actor } = await open();
  await take(table, actor, { ...plainDrug("burn"), onsetEffect: { damage: "2", strain: "3" } });
  expect(actor.system.stats).toMatchObject({ wounds: { value: 2 }, strain: { value: 3 } });
  expect(table.gm.api.status(actor).drugs.burn.phase).toBe("active");
});

test("a rival has no Strain, and that is no fault", async () => {
  const { table } = await open();
  const rival = await table.createCharacter({ type: "rival" });
  await take(table, rival, {
    ...plainDrug("burn", { modifiers: [{ stat: "strainMax", value: -2 }] }),
    onsetEffect: { strain: "3" },
  });
  expect([rival.system.stats.strain, table.gm.notifications]).toEqual([undefined, []]);
});

test("resetting stimpacks is no rest", async () => {
  const { actor } = await open(false);
  const { rested } = listenTo(starwarsffg);
  await actor.update({ system: { stats: { medical: { uses: 0 } } } });
  expect(rested).not.toHaveBeenCalled();
});

test("wounds pass the threshold", async () => {
  const { table, actor } = await open();
  await actor.update({ "system.stats.wounds.value": 28 });
  await take(table, actor, { ...plainDrug("burn"), onsetEffect: { damage: "5" } });
  expect(actor.system.stats.wounds).toMatchObject({ value: 33, max: 30 });
});
