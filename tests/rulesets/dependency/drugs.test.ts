import { describe, expect, it } from "vitest";
import { HOUR, MINUTE } from "../../support/character";
import { listed, told, user } from "./support";

const shock = { options: { "dependency.systemShock": true } };
const hit = (character, amount: number, round: string | null = "1") =>
  character.order({ type: "signal", signal: { name: "damaged", amount, round } });
const temp = (character) => character.context.pools.temp.value;

/** Every die shows its lowest or its highest face. */
function withDice(highest: boolean) {
  const character = user();
  character.roller = ({ formula }) =>
    formula
      ? formula.dice.reduce((sum, { count, faces }) => sum + count * (highest ? faces : 1), formula.constant)
      : 100;
  return character;
}

describe("the source's nine drugs", () => {
  it.each([
    ["amphetamines", 2, 20 * MINUTE, 50 * MINUTE, 0, "initiative 2, reflex 1, will -1"],
    ["cocaine", 4, 10 * MINUTE, 10 * MINUTE, 6, "meleeDamage 2, reflex 2, will -2"],
    ["epinephrine", 2, 3 * 6, 8 * 6, 0, "fortitude 4 system shock"],
    ["prescription-painkillers", 1, 2 * HOUR, 9 * HOUR, 0, "fortitude 1 system shock"],
    ["morphine", 3, 2 * HOUR, 8 * HOUR, 8, "reflex -2, attacks -1"],
    ["methadone", 2, 2 * HOUR, 8 * HOUR, 8, "reflex -1, initiative -1"],
    [
      "cannabis",
      0,
      2 * HOUR,
      8 * HOUR,
      0,
      "fortitude 1 system shock, will 1 fear, reflex -2, initiative -2, attacks -2, intChecks -2",
    ],
    [
      "lsd",
      3,
      9 * HOUR,
      12 * HOUR,
      0,
      "checks 2 hidden creatures and objects, checks 2 magical tasks, will -4, saves -2 magic",
    ],
    [
      "dmt",
      4,
      15 * MINUTE,
      30 * MINUTE,
      0,
      "checks 4 magical tasks, immunity.fear, immunity.mind-control, immunity.illusion, attacks -4, initiative -4",
    ],
  ])("include %s", (slug, load, shortest, longest, mostTempHp, modifiers) => {
    const drug = listed(slug);
    const [low, high] = [withDice(false).dose(drug), withDice(true).dose(drug)];
    expect([low, high].map(({ status }) => status.drugs[drug.id].remaining)).toEqual([shortest, longest]);
    expect([high.status.dependency.load, temp(high)]).toEqual([load, mostTempHp]);
    expect(high.effects[0]!.modifiers!.map((m) => Object.values(m).join(" ")).join(", ")).toBe(modifiers);
  });

  it("end cocaine, its load and its temporary HP with the combat", () => {
    const character = user()
      .force("tempHp", 5)
      .dose(listed("cocaine"))
      .advance(9 * MINUTE)
      .round(1)
      .round(200);
    expect([character.status.dependency.load, temp(character)]).toEqual([4, 5]);
    expect([character.endCombat().status.dependency.load, temp(character)]).toEqual([0, 0]);
  });

  it("crash after epinephrine for 1d4 hours", () => {
    const character = withDice(true).dose(listed("epinephrine")).advance(48);
    expect([4 * HOUR - 1, 1].map((time) => character.advance(time).modifier("rolls"))).toEqual([-1, 0]);
  });

  it.each([
    ["methadone", "morphine"],
    ["prescription-painkillers", "methadone"],
  ])("refuse, with %s working, a dose of %s", (first, second) => {
    const character = user().dose(listed(first)).dose(listed(first));
    expect(() => character.dose(listed(second))).toThrow("cannot-combine");
    expect(character.advance(9 * HOUR).dose(listed(second)).status.drugs[`dependency-${second}`].phase).toBe("active");
  });

  it.each([
    ["lsd", 25],
    ["dmt", 50],
  ])("lose a turn to %s on %i or less", (slug, percent) => {
    const character = user()
      .dose(listed(slug))
      .force("chance", percent, percent + 1)
      .round(1)
      .round(2);
    expect(["chance", "chanceMissed"].map((type) => told(character, type).length)).toEqual([1, 1]);
  });

  it.each([
    ["entering combat", (character) => character.round(1)],
    ["trauma", (character) => character.act("dependency", "trauma", listed("lsd"))],
  ])("risk a bad trip on %s, at LSD's own −4", (_, frighten) => {
    const character = frighten(user().dose(listed("lsd")).force("bad-trip", 19).force("badTrip", 2));
    expect(character.checks("bad-trip")).toEqual([{ name: "bad-trip", dc: 16, total: 15, success: false }]);
    expect([character.advance(11).conditions, character.advance(1).conditions]).toEqual([["panicked"], []]);
  });
});

describe("acting at 0 HP", () => {
  it("starts when the user drops, once, even with System Shock off", () => {
    const character = hit(user().force("duration", 8).force("lastStand", 2).dose(listed("epinephrine")), 10);
    expect(told(character, "lastStand")).toEqual([]);
    character.context.pools.hp.value = 0;
    hit(hit(character, 40).advance(12), 1);
    expect(told(character, "lastStand").map(({ data }) => data.time.seconds)).toEqual([12]);
  });

  it("starts with a dose given to someone already down", () => {
    expect(told(user({ pools: { hp: { value: 0, max: 9 } } }).dose(listed("epinephrine")), "lastStand")).toHaveLength(
      1,
    );
  });

  it("is a button where HP cannot be read", () => {
    const epinephrine = listed("epinephrine");
    const character = user({ pools: {} }).dose(epinephrine).act("dependency", "last-stand", epinephrine);
    expect(told(character, "lastStand")).toHaveLength(1);
    expect(() => character.act("dependency", "last-stand", epinephrine)).toThrow("unavailable");
  });
});

describe("System Shock", () => {
  it("is off by default, and then stores nothing", () => {
    expect(hit(user(), 40).record.steps).toEqual([]);
  });

  it("is one save for half of maximum HP within one round of combat", () => {
    const character = user(shock);
    const hits: [number, string | null][] = [
      [40, null],
      [24, "1"],
      [12, "2"],
      [13, "2"],
      [25, "2"],
      [25, "3"],
    ];
    expect(hits.map((args) => hit(character, ...args).checks("system-shock").length)).toEqual([0, 0, 0, 1, 1, 2]);
  });

  it("stuns for a round on a failure, and leaves nothing behind", () => {
    const character = hit(user(shock).round(1).force("system-shock", 15), 25);
    expect([character.conditions, character.round(2).conditions]).toEqual([["stunned"], []]);
    expect(character.endCombat().advance(HOUR).state.rules).toEqual({});
  });

  it.each([
    ["epinephrine", [104]],
    ["prescription-painkillers", [101]],
    ["cannabis", [101]],
    ["morphine", []],
    ["methadone", []],
  ])("on %s gives the totals %j", (slug, totals) => {
    const character = hit(user(shock).dose(listed(slug)), 25);
    expect(character.checks("system-shock").map(({ total }) => total)).toEqual(totals);
  });

  it.each([
    [2, 1],
    [3, 0],
    [4, 1],
  ])("at intoxication %i is rolled %i times", (doses, saves) => {
    const character = user(shock).force("drink", 1, 1, 1, 1).dose(listed("alcohol"), { doses });
    expect(hit(character, 25).checks("system-shock")).toHaveLength(saves);
  });

  it("spares only the first failure on amphetamines, until a new run", () => {
    const character = user(shock).dose(listed("amphetamines")).force("system-shock", 20, 1, 1, 1);
    expect(["1", "2", "3"].map((round) => hit(character, 25, round).conditions)).toEqual([[], [], ["stunned"]]);
    expect(hit(character.advance(HOUR).dose(listed("amphetamines")), 25, "4").conditions).toEqual([]);
  });

  it("can be rolled by hand", () => {
    expect(
      user({ ...shock, pools: {} })
        .force("system-shock", 1)
        .act("dependency", "system-shock").conditions,
    ).toEqual(["stunned"]);
  });
});

it("a maintenance drug refuses no drug of another class", () =>
  expect(user().dose(listed("methadone")).dose(listed("cocaine")).status.drugs["dependency-cocaine"].phase).not.toBe(
    "none",
  ));

it("a drug with no bad trip brings no panic as a fight starts", () => {
  const character = user()
    .dose(listed("morphine"))
    .advance(30 * MINUTE)
    .round(1);
  expect([character.checks("bad-trip"), told(character, "badTrip")]).toEqual([[], []]);
});
