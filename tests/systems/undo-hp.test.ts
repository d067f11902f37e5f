import { expect, test } from "vitest";
import { GM_ALONE, openWith, take } from "./contract/support";

test.each([29, 28, 20])(
  "undoing a stage that drained a character of %i HP in 30 gives them all back",
  async (before) => {
    const { table, actor } = await openWith({ system: "pf2e", generation: 14, ...GM_ALONE });
    const hp = () => [actor.system.attributes.hp.value, actor.system.attributes.hp.max];
    await actor.update({ "system.attributes.hp.value": before });
    await table.gm.api.configure(actor, { addictive: false });
    table.dice.fix(20, 10);
    const stages = [{ duration: "10 minutes", effect: { conditions: ["drained 1"] } }];
    await take(table, actor, { id: "leech", name: "Leech", ruleset: "affliction", rules: { dc: 20, stages } });
    // The character is of level 3.
    expect(hp()).toEqual([before - 3, 27]);
    await table.gm.api.undo(actor);
    await table.settle();
    expect(hp()).toEqual([before, 30]);
  },
);
