// The systems whose sheets take little more than plain numbers.
import { describe, expect, test } from "vitest";
import { getProperty } from "../../sandbox/server/objects";
import { buildCheck } from "../../src/engine/checks/build-check";
import type { CheckRequest } from "../../src/engine/checks/check";
import type { Modifier } from "../../src/engine/effects/effect";
import { sum } from "../../src/engine/text";
import { potencyCheck } from "../../src/rulesets/habit/checks";
import { plain } from "../../src/rulesets/plain";
import { statNamed } from "../../src/systems/generic/mapping";
import { DAY } from "../support/character";
import { DURATION, GM_ALONE, openWith, suffer, take } from "./contract/support";

test.each<[string, [Modifier, path: string, by: number][]]>([
  [
    "ose",
    [
      [{ stat: "ability.str", value: 3 }, "scores.str.value", 3],
      [{ stat: "save.spells", value: 2 }, "saves.spell.value", -2],
      [{ stat: "skill.find-trap", value: 1 }, "exploration.ft", 1],
      [{ stat: "hp.max", value: -4 }, "hp.max", -4],
    ],
  ],
  [
    "starwarsffg",
    [
      [{ stat: "skill.stealth", value: 2 }, "skills.Stealth.boost", 1],
      [{ stat: "skill.persuasion", value: -3 }, "skills.Charm.setback", 2],
      [{ stat: "ability.brawn", value: 1 }, "characteristics.Brawn.value", 1],
      [{ stat: "reduction.all", value: 2 }, "stats.soak.value", 2],
    ],
  ],
  [
    "mta",
    [
      [{ stat: "skill.deception", value: 2 }, "skills_social.subterfuge.final", 2],
      [{ stat: "skill.animal-ken", value: 1 }, "skills_social.animalKen.final", 1],
      [{ stat: "skill.perception", value: -1 }, "derivedTraits.perception.final", -1],
      [{ stat: "ability.presence", value: 1 }, "attributes_social.presence.final", 1],
    ],
  ],
])("%s: its own stats move, and move back", async (system, rows) => {
  const { table, actor } = await openWith({ system, ...GM_ALONE });
  const read = () => rows.map(([, path]) => getProperty<number | undefined>(actor.system, path) ?? 0);
  const before = read();
  await suffer(table, actor, { modifiers: rows.map(([modifier]) => modifier) });
  expect(read().map((value, index) => value - before[index]!)).toEqual(rows.map(([, , by]) => by));
  await table.advance(DURATION);
  expect(read()).toEqual(before);
});

/** Works for 36 hours. At each day's end the character then makes one check, as `ask` builds it. */
async function nightlyChecks(system: string, modifier: Modifier, ask: (character: any, drug: any) => CheckRequest) {
  const { table, actor } = await openWith({ system, ...GM_ALONE });
  const checks: any[] = [];
  table.gm.api.registerRuleset({
    ...{ ...plain, id: "nightly", daily: () => true, keeps: () => true },
    dayEnd(character: any) {
      checks[Math.round(character.now / DAY) - 1] = buildCheck(character, ask(character, character.drugs[0]));
    },
  });
  await take(table, actor, {
    name: "Slow",
    ruleset: "nightly",
    duration: "36 hours",
    benefit: { modifiers: [modifier] },
  });
  await table.advance(2 * DAY + 60);
  return checks;
}

describe("a changed attribute counts once in our checks, and only while it lasts within a skip", () => {
  const BRAWN: Modifier = { stat: "ability.brawn", value: -2 };
  const STAMINA: Modifier = { stat: "ability.stamina", value: -2 };
  const potency = (character: any, drug: any) => potencyCheck(character, "test", { ...drug, rules: { potency: 0 } });
  const d20 = (): CheckRequest => ({ name: "test", mechanic: "d20", save: "fortitude", dc: [] });

  test("in starwarsffg's dice", async () => {
    // Brawn 4 and Resilience 3
    expect((await nightlyChecks("starwarsffg", BRAWN, potency)).map(({ skill }) => skill)).toEqual([
      { ability: 1, proficiency: 2, boost: 0, setback: 0 },
      { ability: 1, proficiency: 3, boost: 0, setback: 0 },
    ]);
  });

  test("in mta's pool", async () => {
    // Stamina 4 and Resolve 3
    expect((await nightlyChecks("mta", STAMINA, potency)).map(({ pool }) => sum(pool))).toEqual([5, 7]);
  });

  test.each([
    ["starwarsffg", BRAWN, 5],
    ["mta", STAMINA, 3],
  ])("on a d20 in %s", async (system, modifier, sober) => {
    expect((await nightlyChecks(system, modifier, d20)).map(({ bonus }) => sum(bonus))).toEqual([sober - 2, sober]);
  });
});

test("a mapping's own names stand for the stats that other games' drugs use", () => {
  expect(["Sleight of Hand", "Strength", "CON", "Max HP"].map(statNamed)).toEqual([
    ...["skill.sleight-of-hand", "ability.str", "con", "hp.max"],
  ]);
  expect(statNamed("隠密")).toMatch(/^skill\.[a-z0-9]+$/);
  expect(statNamed("隠密")).not.toBe(statNamed("知覚"));
});

const EVERY_D20_GAME = [
  "+1 Constitution saves",
  "+2 skill checks",
  "immunity to fear",
  "immunity to poison",
  "+10 max HP",
];

test.each([
  ["dnd5e", 5, ["advantage on death saves", "+1d4 concentration saves", "advantage on spell attack rolls"]],
  ["dnd5e", 6, ["+2 death saving throws", "advantage on concentration checks", "+1 spell attacks"]],
  ["pf2e", undefined, ["+1 status bonus to spell attack rolls"]],
  ["sfrpg", undefined, ["+1 spell attacks", "immunity to disease"]],
  ["pf1", undefined, ["+2 concentration", "immunity to mind-affecting", "vulnerability to fire"]],
])("%s %s: what a GM would type applies by itself", async (system, version, own) => {
  const { api } = (await openWith({ system, version, ...GM_ALONE })).table.gm;
  for (const benefit of [...EVERY_D20_GAME, ...own]) {
    const { drugs } = await api.parseDrugs(
      JSON.stringify({ name: "X", ruleset: "plain", duration: "1 hour", benefit }),
    );
    expect(
      (await api.describe(drugs[0])).lines.map(({ how }: any) => how),
      benefit,
    ).toEqual(["automatic"]);
  }
});

test.each([5, 6])("dnd5e %i: a bonus to spell attacks leaves weapons alone", async (version) => {
  const { table, actor } = await openWith({ system: "dnd5e", version, ...GM_ALONE });
  const stat = "roll.spell-attacks";
  await suffer(table, actor, {
    modifiers: [
      { stat, value: 2 },
      { stat, mode: "advantage" },
    ],
  });
  const rolled = async (kind: string) => (await actor.rollAttack(kind))[0].formula;
  expect([await rolled("rsak"), await rolled("rwak")]).toEqual(["2d20kh + 2", "1d20"]);
});
