import { expect, test } from "vitest";
import { constantOf } from "../../src/systems/test-items";

test.each([
  ["", 0],
  ["3 + 2 + -2", 3],
  ["1d6 - 2 slashing", -2],
  ["(12d6 + 4) piercing + 1d4 fire", 4],
  ["1d8 + 10 + 2d10", 10],
])("the constant of “%s” is %i", (formula, constant) => expect(constantOf(formula)).toBe(constant));
