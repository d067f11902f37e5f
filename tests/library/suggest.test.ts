import { describe, expect, test } from "vitest";
import { NO_WORDS } from "../../src/engine/effects/words";
import { parseEffect, parseLines, printEffect } from "../../src/library/effect-text/text";
import { exportDrugs } from "../../src/library/export";
import { parseDrugs } from "../../src/library/parse";
import { suggest } from "../../src/library/suggest";
import { vocabularyOf } from "../../src/library/vocabulary";

const vocabulary = vocabularyOf({
  ...NO_WORDS,
  stats: [
    { id: "skill.stealth", name: "Stealth" },
    { id: "skill.sleight-of-hand", name: "Sleight of Hand" },
    { id: "resistance.poison", name: "Poison" },
  ],
  conditions: [{ id: "poisoned", name: "Poisoned" }],
  damageTypes: [{ id: "poison", name: "Poison" }],
  bonusTypes: [{ id: "item", name: "Item" }],
});

test.each([
  ["+2 ste", ["+2 Stealth"]],
  ["ste", ["+1 Stealth"]],
  ["+2 sleight of h", ["+2 Sleight of Hand"]],
  ["+2 han", ["+2 Sleight of Hand"]],
  ["pois", ["Poisoned", "Poison resistance"]],
  ["adv", ["advantage on "]],
  ["+1 ite", ["+1 item bonus to "]],
  ["+2 saves ag", ["+2 saves against "]],
  ["+2 AC and pois", ["+2 AC and Poisoned", "+2 AC and Poison resistance"]],
  ["+2 Stealth", []],
  ["smells of ste", []],
  ["s", []],
])("“%s” completes to %j", (typed, lines) => {
  expect(suggest(typed, vocabulary).map(({ from, words }) => typed.slice(0, from) + words)).toEqual(lines);
});

test("each line is read in its place", () => {
  expect(parseLines("+1 AC; glows\n\nChoose one:\n+2 AC")).toEqual([
    { modifiers: [{ stat: "ac", value: 1 }], reminders: ["glows"] },
    {},
    { reminders: ["Choose one:"] },
    { reminders: ["+2 AC"] },
  ]);
});

describe("attached effects", () => {
  const bless = (value: string) => ({
    system: "dnd5e",
    name: "Bless; [2]",
    data: { changes: [{ key: "a.b", value }] },
  });
  const benefit = { attached: [bless("1"), bless("2")] };

  test("are named in the editor's text, and two of one name stay apart", () => {
    const editing = { ...vocabulary, attachments: new Map() };
    const lines = printEffect(benefit, editing);
    expect(lines).toEqual(["@Effect[Bless 2]", "@Effect[Bless 2 (2)]"]);
    expect(parseEffect(lines.join("\n"), editing)).toEqual(benefit);
  });

  test.each(["json", "csv"] as const)("come back whole from a %s export", (format) => {
    const { drugs } = parseDrugs(
      JSON.stringify({ name: "Tonic", ruleset: "severity", dc: 12, duration: "1 hour", benefit }),
    );
    expect(drugs[0]!.benefit).toEqual(benefit);
    expect(parseDrugs(exportDrugs(drugs, format)[0]!)).toEqual({ drugs, problems: [] });
  });
});
