import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { changeEveryState } from "../../src/engine/record/migrations";
import { readRecord } from "../../src/engine/record/record";
import { Character, drug } from "../support/character";

test("a migration reaches every state that undo brings back", () => {
  const leaf = drug("tracks-hyperleaf");
  const character = new Character().dose(leaf).dose(leaf).dose(leaf);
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
