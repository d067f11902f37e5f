import { describe, expect, it } from "vitest";
import { printFormula } from "../../../src/engine/checks/dice";
import { DAY, HOUR } from "../../support/character";
import { dcs, listed, plain, sheetOf, told, user } from "./support";

const lasting = plain(1, { duration: "10 hours" });
const load = (character) => character.status.dependency.load;
const hp = (character) => character.context.pools.hp.value;

/** Fails one overdose save at this load. The threshold is 7. */
function overdosed(doses: number, character = user()) {
  return character
    .dose(lasting, { doses: doses - 1 })
    .force("overdose", 1)
    .dose(lasting);
}

describe("the load", () => {
  it.each([
    [14, 7],
    [15, 7],
    [9, 4],
  ])("with CON %i is safe up to %i", (con, threshold) => {
    const character = user({ profile: { con } }).dose(lasting, { doses: threshold });
    expect(character.checks("overdose")).toEqual([]);
    expect(character.dose(lasting).checks("overdose")).toMatchObject([{ dc: 16 + threshold + 1 }]);
  });

  it("carries each dose for its own duration, while the effect applies once", () => {
    const morphine = listed("morphine");
    const character = user().force("duration", 8, 2).dose(morphine).dose(morphine);
    expect([load(character), character.modifier("reflex")]).toEqual([6, -2]);
    expect([load(character.advance(2 * HOUR)), character.modifier("reflex")]).toEqual([3, -2]);
    expect([load(character.advance(6 * HOUR)), character.modifier("reflex")]).toEqual([0, 0]);
  });

  it("holds a dose from before its onset", () => {
    const character = user().dose(plain(3, { onset: "1 hour" }));
    expect([0, HOUR, HOUR].map((time) => load(character.advance(time)))).toEqual([3, 3, 0]);
  });

  it("is drawn against the threshold, and warns before a dose that would cross it", () => {
    const character = user().dose(plain(4));
    expect(sheetOf(character)[0]!.gauges).toMatchObject([{ kind: "meter", value: 4, limit: 7 }]);
    const [view] = character.views;
    const risks = (drug) => view!.ruleset.risks!(view!, drug).map(({ key }) => key);
    expect([plain(4), plain(3), plain(0)].map(risks)).toEqual([
      ["dependency.risk.overdose"],
      ["dependency.risk.combine"],
      [],
    ]);
  });
});

describe("an overdose", () => {
  it.each([
    [8, "minor", { incapacitated: "1d4" }],
    [9, "minor", { incapacitated: "1d4" }],
    [10, "moderate", { unconscious: "1d6", overdoseDamage: "2d6" }],
    [11, "moderate", { unconscious: "1d6", overdoseDamage: "2d6" }],
    [12, "severe", { overdoseDamage: "3d8" }],
  ])("at load %i is %s", (doses, severity, dice) => {
    const character = user();
    const rolled = {};
    character.roller = (ask) => (ask.formula ? void (rolled[ask.name] = printFormula(ask.formula)) : 100);
    overdosed(doses, character);
    expect(told(character, "overdose").map(({ data }) => data.severity.key)).toEqual([
      `dependency.overdose.${severity}`,
    ]);
    expect(rolled).toEqual(dice);
  });

  it("forced by combining, under the threshold, is minor", () => {
    const character = user().dose(plain(1)).force("combine", 1).force("overdose", 1).dose(plain(2));
    expect(dcs(character)).toEqual([
      ["combine", 19],
      ["overdose", 19],
      ["dependency", 18],
    ]);
    expect(character.conditions).toEqual(["incapacitated"]);
  });

  it("is rolled once when combining fails over the threshold", () => {
    expect(
      user().dose(plain(4), { doses: 1 }).dose(plain(3)).force("combine", 1).dose(plain(2)).checks("overdose"),
    ).toHaveLength(1);
  });

  it("if minor, incapacitates and then gives −2 to all rolls", () => {
    const character = overdosed(8, user().force("incapacitated", 3).force("reeling", 2));
    const after = (time) => [character.advance(time).conditions, character.modifier("rolls")];
    expect([17, 1, 2 * HOUR - 1, 1].map(after)).toEqual([
      [["incapacitated"], 0],
      [[], -2],
      [[], -2],
      [[], 0],
    ]);
  });

  it("from a second drug does not double the penalty", () => {
    const character = overdosed(8)
      .advance(60)
      .force("overdose", 1)
      .dose(plain(1, { id: "other" }))
      .advance(60);
    expect(told(character, "reeling")).toHaveLength(2);
    expect(character.modifier("rolls")).toBe(-2);
  });

  it("if moderate, hurts and knocks out", () => {
    const character = overdosed(10, user().force("unconscious", 4).force("overdoseDamage", 9));
    expect([hp(character), character.advance(4 * HOUR - 1).conditions]).toEqual([41, ["unconscious"]]);
    expect(character.advance(1).conditions).toEqual([]);
  });

  it("if severe, hurts each hour on a failed DC 15 save until someone stabilises them", () => {
    const character = overdosed(12, user().force("overdoseDamage", 20));
    character
      .force("overdose-hourly", 15, 14)
      .force("hourlyDamage", 5)
      .force("unconscious", 3)
      .advance(14 * HOUR);
    expect(load(character)).toBe(0);
    character.act("dependency", "stabilise").advance(3 * HOUR - 1);
    expect(character.checks("overdose-hourly").map(({ dc }) => dc)).toEqual(Array(14).fill(15));
    expect([hp(character), character.conditions]).toEqual([25, ["unconscious"]]);
    expect(character.advance(1).conditions).toEqual([]);
  });

  it("if severe, is stabilised by an antidote after the drug has worn off, and by being spared", () => {
    const treated = overdosed(12)
      .advance(11 * HOUR)
      .act("dependency", "antidote");
    const spared = overdosed(12, user().force("overdoseDamage", 48));
    spared.force("overdose-hourly", 1).force("hourlyDamage", 6).force("death", 0).advance(DAY);
    expect([told(treated, "stable").length, told(spared, "stable").length]).toEqual([1, 1]);
    expect([hp(spared), spared.checks("overdose-hourly").length, spared.conditions]).toEqual([1, 1, []]);
  });

  it("keeps the hourly DC flat where saves are targets", () => {
    const character = overdosed(12, user({ profile: { saveTargets: { fortitude: 10 } } }));
    expect(dcs(character.advance(HOUR))).toEqual([["overdose-hourly", 15]]);
  });

  it("does not take the last HP off screen without asking", () => {
    const character = overdosed(12, user().force("overdoseDamage", 48));
    character
      .force("overdose-hourly", 1)
      .force("hourlyDamage", 6)
      .advance(2 * DAY);
    expect([character.status.pending[0].kind, hp(character)]).toEqual(["death", 2]);
    expect(hp(character.answer(0))).toBe(1);
  });
});

describe("emergency treatment", () => {
  it("takes an antidote's points off the newest doses, and ends no effect", () => {
    const morphine = listed("morphine");
    const character = user().force("duration", 8, 2).dose(morphine).dose(morphine);
    character.force("antidote", 4).act("dependency", "antidote");
    expect([load(character), load(character.advance(2 * HOUR)), character.modifier("attacks")]).toEqual([2, 2, -1]);
  });

  it.each([
    ["action", (character) => character.act("dependency", "antidote")],
    ["item", (character) => character.dose(listed("stabiliser"), { byOther: true })],
  ])("stabilises with the antidote %s, though still over the threshold", (_, give) => {
    const character = give(overdosed(12).force("antidote", 2).force("unconscious", 2));
    expect([load(character), character.advance(2 * HOUR - 1).conditions]).toEqual([10, ["unconscious"]]);
    expect([character.advance(1).conditions, character.checks("overdose-hourly")]).toEqual([[], []]);
  });

  it("adds a medic's +4 to overdose saves only, until the system is clear", () => {
    const character = overdosed(12).act("dependency", "medic").advance(HOUR).dose(plain(2), { byOther: true });
    expect(
      character
        .checks()
        .slice(-4)
        .map(({ name, total }) => [name, total]),
    ).toEqual([
      ["overdose-hourly", 104],
      ["combine", 100],
      ["overdose", 104],
      ["dependency", 100],
    ]);
    expect(character.act("dependency", "stabilise").advance(2 * DAY).state.rules).toEqual({});
  });

  it("lets a medic attend the dose itself", () => {
    const character = user({ profile: { con: 6 } }).dose(plain(4), { input: { medic: true } });
    expect(character.checks("overdose")[0].total).toBe(104);
  });
});

describe("a severe overdose", () => {
  const hourly = (character) => character.checks("overdose-hourly").length;

  it("keeps the hour of its next save through a second one", () => {
    const character = overdosed(12, user({ pools: { hp: { value: 500, max: 500 } } })).advance(HOUR / 2);
    character.force("overdose", -50).dose(lasting, { byOther: true });
    expect(hourly(character.advance(HOUR / 2))).toBe(1);
  });
});

it("someone spared from a routine's severe overdose is stable, and makes no hourly saves", () => {
  const character = user({ pools: { hp: { value: 2, max: 50 } }, stock: { "plain-4": 3 } });
  character.force("overdose", 100, -50).force("death", 0);
  character.order({ type: "routine", routine: { drug: plain(4), doses: 3, everyDays: 1 } }).advance(2 * DAY);
  expect([told(character, "unstable").length, hp(character), character.checks("overdose-hourly")]).toEqual([1, 1, []]);
});

it("each drug's load goes with its own dose, whichever starts first", () => {
  const slow = plain(1, { onset: "1 hour", duration: "5 hours" });
  const character = user().dose(slow).dose(plain(2));
  expect([load(character.advance(2 * HOUR)), load(character.advance(5 * HOUR))]).toEqual([1, 0]);
});

describe("someone unstable", () => {
  const unstable = () => overdosed(12, user({ pools: { hp: { value: 500, max: 500 } } }));

  it("is unconscious", () => expect(unstable().conditions).toContain("unconscious"));

  it("makes no hourly save at 0 HP", () => {
    const character = unstable();
    character.context.pools.hp.value = 0;
    expect(character.advance(2 * HOUR).checks("overdose-hourly")).toEqual([]);
  });
});
