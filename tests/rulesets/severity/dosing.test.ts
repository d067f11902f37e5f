import { describe, expect, test } from "vitest";
import { apply } from "../../../src/engine/apply";
import { Character, HOUR, MINUTE } from "../../support/character";
import { addict, dcs, dust, sample, saves, stage, told } from "./support";

const by = (route) => sample({}, { route });
const hp = (c) => c.context.pools.hp.value;
const works = (c) => c.modifier("attacks") === 2;

describe("a drug's course", () => {
  test("a redose renews the duration and leaves the effect as it is", () => {
    const c = new Character()
      .dose(dust)
      .advance(30 * MINUTE)
      .dose(dust);
    expect([c.status.drugs.dust.remaining, c.modifier("attacks")]).toEqual([HOUR, 2]);
  });

  test.each([
    [false, 44],
    [true, 47],
  ])("the onset effect waits for the onset, and repeats unless it is once (%s)", (onsetOnce, left) => {
    const c = new Character().dose(sample({ onset: "1 minute", onsetEffect: { damage: "3" }, onsetOnce }), {
      doses: 2,
    });
    expect([hp(c), works(c)]).toEqual([50, false]);
    expect([hp(c.advance(MINUTE)), works(c)]).toEqual([left, true]);
  });

  test.each([
    [14, []],
    [13, ["sickened"]],
  ])("a side-effect save of %i at the end leaves %j", (roll, conditions) => {
    const c = new Character().force("side-effects", roll).dose(dust);
    expect(c.advance(HOUR - 1).checks()).toEqual([]);
    expect(c.advance(1).conditions).toEqual(conditions);
    expect(c.advance(10 * MINUTE).conditions).toEqual([]);
  });

  test("only doses of the same run raise that save", () => {
    const c = new Character().dose(dust, { doses: 2 }).advance(HOUR).dose(dust).advance(HOUR);
    c.dose(dust, { doses: 3 }).order({ type: "endDrug", drug: "dust" }).dose(dust).advance(HOUR);
    expect(dcs(c, "side-effects")).toEqual([16, 14, 14]);
  });

  test("a run keeps its doses past midnight", () => {
    const c = new Character().dose(sample({ duration: "2 days" }), { doses: 2 }).advance(48 * HOUR);
    expect(dcs(c, "side-effects")).toEqual([16]);
  });
});

describe("partial exposure", () => {
  test.each([
    ["a dose field", (c, d) => c.dose(d, { input: { partial: true } })],
    ["an accident", (c, d) => c.order({ type: "signal", signal: { name: "exposed" }, drug: d })],
  ])("by %s gives only side effects, and that night's saves", (_, expose) => {
    const c = expose(new Character().force("side-effects", 13), sample({ onsetEffect: { damage: "3" } }));
    expect([c.conditions, works(c), hp(c)]).toEqual([["sickened"], false, 50]);
    saves(saves(c, "addiction", 13), "recovery", 1).rest();
    expect(c.checks().map(({ dc }) => dc)).toEqual([14, 14, 14]);
    expect(stage(c)).toBe(2);
    expect(dcs(c.rest(), "recovery-will")).toEqual([22]);
  });

  test("gives an addict no relief, and both pairs of saves", () => {
    const c = addict(1).dose(dust, { input: { partial: true } });
    expect(c.modifier("rolls")).toBe(-1);
    saves(c, "addiction", 20).rest();
    expect([dcs(c, "addiction-will"), dcs(c, "recovery-will")]).toEqual([[19], [17]]);
  });
});

describe("routes", () => {
  test.each([
    ["ingested", "ingested"],
    ["contact", "applied"],
    ["injury", "injected"],
    ["powder", "sniffed"],
    ["vapor", "vapor"],
  ])("%s states its cost, and is safe on oneself", (route, cost) => {
    const c = new Character().force("accident", 1).dose(by(route));
    expect([told(c)[0], works(c), c.accidents]).toEqual([cost, true, []]);
  });

  test.each([
    ["contact", 5, {}, ["dust"], true],
    ["contact", 6, {}, [], true],
    ["contact", 1, { skilled: true }, [], true],
    ["powder", 10, {}, ["dust"], false],
    ["powder", 11, {}, [], false],
    ["powder", 1, { skilled: true }, [], false],
    ["ingested", 1, {}, [], true],
    ["injury", 1, {}, [], true],
  ])("giving %s to another on a roll of %i with %j", (route, roll, input, accidents, dosed) => {
    const c = new Character().force("accident", roll).dose(by(route), { byOther: true, input });
    expect([c.accidents, works(c)]).toEqual([accidents, dosed]);
  });

  test("an injury drug costs 1 damage only if there is no wound", () => {
    const c = new Character().dose(by("injury")).dose(by("injury"), { unwilling: true });
    expect([hp(c), told(c)[0]]).toEqual([49, "appliedToWound"]);
    expect(hp(new Character().dose(by("injury"), { input: { wounded: true } }))).toBe(50);
  });

  test("an injury drug cannot be forced on the unhurt", () => {
    expect(() => new Character().dose(by("injury"), { unwilling: true })).toThrow("not-wounded");
  });

  test("an interrupted injection wounds, but gives and spends no dose", () => {
    const c = new Character();
    const order = { type: "dose", drug: by("injury"), input: { interrupted: true } } as const;
    const spent = (order) => apply(c.record, order, c.reading, c.context, () => 1).spent;
    expect(spent({ ...order, input: {} })).toHaveLength(1);
    expect(spent(order)).toEqual([]);
    expect([hp(c.order(order)), c.status.drugs]).toEqual([49, {}]);
  });

  test.each(["powder", "vapor"])(
    "%s reaches those who need no air only by choice, and never the breathless",
    (route) => {
      const c = new Character().act("severity", "needsNoAir");
      expect(c.order({ type: "signal", signal: { name: "exposed" }, drug: by(route) }).checks()).toEqual([]);
      expect(works(c.dose(by(route)))).toBe(true);
      expect(() => c.act("severity", "neverBreathes").dose(by(route))).toThrow("does-not-breathe");
      expect(told(c.act("severity", "neverBreathes").dose(by(route)))).toContain("dose");
    },
  );
});
