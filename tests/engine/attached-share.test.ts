import { expect, test } from "vitest";
import { savesBetween, withoutAttached } from "../../src/engine/checks/attached-share";
import type { Modifier } from "../../src/engine/effects/effect";

const stacking = { addingTypes: [], penaltiesAdd: false };
const carrying = (saves: Modifier[], system = "game") => [
  { key: "a", label: { key: "effect.active" }, attached: [{ system, name: "Boon", saves }] },
];
const item = (value: number): Modifier => ({ stat: "will", value, type: "item" });

test("an effect's share is what it changes: numbers, typed bonuses, dice and advantage", () => {
  const others: Modifier[] = [item(2), { stat: "reflex", dice: "1d4" }, { stat: "fortitude", mode: "advantage" }];
  const withIt = { fortitude: 1, reflex: 0, will: 3, game: { stacking, others } };
  expect(savesBetween({ fortitude: 1, reflex: 0, will: 0 }, withIt)).toEqual([{ stat: "will", value: 1 }, ...others]);
});

test("a typed bonus is taken out only as far as it beats the character's own", () => {
  const read = { will: 7, game: { stacking, others: [item(1), item(2)] } };
  expect(withoutAttached(read, carrying([item(2)]), "game")).toMatchObject({ will: 6, game: { others: [item(1)] } });
});

test("its die is taken from among the sheet's, and a number to roll moves the other way", () => {
  const read = { will: 4, saveTargets: { will: 12 }, game: { others: [{ stat: "will" as const, dice: "1d4 + 1d6" }] } };
  const saves: Modifier[] = [
    { stat: "will", value: 2 },
    { stat: "will", dice: "1d4" },
  ];
  expect(withoutAttached(read, carrying(saves), "game")).toMatchObject({
    ...{ will: 2, saveTargets: { will: 14 } },
    game: { others: [{ stat: "will", dice: "1d6" }] },
  });
  expect(withoutAttached(read, carrying(saves, "another"), "game").will).toBe(4);
});
