import { describe, expect, test } from "vitest";
import { severity } from "../../../src/rulesets/severity";
import { Character, DAY, MINUTE } from "../../support/character";
import { dust, sample, told } from "./support";

const vapor = sample({}, { route: "vapor" });
const signal = (c, place, round, cloud = "Scene.a.Drawing.b", seconds = 5 * MINUTE) =>
  c.order({ type: "signal", drug: vapor, signal: { name: "cloud", cloud, place, round, seconds } });
/** Ends one combat turn in each place. */
function turns(c, ...places) {
  for (const place of places) {
    const round = (c.reading.combat?.round ?? 0) + 1;
    signal(c.round(round), place, round);
  }
  return c;
}
/** Full doses and partial exposures. */
const got = (c) => ["dose", "exposed"].map((type) => c.events.filter((event) => event.type === type).length);

test("only a vapor makes a cloud", () => {
  const drugs = [dust, vapor, sample({}, { route: "vapor", linger: "3 rounds" })];
  expect(drugs.map((d) => severity.cloud(d))).toEqual([undefined, "1 minute", "3 rounds"]);
});

describe("turns near a cloud", () => {
  test.each([
    ["inside", [1, 0]],
    ["inside inside adjacent away passed inside", [1, 0]],
    ["adjacent", [0, 0]],
    ["adjacent adjacent", [1, 0]],
    ["adjacent inside away", [1, 0]],
    ["adjacent away", [0, 1]],
    ["adjacent away adjacent", [0, 1]],
    ["passed passed", [0, 1]],
    ["passed inside", [1, 1]],
    ["away", [0, 0]],
  ])("%s", (places, expected) => {
    expect(got(turns(new Character(), ...places.split(" ")))).toEqual(expected);
  });

  test("one turn counts once, however often it is heard of", () => {
    expect(got(signal(signal(new Character().round(3), "adjacent", 3), "adjacent", 3))).toEqual([0, 0]);
  });

  test("a second cloud is a second dose", () => {
    expect(got(signal(signal(new Character().round(1), "inside", 1), "inside", 1, "other"))).toEqual([2, 0]);
  });

  test("a cloud that clears after one turn beside it is a partial exposure, and is then forgotten", () => {
    const c = turns(new Character({ addictive: false }), "adjacent", "away");
    expect(got(c)).toEqual([0, 1]);
    expect(() => c.act("severity", "inhale", vapor)).toThrow("unavailable");
    expect(c.endCombat().advance(2 * DAY).record.state.rules).toEqual({});
  });

  test("inhaling deeply makes one turn enough", () => {
    const c = turns(new Character(), "adjacent");
    expect(c.last[0].offers).toContain("inhale");
    expect(got(c.act("severity", "inhale", vapor))).toEqual([1, 0]);
    expect(got(turns(c, "adjacent", "away"))).toEqual([1, 0]);
  });
});

describe("outside combat", () => {
  /** Each word is a move, a round of time or the Stay button. */
  const walk = (steps: string, c = new Character()) => {
    for (const step of steps.split(" ")) {
      if (step === "round") c.advance(6);
      else if (step === "stay") c.act("severity", "stay", vapor);
      else signal(c, step, 0);
    }
    return c;
  };

  test.each([
    ["adjacent adjacent inside adjacent passed", [0, 1]],
    ["inside", [0, 0]],
    ["inside round", [1, 0]],
    ["inside stay", [1, 0]],
    ["adjacent round", [0, 0]],
    ["adjacent round passed", [0, 1]],
    ["adjacent round round", [1, 0]],
    ["adjacent round adjacent stay", [1, 0]],
    ["adjacent stay stay round round passed", [1, 0]],
  ])("%s", (steps, expected) => expect(got(walk(steps))).toEqual(expected));

  test("the card offers to stay", () => {
    expect(walk("adjacent").last[0].offers).toEqual(["stay", "inhale", "holdBreath"]);
  });

  test("a cloud that clears before the second turn beside it is a partial exposure", () => {
    for (const seconds of [3, 6, 11]) {
      const c = signal(new Character({ addictive: false }), "adjacent", 0, "brief", seconds).advance(MINUTE);
      expect([got(c), c.advance(2 * DAY).record.state.rules]).toEqual([[0, 1], {}]);
    }
  });

  test("a breath that runs out in a cloud exposes, unless the cloud has cleared", () => {
    const holding = () => new Character().act("severity", "holdBreath");
    const inside = walk("inside", holding()).advance(2 * MINUTE - 1);
    expect([got(inside), got(inside.advance(1))]).toEqual([
      [0, 0],
      [1, 0],
    ]);
    const beside = walk("adjacent", holding()).advance(2 * MINUTE);
    expect([got(beside), got(beside.advance(6))]).toEqual([
      [0, 0],
      [1, 0],
    ]);
    expect(got(signal(holding(), "inside", 0, "brief", MINUTE).advance(5 * MINUTE))).toEqual([0, 0]);
  });

  test("the late attempt is rolled once for each cloud, and stands", () => {
    const failed = walk("adjacent").force("breath", 51).act("severity", "holdBreath");
    for (const action of ["holdBreath", "holdBreathLate"])
      expect(() => failed.act("severity", action)).toThrow("unavailable");
    expect(() => walk("passed adjacent", failed).act("severity", "holdBreath")).toThrow("unavailable");
    expect(told(walk("passed", failed).act("severity", "holdBreath"))).toEqual(["breathHeld"]);

    const held = walk("adjacent").force("breath", 50, 100).act("severity", "holdBreath");
    expect(told(held.act("severity", "holdBreath").act("severity", "holdBreath"))).toEqual(["breathHeld"]);

    const offScene = new Character().force("breath", 51).act("severity", "holdBreathLate");
    expect(() => offScene.act("severity", "holdBreathLate")).toThrow("unavailable");
  });
});

describe("breath", () => {
  test("held beforehand, it always works until it is let go", () => {
    const c = new Character().force("breath", 100).act("severity", "holdBreath");
    expect(got(turns(c, "passed", "adjacent", "adjacent", "inside"))).toEqual([0, 0]);
    expect(got(turns(c.act("severity", "holdBreath"), "inside"))).toEqual([1, 0]);
  });

  test.each([
    [50, [0, 0]],
    [51, [1, 0]],
  ])("held only once in the vapor, a roll of %i gives %j", (roll, expected) => {
    const beside = turns(new Character(), "adjacent").force("breath", roll).act("severity", "holdBreath");
    const caught = new Character().force("breath", roll).act("severity", "holdBreathLate");
    expect([got(turns(beside, "adjacent", "away")), got(turns(caught, "inside"))]).toEqual([expected, expected]);
  });

  test("it stops a forced dose, and runs out", () => {
    const c = new Character().act("severity", "holdBreath").advance(2 * MINUTE - 1);
    expect(told(c.dose(vapor, { unwilling: true }))).toEqual(["vapor", "notBreathed"]);
    expect(got(c.advance(1).dose(vapor, { unwilling: true }))).toEqual([1, 0]);
  });

  test("a creature that needs no air is dosed only by inhaling", () => {
    const c = turns(new Character().act("severity", "needsNoAir"), "passed", "inside");
    expect(got(c)).toEqual([0, 0]);
    expect(got(c.act("severity", "inhale", vapor))).toEqual([1, 0]);
  });

  test("a creature that does not breathe is not affected at all", () => {
    const c = turns(new Character().act("severity", "neverBreathes").advance(30 * DAY), "passed", "inside");
    expect([got(c), c.last]).toEqual([[0, 0], []]);
    expect(() => c.act("severity", "inhale", vapor)).toThrow("unavailable");
  });
});

describe("a cloud", () => {
  test("that was breathed gives no second dose after midnight", () => {
    const c = new Character({ world: DAY - MINUTE });
    signal(c, "inside", 0).advance(6);
    signal(c, "away", 0).advance(2 * MINUTE);
    expect(got(signal(c, "inside", 0).advance(6))).toEqual([1, 0]);
  });

  test("gives nothing more to someone who was cured of its drug beside it", () => {
    const c = signal(new Character(), "adjacent", 0).order({ type: "cure", drug: vapor.id });
    expect([got(c.advance(MINUTE)), c.status.drugs]).toEqual([[0, 0], {}]);
  });

  test("doses with its own drug, beside a cloud of another", () => {
    const other = sample({ id: "other" }, { route: "vapor" });
    const c = signal(new Character(), "adjacent", 0);
    c.order({
      type: "signal",
      drug: other,
      signal: { name: "cloud", cloud: "other", place: "inside", round: 0, seconds: 60 },
    });
    const doses = () => c.events.filter(({ type }) => type === "dose").map(({ drug }) => drug);
    expect([c.advance(6) && doses(), c.advance(6) && doses()]).toEqual([["other"], ["other", vapor.id]]);
  });
});
