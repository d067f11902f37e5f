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
