import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readDrug, readStoredDrug, storedDrug } from "../../src/library/drug";
import { parseEffect, printEffect } from "../../src/library/effect-text/text";
import { COMMON_VOCABULARY, vocabularyOf } from "../../src/library/vocabulary";
import { seeded } from "./support";

const named = (...pairs: [string, string][]): any => pairs.map(([id, name]) => ({ id, name }));
const GAME = vocabularyOf({
  stats: named(
    ["skill.stealth", "Stealth"],
    ["save.con", "Constitution"],
    ["resistance.fire", "Fire"],
    ["ability.str", "Stärke"],
  ),
  conditions: named(["clumsy", "Clumsy"], ["off-guard", "Off-Guard"]),
  damageTypes: named(["poison", "Poison"]),
  bonusTypes: named(["item", "Item"]),
});

const DUST = { name: "Dust", ruleset: "severity", rules: { dc: 14, route: "ingested" } };
const one = (modifier: object) => ({ modifiers: [modifier] });

describe("a game's own words", () => {
  it.each([
    [one({ stat: "skill.stealth", value: 2 }), "+2 Stealth", "+2 skill.stealth"],
    [one({ stat: "fortitude", mode: "advantage" }), "advantage on Constitution saves", "advantage on Fortitude"],
    [one({ stat: "saves", value: 1, type: "item" }), "+1 item bonus to saves", "+1 saves [item]"],
    [one({ stat: "attacks", dice: "-1d4" }), "-1d4 attacks", "-1d4 attacks"],
    [one({ stat: "resistance.fire" }), "Fire resistance", "resistance.fire"],
    [one({ stat: "ability.str", atLeast: 21 }), "Stärke at least 21", "ability.str at least 21"],
    [{ conditions: ["clumsy 2"] }, "Clumsy 2", "condition.clumsy 2"],
    [{ typedDamage: [{ dice: "2d6", type: "poison" }] }, "2d6 poison damage", "2d6 damage [poison]"],
  ])("%j is %j there, and %j anywhere", (effect: any, own, common) => {
    expect([printEffect(effect, GAME), printEffect(effect)]).toEqual([[own], [common]]);
    expect([parseEffect(own, GAME), parseEffect(common), parseEffect(common, GAME)]).toEqual([effect, effect, effect]);
  });

  it.each(["+2 Stealth", "clumsy 2", "2d6 poison damage", "see p.12", "example.com"])(
    "%j is a reminder in a game without them",
    (written) => expect(parseEffect(written)).toEqual({ reminders: [written] }),
  );

  it("read back as they were printed, whether or not the game has them", () => {
    const stat = fc.constantFrom(
      "will",
      "speed",
      "skill.stealth",
      "skill.lore-2",
      "resistance.fire",
      "luck.x2",
      "hp.max",
    );
    const amount = fc.constantFrom(
      { value: -2 },
      { value: 0 },
      { dice: "+2d4 + 1" },
      { mode: "disadvantage" },
      { atLeast: 9 },
    );
    const more = fc.record(
      { type: fc.constantFrom("item", "morale"), against: fc.constantFrom("fear", "2 foes; or more", "[x]") },
      { requiredKeys: [] },
    );
    const modifier = fc.tuple(stat, amount, more).map(([stat, amount, more]) => ({ stat, ...amount, ...more }));
    const some = (item) => fc.array(item, { minLength: 1, maxLength: 3 });
    const effect = fc.record({
      modifiers: some(modifier),
      conditions: some(fc.constantFrom("clumsy 2", "off-guard", "flatFooted", "frightened 1", "poisoned")),
      typedDamage: some(fc.record({ dice: fc.constantFrom("1d6 + 2", "3"), type: fc.constantFrom("poison", "void") })),
      reminders: some(fc.constantFrom("Clumsy", "resistance.fire", "+1 Stealth")),
    });
    const property = fc.property(effect, fc.constantFrom(GAME, COMMON_VOCABULARY), (given: any, vocabulary) => {
      expect(parseEffect(printEffect(given, vocabulary).join("; "), vocabulary)).toEqual(given);
    });
    fc.assert(property, seeded(300));
  });
});

describe("a stored modifier", () => {
  const read = (modifier: object) => readDrug({ ...DUST, benefit: one(modifier) });

  it("takes a common stat's name where it has one", () =>
    expect(read({ stat: "save.con", value: 1 }).drug?.benefit).toEqual(one({ stat: "fortitude", value: 1 })));

  it.each([
    [{ stat: "skill.stealth" }, "amount"],
    [{ stat: "will", value: 1, mode: "advantage" }, "amount"],
    [{ stat: "speedFactor", dice: "1d4" }, "amount"],
    [{ stat: "Stealth", value: 1 }, "stat"],
    [{ stat: "skill.constructor", value: 1 }, "stat"],
    [{ stat: "will", value: 1, type: "<b>" }, "slug"],
  ])("cannot be %j", (modifier, problem) =>
    expect(read(modifier).problems.map(({ reason }) => reason.key)).toEqual([`problem.${problem}`]),
  );
});

it("a drug is stored as format 2, and one of format 1 opens as it was", () => {
  const drug = { ...DUST, id: "dust", benefit: { modifiers: [{ stat: "ac", value: 1 }], conditions: ["flatFooted"] } };
  expect(storedDrug(readStoredDrug({ format: 1, ...drug }))).toEqual({ format: 2, ...drug });
});
