import { expect, test } from "vitest";
import { drawnCards } from "../support/cards";
import { DURATION, plainDrug, take } from "../systems/contract/support";
import { openTable } from "../support/table";

test("cards tell tokens of one name apart", async () => {
  const table = await openTable({ users: ["gm"] });
  const base = await table.createCharacter({ name: "Guard" });
  for (const name of ["Guard", "Guard", "Captain"])
    await take(table, (await table.createToken(base, { name, actorLink: false })).actor, plainDrug("Tonic"));
  const cards = table.gm.game.messages.filter(({ flags }: any) => flags.comedown?.card);
  expect(cards.map(({ alias }: any) => alias)).toEqual(["Guard", "Guard (2)", "Captain"]);
  await table.advance(DURATION);
  expect((await drawnCards(table, table.gm)).at(-1)).toMatch(/Guard.*Guard \(2\).*Captain/);
});
