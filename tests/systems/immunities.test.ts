import { expect, test } from "vitest";
import { checksOf, openWith, suffer, take } from "./contract/support";

const LEAF = {
  ...{ id: "leaf", name: "Leaf", ruleset: "tracks", duration: "1 hour" },
  rules: { dc: 2, addictionDc: 2, poisonTracks: ["str"], addiction: ["physical"] },
};
const LISTED = { "system.traits.ci.value": ["frightened"] };

test.each([
  [{ system: "dnd5e", version: 5 }, LISTED, "system.abilities.con.save.value"],
  [{ system: "dnd5e", version: 6, generation: 14 as const }, LISTED, "system.abilities.con.save.value"],
  [{ system: "sfrpg" }, LISTED, "system.attributes.fort.bonus"],
  [{ system: "pf1" }, { "system.traits.ci.value": ["fear"] }, "system.attributes.savingThrows.fort.total"],
  [{ system: "pf2e" }, { "system.attributes.immunities": [{ type: "fear-effects" }] }, "saves.fortitude.mod"],
])("in %j, fear costs the fearless nothing on the sheet or in our rolls", async (options, immunity, fortitude) => {
  const { table, actor } = await openWith(options);
  await actor.update(immunity);
  await suffer(table, actor, { conditions: ["frightened"] });
  expect(table.gm.foundry.utils.getProperty(actor, fortitude)).toBe(5);
  expect(JSON.stringify([...actor.effects, ...actor.items].filter(({ flags }) => !flags.comedown?.drug))).not.toMatch(
    /frightened/i,
  );
  table.dice.fix(20, 10);
  await take(table, actor, LEAF);
  expect(checksOf(table, actor).at(-1).total).toBe(10 + 5);
});
