import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../support/character";
import { dcs, listed, plain, sheetOf, told, user } from "./support";

const [morphine, cocaine, amphetamines, methadone] = ["morphine", "cocaine", "amphetamines", "methadone"].map(listed);
const addict = (stage: number, options = {}) => user(options).order({ type: "setStage", drug: morphine, stage });
const hooked = (character, drug) => character.force("dependency", 1).dose(drug);

describe("the saves of a dose", () => {
  it("follow the worked example", () => {
    const character = user();
    expect(dcs(character.dose(morphine))).toEqual([["dependency", 19]]);
    expect(dcs(character.dose(cocaine))).toEqual([
      ["combine", 23],
      ["dependency", 20],
    ]);
    expect(character.status.dependency.load).toBe(7);
    expect(dcs(character.force("overdose", 1).dose(amphetamines))).toEqual([
      ["combine", 25],
      ["overdose", 25],
      ["dependency", 18],
    ]);
    expect(told(character, "overdose")[0].data.severity.key).toBe("dependency.overdose.minor");
  });

  it("use the save value and the CON modifier where saves are targets", () => {
    const character = user({ profile: { fortitude: 4, conModifier: 1, saveTargets: { fortitude: 12 } } });
    character.dose(morphine).dose(cocaine).dose(amphetamines);
    expect(dcs(character)).toEqual([
      ["combine", 12 + 9],
      ["overdose", 12 + 9 - 1],
      ["dependency", 12 - 1 + 2],
    ]);
    expect(character.checks().map(({ total }) => total)).toEqual(Array(6).fill(100));
  });

  it.each([
    [14, 0],
    [13, 3],
  ])("count a Fortitude bonus of 5 once: a natural %i leaves the score at %i", (die, score) => {
    const character = user({ profile: { fortitude: 5 } })
      .force("dependency", die)
      .dose(morphine);
    expect(character.status.dependency.score).toBe(score);
  });

  it("leave out dependency for a character who makes no addiction checks", () => {
    expect(dcs(user({ addictive: false }).dose(cocaine).dose(cocaine))).toEqual([["overdose", 24]]);
  });

  it("are not rolled for Potence 0, which never counts as combining", () => {
    const character = user().dose(listed("cannabis")).dose(listed("alcohol"));
    expect(dcs(character.dose(morphine))).toEqual([["dependency", 19]]);
    expect(dcs(character.dose(listed("cannabis")))).toEqual([]);
  });

  it("ask for a missing CON, and the sheet still draws", () => {
    const character = user({ profile: { con: undefined } }).dose(morphine);
    expect(character.record.waiting.question).toMatchObject({ kind: "number", name: "con" });
    expect(character.status.dependency).toEqual({ score: 0, load: 3, stage: 0, intoxication: 0 });
    expect(sheetOf(character).map(({ drug }) => drug)).toEqual([morphine.id]);
  });
});

describe("the Dependency Score", () => {
  it.each([
    [14, [5, 10, 14]],
    [12, [4, 8, 12]],
    [10, [4, 7, 10]],
  ])("with CON %i starts the stages at %j", (con, starts) => {
    const character = user({ profile: { con } });
    const stages = Array.from({ length: con }, () => hooked(character, plain(1)).status.dependency.stage);
    expect([1, 2, 3].map((stage) => stages.indexOf(stage) + 1)).toEqual(starts);
  });

  it("stops at CON", () => {
    const character = user();
    const scores = [1, 2, 3, 4, 5].map(() => hooked(character, cocaine).status.dependency.score);
    expect(scores).toEqual([4, 8, 12, 14, 14]);
  });

  it("gives a family one share", () => {
    const [first, second] = [2, 3].map((potence) => plain(potence, { family: "dust" }));
    const character = hooked(user(), first).dose(second);
    expect(hooked(character, second).state.rules.dependency.shares).toEqual({ [first.id]: 5 });
    expect(character.status.drugs[first.id].stage).toBe(1);
  });

  it.each([
    [0, 0],
    [1, 5],
    [2, 10],
    [3, 14],
  ])("is set for stage %i to %i, from above or below", (stage, score) => {
    for (const character of [addict(3), addict(1)]) {
      character.dose(morphine).order({ type: "setStage", drug: morphine, stage });
      expect(character.status.dependency).toMatchObject({ stage, score });
    }
  });

  it("makes room among other shares when a stage is set", () => {
    const character = addict(3).order({ type: "setStage", drug: cocaine, stage: 1 });
    expect(character.state.rules.dependency.shares).toEqual({ [morphine.id]: 4, [cocaine.id]: 1 });
  });

  it.each(["alcohol", "cannabis"])("cannot be set for %s", (slug) => {
    expect(() => user().order({ type: "setStage", drug: listed(slug), stage: 1 })).toThrow("not-addictive");
  });
});

describe("withdrawal", () => {
  it.each([
    [14, 3],
    [18, 5],
    [10, 1],
    [6, 1],
  ])("with CON %i starts after %i days", (con, days) => {
    const character = addict(1, { profile: { con } }).advance(days * DAY - 1);
    expect(character.status.drugs[morphine.id].withdrawal).toBe(false);
    expect(character.advance(1).status.drugs[morphine.id].withdrawal).toBe(true);
  });

  it.each([
    [1, -1, undefined],
    [2, -2, 4],
    [3, -3, 6],
  ])("at stage %i is %i to all rolls, with a CON die of %s", (stage, rolls, faces) => {
    const character = addict(stage);
    character.roller = (question) => (question.name === "withdrawalCon" ? question.formula.dice[0].faces : undefined);
    character.advance(3 * DAY);
    expect([character.modifier("rolls"), character.modifier("con")]).toEqual([rolls, faces ? -faces : 0]);
  });

  it("rolls the CON loss again when the stage changes, and only then", () => {
    const character = addict(3)
      .force("withdrawalCon", 6, 2, 4)
      .advance(6 * DAY);
    expect(character.modifier("con")).toBe(-6);
    expect(character.advance(DAY).modifier("con")).toBe(-2);
    expect(character.advance(7 * DAY).modifier("con")).toBe(-2);
  });

  it("ends with a dose of a drug with a share, before that dose's saves", () => {
    const character = addict(2)
      .advance(3 * DAY)
      .dose(morphine);
    expect(character.checks("dependency")[0].total).toBe(100);
    expect(character.advance(3 * DAY - 1).modifier("rolls")).toBe(0);
  });

  it("goes on through another drug, and reaches its saves, until that gains a share", () => {
    const character = addict(1)
      .advance(3 * DAY)
      .dose(plain(1));
    expect([character.checks("dependency")[0].total, character.modifier("rolls")]).toEqual([99, -1]);
    expect(hooked(character, plain(1)).modifier("rolls")).toBe(0);
  });

  it("counts painkillers' shares as half while methadone works", () => {
    const character = addict(2)
      .advance(3 * DAY)
      .force("duration", 4)
      .dose(methadone);
    expect([character.modifier("rolls"), character.modifier("con")]).toEqual([-1, 0]);
    expect(character.status.dependency).toMatchObject({ score: 10, stage: 2 });
    expect(character.advance(4 * HOUR).modifier("rolls")).toBe(-2);
  });

  it("is not eased by methadone for a stimulant's share", () => {
    const character = user()
      .order({ type: "setStage", drug: cocaine, stage: 2 })
      .advance(3 * DAY);
    expect(character.dose(methadone).modifier("rolls")).toBe(-2);
  });
});

describe("the craving of a severe addict", () => {
  it("is a daily Will save that offers a dose and takes none", () => {
    const character = addict(3, { stock: { [morphine.id]: 2 } })
      .force("resist-use", 16, 15)
      .advance(2 * DAY);
    expect(character.checks("resist-use").map(({ dc, success }) => [dc, success])).toEqual([
      [16, true],
      [16, false],
    ]);
    expect(told(character, "craves").map(({ offers }) => offers)).toEqual([["dose"]]);
    expect(character.context.stock[morphine.id]).toBe(2);
  });

  it.each([
    [3, 0],
    [2, 5],
  ])("is not rolled at stage %i with %i doses carried", (stage, doses) => {
    expect(
      addict(stage, { stock: { [morphine.id]: doses } })
        .advance(2 * DAY)
        .checks(),
    ).toEqual([]);
  });
});

describe("recovery", () => {
  const score = (character) => character.status.dependency.score;

  it("takes 1 for each full week of abstinence", () => {
    const character = addict(1);
    expect([7 * DAY - 1, 1, 14 * DAY].map((time) => score(character.advance(time)))).toEqual([5, 4, 2]);
  });

  it.each([
    ["amphetamines", 5],
    ["cannabis", 4],
    ["alcohol", 4],
  ])("after %s on the sixth day leaves %i", (slug, left) => {
    expect(
      score(
        addict(1)
          .advance(6 * DAY)
          .dose(listed(slug))
          .advance(DAY),
      ),
    ).toBe(left);
  });

  it("takes 1d4 instead under treatment, from the largest share first", () => {
    const character = hooked(hooked(user(), plain(2)), plain(3)).act("dependency", "treatment");
    character.force("treatment", 4).advance(7 * DAY);
    expect(character.state.rules.dependency.shares).toEqual({ "plain-2": 1 });
  });

  it("leaves nothing in the record", () => {
    const { state } = addict(3)
      .act("dependency", "treatment")
      .advance(14 * 7 * DAY);
    expect([state.rules, state.courses, state.timers]).toEqual([{}, {}, []]);
  });

  it("by a cure forgets one drug's share and rolls nothing", () => {
    const character = hooked(addict(2), cocaine)
      .force("withdrawalCon", 6)
      .advance(3 * DAY);
    character.roller = () => "wait";
    character.order({ type: "cure", drug: cocaine.id });
    expect([score(character), character.modifier("rolls"), character.modifier("con")]).toEqual([10, -2, -4]);
    expect(character.order({ type: "cure", drug: morphine.id }).state.rules).toEqual({});
  });
});
