// A check that comes every round would ask a player hundreds of times if an hour passed outside combat.
import { expect, test } from "vitest";
import { MINUTE, drugStatus, evening, happened, setSetting } from "./support";

/** No die can make its save, so it lasts the whole ten minutes. */
const GRIP = {
  id: "grip",
  name: "Grip",
  ruleset: "affliction",
  rules: { dc: 99, maxStage: 0, maxDuration: "10 minutes", stages: [{ duration: "1 round", effect: {} }] },
};

async function gripped() {
  const { table, actor, gm } = await evening();
  await setSetting(table, "whoRolls", "typed");
  await gm.api.give(actor, GRIP);
  await gm.api.dose(actor, GRIP.id);
  /** Answers until nothing waits, and gives the number of questions. */
  async function answerAll() {
    for (let asked = 0; ; asked++) {
      const [question] = gm.api.status(actor).pending;
      if (!question) return asked;
      await gm.api.answer(actor, question.id, 5);
    }
  }
  return { table, actor, gm, answerAll };
}

test("one move of the clock asks for the same check 12 times, and rolls the rest", async () => {
  const { table, actor, gm, answerAll } = await gripped();
  await table.advance(3 * MINUTE);
  expect([await answerAll(), happened(gm, actor, "stage").filter(({ check }: any) => check).length]).toEqual([12, 30]);
  expect(drugStatus(gm, actor, GRIP.id).remaining).toBe(7 * MINUTE);
});

test("each round of a fight asks again", async () => {
  const { table, actor, answerAll } = await gripped();
  const combat = await table.startCombat(actor);
  let asked = 0;
  for (let round = 0; round < 15; round++) {
    await combat.nextRound();
    await table.settle();
    asked += await answerAll();
  }
  expect(asked).toBe(15);
});
