import { expect, test } from "vitest";
import { DURATION, GM_ALONE, checksOf, openWith, plainDrug, take } from "./contract/support";

const drug = (id: string, ...conditions: string[]) => ({ ...plainDrug(id), benefit: { conditions } });

/** Gives the bonus of a Fortitude save that Comedown rolls. The character's own is +5. */
async function ourBonus(table, actor) {
  table.dice.fix(20, 15);
  const rules = { dc: 2, addictionDc: 2, poisonTracks: ["cha"], addiction: ["physical"] };
  await take(table, actor, { id: "leaf", name: "Leaf", ruleset: "tracks", rules });
  return checksOf(table, actor).at(-1).total - 15;
}

test.each([
  [
    "dnd5e",
    ({ system }) => [system.attributes.ac.value, system.abilities.con.save.value, system.attributes.hp.effectiveMax],
  ],
  ["sfrpg", ({ system }) => [system.attributes.kac.value, system.attributes.fort.bonus, system.attributes.hp.max]],
])("in %s only the highest clumsy counts, and drained counts once in our own saves", async (system, numbers) => {
  const { table, actor } = await openWith({ system, ...GM_ALONE });
  const sober = numbers(actor);
  await take(table, actor, drug("one", "clumsy 1"));
  await take(table, actor, drug("two", "clumsy 2", "drained 2"));
  // The character is of level 3.
  expect(numbers(actor).map((now, index) => now - sober[index])).toEqual([-2, -2, -6]);
  expect(await ourBonus(table, actor)).toBe(3);
  await table.advance(DURATION);
  expect(numbers(actor)).toEqual(sober);
});

test("in pf2e levels of exhaustion add up to 5", async () => {
  const { table, actor } = await openWith({ system: "pf2e", ...GM_ALONE });
  await take(table, actor, drug("one", "exhaustion 1"));
  await take(table, actor, drug("two", "exhaustion 1"));
  expect([actor.saves.fortitude.mod, actor.system.movement.speeds.land.value]).toEqual([1, 15]);
  await take(table, actor, drug("three", "exhaustion 5"));
  expect([actor.saves.fortitude.mod, await ourBonus(table, actor)]).toEqual([-5, -5]);
});
