import { expect, it } from "vitest";
import { parseEffect } from "../../src/library/effect-text/text";
import { parseDrugs } from "../../src/library/parse";
import "../support/character";

const TANGLED = `You must make a DC 1 Will save or ${"a, when you drink ".repeat(14)}a. `;

it("refuses a file whose sentences are too much to read, and then reads as before", { timeout: 30_000 }, () => {
  const { drugs, problems } = parseDrugs(`name,dc,benefit\n${`A,14,"${TANGLED.repeat(17)}"\n`.repeat(1000)}`);
  expect([drugs, problems.map(({ reason }) => reason)]).toEqual([
    [],
    [{ key: "problem.tooMuchReading", data: { limit: 8 } }],
  ]);
  expect(parseEffect("+1 AC")).toEqual({ modifiers: [{ stat: "ac", value: 1 }] });
});
