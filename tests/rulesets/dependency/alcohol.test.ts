import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../support/character";
import { dcs, listed, user } from "./support";

const alcohol = listed("alcohol");
const level = (character) => character.status.dependency?.intoxication ?? 0;
const drunkTo = (doses: number, character = user()) =>
  character.force("drink", ...Array(doses).fill(1)).dose(alcohol, { doses });

describe("drinking", () => {
  it("is a Fortitude save at −1 for each level, and adds no load", () => {
    const character = user().force("drink", 16, 15, 17, 16, 17).dose(alcohol, { doses: 5 });
    expect(character.checks().map(({ name, dc, total }) => [name, dc, total])).toEqual(
      [16, 15, 16, 15, 15].map((total) => ["drink", 16, total]),
    );
    expect(character.status.dependency).toEqual({ score: 0, load: 0, stage: 0, intoxication: 3 });
  });

  it.each([
    [1, ["chaChecks 1", "reflex -1", "will 1 fear"], []],
    [2, ["attacks -1", "chaChecks 1", "reflex -1", "will 2 fear"], []],
    [3, ["attacks -2", "reflex -3", "saves 2 mind control or possession"], [20]],
    [4, ["attacks -4", "reflex -4", "saves 4 supernatural mind control or possession", "will -4"], [40]],
  ])("to level %i has that level's effects alone", (doses, modifiers, chances) => {
    const { effects } = drunkTo(doses);
    expect(effects).toHaveLength(1);
    expect(effects[0]!.modifiers!.map((m) => Object.values(m).join(" ")).sort()).toEqual(modifiers);
    expect((effects[0]!.chances ?? []).map(({ percent }) => percent)).toEqual(chances);
  });

  it("rolls to pass out on reaching Hammered, and with each drink there", () => {
    const character = drunkTo(4);
    expect(character.checks("pass-out")).toHaveLength(1);
    expect(dcs(character.force("pass-out", 15).force("passedOut", 5).dose(alcohol))).toEqual([["pass-out", 16]]);
    expect(character.advance(5 * HOUR - 1).conditions).toEqual(["unconscious"]);
    expect(character.advance(1).conditions).toEqual([]);
  });

  it("adds different drinks together", () => {
    const character = drunkTo(1).force("drink", 1).dose(listed("dwarven-firewater"));
    expect([level(character), character.modifier("fortitude", "cold")]).toEqual([2, 2]);
  });
});

describe("sobering up", () => {
  it("takes one level for each hour without a drink", () => {
    const character = drunkTo(3)
      .advance(HOUR - 1)
      .dose(alcohol);
    expect([HOUR - 1, 1, HOUR, HOUR].map((time) => level(character.advance(time)))).toEqual([3, 2, 1, 0]);
  });

  it("is not brought by midnight, but by sleep", () => {
    const character = drunkTo(4, user({ world: DAY - 60, midnightOnly: true })).advance(120);
    expect([level(character), level(character.rest())]).toEqual([4, 0]);
  });
});

describe("a hangover", () => {
  it("is not risked by getting Buzzed", () => {
    const character = drunkTo(1).dose(alcohol, { doses: 5 }).rest();
    expect([character.checks("hangover"), character.state.rules]).toEqual([[], {}]);
  });

  it("is rolled on waking, from the peak and the drinks since the last sleep", () => {
    const character = user().dose(alcohol).rest().dose(alcohol, { doses: 3 });
    drunkTo(2, character)
      .advance(3 * HOUR)
      .force("hangover", 20)
      .force("hangoverCon", 3)
      .force("hungover", 4);
    expect(dcs(character.rest())).toEqual([["hangover", 21]]);
    expect([character.modifier("rolls"), character.modifier("con")]).toEqual([-2, -3]);
    const { state } = character.advance(3 * DAY);
    expect(character.events.at(-1).at - character.events.find(({ type }) => type === "hangover").at).toBe(4 * HOUR);
    expect(state.rules).toEqual({});
  });

  it.each([
    [22, 32],
    [25, 32],
    [30, 34],
  ])("after drinks at hour %i comes at hour %i", (drunk, woke) => {
    const character = drunkTo(3, user({ world: drunk * HOUR })).advance(3 * DAY);
    expect(character.events.filter(({ check }) => check?.name === "hangover").map(({ at }) => at)).toEqual([
      woke * HOUR,
    ]);
  });

  it("is rolled on waking from passing out, and not again for the same drinks", () => {
    const character = drunkTo(4, user().force("pass-out", 1).force("passedOut", 2));
    expect([dcs(character.advance(2 * HOUR)), level(character)]).toEqual([[["hangover", 20]], 2]);
    expect(character.rest().checks("hangover")).toHaveLength(1);
  });

  it("waits for someone who is still passed out in the morning", () => {
    const character = drunkTo(
      4,
      user({ world: 3 * HOUR })
        .force("pass-out", 1)
        .force("passedOut", 7),
    );
    expect([7 * HOUR - 1, 1].map((time) => character.advance(time).checks("hangover").length)).toEqual([0, 1]);
  });

  it("is forgotten with a cure", () => {
    expect(drunkTo(3).order({ type: "cure", drug: alcohol.id }).state).toMatchObject({ timers: [], rules: {} });
  });
});

it("curing another drug leaves a drinker as drunk", () => {
  const character = drunkTo(2).dose(listed("morphine"));
  expect(level(character.order({ type: "cure", drug: "dependency-morphine" }))).toBe(2);
});
