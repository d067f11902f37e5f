import { expect, test } from "vitest";
import { chanceOf, resultOf, rollCheck } from "../../src/engine/checks/check";
import { answerWithFace } from "../../src/engine/checks/degrees";

const check = (dc: number, extras?: object[]): any => ({
  ...{ name: "test", mechanic: "d20", degrees: true, bonus: [], dc: [{ label: "", value: dc }], extras },
});
function degree(of: any, answer: number) {
  const { success, exceptional, dramatic } = resultOf(of, answer);
  return `${exceptional || dramatic ? "critical " : ""}${success ? "success" : "failure"}`;
}

test.each([
  [14, 4, "critical failure"],
  [14, 5, "failure"],
  [14, 13, "failure"],
  [14, 14, "success"],
  [9, 18, "success"],
  [9, 19, "critical success"],
  [30, 20, "failure"],
  [29, 20, "success"],
  [20, 20, "critical success"],
  [2, 1, "critical failure"],
  [1, 1, "failure"],
  [-9, 1, "success"],
])("against DC %i, a natural %i is a %s", (dc, face, expected) => expect(degree(check(dc), face)).toBe(expected));

test.each([
  [18, 20, "success"],
  [20, 18, "failure"],
  [23, 1, "failure"],
  [-2, 20, "failure"],
])("against DC 21, dice of %i with the d20 on %i are a %s", (sum, face, expected) => {
  const answer = answerWithFace(check(21), sum, face);
  expect([degree(check(21), answer), resultOf(check(21), answer).total]).toEqual([expected, sum]);
});

test("a natural 20 counts under a bonus die that rolled low", () => {
  const blessed = check(25, [{ label: "", dice: "+1d4" }]);
  const draws = [0, 0.99];
  expect(
    degree(
      blessed,
      rollCheck(blessed, () => draws.shift()!),
    ),
  ).toBe("success");
});

test.each([
  [11, undefined, 0.5],
  [25, undefined, 0.05],
  [30, undefined, 0],
  [1, undefined, 0.95],
  [25, "advantage", 39 / 400],
  [1, "disadvantage", 361 / 400],
])("the chance against DC %i with %s is %d", (dc, mode, chance) =>
  expect(chanceOf(check(dc, [{ label: "", mode }]))).toBe(chance),
);
