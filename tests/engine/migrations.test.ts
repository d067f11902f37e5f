import { expect, test } from "vitest";
import { changeEveryState } from "../../src/engine/record/migrations";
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
