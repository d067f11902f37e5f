import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { DICTIONARY } from "../../src/foundry/chat/dictionary";
import { chatLog, textsIn, unfold } from "../support/cards";
import { CATALOGUE } from "../support/stories";
import { DAY, HYPERLEAF, STATS, cards, evening } from "./support";

const bytes = (messages: any[]) => Buffer.byteLength(JSON.stringify(messages.map((message) => message.toObject())));

describe("chat stays small", () => {
  const DRUGS = [
    HYPERLEAF,
    "severity-overtime",
    "habit-morphine",
    "craving-heroin",
    "dependency-cocaine",
    "tracks-dreamshiver",
  ];

  test.each([
    ["one player's, going without", 1, false],
    ["one player's, dosing daily", 1, true],
    ["six players', going without", 6, false],
    ["six players', dosing daily", 6, true],
  ])("a month for six addicts, %s, stores at most 50 kB and every roll", async (_, players, daily) => {
    const names = Array.from({ length: players }, (_, index) => `player${index}`);
    const { table, gm } = await evening({ users: ["gm"], absent: ["player", ...names] });
    const party = [];
    for (const [index, drug] of DRUGS.entries()) {
      const actor = await table.createCharacter({ owners: [names[index % players]!], stats: { hp: 9000 } });
      const profile = { con: 30, fortitude: 12, will: 12, stamina: 3, resolve: 3, composure: 3 };
      await gm.api.configure(actor, { profile });
      await gm.api.give(actor, drug, 100);
      await gm.api.setStage(actor, drug, 2);
      if (daily) await gm.api.setRoutine(actor, { drug });
      party.push(actor);
    }
    let rolled = 0;
    gm.Hooks.on("comedown.event", (_: unknown, { check }: any) => void (rolled += check ? 1 : 0));
    const before = cards(gm).length;
    await table.advance(30 * DAY);
    expect(bytes(cards(gm).slice(before))).toBeLessThanOrEqual(50_000);

    const digest = await unfold(table, (await chatLog(table, gm)).at(-1)!);
    expect(rolled).toBeGreaterThan(20);
    expect(textsIn(digest, ".comedown-roll")).toHaveLength(rolled);
    if (daily) expect(textsIn(digest, ".comedown-fold > summary").join()).toContain("Doses used: 30.");
  });

  test.each([1, 11])(
    "a dose of any drug in the catalogue stores at most 2 kB with its dice, on a d20's %i",
    async (face) => {
      const { table, gm } = await evening({ users: ["gm"], absent: ["player"] });
      const sizes: Record<string, number> = {};
      let dice = 0;
      table.dice.fix(20, face);
      for (const { id } of CATALOGUE) {
        const actor = await table.createCharacter({ owners: ["player"], stats: STATS });
        await gm.api.configure(actor, { profile: { stamina: 2, resolve: 2, composure: 2, level: 1 } });
        await gm.api.dose(actor, await gm.api.give(actor, id));
        const [card] = cards(gm).slice(-1);
        sizes[id] = bytes([card]);
        dice += card.rolls.flatMap((roll: any) => roll.dice).length;
      }
      expect(dice).toBeGreaterThan(CATALOGUE.length / 2);
      expect(Object.entries(sizes).filter(([, size]) => size > 2000)).toEqual([]);
    },
  );
});

test("the dictionary is the one that stored cards were compressed with", () => {
  expect(createHash("sha1").update(DICTIONARY).digest("hex")).toBe("732cb720faf664e1923c416812ea7ca8a48ddf38");
});
