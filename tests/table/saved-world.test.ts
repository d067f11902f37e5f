// A world saved in the first stored format. Every release must open it whole, so it is never saved again.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openTable } from "../support/table";
import { DAY, HYPERLEAF, cards, effects, happened, hp, stock } from "./support";

describe.each([13, 14] as const)("a world of format 1, on Foundry %i", (generation) => {
  async function open() {
    const world = JSON.parse(readFileSync("tests/fixtures/world-format-1.json", "utf8"));
    const table = await openTable({ world, generation });
    const { game, api, notifications } = table.gm;
    expect(notifications).toEqual([]);
    const named = (name: string) => game.actors.getName(name);
    return { table, game, api, named, statusOf: (name: string) => api.status(named(name)) };
  }

  test("keeps every rule set's state, a token's, and the history", async () => {
    const { game, api, named, statusOf } = await open();
    expect(statusOf("Tracks").drugs[HYPERLEAF]).toMatchObject({ remaining: 3000, stage: 2, poison: 1 });
    expect(statusOf("Severity").drugs["severity-overtime"]).toMatchObject({ stage: 3, withdrawal: true });
    expect(statusOf("Craving").drugs["craving-heroin"]).toMatchObject({ stage: 2, withdrawal: true });
    expect(statusOf("Dependency").dependency).toMatchObject({ score: 3, load: 3 });
    expect(api.history(named("Habit"))).toHaveLength(8);
    const [token] = game.scenes.active.tokens;
    expect([api.status(token.actor).drugs.kick.remaining, statusOf("Thug").drugs]).toEqual([3000, {}]);
  });

  test("keeps the default rule set that it began with", async () => {
    const { table } = await open();
    const ruleset = async ({ gm }) => (await gm.api.parseDrugs("name,dc,route\nDust,12,")).drugs[0]?.ruleset;
    expect([await ruleset(table), await ruleset(await openTable({ system: "dnd5e" }))]).toEqual(["severity", "fifth"]);
  });

  test("keeps secrets, settings and homebrew", async () => {
    const { table, game, api, named } = await open();
    const { player } = table;
    expect([player.api.status(player.own(named("Secret"))).drugs, effects(named("Secret"))]).toEqual([{}, ["Tea"]]);
    expect(happened(player, named("Dependency"), "check")).toEqual([]);
    expect(game.settings.get("comedown", "sceneMinutes")).toBe(30);
    expect((await api.give(named("Habit"), "homebrew")).name).toBe("Kick");
  });

  test("finishes its interrupted dose once, and takes its waiting roll", async () => {
    const { table, api, named, statusOf } = await open();
    const interrupted = named("Interrupted");
    expect([stock(interrupted), effects(interrupted), cards(table.gm).length]).toEqual([1, ["Kick"], 1]);
    await api.answer(named("Waiting"), statusOf("Waiting").pending[0].id, 11);
    expect(statusOf("Waiting").drugs[HYPERLEAF]).toMatchObject({ phase: "none", stage: 1 });
  });

  test("undoes its old steps", async () => {
    const { api, named, statusOf } = await open();
    await api.undo(named("Dependency"));
    expect([stock(named("Dependency")), statusOf("Dependency").drugs]).toEqual([2, {}]);
  });

  test("plays on: its routine, its cloud, and the dice of its rewound day", async () => {
    const { table, game, named } = await open();
    expect(game.scenes.active.drawings.size).toBe(1);
    table.dice.fix(20, 20);
    await table.advance(DAY);
    expect([stock(named("Habit")), hp(named("Habit")), game.scenes.active.drawings.size]).toEqual([8, 14, 0]);
    // A 1, and −4 for the severe addiction.
    expect(happened(table.gm, named("Severity"), "recovery-will").at(-1).check.total).toBe(-3);
  });
});
