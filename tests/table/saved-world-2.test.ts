// A world saved in the second stored format. Every release must open it whole, so it is never saved again.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { chatLog, drawnCards, textsIn } from "../support/cards";
import { openTable } from "../support/table";
import { DAY, HOUR, HYPERLEAF, ac, effects, hp, stock } from "./support";

describe.each([13, 14] as const)("a world of format 2, on Foundry %i", (generation) => {
  async function open() {
    const world = JSON.parse(readFileSync("tests/fixtures/world-format-2.json", "utf8"));
    const table = await openTable({ world, generation });
    const { game, api, notifications } = table.gm;
    expect(notifications).toEqual([]);
    const named = (name: string) => game.actors.getName(name);
    return { table, api, named, statusOf: (name: string) => api.status(named(name)) };
  }

  test("keeps every rule set's state, and a house rule's", async () => {
    const { statusOf } = await open();
    // An hour's dose, taken ten minutes ago.
    expect(statusOf("Tracks").drugs[HYPERLEAF]).toMatchObject({ remaining: 3000, stage: 1, poison: 1 });
    expect(statusOf("House").drugs.dust).toMatchObject({ remaining: 3000, stage: 1 });
    for (const name of ["Severity", "Habit", "Craving", "Dependency", "Fifth", "Affliction"])
      expect([name, Object.values(statusOf(name).drugs)]).toMatchObject([name, [{ stage: 2 }]]);
  });

  test("keeps a secret, and draws its cards", async () => {
    const { table, named } = await open();
    const { player } = table;
    expect([player.api.status(player.own(named("Secret"))).drugs, effects(named("Secret"))]).toEqual([{}, ["Tea"]]);
    expect((await drawnCards(table, player)).join()).toMatch(/Hyperleaf.*Addiction save.*DC 12/);
  });

  test("undoes a dose, with its level of exhaustion and its attached effect", async () => {
    const { api, named } = await open();
    const actor = named("Words");
    const sheet = () => [stock(actor), actor.system.attributes.exhaustion, effects(actor).includes("Ward")];
    expect(sheet()).toEqual([2, 1, true]);
    await api.undo(actor);
    expect(sheet()).toEqual([3, 0, false]);
  });

  test("takes its waiting roll, and plays its routine", async () => {
    const { table, api, named, statusOf } = await open();
    await api.answer(named("Waiting"), statusOf("Waiting").pending[0].id, 11);
    expect(statusOf("Waiting").drugs[HYPERLEAF].stage).toBe(1);
    await table.advance(DAY);
    expect(stock(named("Routine"))).toBe(4);
  });
});

describe.each([13, 14] as const)("a world of format 2 with parts that come later, on Foundry %i", (generation) => {
  // Each character took their dose two rounds ago, at 20 HP and AC 10.
  async function open() {
    const world = JSON.parse(readFileSync("tests/fixtures/later-parts-format-2.json", "utf8"));
    const table = await openTable({ world, generation });
    expect(table.gm.notifications).toEqual([]);
    return { table, api: table.gm.api, named: (name: string) => table.gm.game.actors.getName(name) };
  }

  test("plays on what repeats, is delayed, or comes at the end", async () => {
    const { table, named } = await open();
    await table.advance(18);
    expect([hp(named("Repeats")), ac(named("Delayed"))]).toEqual([15, 9]);
    await table.advance(30);
    expect([hp(named("Repeats")), named("Repeats").statuses.has("poisoned")]).toEqual([10, true]);
  });

  test("switches off a triggered part, and ends a drug with the scene", async () => {
    const { api, named } = await open();
    expect([ac(named("Triggered")), ac(named("Scene"))]).toEqual([12, 11]);
    await api.trigger(named("Triggered"), "ember", "While you hold your breath");
    expect(ac(named("Triggered"))).toBe(10);
    await api.endScene();
    expect(ac(named("Scene"))).toBe(10);
  });

  test("draws an undo's card, and gives a carried drug's amount by level", async () => {
    const { table, api, named } = await open();
    expect((await drawnCards(table, table.player)).join()).toMatch(/took back a dose of Ember/);
    await api.dose(named("Level"), "ember");
    // Twice the character's level of 3.
    expect(named("Level").system.attributes.hp.temp).toBe(6);
  });
});

describe("a pf1 world of format 2, saved in a fight", () => {
  // The second to act took a dose in round 1. On their turn in round 2 it gave 5 nonlethal damage, and two rounds of +2 AC.
  async function open() {
    const table = await openTable({ world: JSON.parse(readFileSync("tests/fixtures/fight-format-2.json", "utf8")) });
    const { game, notifications } = table.gm;
    expect([notifications, game.combat.round, game.combat.turn]).toEqual([[], 4, 0]);
    const actor = game.actors.getName("Second");
    const sheet = () => {
      const { ac, hp } = actor.system.attributes;
      return [ac.normal.total, hp.nonlethal, actor.items.getName("Kick").system.quantity];
    };
    expect(sheet()).toEqual([12, 5, 2]);
    return { table, actor, sheet };
  }

  test("ends the drug on its taker's turn", async () => {
    const { table, sheet } = await open();
    await table.gm.game.combat.nextTurn();
    await table.settle();
    expect(sheet()).toEqual([10, 5, 2]);
  });

  test("undoes the onset, with its nonlethal damage, and then the dose", async () => {
    const { table, actor, sheet } = await open();
    for (const carried of [2, 3]) {
      await table.gm.api.undo(actor);
      await table.settle();
      expect(sheet()).toEqual([10, 0, carried]);
    }
  });
});

describe("a sfrpg world of format 2, saved after downtime", () => {
  async function open() {
    const world = JSON.parse(readFileSync("tests/fixtures/downtime-format-2.json", "utf8"));
    const table = await openTable({ world });
    expect(table.gm.notifications).toEqual([]);
    return { table, api: table.gm.api, named: (name: string) => table.gm.game.actors.getName(name) };
  }

  test("draws the digest in which the GM spared a character", async () => {
    const { table } = await open();
    const summaries = (await chatLog(table, table.gm)).flatMap((card) => textsIn(card, ".comedown-fold > summary"));
    expect(summaries.join()).toContain("The GM spares them");
  });

  test("undoes 3 Stamina Points regained", async () => {
    const { api, named } = await open();
    const stamina = () => named("Stamina").system.attributes.sp.value;
    expect(stamina()).toBe(4);
    await api.undo(named("Stamina"));
    expect(stamina()).toBe(1);
  });

  // A dose of 100 hours at 13:00, a long rest, and then five hours dead.
  test("passes a rest's 11 hours once, when the clock goes back over a death", async () => {
    const { table, api, named } = await open();
    await table.advance(-5 * HOUR);
    await table.advance(12 * HOUR);
    expect(api.status(named("Rested")).drugs.kick.remaining).toBe(88 * HOUR);
  });
});
