import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { changeEveryState } from "../../src/engine/record/migrations";
import { readRecord } from "../../src/engine/record/record";
import { migrateClock } from "../../src/engine/time/migrate-clock";
import { Character, drug } from "../support/character";

test("a migration reaches every state that undo brings back", () => {
  const leaf = drug("tracks-hyperleaf");
  const character = new Character().dose(leaf).dose(leaf).dose(leaf);
  character.record = structuredClone(character.record);
  changeEveryState(character.record, ({ courses }) => {
    for (const course of Object.values(courses)) course.today *= 10;
  });
  const today = () => character.record.state.courses[leaf.id]?.today;
  const counts = [0, 1, 2].map(() => [today(), character.order({ type: "undo" })][0]);
  expect([...counts, today()]).toEqual([30, 20, 10, undefined]);
});

test("format 1's saved dice and waiting questions are read under their present names", () => {
  const stored = [
    ...readFileSync("tests/fixtures/world-format-1.json", "utf8").matchAll(/"record":("(?:[^"\\]|\\.)+")/g),
  ];
  const records = stored.map(([, quoted]) => JSON.parse(quoted!));
  const first = records.map((text) => JSON.parse(text));
  expect([first.some(({ fated }) => fated), first.some(({ waiting }) => waiting)]).toEqual([true, true]);
  expect(
    records
      .map(readRecord)
      .map(({ replayDice, waiting, steps }) => [
        replayDice?.answers,
        waiting?.question,
        steps.map(({ replay }) => replay?.answers),
      ]),
  ).toEqual(
    first.map(({ fated, waiting, steps }) => [fated?.tape, waiting?.ask, steps.map(({ replay }: any) => replay?.tape)]),
  );
});

test("a format 1 clock that was saved in a fight keeps the rounds that it had counted", () => {
  const combat = { id: "a", round: 4, turned: 3 };
  const state: any = { clock: { now: 100, combat, left: { id: "b", round: 7, turned: 7 } } };
  migrateClock(state);
  expect(state.clock).toMatchObject({ combat: { id: "a", turned: 3, abandonedAt: 3700 }, rounds: { a: 4, b: 7 } });
});
