import { describe, expect, it } from "vitest";
import { DAY, HOUR, drug } from "../../support/character";
import { DRAMATIC, EXCEPTIONAL, FAILURE, SUCCESS, addict, character, dust, make, pools, stage } from "./support";

it("follows the worked example with cocaine", () => {
  const cocaine = drug("craving-cocaine");
  const pc = character({ world: 19 * HOUR }).force("addiction", SUCCESS, SUCCESS, SUCCESS, FAILURE);
  for (let dose = 0; dose < 4; dose++) pc.dose(cocaine).advance(HOUR);
  expect([pools(pc, "addiction"), stage(pc, cocaine.id)]).toEqual([[3, 2, 1, 0], 1]);

  pc.force("deny", FAILURE, FAILURE)
    .advance(2 * DAY)
    .act("craving", "compulsion", cocaine)
    .advance(DAY);
  expect([pools(pc, "deny"), pools(pc, "compulsion")]).toEqual([[5, 4, 3], [1]]);
});

describe("resisting", () => {
  it("is not rolled by a willing user", () => {
    const pc = character().dose(dust);
    expect([pools(pc, "resist"), pc.modifier("initiative")]).toEqual([[], 2]);
  });

  it.each([
    [SUCCESS, 0],
    [FAILURE, 2],
  ])("is Stamina + Resolve − potency for the unwilling, and addiction follows a result of %i", (result, benefit) => {
    const pc = character().force("resist", result).dose(dust, { unwilling: true });
    expect([pools(pc, "resist"), pools(pc, "addiction"), pc.modifier("initiative")]).toEqual([[3], [5], benefit]);
  });

  it("is always rolled with Toxin Resistance, whose dots add to both pools", () => {
    const pc = character({ profile: { toxinResistance: 2 } }).dose(dust);
    expect([pools(pc, "resist"), pools(pc, "addiction"), pc.effects]).toEqual([[5], [7], []]);
  });
});

describe("the addiction roll", () => {
  it.each(
    Object.entries({
      alcohol: 2,
      nicotine: 1,
      oxycodone: 0,
      morphine: 0,
      heroin: -1,
      cocaine: -2,
      crack: -2,
      meth: -3,
    }),
  )("for %s is modified by %i", (name, modifier) => {
    expect(pools(character().dose(drug(`craving-${name}`)), "addiction")).toEqual([5 + modifier]);
  });

  it("counts only the same drug's doses of the last 24 hours", () => {
    const pc = character()
      .dose(dust)
      .dose(make("other"))
      .advance(23 * HOUR)
      .dose(dust)
      .advance(HOUR)
      .dose(dust);
    expect(pools(pc, "addiction")).toEqual([5, 5, 4, 4]);
  });

  it.each([
    // Starts as major, stage before, result, stage after, hours to the first craving.
    [false, 0, SUCCESS, 0, undefined],
    [false, 0, FAILURE, 1, 24],
    [false, 0, DRAMATIC, 2, 24],
    [false, 1, FAILURE, 1, 24],
    [false, 1, DRAMATIC, 2, 24],
    [false, 2, FAILURE, 2, 24],
    [false, 2, DRAMATIC, 2, 12],
    [true, 0, FAILURE, 2, 24],
    [true, 0, DRAMATIC, 2, 12],
  ])(
    "with startsMajor %s at stage %i and a result of %i gives stage %i",
    (startsMajor, before, result, after, hours) => {
      const fierce = make("dust", { addictionModifier: -5, startsMajor });
      const pc = addict({}, before, fierce).force("addiction", result).dose(fierce);
      expect(stage(pc)).toBe(after);
      const first = pc.advance(DAY).events.find(({ check }) => check?.name === "deny");
      expect(first && first.at / HOUR - 9).toBe(hours);
    },
  );

  it("halves the interval only once", () => {
    const fierce = make("dust", { addictionModifier: -5 });
    const pc = addict({}, 2, fierce).force("addiction", DRAMATIC, DRAMATIC).dose(fierce, { doses: 2 });
    expect(pc.advance(2 * DAY).checks("deny")).toHaveLength(4);
  });

  it("gives +1 to resist and avoid addiction for 30 days after an exceptional success, without stacking", () => {
    const pc = character().force("addiction", EXCEPTIONAL, EXCEPTIONAL);
    for (const wait of [DAY, 29 * DAY, DAY, 0]) pc.dose(dust, { unwilling: true }).advance(wait);
    expect([pools(pc, "resist"), pools(pc, "addiction")]).toEqual([
      [3, 4, 4, 3],
      [5, 6, 6, 5],
    ]);
  });

  it("lets an addict earn the month's +1", () => {
    const pc = addict().force("addiction", EXCEPTIONAL).dose(dust).advance(DAY).dose(dust);
    expect([pools(pc, "addiction"), pools(pc, "deny")]).toEqual([[5, 6], [5]]);
  });

  it("takes the GM's modifiers, for every drug and for one", () => {
    const pc = character().act("craving", "outlook", undefined, { modifier: -1 }).dose(dust);
    pc.act("craving", "reason", dust, { modifier: -2 })
      .advance(40 * DAY)
      .dose(dust)
      .dose(make("other"));
    expect(pools(pc, "addiction")).toEqual([4, 2, 4]);
    expect(() => pc.act("craving", "reason", dust, { modifier: 11 })).toThrow("bad-input");
  });

  it("is one addiction for a family", () => {
    const [beer, gin] = ["beer", "gin"].map((id) => make(id, {}, { family: "drink" }));
    const pc = character()
      .force("addiction", FAILURE)
      .dose(beer)
      .advance(20 * HOUR)
      .dose(gin)
      .advance(20 * HOUR);
    expect([pools(pc, "addiction"), pools(pc, "deny"), stage(pc, "gin")]).toEqual([[5, 4], [], 1]);
    pc.order({ type: "cure", drug: "gin" });
    expect([stage(pc, "beer"), pc.state.timers]).toEqual([0, []]);
  });

  it("warns of a dose that would be down to a chance die", () => {
    const pc = character().dose(dust, { doses: 4 });
    const risks = () => pc.views[0]!.ruleset.risks!(pc.views[0]!, dust);
    expect(risks()).toEqual([]);
    pc.dose(dust);
    expect(risks()).toEqual([{ key: "craving.risk.chanceDie" }]);
  });

  it("is skipped by a character who makes no addiction checks", () => {
    const npc = character({ addictive: false }).dose(dust);
    expect([npc.checks(), npc.modifier("initiative")]).toEqual([[], 2]);
  });

  it("leaves nothing behind a day after a harmless dose", () => {
    const { state } = character().dose(dust).advance(DAY);
    expect([state.rules, state.courses, state.timers]).toEqual([{}, {}, []]);
  });
});

it("lets a willing user choose to resist, and still rolls for addiction", () => {
  const rolled = (options: object) =>
    character()
      .dose(dust, options)
      .checks()
      .map(({ name }) => name);
  expect([rolled({}), rolled({ input: { resist: true } })]).toEqual([["addiction"], ["resist", "addiction"]]);
  expect(
    character()
      .dose(dust, { input: { resist: true } })
      .modifier("initiative"),
  ).toBe(0);
});
