// Random stories of two characters, in every game system, which the GM then undoes to the start.
import { expect, test } from "vitest";
import { seededRandom } from "../../src/engine/checks/dice";
import { chatLog, drawnCards, textsIn } from "../support/cards";
import { CATALOGUE, EFFORT, SEED } from "../support/stories";
import { type Table, type TableOptions, openTable } from "../support/table";
import { DAY, HOUR, stored } from "./support";

const WORLDS: TableOptions[] = [
  ...["dnd5e", "sfrpg", "pf1", "ose", "starwarsffg", "mta", "generic"].map((system) => ({ system })),
  { system: "dnd5e", version: 6 },
  { system: "pf2e", generation: 14 },
];
/** Few enough that a record keeps every step. */
const MOVES = 14;
const PROFILE = { con: 12, fortitude: 4, reflex: 2, will: 2, stamina: 3, resolve: 2, composure: 2, level: 3 };

type Pick = <T>(list: T[]) => T;
type Move = [name: string, make: () => Promise<unknown>];
const often = (times: number, move: Move): Move[] => Array(times).fill(move);

function movesAt(table: Table, pick: Pick, [actor, other]: any[], drug: string): Move[] {
  const { gm, player } = table;
  const [combat] = gm.game.combats.contents;
  const [pending] = gm.api.status(actor).pending;
  const seconds = pick([6, 120, 600, 3 * HOUR, 10 * HOUR, 2 * DAY, -6, -HOUR, -DAY]);
  const spares = pending?.kind === "death" ? 0 : undefined;
  const inFight = ["nextTurn", "nextTurn", "nextTurn", "nextRound", "previousTurn", "previousRound"];
  return [
    ...often(4, [`dose ${drug}`, () => player.api.dose(player.own(actor), drug)]),
    [`gift ${drug}`, () => player.api.dose(player.own(actor), drug, { from: player.own(other) })],
    [`secret ${drug}`, () => gm.api.dose(actor, drug, { secret: true })],
    [`label ${drug}`, () => gm.api.dose(actor, drug, { label: "Tea" })],
    [`stage ${drug}`, () => gm.api.setStage(actor, drug, pick([0, 1, 2]))],
    [`routine ${drug}`, () => gm.api.setRoutine(actor, { drug, doses: 1, everyDays: 1 })],
    ...["cure", "endDrug", "skipOnset", "reveal"].map((name): Move => [name, () => gm.api[name](actor, drug)]),
    ...often(3, [`wait ${seconds}`, () => gm.game.time.advance(seconds)]),
    ...["short", "long"].map((kind): Move => [kind, () => player.api.rest(player.own(actor), kind)]),
    ...["endScene", "endSession", "endDay"].map((name): Move => [name, () => gm.api[name]()]),
    ["pause", () => gm.api.pause(actor, pick([true, false]))],
    ["player rolls", () => gm.api.configure(actor, { whoRolls: "player" })],
    ["undo", () => gm.api.undo(actor)],
    ...often(2, combat ? ["fight ends", () => combat.delete()] : ["fight", () => table.startCombat(actor, other)]),
    ...(combat ? inFight.map((name): Move => [name, () => combat[name]()]) : []),
    ...(pending ? often(8, ["answer", () => gm.api.answer(actor, pending.id, spares)]) : []),
  ];
}

/** Nothing, null, 0 and false are the same to a sheet. Whoever was knocked out stays prone until they stand. */
function sheetOf({ system, effects, items, statuses }: any) {
  const names = [...effects, ...items].map(({ name, system }) => `${name} ${JSON.stringify(system?.quantity)}`);
  const lists = [names, [...statuses]].map((list) => list.filter((name) => !/^prone/i.test(name)).sort());
  return JSON.parse(JSON.stringify({ system, lists }, (_, value) => value || undefined));
}

const cases = WORLDS.flatMap((world, at) =>
  Array.from({ length: 2 * EFFORT }, (_, turn) => ({ ...world, seed: SEED * 10_000 + turn * WORLDS.length + at })),
);

test.for(cases)("undo restores every sheet in $system, story $seed", async (options, { skip }) => {
  const random = seededRandom(options.seed);
  const pick: Pick = (list) => list[Math.floor(random() * list.length)]!;
  const table = await openTable(options);
  const drugs = new Set(Array.from({ length: 3 }, () => pick(CATALOGUE).id as string));
  const actors = [];
  for (const name of ["Ann", "Bob"]) {
    const actor = await table.createCharacter({ name, owners: ["player"], stats: { hp: 200 } });
    await table.gm.api.configure(actor, { profile: PROFILE });
    for (const drug of drugs) await table.gm.api.give(actor, drug, 3);
    actors.push(actor);
  }
  const start = actors.map(sheetOf);

  const story: string[] = [];
  while (story.length < MOVES) {
    const pair = pick([actors, actors, actors.toReversed()]);
    const [name, make] = pick(movesAt(table, pick, pair, pick([...drugs])));
    await table.outcome(make());
    const [question] = table.gm.dialogs;
    const answer = question && pick(question.buttons);
    question?.press(answer!);
    story.push([pair[0].name, name, answer].join(" "));
    await table.wait(5000);
  }
  for (const seat of table.seats)
    expect((await drawnCards(table, seat)).join(), story.join()).not.toMatch(/COMEDOWN|undefined|NaN|[{}]/);

  const records = actors.map((actor) => JSON.parse(stored(actor) ?? '{"history":[],"steps":[]}'));
  const undoable = ({ steps }: any) => steps.reduce((count: number, { added }: any) => count + added, 0);
  skip(
    records.some((record) => record.history.length !== undoable(record)),
    "The history is full.",
  );
  for (const actor of actors) for (let press = 0; press < 25; press++) await table.outcome(table.gm.api.undo(actor));
  expect(actors.map(sheetOf), story.join()).toEqual(start);
  for (const seat of table.seats) {
    const standing = (await chatLog(table, seat)).flatMap((card) =>
      textsIn(card, ".comedown-report:not(.comedown-undone)"),
    );
    expect(
      standing.filter((text) => !/took back|went back/.test(text)),
      story.join(),
    ).toEqual([]);
  }
});
