import { describe, expect, it } from "vitest";
import { daysMatter } from "../../../src/engine/time/clock";
import { DAY, HOUR, MINUTE } from "../../support/character";
import { bonuses, character, endSession, hooked, make, told, tonic } from "./support";

const WEEK = 7 * DAY;
const stage = (who: any) => who.status.drugs.tonic?.stage ?? 0;
const section = (who: any) => who.views[0].ruleset.sheet(who.views[0])[0];

describe("the Habit check", () => {
  it("follows the worked example: DC 16 with three Banes", () => {
    const pc = endSession(character().dose(tonic, { doses: 4 }).force("habit", 20));
    expect(pc.checks("habit")).toEqual([{ name: "habit", dc: 16, total: 14, success: false }]);
    expect(stage(pc)).toBe(1);
  });

  it("adds two Boons had a healer given all four", () => {
    const pc = endSession(
      character()
        .dose(tonic, { doses: 4, input: { healer: true } })
        .force("habit", 18),
    );
    expect(pc.checks("habit")).toEqual([{ name: "habit", dc: 16, total: 16, success: true }]);
    expect(stage(pc)).toBe(0);
  });

  it("loses the healer's Boons to one other dose, for that game session only", () => {
    const healer = { input: { healer: true } };
    const pc = endSession(hooked(1).dose(tonic).dose(tonic, healer));
    expect(bonuses(endSession(pc.dose(tonic, healer)), "habit")).toEqual([-2 - 2, 4 - 2]);
  });

  it.each([
    [1, 10],
    [2, 13],
    [3, 16],
    [4, 19],
  ])("for Habit %i is DC %i", (habit, dc) => {
    expect(endSession(character().dose(make("rated", { habit }))).checks()).toMatchObject([{ dc }]);
  });

  it("moves one drug one stage a game session, and stops at Dependent", () => {
    const pc = character().dose(tonic).dose(make("other")).force("habit", 1, 20, 1);
    expect([stage(endSession(pc)), pc.status.drugs.other.stage]).toEqual([1, 0]);
    expect(stage(endSession(pc))).toBe(1);
    expect(stage(endSession(pc.dose(tonic)))).toBe(2);
    expect(endSession(pc.dose(tonic)).checks("habit")).toHaveLength(3);
  });

  it("stays owed, and on the sheet, until the game session ends", () => {
    const pc = character()
      .dose(tonic)
      .advance(3 * DAY);
    expect(pc.checks()).toEqual([]);
    expect(section(pc).upcoming).toMatchObject([{ label: { key: "habit.next.session" }, check: { name: "habit" } }]);
    expect(endSession(pc).checks()).toHaveLength(1);
  });

  it("can be moved to the end of the day", () => {
    const pc = endSession(character({ options: { "habit.timing": "day" } }).dose(tonic));
    expect(pc.checks()).toEqual([]);
    expect(pc.rest().checks("habit")).toHaveLength(1);
  });

  it.each([
    ["Habit 0", {}, make("mild", { habit: 0 })],
    ["a world without Habit", { options: { "habit.enabled": false } }, tonic],
    ["an adversary", { addictive: false }, tonic],
  ])("is not rolled for %s", (_, context, taken) => {
    const pc = endSession(character(context).dose(taken, { doses: 3 }));
    expect(pc.checks().map(({ name }: any) => name)).toEqual(["overdose"]);
  });

  it("falls each day of a routine, which doubles its dose once Tolerant", () => {
    const pc = character({ stock: { tonic: 10 } }).force("habit", 1);
    pc.order({ type: "routine", routine: { drug: tonic, doses: 1, everyDays: 1 } }).advance(3 * DAY + 15 * HOUR);
    expect([pc.checks("habit").length, pc.context.stock.tonic]).toEqual([3, 10 - 1 - 2 - 2]);
  });
});

describe.each([1, 2])("at stage %i", (at) => {
  it("one dose does nothing, a second within the hour works, and both count", () => {
    const pc = hooked(at).dose(tonic);
    expect(pc.effects).toEqual([]);
    expect(
      pc
        .advance(59 * MINUTE)
        .dose(tonic)
        .modifier("attacks"),
    ).toBe(2);
    expect(pc.advance(MINUTE).dose(tonic).checks("overdose")).toHaveLength(1);
    expect(pc.status.drugs.tonic.remaining).toBe(59 * MINUTE);
  });

  it("two doses over an hour apart do nothing", () => {
    expect(
      hooked(at)
        .dose(tonic)
        .advance(61 * MINUTE)
        .dose(tonic).effects,
    ).toEqual([]);
  });
});

describe("Withdrawal", () => {
  const penalties = (who: any) => [who.modifier("banes"), who.modifier("strainMax"), who.status.drugs.tonic.withdrawal];

  it("starts a full day after the last dose, and ends with a single one", () => {
    const pc = hooked(2).advance(HOUR).dose(tonic);
    expect(penalties(pc.advance(DAY - 1))).toEqual([0, 0, false]);
    expect(penalties(pc.advance(1))).toEqual([1, -3, true]);
    expect(penalties(pc.dose(tonic))).toEqual([0, 0, false]);
  });

  it("starts at once if the day had passed before the character became Dependent", () => {
    const pc = hooked(1)
      .dose(tonic)
      .advance(2 * DAY);
    expect(penalties(pc)).toEqual([0, 0, false]);
    expect(penalties(endSession(pc.force("habit", 1)))).toEqual([1, -3, true]);
  });

  it("counts its Bane once for two drugs, and adds their Strain losses", () => {
    const pc = hooked(2).order({ type: "setStage", drug: make("other", { habit: 4 }), stage: 2 });
    expect(penalties(pc.advance(DAY))).toEqual([1, -7, true]);
  });

  it.each([
    ["the clock", (pc: any) => pc.advance(DAY)],
    ["long rests", (pc: any) => pc.rest()],
  ])("never starts while a daily routine has stock, with days passed by %s", (_, passDay) => {
    const pc = hooked(2, { stock: { tonic: 20 } });
    pc.order({ type: "routine", routine: { drug: tonic, doses: 1, everyDays: 1 } });
    for (let day = 0; day < 4; day++) passDay(pc);
    expect([pc.context.stock.tonic, pc.events.filter(({ type }) => type === "withdrawal")]).toEqual([12, []]);
  });
});

describe("getting clear", () => {
  it("is one stage for each week's success, and leaves nothing behind", () => {
    const pc = hooked(2).force("get-clear", 17, 18, 16);
    expect(pc.advance(WEEK - 1).checks()).toEqual([]);
    expect(stage(pc.advance(1))).toBe(2);
    expect([stage(pc.advance(WEEK)), pc.effects]).toEqual([1, []]);
    expect(stage(pc.advance(WEEK))).toBe(0);
    // Withdrawal's Bane is on the first two; the last has no Bane for being Tolerant.
    expect(pc.checks().map(({ dc, total }: any) => [dc, total])).toEqual([
      [16, 15],
      [16, 16],
      [16, 16],
    ]);
    expect([pc.state.rules, pc.state.timers, daysMatter(pc.state, pc.context)]).toEqual([{}, [], false]);
  });

  it("starts the week again at a dose", () => {
    const pc = hooked(1)
      .advance(6 * DAY)
      .dose(tonic);
    expect(pc.advance(WEEK - 1).checks()).toEqual([]);
    expect(pc.advance(1).checks("get-clear")).toHaveLength(1);
  });

  it("has two Boons under a healer's care", () => {
    const pc = hooked(1).force("get-clear", 1).act("habit", "care", tonic).advance(WEEK);
    expect(bonuses(pc.act("habit", "care", tonic).advance(WEEK), "get-clear")).toEqual([4, 0]);
  });

  it("has a Bane for a week in which the drug was carried at all", () => {
    const pc = hooked(1, { stock: { tonic: 1 } })
      .force("get-clear", 1)
      .advance(DAY);
    pc.context.stock = {};
    expect(bonuses(pc.advance(13 * DAY), "get-clear")).toEqual([-2, 0]);
  });

  it.each([
    ["yes", 0, -2],
    ["no", 1, 0],
  ])("follows the GM's ruling of %s on reach", (reach, doses, bonus) => {
    const pc = hooked(1, { stock: { tonic: doses } }).act("habit", "reach", tonic, { reach });
    expect(bonuses(pc.advance(WEEK), "get-clear")).toEqual([bonus]);
  });
});

describe("a Dependent adversary", () => {
  it("suffers Withdrawal, and never rolls", () => {
    const npc = hooked(2, { addictive: false }).advance(3 * WEEK);
    expect([stage(npc), npc.modifier("banes"), npc.checks()]).toEqual([2, 1, []]);
  });

  it.each(["offer", "withhold"])("gives leverage to whoever would %s the drug", (action) => {
    expect(told(hooked(2, { addictive: false }).act("habit", action, tonic))).toEqual([action]);
    expect(() => hooked(1, { addictive: false }).act("habit", action, tonic)).toThrow("unavailable");
  });
});

describe("the GM's edits", () => {
  it.each([
    { type: "cure", drug: "tonic" },
    { type: "setStage", drug: tonic, stage: 0 },
  ])("$type ends a habit whole", (order) => {
    const { state } = hooked(2)
      .advance(2 * DAY)
      .order(order);
    expect([state.rules, state.courses, state.timers]).toEqual([{}, {}, []]);
  });

  it("keep a habit when the drug is moved to a family", () => {
    const pc = hooked(2).dose(make("tonic", {}, { family: "tonics" }));
    expect(stage(pc)).toBe(2);
  });
});

describe("the sheet", () => {
  it("shows doses against the Limit, the stage, and each deadline", () => {
    const pc = hooked(2).dose(tonic, { doses: 2 });
    const { gauges, upcoming } = section(pc);
    expect(gauges).toMatchObject([
      { kind: "meter", value: 2, limit: 2 },
      { kind: "track", position: 2 },
    ]);
    expect(upcoming.map(({ at, check }: any) => [at && at - pc.state.clock.now, check?.name])).toEqual([
      [undefined, "overdose"],
      [DAY, undefined],
      [WEEK, "get-clear"],
    ]);
  });

  it("leaves out a check whose number is unknown", () => {
    const { upcoming } = section(hooked(1, { profile: { will: undefined } }));
    expect(upcoming).toEqual([{ label: { key: "habit.next.week" }, at: 9 * HOUR + WEEK }]);
  });
});
