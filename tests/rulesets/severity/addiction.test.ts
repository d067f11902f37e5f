import { describe, expect, test } from "vitest";
import { sum } from "../../../src/engine/text";
import { Character, DAY, HOUR, MINUTE } from "../../support/character";
import { addict, dcs, dust, sample, saves, stage } from "./support";

const other = sample({ id: "other" });
const third = sample({ id: "third" });
const failDays = (c, days) => {
  for (let day = 0; day < days; day++) saves(c, "recovery", 1).rest();
  return c;
};

describe("the worked example", () => {
  const night = (fortitude, will, options = {}) => {
    const c = new Character({ profile: { fortitude: 8, will: 5 }, options }).dose(dust, { doses: 3 });
    return saves(c, "addiction", fortitude - 8, will - 5).rest();
  };

  test.each([
    [18, 18, 0],
    [18, 17, 1],
    [23, 17, 0],
    [23, 13, 1],
    [28, 13, 0],
    [23, 8, 1],
    [18, 8, 3],
    [17, 14, 2],
    [17, 13, 3],
    [13, 13, 3],
    [22, 17, 1],
    [17, 23, 0],
  ])("totals %i and %i at DC 18 give stage %i", (fortitude, will, expected) => {
    const c = night(fortitude, will);
    expect(c.checks()).toMatchObject([
      { name: "side-effects", dc: 18 },
      { name: "addiction-fortitude", dc: 18, total: fortitude },
      { name: "addiction-will", dc: 18, total: will },
    ]);
    expect(stage(c)).toBe(expected);
  });

  test("the severe addict recovers at 27, 25 and 23, and then 16 after one success", () => {
    const c = failDays(night(17, 13), 2);
    failDays(saves(c, "recovery", 19, 1).rest(), 1);
    expect(dcs(c, "recovery-will")).toEqual([27, 25, 23, 16]);
    expect(stage(c)).toBe(2);
  });

  test("the size of a degree and the counting of doses are settings", () => {
    expect(stage(night(17, 13, { "severity.degree": 10 }))).toBe(2);
    expect(dcs(night(20, 20, { "severity.everyDose": true }), "addiction-will")).toEqual([20]);
  });
});

describe("the DC table", () => {
  const cleansed = (c) => c.act("severity", "removeCondition", dust, { tier: 1 });
  test.each([
    ["one dose", () => new Character().dose(dust), 14],
    [
      "additional doses, in separate runs",
      () =>
        new Character()
          .dose(dust)
          .advance(2 * HOUR)
          .dose(dust),
      16,
    ],
    ["yesterday's doses", () => saves(new Character().dose(dust), "addiction", 20).rest().dose(dust), 14],
    ["mild", () => addict(1).dose(dust), 19],
    ["moderate", () => addict(2).dose(dust), 24],
    [
      "previously addicted",
      () =>
        saves(addict(1), "recovery", 20)
          .advance(400 * DAY)
          .dose(dust),
      19,
    ],
    ["addicted again", () => addict(1, addict(0, addict(1))).dose(dust), 19],
    ["cured by the GM", () => addict(1).order({ type: "cure", drug: "dust" }).dose(dust), 14],
    ["two other addictions", () => addict(1, addict(1, undefined, other), third).dose(dust), 18],
    ["another addiction in the past", () => addict(0, addict(1, undefined, other), other).dose(dust), 14],
    ["condition removal", () => cleansed(addict(1).dose(dust)), 15],
  ])("addiction: %s", (_, setUp, dc) => {
    expect(dcs(setUp().rest(), "addiction-fortitude").at(-1)).toBe(dc);
  });

  test("recovery falls by 2 a day to the base, and removal then takes off 4 for that day", () => {
    const c = failDays(addict(1), 4);
    expect(dcs(failDays(cleansed(c), 2), "recovery-will")).toEqual([17, 15, 14, 14, 10, 14]);
  });

  test("recovery counts another addiction", () => {
    expect(dcs(addict(1, addict(3), other).rest(), "recovery-will")).toEqual([31, 21]);
  });

  test("a dose restarts the drug-free days; a severe addict rolls nothing that night", () => {
    const c = failDays(failDays(addict(3), 2).dose(dust).rest(), 1);
    expect([dcs(c, "addiction-will"), dcs(c, "recovery-will")]).toEqual([[], [27, 25, 27]]);
  });
});

describe("stages", () => {
  test("an addiction result never lowers one", () => {
    const c = addict(2, new Character({ profile: { fortitude: 9, will: 9 } })).dose(dust);
    expect(stage(saves(c, "addiction", 17, 16).rest())).toBe(2);
  });

  test("either recovery save is one step, and so are both", () => {
    const c = addict(3, new Character({ profile: { fortitude: 15, will: 15 } }));
    const after = (fortitude, will) => stage(saves(c, "recovery", fortitude, will).rest());
    expect([after(20, 20), after(1, 20), after(20, 1)]).toEqual([2, 1, 0]);
    expect([c.effects, c.views[0].ruleset.daily(c.views[0])]).toEqual([[], false]);
  });

  test.each([
    [1, -1, 8],
    [2, -2, 4],
    [3, -4, 1],
  ])("stage %i is %i to rolls, relieved for %i hours from the onset", (level, penalty, hours) => {
    const c = addict(level).dose(sample({ onset: "10 minutes" }));
    const penalties = [0, 10 * MINUTE, hours * HOUR - 1, 1].map((seconds) => c.advance(seconds).modifier("rolls"));
    expect(penalties).toEqual([penalty, 0, 0, penalty]);
    expect(c.status.drugs.dust.withdrawal).toBe(true);
  });

  test("a late dose relieves the addiction that it causes", () => {
    const c = saves(new Character({ world: 22 * HOUR }).dose(dust), "addiction", 13).advance(4 * HOUR - 1);
    expect([stage(c), c.modifier("rolls"), c.advance(1).modifier("rolls")]).toEqual([2, 0, -2]);
  });

  test("the worst unrelieved penalty applies, and reaches our saves", () => {
    const c = addict(1, addict(3), other);
    expect([c.modifier("rolls"), c.dose(dust).modifier("rolls")]).toEqual([-4, -1]);
    expect(saves(c, "recovery", 10).rest().checks("recovery-will")[0].total).toBe(6);
  });

  test("a family is one addiction, rolled against its strongest drug", () => {
    const [beer, gin] = [sample({ id: "beer", family: "drink" }), sample({ id: "gin", family: "drink" }, { dc: 16 })];
    const c = addict(1, undefined, beer).dose(gin);
    expect(c.modifier("rolls")).toBe(0);
    c.dose(beer).rest();
    expect([dcs(c, "addiction-will"), dcs(c, "recovery-will")]).toEqual([[16 + 5 + 2], []]);
  });

  test("a character who is opted out saves only against side effects", () => {
    const c = new Character({ addictive: false }).dose(dust).advance(3 * DAY);
    expect([c.checks().map(({ name }) => name), c.record.state.rules]).toEqual([["side-effects"], {}]);
  });
});

describe("treatment", () => {
  test.each([
    [17, 4],
    [16, 0],
  ])("a Medic's %i + 5 against DC 22 adds %i to that day's saves", (roll, bonus) => {
    const c = addict(2).force("medic", roll).act("severity", "medic", dust, { bonus: 5 });
    expect(c.checks()).toMatchObject([{ name: "medic", dc: 22, total: roll + 5 }]);
    expect(() => c.act("severity", "medic", dust)).toThrow("unavailable");
    const totals = failDays(c, 2).checks().slice(1);
    expect(totals.map(({ total }) => total)).toEqual([bonus - 1, bonus - 1, -1, -1]);
  });

  test.each([
    [2, 1, 22],
    [2, 2, 18],
    [3, 2, 27],
    [3, 3, 23],
  ])("at stage %i, tier %i removal leaves DC %i", (level, tier, dc) => {
    expect(dcs(addict(level).act("severity", "removeCondition", dust, { tier }).rest(), "recovery-will")).toEqual([dc]);
  });
});

test("the sheet previews the side-effect save and tonight's two", () => {
  const c = addict(1).dose(dust, { doses: 2 });
  const [{ gauges, upcoming }] = c.views[0].ruleset.sheet(c.views[0]);
  expect(gauges[0]).toMatchObject({ kind: "track", position: 1 });
  expect(upcoming.map(({ at, check }: any) => [at, check && sum(check.dc)])).toEqual([
    [10 * HOUR, 16],
    [17 * HOUR, undefined],
    [undefined, 21],
    [undefined, 21],
  ]);
});

test("relief from a dose late in the evening lasts past midnight", () => {
  const c = addict(1, new Character({ world: 22 * HOUR, addictive: false })).dose(dust);
  expect(c.advance(3 * HOUR).modifier("rolls")).toBe(0);
  expect(c.advance(DAY).modifier("rolls")).toBe(-1);
});

test.each([
  [1, 3],
  [3, 1],
])("of addictions at stages %i and %i, the worse penalty applies", (first, second) =>
  expect(addict(second, addict(first), other).modifier("rolls")).toBe(-4),
);
