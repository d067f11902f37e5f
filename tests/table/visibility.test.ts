// What the token, the effects, the cards and the API show to those who are not to know everything.
import { describe, expect, test } from "vitest";
import { SYSTEMS } from "../../sandbox/foundry/systems";
import { drawnCards, storedFor } from "../support/cards";
import { CATALOGUE } from "../support/stories";
import { DAY, HOUR, HYPERLEAF, KICK, MINUTE, ac, effects, evening, setSetting } from "./support";

/** How each system that carries our effects on items is told to draw one on the token. */
const ITEM_ICON: Record<string, (system: any) => boolean> = {
  // An identified effect also has its name floated over the token, as it comes and goes.
  effect: ({ tokenIcon, unidentified }) => tokenIcon.show || !unidentified,
  buff: ({ hideFromToken }) => !hideFromToken,
  condition: ({ statusVisibility }) => statusVisibility !== "None",
};

/** For each of our effects on the actor, whether it puts an icon on the token. */
const icons = (actor: any): boolean[] =>
  [...actor.effects, ...actor.items]
    .filter(({ flags }) => flags.comedown?.effect)
    .map((one) => (one.documentName === "Item" ? ITEM_ICON[one.type]!(one.system) : one._showsIcon));

const WORLDS = SYSTEMS.flatMap(({ id, generations }) => generations.map((generation) => [id, generation] as const));

describe.each(WORLDS)("the token in %s on Foundry %i", (system, generation) => {
  test("shows a secret dose only once it is revealed, and an addiction only if everyone may see it", async () => {
    const { table, actor, gm } = await evening({ system, generation });
    await gm.api.configure(actor, {
      profile: { con: 10, fortitude: 0, will: 0, stamina: 2, resolve: 2, composure: 2 },
    });
    const drug = { ...KICK, drawback: { conditions: ["frightened"] } };
    await gm.api.dose(actor, await gm.api.give(actor, drug), { secret: true });
    expect(icons(actor)).toEqual([false]);
    await gm.api.reveal(actor, "kick");
    expect(icons(actor)).toEqual([true]);

    await gm.api.cure(actor, "kick");
    await gm.api.setStage(actor, "severity-overtime", 2);
    expect(icons(actor)).toEqual([false]);
    await setSetting(table, "audience", "everyone");
    await table.settle();
    expect(icons(actor)).toEqual([true]);
  });
});

test("effects follow what players are shown, and keep their numbers", async () => {
  const { table, actor, gm } = await evening();
  const bare = ac(actor);
  await gm.api.dose(actor, await gm.api.give(actor, KICK));
  const shown = async (detail: string) => {
    await gm.api.configure(actor, { detail });
    await table.settle({ timers: true });
    return [...effects(actor), /2/.test(actor.effects.contents[0].description), ...icons(actor), ac(actor) - bare];
  };
  expect(await shown("stages")).toEqual(["Kick", false, true, 2]);
  expect(await shown("nothing")).toEqual(["Something is off", false, false, 2]);
  expect(await shown("numbers")).toEqual(["Kick", true, true, 2]);
});

async function playCatalogue(detail: string) {
  const { table, gm } = await evening();
  await setSetting(table, "detail", detail);
  table.dice.fix(20, 4);
  const party = [];
  for (const { id } of CATALOGUE.filter((_, index) => index % 3 === 0)) {
    const actor = await table.createCharacter({ owners: ["player"], stats: { hp: 200 } });
    await gm.api.configure(actor, { profile: { stamina: 2, resolve: 2, composure: 2, level: 1 } });
    await gm.api.dose(actor, await gm.api.give(actor, id));
    party.push(table.player.own(actor));
  }
  const { api } = table.player;
  const [effectWords, statuses] = [[] as string[], [] as any[]];
  for (const seconds of [0, 10 * MINUTE, 15 * HOUR, 4 * DAY]) {
    await table.advance(seconds);
    // The game system makes an effect of its own for exhaustion, which is on the sheet for anyone to read.
    const ours = party.flatMap((actor) => actor.effects.filter(({ flags }: any) => flags.comedown));
    effectWords.push(...ours.map(({ name, description }) => name + description));
    statuses.push(...party.map(api.status));
  }
  return { table, effectWords, statuses, history: party.flatMap(api.history) };
}

test("Stage names only shows no number of the rules in effects, cards or the API", async () => {
  const { table, effectWords, statuses, history } = await playCatalogue("stages");
  const cards = await drawnCards(table, table.player);
  expect([cards.join().includes("for a while"), effectWords.length > 20]).toEqual([true, true]);
  // An affliction's stages are named by their numbers.
  const text = [...cards, ...effectWords].join("\n").replace(/(Day|stage|Addiction) \d+|(today|Doses used): \d+/g, "");
  expect(text.match(/.{0,40}\d.{0,20}/g)).toBeNull();
  expect(storedFor(table.player)).not.toMatch(/"(check|seconds|modifiers)"|"amount":\d/);
  expect(JSON.stringify(history)).not.toMatch(/"(check|seconds)"|"amount":\d/);
  expect(new Set(statuses.flatMap(Object.keys))).toEqual(new Set(["drugs", "pending"]));
  expect(JSON.stringify(statuses)).not.toMatch(/"remaining":\d/);
});

test("Nothing shows no name either", async () => {
  const { table, effectWords, statuses, history } = await playCatalogue("nothing");
  expect(new Set(effectWords)).toEqual(new Set(["Something is off"]));
  expect([storedFor(table.player), history, statuses.flatMap(({ drugs }) => Object.keys(drugs))]).toEqual([
    "[]",
    [],
    [],
  ]);
});

test("a card shared with players lists no effect or stage of an earlier secret dose", async () => {
  const { table, actor, gm } = await evening();
  table.dice.fix(20, 1);
  await gm.api.dose(actor, await gm.api.give(actor, HYPERLEAF), { secret: true });
  await gm.api.dose(actor, await gm.api.give(actor, KICK));
  await gm.api.endDay();
  await table.settle();
  expect(storedFor(table.player)).toContain("Kick");
  expect(storedFor(table.player)).not.toMatch(/hyperleaf|tracks/i);
});
