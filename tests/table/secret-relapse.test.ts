import { expect, test } from "vitest";
import { DAY, HYPERLEAF, cardsFor, drugStatus, effects, evening, happened } from "./support";

test("a secret dose for a known addict leaves what their player sees as it was", async () => {
  const { table, actor, gm } = await evening();
  const { player } = table;
  await gm.api.setStage(actor, HYPERLEAF, 2);
  await table.settle();
  const seen = () => [player.api.status(player.own(actor)), player.api.history(player.own(actor)), cardsFor(player)];
  const [before, named] = [seen(), effects(actor)];

  const poisoner = await table.createCharacter({ name: "Poisoner" });
  await gm.api.dose(actor, await gm.api.give(poisoner, HYPERLEAF), { secret: true });
  await table.settle();
  expect(seen()).toEqual(before);
  expect(effects(actor).filter((name: string) => name !== "Something is off")).toEqual(named);
  expect(drugStatus(gm, actor, HYPERLEAF)).toMatchObject({ phase: "active", poison: 1 });

  table.dice.fix(20, 20);
  await table.advance(DAY);
  expect([happened(player, actor, "recovery").length, happened(gm, actor, "recovery").length]).toEqual([1, 0]);
  expect(cardsFor(player).at(-1)).toContain("DC 12");
  expect(cardsFor(gm).at(-1)).toContain("the roll that their player saw for Hyperleaf changed nothing");
  expect(JSON.stringify(player.api.history(player.own(actor)))).not.toContain("imagined");
  expect(drugStatus(player, actor, HYPERLEAF)).toMatchObject({ stage: 2, poison: 0 });
  await table.advance(DAY);
  expect(happened(player, actor, "recovery")).toHaveLength(2);
});
