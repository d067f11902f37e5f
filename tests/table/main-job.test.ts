import { describe, expect, test } from "vitest";
import { HOUR } from "../support/character";
import { openTable } from "../support/table";

describe.each([13, 14] as const)("on Foundry %i", (generation) => {
  test("a drug is given, taken, wears off, and the day's end brings the addict's roll", async () => {
    const table = await openTable({ system: "dnd5e", generation });
    const actor = await table.createCharacter({ owners: ["player"] });
    const { gm, player } = table;
    await table.advance(9 * HOUR);
    await gm.api.give(actor, "tracks-hyperleaf", 2);
    const item = await gm.api.give(actor, "tracks-hyperleaf");
    expect(actor.items.filter(({ name }) => name === "Hyperleaf")).toEqual([item]);
    expect(item.system.quantity).toBe(3);

    table.dice.fix(20, 1);
    await player.api.dose(player.own(actor), "tracks-hyperleaf");
    const status = () => player.api.status(player.own(actor)).drugs["tracks-hyperleaf"];
    expect(status()).toEqual({ phase: "active", remaining: HOUR, stage: 1, withdrawal: false, poison: 1 });
    expect(player.own(item).system.quantity).toBe(2);
    expect(player.own(actor).effects.map(({ name }) => name)).toContain("Hyperleaf");
    expect(player.game.messages.contents.at(-1).content).toContain("DC 12");

    await table.advance(HOUR);
    expect(status().phase).toBe("none");
    expect(actor.effects.map(({ name }) => name)).not.toContain("Hyperleaf");

    await gm.api.endDay();
    expect(gm.game.time.worldTime).toBe(32 * HOUR);
    expect(status().stage).toBe(1);
    await player.own(actor).longRest({});
    await table.settle();
    await player.own(actor).longRest({});
    await table.settle();
    expect(status().stage).toBe(2);
    const card = player.game.messages.contents.findLast(({ content }) => content.includes("Addiction save, DC"));
    expect(card.rolls).toHaveLength(1);
  });
});
