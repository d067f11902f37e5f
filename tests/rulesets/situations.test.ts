import { expect, test } from "vitest";
import { sum } from "../../src/engine/text";
import { Character, DAY, drug } from "../support/character";

const TRACKS = { dc: 12, addictionDc: 12, poisonTracks: ["dex"], addiction: ["physical"] };
const HABIT = { limit: 1, potency: 2, habit: 3 };

// Bonuses "against" something count only in the checks that name it.
test.each([
  ["tracks", "addiction", "addiction", TRACKS],
  ["severity", "addiction-will", "addiction", { dc: 14 }],
  ["habit", "habit", "addiction", HABIT],
  ["habit", "overdose", "poison", HABIT],
  ["craving", "addiction", "addiction", { potency: 2, addictionModifier: 0, interval: "1 day" }],
  ["dependency", "dependency", "addiction", { potence: 2 }],
  ["fifth", "addiction", "addiction", { dc: 13 }],
  ["affliction", "stage", "poison", { dc: 14, stages: [{ duration: "10 minutes", effect: {} }] }],
])("under %s, the %s check counts a bonus against %s", (ruleset, name, against, rules) => {
  const bonusWith = (situation: string) => {
    const modifiers = [{ stat: "rolls", value: 3, against: situation }];
    const character = new Character().dose(
      drug({ name: "Ward", ruleset: "plain", duration: "9 days", benefit: { modifiers } }),
    );
    character.roller = ({ kind }) => (kind === "check" ? 15 : undefined);
    character.dose(drug({ name: "Vice", ruleset, duration: "1 hour", rules }), { doses: 2 });
    const { check } = character
      .order({ type: "endSession" })
      .advance(DAY)
      .events.find(({ check }) => check?.name === name);
    return sum(check.bonus ?? check.pool);
  };
  expect(bonusWith(against) - bonusWith("fear")).toBe(3);
});
