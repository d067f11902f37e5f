import { expect, test } from "vitest";
import { drawnCards } from "../support/cards";
import { STATS, drugStatus, evening, stock } from "./support";

test("a cure for another's character needs consent, spends the giver's stock, and is undone whole", async () => {
  const { table, gm, actor } = await evening({ users: ["gm", "player", "other"] });
  const medic = await table.createCharacter({ name: "Medic", owners: ["other"], stats: STATS });
  const cure = await gm.api.give(medic, "plain-receptor-reset", 2);
  await gm.api.setStage(actor, "severity-overtime", 2);
  await table.settle();
  const [other, player] = [table.seat("other"), table.player];
  const treat = async (answer: string) => {
    const dose = other.api.dose(other.own(actor), cure.id, { from: other.own(medic) }).catch(({ code }: any) => code);
    await table.settle();
    player.dialogs[0].press(answer);
    return (await table.outcome(dose)).value;
  };
  const standing = () => [drugStatus(gm, actor, "severity-overtime").stage, stock(medic)];

  expect([await treat("no"), standing()]).toEqual(["no-consent", [2, 2]]);
  await treat("yes");
  await table.settle();
  expect(standing()).toEqual([1, 1]);
  await gm.api.undo(actor);
  await table.settle();
  expect(standing()).toEqual([2, 2]);
});

test("a cure is not counted among the day's doses when the day ends", async () => {
  const { table, gm, actor } = await evening();
  table.dice.fix(20, 20);
  for (const drug of ["habit-black-coffee", "plain-pilgrims-tea"])
    await gm.api.dose(actor, await gm.api.give(actor, drug));
  await gm.api.endDay();
  const told = (await drawnCards(table, table.player)).join();
  expect(told).toContain("Doses of Black Coffee today: 1.");
  expect(told).not.toContain("Doses of Pilgrim's Tea");
});
