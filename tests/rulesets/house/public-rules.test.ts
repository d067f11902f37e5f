// The five rules from other tables that the manual says how to build, against their own numbers.
import { describe, expect, test } from "vitest";
import { HouseDraft } from "../../../src/library/house/draft";
import { Character, DAY, HOUR, MINUTE, drug } from "../../support/character";
import { houseRule, play, stagesNamed } from "../../support/house-rules";

/** Goes through the builder's draft, which keeps only what it has an input for. */
function build(written: object) {
  const ruleset = play(new HouseDraft(houseRule(written)).read().rule!);
  return (name: string, rules = {}) => drug({ name, ruleset, duration: "1 hour", rules });
}

const dcs = (character: Character, name?: string) => character.checks(name).map(({ dc }: any) => dc);
const stageOf = (character: Character, { id }: any) => character.status.drugs[id]?.stage ?? 0;
const numbered = (count: number) => stagesNamed(...Array.from({ length: count }, (_, at) => `s${at}`));

describe("rising DC", () => {
  const save = { save: "will", dc: 10, dcChanges: [{ amount: 1, per: "stage" }] };
  const leaf = build({
    title: "Rising DC",
    stages: numbered(11),
    checks: [
      { name: "addiction", when: "dose", ...save, failure: { stages: 1 } },
      { name: "recovery", when: "rest", ...save, success: { stages: -1 }, failure: { levels: 1 } },
    ],
    withdrawal: { starts: "levels" },
    relief: { levels: "none" },
  })("Leaf");

  test("is a Wisdom save at 10 + the failed doses, at most 10 of them", () => {
    const character = new Character({ profile: { will: 3 } }).force("addiction", 7, ...Array(12).fill(1));
    expect(dcs(character.dose(leaf, { doses: 13 }))).toEqual([10, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 20]);
  });

  test("at a long rest, loses 1 on a success and adds exhaustion on a failure", () => {
    const character = new Character().force("addiction", 1, 1).force("recovery", 11, 12, 10, 11);
    character.dose(leaf, { doses: 2 }).rest().rest().rest();
    expect(character.conditions).toEqual(["exhaustion 2"]);
    expect([dcs(character.rest().rest(), "recovery"), character.conditions]).toEqual([[12, 12, 11, 11], []]);
  });
});

describe("exhaustion withdrawal", () => {
  const dust = build({
    title: "Exhaustion withdrawal",
    dc: 10,
    stages: numbered(2),
    checks: [
      { name: "addiction", when: "dose", who: "unaddicted", save: "will", failure: { stages: 1 } },
      {
        ...{ name: "recovery", when: "cleanDay", success: { levels: -1 }, failure: { levels: 1 } },
        run: { count: 3, inARow: true, stages: -1 },
      },
      { name: "toll", when: "useDay", roll: "none", failure: { effect: { reminders: ["Lose 1d4 maximum HP"] } } },
    ],
    withdrawal: { starts: "levels" },
  })("Dust", { dc: 10 });

  test("is resisted by Wisdom, and cured by three Constitution saves in a row", () => {
    const character = new Character({ profile: { will: -1, fortitude: 2 } }).force("addiction", 10);
    character.dose(dust, { doses: 2 }).advance(DAY);
    expect(character.checks()).toEqual([{ name: "addiction", dc: 10, total: 9, success: false }]);
    expect(character.events.filter(({ type }) => type === "reminder")).toMatchObject([
      { data: { line: "Lose 1d4 maximum HP" } },
    ]);
    const after = [7, 7, 7, 8, 8, 7, 8, 8, 8].map((face) => {
      character.force("recovery", face).advance(DAY);
      return `${stageOf(character, dust)} ${character.conditions}`.replace("exhaustion ", "").trim();
    });
    expect(after).toEqual(["1 1", "1 2", "1 3", "1 2", "1 1", "1 2", "1 1", "1", "0"]);
  });
});

describe("dependence ladder", () => {
  const perDose = { amount: 1, per: "doses" };
  const milk = build({
    title: "Dependence ladder",
    stages: numbered(4),
    checks: [
      { name: "addiction", when: "dose", dcChanges: [perDose], failure: { stages: 1 } },
      {
        name: "recovery",
        when: "rest",
        dcChanges: [perDose, { amount: -1, per: "cleanDays" }],
        success: { stages: -1 },
      },
    ],
  })("Milk", { dc: 5 });

  test("climbs at base + doses, and is left at base + doses − clean days", () => {
    const character = new Character().force("addiction", 5, 7, 7, 8, 9).force("recovery", 1, 1, 8, 7, 6);
    expect(stageOf(character.dose(milk, { doses: 5 }), milk)).toBe(3);
    expect([1, 2, 3, 4, 5].map(() => stageOf(character.rest(), milk))).toEqual([3, 3, 2, 1, 0]);
    expect(dcs(character)).toEqual([6, 7, 8, 9, 10, 10, 9, 8, 7, 6]);
  });
});

describe("drunkenness by units", () => {
  const out = { id: "out", name: "Out", arrival: { conditions: ["unconscious"] }, arrivalDuration: "1d4 + 8 hours" };
  const drink = build({
    title: "Units",
    oneTrack: true,
    stages: [...numbered(5), out],
    checks: [
      {
        ...{ name: "intoxication", when: "overLimit", npcs: true, dc: 10, failure: { stages: 1 } },
        dcChanges: [{ amount: 1, per: "dosesSinceRest" }],
      },
    ],
    withdrawal: { starts: "never" },
    limit: { doses: 0, atLeast: 0, addsCon: true },
    fading: { every: "2 hours", restClears: true },
  });
  const [ale, whisky] = [drink("Ale"), drink("Whisky", { units: 2 })];
  const drinker = () => new Character({ profile: { con: 14 } }).force("intoxication", ...Array(9).fill(1));

  test("saves for each unit beyond the Constitution modifier, fades in 2 dry hours, and clears at a rest", () => {
    const character = drinker().dose(ale).dose(whisky).advance(HOUR).dose(whisky);
    expect([dcs(character), stageOf(character, ale)]).toEqual([[13, 14, 15], 3]);
    expect(stageOf(character.advance(2 * HOUR - 1), whisky)).toBe(3);
    expect(stageOf(character.advance(1), whisky)).toBe(2);
    character.rest("long", { seconds: MINUTE, newDay: false });
    expect([stageOf(character, ale), dcs(character.dose(whisky).dose(ale)).at(-1)]).toEqual([0, 13]);
  });

  test("ends unconscious for 1d4 + 8 hours", () => {
    const character = drinker().force("arrival", 11).dose(ale, { doses: 20 });
    expect([character.checks().length, character.advance(11 * HOUR - 1).conditions]).toEqual([5, ["unconscious"]]);
    expect(character.advance(1).conditions).toEqual([]);
  });
});

describe("drunkenness by the pair", () => {
  const drink = build({
    title: "Pairs",
    oneTrack: true,
    stages: [...numbered(5), { id: "out", name: "Out", using: { conditions: ["unconscious"] } }],
    checks: [
      {
        ...{ name: "intoxication", when: "dose", every: 2, npcs: true, failure: { stages: 1 } },
        dcChanges: [{ amount: 1, per: "doses", every: 2 }],
      },
    ],
    withdrawal: { starts: "never" },
    fading: { every: "1d4 hours", lessCon: true, forgetDays: 1 },
  });
  const [beer, wine, spirits] = [drink("Beer", { dc: 12 }), drink("Wine", { dc: 14 }), drink("Spirits", { dc: 16 })];

  test("saves every 2 drinks, and takes 1d4 hours − the Constitution modifier a level, at least 1", () => {
    const character = new Character({ profile: { con: 14 } }).force("intoxication", 1, 1, 1, 1, 1);
    character.roller = ({ name }) => (name === "fade" ? 4 : undefined);
    character.dose(beer, { doses: 2 }).dose(wine, { doses: 2 }).dose(spirits, { doses: 9 });
    expect([dcs(character), character.conditions]).toEqual([[13, 16, 19, 20, 21], ["unconscious"]]);
    expect(stageOf(character.force("fade", 1).advance(2 * HOUR - 1), beer)).toBe(5);
    expect(stageOf(character.advance(1), beer)).toBe(4);
    expect(stageOf(character.advance(HOUR), beer)).toBe(3);
  });
});
