import { describe, expect, test } from "vitest";
import { SYSTEMS } from "../../sandbox/foundry/systems";
import { drawnCards, storedFor } from "../support/cards";
import { CATALOGUE } from "../support/stories";
import type { Seat } from "../support/table";
import { DAY, HOUR, HYPERLEAF, KICK, ac, cardsFor, drugStatus, effects, evening, setSetting } from "./support";

/** All that a player's interface, or a module that lists effects, can show of a character. */
function shownTo(seat: Seat, actor: any) {
  const own = seat.own(actor);
  const { comedown, ...flags } = own.flags;
  const read = [seat.api.status(own), seat.api.history(own), storedFor(seat), seat.notifications];
  return JSON.stringify([{ ...own.toObject(), flags }, read]);
}

/** Slips a drug to the character from a poisoner's stock. */
async function slip(table: any, actor: any, drug: any, options: object = { secret: true }) {
  const from = await table.createCharacter({ name: "Poisoner" });
  await table.gm.api.dose(actor, await table.gm.api.give(from, drug), options);
  await table.settle();
}

async function expectHidden(options: object, drugs: any[]) {
  const { table, gm } = await evening(options);
  const heard: unknown[] = [];
  table.player.Hooks.on("comedown.event", (_: unknown, event: unknown) => heard.push(event));
  const profile = { con: 10, fortitude: 0, reflex: 0, will: 0, stamina: 2, resolve: 2, composure: 2, level: 1 };
  table.dice.fix(20, 4);
  const victims = [];
  for (const drug of drugs) {
    const actor = await table.createCharacter({ owners: ["player"] });
    await gm.api.configure(actor, { profile });
    await slip(table, actor, drug.id);
    victims.push({ actor, drug });
  }
  for (const seconds of [0, 600, 5 * HOUR, 12 * HOUR, 4 * DAY]) {
    await table.advance(seconds);
    await gm.api.endSession();
    await table.settle();
    for (const { actor, drug } of victims) {
      const shown = shownTo(table.player, actor) + JSON.stringify(heard);
      expect(
        [drug.name, gm.Handlebars.escapeExpression(drug.name), drug.id, drug.img].filter((clue) =>
          shown.includes(clue),
        ),
      ).toEqual([]);
    }
  }
  for (const { drug } of victims) expect(cardsFor(gm).join()).toContain(gm.Handlebars.escapeExpression(drug.name));
}

describe("nothing names a secret dose to its player", () => {
  test("of any drug in the catalogue", () => expectHidden({}, CATALOGUE));

  const ids = [HYPERLEAF, "severity-overtime", "habit-morphine", "craving-heroin", "dependency-cocaine"];
  const drugs = CATALOGUE.filter(({ id }) => ids.includes(id));
  test.each(SYSTEMS)("in $id", ({ id, generations }) =>
    expectHidden({ system: id, generation: generations.at(-1) }, drugs),
  );
});

test("a secret dose changes the real numbers under its false label, until it is revealed", async () => {
  const { table, actor, gm } = await evening();
  const bare = ac(actor);
  await slip(table, actor, KICK, { label: "Mint tea" });
  expect([ac(actor), effects(actor)]).toEqual([bare + 2, ["Mint tea"]]);
  expect(cardsFor(table.player).join()).toContain("Takes a dose of Mint tea.");
  expect(shownTo(table.player, actor)).not.toMatch(/kick/i);
  expect(drugStatus(gm, actor, "kick").phase).toBe("active");

  await gm.api.reveal(actor, "kick");
  await table.settle();
  expect([ac(actor), effects(actor)]).toEqual([bare + 2, ["Kick"]]);
  expect(drugStatus(table.player, actor, "kick").phase).toBe("active");
  expect(cardsFor(table.player).at(-1)).toContain("it was Kick");
});

test("a secret dose asks its player for no roll", async () => {
  const { table, actor, gm } = await evening();
  await setSetting(table, "whoRolls", "player");
  await slip(table, actor, HYPERLEAF);
  expect([gm.api.status(actor).pending, cardsFor(table.player)]).toEqual([[], []]);
  expect(cardsFor(gm).at(-1)).toContain("DC 12");
});

test("cards and tracks are for the owners and the GM, unless the world shows everyone", async () => {
  const { table, actor, gm } = await evening({ users: ["gm", "player", "other"] });
  const other = table.seat("other");
  await gm.api.setStage(actor, HYPERLEAF, 1);
  await table.settle();
  expect([cardsFor(table.player).length, cardsFor(other).length]).toEqual([1, 0]);
  expect([drugStatus(other, actor, HYPERLEAF), other.api.history(other.own(actor))]).toEqual([undefined, []]);

  await setSetting(table, "audience", "everyone");
  await table.advance(15 * HOUR);
  expect(cardsFor(other)).toHaveLength(1);
  expect(drugStatus(other, actor, HYPERLEAF).stage).toBeGreaterThan(0);
});

test.each([
  ["numbers", true, true],
  ["stages", false, true],
  ["nothing", false, false],
])("a player who is shown %s", async (detail, numbers, stages) => {
  const { table, actor, gm } = await evening();
  await gm.api.configure(actor, { detail });
  await gm.api.give(actor, HYPERLEAF, 2);
  table.dice.fix(20, 1);
  await gm.api.dose(actor, HYPERLEAF, { doses: 2 });
  await table.advance(2 * DAY);
  const text = cardsFor(table.player).join();
  expect([/\bDC (is )?\d/.test(text), text.includes("Latent")]).toEqual([numbers, stages]);
  expect(cardsFor(gm).join()).toContain("DC 12");
});

test("a falsely labelled dose is undone under that label, as any other dose would be", async () => {
  const { table, actor, gm } = await evening();
  await slip(table, actor, KICK, { label: "Mint tea" });
  await gm.api.undo(actor);
  expect(await drawnCards(table, table.player)).toEqual([
    expect.stringMatching(/Mint tea.*Undone/),
    "The GM took back a dose of Mint tea.",
  ]);
  expect(shownTo(table.player, actor)).not.toMatch(/kick/i);
  expect((await drawnCards(table, gm)).at(-1)).toContain("took back a dose of Kick");
});
