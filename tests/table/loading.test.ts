import { expect, test } from "vitest";
import { openTable } from "../support/table";
import { HYPERLEAF } from "./support";

test("a client that has given no command reads a record whose rule set another client brought into play", async () => {
  const table = await openTable();
  const actor = await table.createCharacter({ owners: ["player"] });
  const { gm, player } = table;
  await gm.api.dose(actor, await gm.api.give(actor, HYPERLEAF));
  await table.settle();
  expect(player.api.status(player.own(actor)).drugs[HYPERLEAF].phase).toBe("active");
});

test("comedown.ready fires once the records that the world already had can be read", async () => {
  const table = await openTable();
  const actor = await table.createCharacter({ owners: ["player"] });
  await table.gm.api.dose(actor, await table.gm.api.give(actor, HYPERLEAF));
  const phases: string[] = [];
  const connecting = table.connect("player");
  const { client, game } = table.seats.at(-1)!;
  client.Hooks.once("comedown.ready", (api: any) =>
    phases.push(api.status(game.actors.get(actor.id)).drugs[HYPERLEAF].phase),
  );
  await connecting;
  expect(phases).toEqual(["active"]);
});

test("a client that has met no record shows a character as clean", async () => {
  const table = await openTable();
  const actor = table.player.own(await table.createCharacter({ owners: ["player"] }));
  expect(table.player.api.status(actor)).toEqual({ drugs: {}, pending: [] });
  expect(table.player.api.history(actor)).toEqual([]);
  expect(() => table.player.api.status({})).toThrow(expect.objectContaining({ code: "no-actor" }));
});

test("a client hears of a step's events even if the step is finished before it can read the record", async () => {
  const table = await openTable();
  const actor = await table.createCharacter({ owners: ["player"] });
  const { gm, player } = table;
  const heard: string[] = [];
  player.Hooks.on("comedown.event", (_: unknown, { type }: any) => heard.push(type));
  // The writer clears the note while this client waits for code.
  player.Hooks.once("updateActor", (own: any) => own.updateSource({ "flags.comedown.pendingWrites": "" }));
  await gm.api.dose(actor, await gm.api.give(actor, HYPERLEAF));
  await table.settle();
  expect(heard.filter((type) => type === "dose")).toHaveLength(1);
});
