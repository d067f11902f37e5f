import { describe, expect, test } from "vitest";
import { chatLog, textsIn, unfold } from "../support/cards";
import { SYSTEMS } from "../../sandbox/foundry/systems";
import { type Table, openTable } from "../support/table";
import { DAY, HOUR, HYPERLEAF, KICK, STATS, cards, evening, happened, hp, setSetting, stock } from "./support";

const ADDICTIONS = [HYPERLEAF, "severity-overtime", "habit-morphine", "craving-heroin", "dependency-morphine"];

/** A condition that the game system makes us set by itself is a document that is not ours. */
function isCondition({ documentName, action, entries }: Table["writes"][number], ours: Set<string>) {
  if (documentName === "Actor") return !entries[0].flags && "conditions" in (entries[0].system as object);
  return action === "create" ? !(entries[0].flags as any)?.comedown?.effect : !ours.has(entries[0]._id);
}

/** Counts the writes to each actor that `work` makes, conditions apart. */
async function counted(table: Table, actors: any[], work: () => Promise<unknown>) {
  const documents = actors.flatMap((actor) => [...actor.items, ...actor.effects]);
  const ours = new Set(
    documents.filter(({ flags }) => flags.comedown?.effect ?? flags.comedown?.drug).map(({ id }) => id),
  );
  await table.settle();
  table.clearLog();
  await work();
  await table.settle({ timers: true });
  return actors.map(({ uuid }) => table.writes.filter((w) => w.actor === uuid && !isCondition(w, ours)).length);
}

test("a tick with nothing due writes nothing and reads no actor", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, { ...KICK, duration: "2 hours" });
  await gm.api.dose(actor, "kick");
  await gm.api.setStage(actor, HYPERLEAF, 2);
  await table.advance(1);
  table.clearLog();

  let reads = 0;
  const { flags } = actor;
  Object.defineProperty(actor, "flags", { get: () => (reads++, flags) });
  for (let tick = 0; tick < 20; tick++) await table.advance(60);
  expect(table.server.log.filter((entry) => (entry as any).documentName !== "Setting")).toEqual([]);
  expect(reads).toBe(0);
});

test("combat rounds with nothing due write nothing", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, { ...KICK, duration: "2 hours" });
  await gm.api.dose(actor, "kick");
  const combat = await table.startCombat(actor);
  const rounds = async () => {
    for (let round = 0; round < 5; round++) await combat.nextRound().then(() => table.settle());
  };
  expect(await counted(table, [actor], rounds)).toEqual([0]);
});

test("opening the world writes nothing", async () => {
  const { table, actor, gm } = await evening();
  for (const drug of ADDICTIONS) await gm.api.setStage(actor, drug, 2);
  table.clearLog();
  await table.reload("gm");
  await table.reload("player");
  expect(table.writes).toEqual([]);
});

describe.each(SYSTEMS)("in $id", ({ id: system, generations: [generation] }) => {
  async function addicts() {
    const table = await openTable({ system, generation });
    await table.advance(9 * HOUR);
    await setSetting(table, "jumpDays", 400);
    const party = [];
    for (const drug of ADDICTIONS) {
      const actor = await table.createCharacter({ name: drug, owners: ["player"] });
      const profile = { con: 14, fortitude: 9, reflex: 2, will: 2, stamina: 2, resolve: 2, composure: 2, level: 1 };
      await table.gm.api.configure(actor, { profile });
      await table.gm.api.give(actor, drug, 400);
      await table.gm.api.setStage(actor, drug, 2);
      party.push(actor);
    }
    return { table, party };
  }

  test.each([3, 30, 365])("a skip of %i days is at most 4 writes each, and one message", async (days) => {
    const { table, party } = await addicts();
    const before = cards(table.gm).length;
    const writes = await counted(table, party, () => table.advance(days * DAY));
    expect(Math.min(...writes)).toBeGreaterThan(0);
    expect(Math.max(...writes)).toBeLessThanOrEqual(4);
    // A death that waits is the GM's business alone, which makes two audiences.
    const waits = party.some((actor) => table.gm.api.status(actor).pending.length);
    expect(cards(table.gm).length - before).toBeLessThanOrEqual(waits ? 3 : 1);
  });

  test("a dose, and a skip that uses stock, are at most 7 writes each", async () => {
    const { table, party } = await addicts();
    const doses = () => Promise.all(party.map((actor) => table.gm.api.dose(actor, actor.name)));
    expect(Math.max(...(await counted(table, party, doses)))).toBeLessThanOrEqual(7);
    for (const actor of party) await table.gm.api.setRoutine(actor, { drug: actor.name });
    expect(Math.max(...(await counted(table, party, () => table.advance(60 * DAY))))).toBeLessThanOrEqual(7);
  });
});

test("a skip posts one digest for each audience, with a line for each character", async () => {
  const { table, actor, gm } = await evening({ users: ["gm", "player", "other"] });
  const second = await table.createCharacter({ name: "Second", owners: ["player"], stats: STATS });
  const third = await table.createCharacter({ name: "Third", owners: ["other"], stats: STATS });
  for (const addict of [actor, second, third]) await gm.api.setStage(addict, HYPERLEAF, 3);
  const before = cards(gm).length;
  table.dice.fix(20, 20);
  await table.advance(5 * DAY);

  expect(cards(gm).length - before).toBe(3);
  const counts = [];
  for (const seat of table.seats) {
    const digest = await unfold(table, (await chatLog(table, seat)).at(-1)!);
    counts.push([".comedown-fold", ".comedown-roll"].map((part) => textsIn(digest, part).length));
  }
  expect(counts).toEqual([
    [3, 15],
    [2, 10],
    [1, 5],
  ]);
});

test("a routine's month takes its stock and damage in one write each", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.give(actor, KICK, 5);
  await gm.api.setRoutine(actor, { drug: "kick" });
  expect(await counted(table, [actor], () => table.advance(30 * DAY))).toEqual([3]);
  expect([stock(actor), hp(actor), happened(gm, actor, "stashEmpty").length]).toEqual([0, 5, 1]);
});

test("a party's rest is one card, and leaves out the GM's characters and the paused", async () => {
  const { table, actor, gm } = await evening();
  const make = (owners: string[]) => table.createCharacter({ owners, stats: STATS });
  const all = [actor, await make(["player"]), await make(["player"]), await make([])];
  for (const each of all) await gm.api.configure(each, { addictive: true });
  for (const each of all) await gm.api.setStage(each, HYPERLEAF, 1);
  await gm.api.pause(all[2]);
  const before = cards(gm).length;
  await gm.api.restParty("long");
  expect(all.map((each) => happened(gm, each, "recovery").length)).toEqual([1, 1, 0, 0]);
  expect(cards(gm).length - before).toBe(1);
});
