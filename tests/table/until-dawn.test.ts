import { expect, test } from "vitest";
import { getProperty } from "../../sandbox/server/objects";
import { HOUR, evening } from "./support";

const TONIC = {
  ...{ name: "Tonic", ruleset: "plain", duration: "until dawn" },
  benefit: { modifiers: [{ stat: "ac", value: 2 }] },
};

test.each([
  ["dnd5e", "system.attributes.ac.value"],
  ["pf2e", "armorClass.value"],
  ["sfrpg", "system.attributes.kac.value"],
])("in %s an effect until dawn leaves the sheet at 06:00, and comes back with the clock", async (system, path) => {
  const { table, actor, gm } = await evening({ system });
  const sober = getProperty<number>(actor, path);
  const bonusAfter = async (seconds: number) => {
    await table.advance(seconds);
    return getProperty<number>(actor, path) - sober;
  };
  // Taken at 09:00.
  await table.outcome(gm.api.dose(actor, TONIC, { stock: false }));
  expect([await bonusAfter(21 * HOUR - 1), await bonusAfter(1), await bonusAfter(-1)]).toEqual([2, 0, 2]);
});
