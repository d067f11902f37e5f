// What people type into macros and settings.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { evening, setSetting, stored } from "./support";

const EXAMPLE = JSON.parse(/```json\n(.*?)```/s.exec(readFileSync("docs/drug-format.md", "utf8"))![1]!);

test("every call that takes a drug takes the manual's example", async () => {
  const { gm, actor } = await evening({ users: ["gm"], owners: [] });
  const item = await gm.api.give(actor, EXAMPLE);
  expect(item.flags.comedown.drug.benefit).toEqual({
    modifiers: [{ stat: "saves", value: 2, against: "fear" }],
    tempHp: "1d6",
  });
  await gm.api.setStage(actor, EXAMPLE, 2);
  await gm.api.setRoutine(actor, { drug: EXAMPLE });
  expect(gm.api.status(actor).drugs["red-dust"].stage).toBe(2);
  expect(JSON.parse(stored(actor)).state.routine.drug).toBe("red-dust");
  await expect(gm.api.give(actor, { ...EXAMPLE, rules: { dc: "high" } })).rejects.toThrow(
    /^Base DC: “high” is not a number\./,
  );
});

test("a time setting with no unit is reported as it is saved, and its default is used", async () => {
  const { table, gm, actor } = await evening({ users: ["gm"], owners: [] });
  await setSetting(table, "severity-breathTime", "90");
  await table.settle();
  expect(gm.notifications.map(({ message }) => message)).toEqual([
    expect.stringMatching(/^“90” has no unit\..*Breath can be held for.*2 minutes\.$/),
  ]);
  await gm.api.dose(actor, await gm.api.give(actor, { ...EXAMPLE, rules: { dc: 14, route: "vapor" } }));
  expect(gm.notifications).toHaveLength(1);
});

test("more doses join their stack, and another version's stack is told apart by name", async () => {
  const { gm, actor } = await evening({ users: ["gm"], owners: [] });
  const stronger = { ...EXAMPLE, rules: { dc: 18 } };
  for (const drug of [EXAMPLE, { ...EXAMPLE, price: 9 }, stronger, stronger, stronger]) await gm.api.give(actor, drug);
  expect(actor.items.map(({ name, system }) => `${name} ×${system.quantity}`)).toEqual([
    "Red Dust ×2",
    "Red Dust (2) ×3",
  ]);
});
