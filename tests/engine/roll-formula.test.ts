import { expect, test } from "vitest";
import { formulaRoller, sampledChance } from "../../src/engine/checks/roll-formula";

/** Dice of this size that show these faces, in order. */
const showing = (sides: number, faces: number[]) => () => 1 - (faces.shift()! - 0.5) / sides;

test.each([
  ["2d6 + 1", 6, [3, 4], 8],
  ["d6 * 2 - -1 + 7 / 2", 6, [3], 10],
  ["(1 + 1)d6[fire]", 6, [1, 2], 3],
  ["max(1d6, 2) + floor(1d6 / 2)", 6, [1, 5], 4],
  ["4d6kh3", 6, [1, 6, 3, 4], 13],
  ["2D20KL", 20, [15, 4], 4],
  ["4d6dl", 6, [2, 6, 3, 4], 13],
  ["3d6dh2", 6, [2, 6, 3], 2],
  ["1d6x", 6, [6, 6, 2], 14],
  ["1d6xo", 6, [6, 6], 12],
  ["2d6r<3", 6, [2, 5, 1], 6],
  ["1d6rr1", 6, [1, 1, 4], 4],
  ["2d6min3", 6, [1, 5], 8],
  ["3d10x>=10cs>=8", 10, [10, 7, 8, 9], 3],
  ["3d6cf<=2", 6, [1, 2, 3], 2],
  ["4dF", 3, [1, 2, 3, 3], 1],
  ["1d6 / 0", 6, [1], 0],
])("%s on d%i showing %j is %i", (formula, sides, faces, total) => {
  expect([formulaRoller(formula)!(showing(sides, faces)), faces]).toEqual([total, []]);
});

test.each(["", "2d", "1d6 +", "(1d6", "3dp", "{1d6, 1d8}kh", "1d20ms>10", "4d6df<2", "sqrt(4)"])(
  "%j is left to Foundry",
  (formula) => expect(formulaRoller(formula)).toBeUndefined(),
);

test("dice that always explode or reroll come to an end", () => {
  expect(formulaRoller("1d1x")!(() => 0)).toBe(500);
  expect(formulaRoller("999d1rr")!(() => 0)).toBe(100);
});

test("a sampled chance is within a point of the true one", () =>
  expect(Math.abs(sampledChance(formulaRoller("3d6")!, (total) => total <= 10) - 0.5)).toBeLessThan(0.01));
