import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../support/character";
import { DRAMATIC, EXCEPTIONAL, FAILURE, SUCCESS, addict, dust, make, pools, stage } from "./support";

/** An addict after one day for each of these `deny` results. */
const after = (results: number[], context = {}) =>
  addict(context)
    .force("deny", ...results)
    .advance(results.length * DAY);
/** One whose pool is a chance die while the usual place is on, and who has failed it dramatically. */
const helpless = () =>
  addict({ profile: { resolve: 1, composure: 1 } })
    .act("craving", "usualPlace", dust)
    .force("deny", DRAMATIC)
    .advance(DAY);
const reminders = (who: any) => who.effects.flatMap(({ reminders }: any) => reminders.map(({ key }: any) => key));
const compel = (who: any, result: number, input = {}) =>
  who.force("compulsion", result).act("craving", "compulsion", dust, input);

describe("denying the craving", () => {
  it("falls at each interval since the last dose", () => {
    const pc = addict()
      .advance(20 * HOUR)
      .dose(dust);
    expect(pc.advance(DAY - 1).checks("deny")).toEqual([]);
    expect(pc.advance(2 * DAY + 1).checks("deny")).toHaveLength(3);
    expect([pc.effects, pc.status.drugs.dust.withdrawal]).toEqual([[], false]);
  });

  it("costs a cumulative −1 to all rolls on a failure, and leaves the addict vulnerable", () => {
    const pc = after([FAILURE, SUCCESS, FAILURE]);
    expect([pc.modifier("rolls"), pc.status.drugs.dust.withdrawal]).toEqual([-2, true]);
    expect(reminders(pc)).toEqual(["craving.note.vulnerable"]);
    expect(pc.last.at(-1).offers).toEqual(["dose", "compulsion"]);
  });

  it("costs −3 on a dramatic failure, and leaves the addict helpless", () => {
    const pc = helpless();
    expect([pc.modifier("rolls"), reminders(pc)]).toEqual([-3, ["craving.note.helpless"]]);
  });

  it("gives +3 to the next roll, and no other, on an exceptional success", () => {
    expect(pools(after([EXCEPTIONAL, SUCCESS, SUCCESS]), "deny")).toEqual([5, 8, 5]);
    const pc = compel(after([EXCEPTIONAL]), SUCCESS).advance(DAY);
    expect([pools(pc, "compulsion"), pools(pc, "deny")]).toEqual([[8], [5, 5]]);
  });

  it("is −2 in the usual place, and +1 for each dot of Toxin Resistance", () => {
    const pc = addict({ profile: { toxinResistance: 3 } }).advance(DAY);
    pc.act("craving", "usualPlace", dust).advance(DAY).act("craving", "usualPlace", dust).advance(DAY);
    expect(pools(pc, "deny")).toEqual([8, 6, 8]);
  });

  it("has its penalties cleared by a dose, before that dose's own roll", () => {
    const pc = after([FAILURE, FAILURE]).dose(dust);
    expect([pc.modifier("rolls"), pools(pc, "addiction")]).toEqual([0, [5]]);
    expect(() => compel(pc, SUCCESS)).toThrow("unavailable");
  });

  it.each([
    [{}, -8],
    [{ "craving.penaltyCap": 2 }, -2],
    [{ "craving.penaltyCap": 0 }, -8],
  ])("with settings %o stops eight failures at %i", (options, penalty) => {
    expect(after(Array(8).fill(FAILURE), { options }).modifier("rolls")).toBe(penalty);
  });

  it("says when a cap stops the penalty", () => {
    const capped = (failures: number) =>
      after(Array(failures).fill(FAILURE), { options: { "craving.penaltyCap": 2 } }).events.filter(
        ({ type }) => type === "capped",
      );
    expect([capped(2).length, capped(3).length]).toEqual([0, 1]);
  });

  it("treats an interval of no length as 10 minutes", () => {
    expect(
      addict({}, 1, make("dust", { interval: "instant" }))
        .advance(HOUR)
        .checks("deny"),
    ).toHaveLength(6);
  });

  it("waits until the GM opts a character in", () => {
    const npc = addict({ addictive: false }).advance(5 * DAY);
    expect(npc.checks()).toEqual([]);
    npc.context.addictive = true;
    expect(npc.advance(2 * DAY).checks("deny")).toHaveLength(1);
  });

  it.each([
    ["the clock", (pc: any) => pc.advance(DAY)],
    ["long rests", (pc: any) => pc.rest()],
  ])("is not rolled while a daily routine has stock, with days passed by %s", (_, passDay) => {
    const pc = addict({ stock: { dust: 10 } });
    pc.order({ type: "routine", routine: { drug: dust, doses: 1, everyDays: 1 } });
    for (let day = 0; day < 4; day++) passDay(pc);
    expect([pools(pc, "addiction"), pools(pc, "deny")]).toEqual([[5, 5, 5, 5], []]);
  });
});

describe("compulsion", () => {
  it("is available only once a dose has been forgone", () => {
    expect(() => compel(addict(), SUCCESS)).toThrow("unavailable");
    expect(pools(compel(after([SUCCESS]), SUCCESS), "compulsion")).toEqual([5]);
  });

  it.each([
    [{ place: "safe" }, 6],
    [{ place: "usual" }, 4],
    [{ support: 3 }, 8],
  ])("with %o has %i dice", (input, dice) => {
    expect(pools(compel(after([SUCCESS]), SUCCESS, input), "compulsion")).toEqual([dice]);
  });

  it("loses a die only for failures in a row, and gains none from Toxin Resistance", () => {
    const pc = after([FAILURE, SUCCESS, FAILURE], { profile: { toxinResistance: 2 } });
    expect(pools(compel(pc, SUCCESS), "compulsion")).toEqual([5 - 2 - 1]);
  });

  it.each([
    [DRAMATIC, "desperate", ["dose"], -3],
    [FAILURE, "compelled", ["dose"], -3],
    [SUCCESS, "heldOut", undefined, -3],
    [EXCEPTIONAL, "unburdened", undefined, 0],
  ])("with a result of %i tells %s, and takes no dose", (result, type, offers, penalty) => {
    const pc = compel(after([FAILURE, FAILURE, FAILURE], { stock: { dust: 1 } }), result);
    expect([pc.last.at(-1).type, pc.last.at(-1).offers, pc.modifier("rolls")]).toEqual([type, offers, penalty]);
    expect(pc.status.drugs.dust.phase).toBe("none");
  });

  it.each([
    [1, "craving.supply.ready"],
    [0, "craving.supply.none"],
  ])("with %i doses carried says what comes of giving in", (doses, key) => {
    expect(compel(after([SUCCESS], { stock: { dust: doses } }), FAILURE).last.at(-1).data).toEqual({ next: { key } });
  });

  it("allows a helpless addict no roll where they often use", () => {
    expect(compel(helpless(), SUCCESS, { place: "usual" }).last).toMatchObject([
      { type: "mustIndulge", offers: ["dose"] },
    ]);
  });

  it("is offered after a failed skill roll, once a dose has been forgone", () => {
    const failSkill = (who: any) => who.order({ type: "signal", signal: { name: "skillFailed" } }).last;
    expect(failSkill(addict())).toEqual([]);
    expect(failSkill(after([SUCCESS]))).toMatchObject([{ type: "tempted", drug: "dust", offers: ["compulsion"] }]);
  });
});

describe("ending an addiction", () => {
  it("never happens by itself", () => {
    expect(stage(addict().advance(90 * DAY))).toBe(1);
  });

  it("takes 30 drug-free days a stage under the optional rule", () => {
    const pc = addict({ options: { "craving.cure": true } }, 2)
      .advance(10 * DAY)
      .dose(dust);
    expect([30 * DAY - 1, 1, 30 * DAY - 1, 1].map((time) => stage(pc.advance(time)))).toEqual([2, 1, 1, 0]);
    expect([pc.state.rules, pc.state.timers]).toEqual([{}, []]);
  });

  it.each([
    { type: "cure", drug: "dust" },
    { type: "setStage", drug: dust, stage: 0 },
  ])("by the GM's $type leaves nothing behind", (order) => {
    const { state } = after([FAILURE]).act("craving", "triggers", dust, { triggers: "Rain" }).order(order);
    expect([state.rules, state.courses, state.timers]).toEqual([{}, {}, []]);
  });
});

describe("the sheet", () => {
  const section = (who: any) => who.views[0].ruleset.sheet(who.views[0])[0];

  it("shows the stage, the penalty, the triggers and the next rolls", () => {
    const pc = after([FAILURE]).act("craving", "triggers", dust, { triggers: " Rows with <the boss> " });
    const { gauges, upcoming } = section(pc);
    expect(gauges.slice(0, 2)).toMatchObject([{ position: 1 }, { value: 1, max: 5 }]);
    expect(gauges.at(-1).text).toEqual({ key: "craving.note.triggers", data: { value: "Rows with <the boss>" } });
    expect(upcoming).toMatchObject([
      { at: 9 * HOUR + 2 * DAY, check: { name: "deny" } },
      { check: { name: "compulsion" } },
    ]);
  });

  it("leaves out a pool whose dots are unknown", () => {
    const { upcoming } = section(addict({ profile: { resolve: undefined } }));
    expect(upcoming.map(({ check }: any) => check)).toEqual([undefined, undefined]);
  });
});

describe("a compulsion roll", () => {
  it("leaves the penalty unless it is exceptional", () => {
    const penaltyAfter = (result: number) =>
      after([FAILURE, FAILURE]).force("compulsion", result).act("craving", "compulsion", dust).modifier("rolls");
    expect([FAILURE, SUCCESS, EXCEPTIONAL].map(penaltyAfter)).toEqual([-2, -2, 0]);
  });
});

it("a cap above 1 lets the penalty grow to it", () =>
  expect(after([FAILURE, FAILURE, FAILURE], { options: { "craving.penaltyCap": 2 } }).modifier("rolls")).toBe(-2));

it("an addict whom the GM opts out makes no more rolls", () => {
  const pc = addict();
  pc.context.addictive = false;
  expect(pc.advance(3 * DAY).checks()).toEqual([]);
});

it("a change of stage does not put off the next roll", () =>
  expect(
    addict()
      .advance(12 * HOUR)
      .order({ type: "setStage", drug: dust, stage: 2 })
      .advance(12 * HOUR)
      .checks("deny"),
  ).toHaveLength(1));

it("a helpless addict still rolls where they would not normally use", () =>
  expect(helpless().act("craving", "compulsion", dust, { place: "elsewhere" }).checks("compulsion")).toHaveLength(1));
