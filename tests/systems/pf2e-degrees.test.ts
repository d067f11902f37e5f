import { expect, test } from "vitest";
import { GM_ALONE, openWith } from "./contract/support";

test.each([
  [undefined, 1],
  [["disease"], 1],
  [["poison"], 2],
])(
  "with a feat that makes a success critical against %j, a weekly success takes stage 3 to %i",
  async (predicate, stage) => {
    const { table, actor } = await openWith({ system: "pf2e", ...GM_ALONE });
    const adjustment = { success: "one-degree-better" };
    const rules = [{ key: "AdjustDegreeOfSuccess", selector: "fortitude", adjustment, predicate }];
    await actor.createEmbeddedDocuments("Item", [{ name: "Hardy", type: "effect", system: { rules } }]);
    await table.gm.api.setStage(actor, { name: "Test", ruleset: "affliction", rules: { dc: 14 } }, 3);
    table.dice.fix(20, 12);
    await table.advance(7 * 86_400);
    expect(table.gm.api.status(actor).drugs.test.stage).toBe(stage);
  },
);
