import * as v from "valibot";
import { expect, test } from "vitest";
import { warningsOf } from "../support/seat";
import { DAY, HYPERLEAF, drugStatus, evening } from "./support";

const hooked = {
  id: "hooked",
  fields: [],
  state: v.record(v.string(), v.number()),
  initial: () => ({}),
  stages: ["tracks.stage.0", "tracks.stage.1"],
  dose: (character, drug) => character.take(drug),
  daily: () => false,
  setStage: (character, drug, stage) => (character.own[drug.id] = stage),
  cure: (character, drug) => delete character.own[drug.id],
  keeps: (view, drug) => view.own[drug.id] > 0,
  status: (view, drug) => ({ stage: view.own[drug.id] ?? 0, withdrawal: false }),
  effects: () => [],
  sheet: () => [],
};

test("a rule set whose module is switched off sets aside its own part, tells the GM once, and gets it back", async () => {
  const { table, actor, gm } = await evening();
  gm.api.registerRuleset(hooked);
  await gm.api.give(actor, { name: "Snuff", ruleset: "hooked", rules: {} });
  await gm.api.setStage(actor, "snuff", 1);
  await gm.api.setStage(actor, HYPERLEAF, 1);

  const seat = await table.reload("gm");
  table.dice.fix(20, 1);
  await table.advance(DAY);
  await table.advance(DAY);
  expect([drugStatus(seat, actor, "snuff"), drugStatus(seat, actor, HYPERLEAF).stage]).toEqual([undefined, 3]);
  expect(seat.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("That part is kept")]);

  seat.api.registerRuleset(hooked);
  expect(drugStatus(seat, actor, "snuff").stage).toBe(1);
});

test("a migration that throws is logged with its error", async () => {
  const { table, actor, gm } = await evening();
  gm.api.registerRuleset(hooked);
  await gm.api.setStage(actor, { name: "Snuff", ruleset: "hooked", rules: {} }, 1);
  const fault = new Error("no such field");
  const migration = () => {
    throw fault;
  };
  table.options.prepare = ({ Hooks }) =>
    Hooks.once("comedown.init", (api: any) => api.registerRuleset({ ...hooked, migrations: [migration] }));
  const { client } = await table.reload("gm");
  expect(warningsOf(client)).toEqual([[expect.stringContaining("That part is kept"), fault]]);
});

test("another module cannot take an id that Comedown uses, even of a rule set that is not fetched yet", async () => {
  const { gm } = await evening();
  for (const id of ["dependency", "panel", "event"]) {
    expect(() => gm.api.registerRuleset({ ...hooked, id })).toThrow(`Comedown uses the id "${id}" itself`);
  }
  expect(() => gm.api.registerRuleset({ ...hooked, keeps: undefined })).toThrow("missing or wrong: keeps.");
});
