// Whatever fails, and wherever, a deed happens whole and once, or not at all.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Fault } from "../../sandbox/server/types";
import { runs } from "../support/stories";
import { type Seat, type Table, openTable } from "../support/table";
import { HOUR, STATS, cards, effects, happened, hp, stock } from "./support";

/** Costs 3 HP at once and 2 as it ends, and asks one save of a new user and one a night of an addict. */
const BITE = {
  id: "bite",
  name: "Bite",
  ruleset: "tracks",
  duration: "1 hour",
  onsetEffect: { damage: "3" },
  crash: { damage: "2" },
  rules: { dc: 12, addictionDc: 12, poisonTracks: ["str"], addiction: ["physical"] },
};

const TABLES = [
  ["gm", "player"],
  ["gm", "assistant", "player"],
  ["gm", "gm", "player"],
  ["player"],
  ["player", "partner"],
];

interface Deed {
  /** The character starts as an addict of another drug, with Bite working. */
  dosed?: boolean;
  by: "gm" | "player";
  start(seat: Seat, actor: any, friend: any): Promise<unknown>;
  /** Doses taken, rolls made, HP lost and doses used up by it. */
  adds: number[];
}

const DEEDS: Record<string, Deed> = {
  "a dose": { by: "player", start: ({ api }, actor) => api.dose(actor, "bite"), adds: [1, 1, 3, 1] },
  "a friend's dose": {
    by: "player",
    start: ({ api }, actor, from) => api.dose(actor, "bite", { from }),
    adds: [1, 1, 3, 1],
  },
  "a long rest": { dosed: true, by: "player", start: ({ api }, actor) => api.rest(actor, "long"), adds: [0, 1, 2, 0] },
  midnight: { dosed: true, by: "gm", start: ({ game }) => game.time.advance(15 * HOUR), adds: [0, 1, 2, 0] },
  "End day": { dosed: true, by: "gm", start: ({ api }) => api.endDay(), adds: [0, 1, 2, 0] },
  "an undo": { dosed: true, by: "gm", start: ({ api }, actor) => api.undo(actor), adds: [-1, -1, -3, -1] },
};

const worlds = new Map<boolean, any>();

async function worldFor(dosed = false) {
  if (worlds.has(dosed)) return worlds.get(dosed);
  const table = await openTable({ system: "dnd5e", users: ["gm"], absent: ["assistant", "player", "partner"] });
  const { api } = table.gm;
  await table.advance(9 * HOUR);
  for (const name of ["Navasi", "Friend"]) {
    await api.give(await table.createCharacter({ name, owners: ["player", "partner"], stats: STATS }), BITE, 5);
  }
  if (dosed) {
    const actor = table.gm.game.actors.getName("Navasi");
    await api.setStage(actor, "tracks-hyperleaf", 1);
    await api.dose(actor, "bite");
  }
  return worlds.set(dosed, table.saveWorld()).get(dosed);
}

function seen({ seats: [seat] }: Table) {
  const [actor, friend] = seat.game.actors.contents;
  const counts = [happened(seat, actor, "dose").length, happened(seat, actor, "check").length];
  return {
    counts: [...counts, STATS.hp - hp(actor), 10 - stock(actor) - stock(friend)],
    working: effects(actor).filter((name: string) => name === "Bite").length,
    cards: cards(seat).length,
    owes: Boolean(actor.flags.comedown?.pendingWrites),
  };
}

/** Gives how many of the faults struck. */
async function play(name: string, users: string[], faults: Fault[]) {
  const deed = DEEDS[name];
  const table = await openTable({ world: await worldFor(deed.dosed), users });
  const before = seen(table);
  const seat = table.seat(deed.by);
  faults.forEach((fault) => table.inject(fault));
  const { status } = await table.outcome(deed.start(seat, ...(seat.game.actors.contents as [any, any])));
  const struck = faults.length - table.server.faults.splice(0).length;

  for (const user of new Set(users)) if (!table.seats.some((other) => other.name === user)) await table.connect(user);
  await table.settle({ timers: true });
  const after = seen(table);
  const done = {
    counts: before.counts.map((count, index) => count + deed.adds[index]),
    working: 1 - before.working,
    cards: before.cards + 1,
    owes: false,
  };
  // A client that dropped never hears how it ended.
  expect({ fulfilled: [done], rejected: [before], pending: [before, done] }[status]).toContainEqual(after);
  // If a message between two tabs is lost, both write, and the loser of each race logs it.
  const twoTabs = new Set(users).size < users.length;
  const expected = twoTabs ? /could not save|already exists|does not exist/ : /could not save/;
  expect(table.takeErrors().filter(({ message }) => !expected.test(message))).toEqual([]);
  return struck;
}

const KINDS = [
  ...["fail", "disconnect-before", "disconnect-after"].map((effect) => ({ on: "write", effect })),
  ...["lose", "repeat", "disconnect-before", "disconnect-after"].map((effect) => ({ on: "message", effect })),
] as Fault[];
const CASES = Object.entries(DEEDS).flatMap(([name, { by }]) =>
  TABLES.filter((users) => users.includes(by)).map((users) => [name, users] as const),
);

describe("one fault at every step", () => {
  test.each(CASES)("of %s among %j", async (name, users) => {
    let schedules = 0;
    for (const kind of KINDS) for (let nth = 1; await play(name, users, [{ ...kind, nth }]); nth++) schedules++;
    // The record, its card and the note that it is finished can each fail in three ways.
    expect(schedules).toBeGreaterThanOrEqual(9);
  });
});

test("several faults at once", async () => {
  const fault = fc.tuple(fc.constantFrom(...KINDS), fc.nat()).map(([kind, pick]) => {
    return { ...kind, nth: 1 + (pick % (kind.on === "write" ? 7 : 3)) };
  });
  const schedule = fc.tuple(fc.constantFrom(...CASES), fc.array(fault, { minLength: 2, maxLength: 5 }));
  await fc.assert(
    fc.asyncProperty(schedule, async ([[name, users], faults]) => void (await play(name, users, faults))),
    runs(200),
  );
});
