// The systems whose sheets take little more than plain numbers.
import { expect, test } from "vitest";
import { getProperty } from "../../sandbox/server/objects";
import type { Modifier } from "../../src/engine/effects/effect";
import { statNamed } from "../../src/systems/generic/mapping";
import { DURATION, GM_ALONE, openWith, suffer } from "./contract/support";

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

test("a mapping's own names stand for the stats that other games' drugs use", () => {
  expect(["Sleight of Hand", "Strength", "CON", "Max HP"].map(statNamed)).toEqual([
    ...["skill.sleight-of-hand", "ability.str", "con", "hp.max"],
  ]);
  expect(statNamed("隠密")).toMatch(/^skill\.[a-z0-9]+$/);
  expect(statNamed("隠密")).not.toBe(statNamed("知覚"));
});
