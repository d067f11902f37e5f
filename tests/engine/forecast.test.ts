import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/engine/checks/dice";
import { mentions } from "../../src/engine/effects/mentions";
import { forecast } from "../../src/engine/forecast/forecast";
import { chanceFrom, recoveryFrom } from "../../src/engine/forecast/estimates";
import { EffectSets } from "../../src/engine/forecast/split/effect-sets";
import { Parts } from "../../src/engine/forecast/split/parts";
import { allRulesets, setRuleset } from "../../src/engine/rules/ruleset";
import { interpret } from "../../src/rulesets/house/interpret";
import { isAddictive } from "../../scripts/bench/inputs";
import { readCatalogue } from "../../scripts/catalogue";
import { Character, DAY, HOUR, drug } from "../support/character";
import { RANDOM_RULE, anyHouseRule, drugsFor } from "../support/house-rules";
import { runs } from "../support/stories";

const RUNS = 2000;
const CATALOGUE = readCatalogue();
const ADDICTIVE = CATALOGUE.filter((drug) => isAddictive(drug));

const made = (ruleset: string, rules: object, fields = {}) =>
  drug({ id: "test", name: "Test", ruleset, duration: "1 hour", rules, ...fields });
const dust = (potence: number) => made("dependency", { potence });

function start({ state, context, reading }: Character, plan: any, runs = RUNS, seed = 1) {
  return forecast(
    { state, context, world: reading.world },
    { doses: 1, everyDays: 1, days: 1, heals: true, ...plan },
    runs,
    seed,
  );
}

function odds(...args: Parameters<typeof start>) {
  const runs = start(...args);
  for (;;) {
    const { done, value } = runs.next();
    if (done) return value;
  }
}

/** Without the rule sets' promises, nothing is looked up: each day is a skip of the clock. */
function playedInFull(...args: Parameters<typeof start>) {
  const promises = allRulesets().map((ruleset) => [ruleset, ruleset.odds] as const);
  for (const [ruleset] of promises) delete ruleset.odds;
  try {
    return odds(...args);
  } finally {
    for (const [ruleset, promise] of promises) ruleset.odds = promise;
  }
}

/** Each count is within four standard errors of its exact chance, and so exactly right where that is 0 or 1. */
function expectChances(counts: number[], exact: number[], runs = RUNS) {
  expect(counts).toHaveLength(exact.length);
  exact.forEach((chance, day) => {
    const error = Math.abs(counts[day]! / runs - chance);
    expect(error, `day ${day}: ${counts[day]} for ${chance}`).toBeLessThanOrEqual(
      4 * Math.sqrt((chance * (1 - chance)) / runs),
    );
  });
}

describe("the odds agree with exact chances", () => {
  it("in dependency, where addiction takes two failed saves", () => {
    // DC 18 at +5 fails 12 times in 20, and two failures are a third of CON 12.
    const tally = odds(new Character({ profile: { con: 12, fortitude: 5 } }), { drug: dust(2), days: 3 });
    expectChances(tally.addicted, [0, 0, 0.6 ** 2, 0.6 ** 3 + 3 * 0.6 ** 2 * 0.4]);
    expectChances(tally.overdosed, [0, 0, 0, 0]);
  });

  it("in dependency, for an overdose on every other day", () => {
    // A load of 4 is over the threshold of 3, and DC 20 at +9 fails half the time.
    const character = new Character({ profile: { con: 6, fortitude: 9 }, addictive: false });
    const tally = odds(character, { drug: dust(4), days: 5, everyDays: 2 });
    expectChances(tally.overdosed, [0, 1 / 2, 1 / 2, 3 / 4, 3 / 4, 7 / 8]);
    expect([tally.doses / RUNS, tally.addicted[5], tally.recoveries]).toEqual([3, 0, []]);
  });

  // Half of all doses bring 2d6 damage. It reaches 10 in 6 rolls of 36, and 4d6 stays under 10 in 126 of 1,296.
  it.each([
    [true, 1 - (11 / 12) ** 2],
    [false, (1 / 2) * (6 / 36) + (1 / 4) * (1 - 126 / 1296)],
  ])("in dependency, for death by damage, with nightly healing %s", (heals, second) => {
    const pools = { hp: { value: 10, max: 10 } };
    const character = new Character({ profile: { con: 2, fortitude: 9 }, addictive: false, pools });
    expectChances(odds(character, { drug: dust(4), days: 2, heals }).dead, [0, 1 / 12, second]);
  });

  it("in tracks, for one dose and for a deadly five", () => {
    const leaf = drug("tracks-hyperleaf");
    expectChances(odds(new Character(), { drug: leaf }).addicted, [0, 11 / 20]);
    // The second save, at DC 14, is only for those who made the first.
    expectChances(odds(new Character(), { drug: leaf, doses: 2 }).addicted, [0, 1 - (9 / 20) * (7 / 20)]);
    expect(odds(new Character(), { drug: leaf, doses: 5 }, 20).dead).toEqual([0, 20]);
  });

  it("in severity, over both saves and their degrees", () => {
    // At DC 14 both are made in 7 × 7 rolls of 400. A 19 or 20 also outweighs a 10 to 13 on the other save.
    const tally = odds(new Character(), { drug: made("severity", { dc: 14 }) });
    expectChances(tally.addicted, [0, 1 - (7 * 7 + 2 * 2 * 4) / 400]);
  });

  it("in habit, where each day is a game session", () => {
    // Difficulty 2 is DC 13, failed 12 times in 20; a second dose adds a Bane to the Habit check.
    const pills = made("habit", { limit: 1, potency: 2, habit: 2 });
    expectChances(odds(new Character(), { drug: pills, days: 2 }).addicted, [0, 0.6, 1 - 0.4 ** 2]);
    const double = odds(new Character(), { drug: pills, doses: 2 });
    expectChances(double.overdosed, [0, 0.6]);
    expectChances(double.addicted, [0, 0.7]);
  });

  it("in craving, on pools of two dice and then one", () => {
    const cocaine = drug("craving-cocaine");
    expectChances(odds(new Character(), { drug: cocaine }, 400).addicted, [0, 0.7 ** 2], 400);
    expectChances(odds(new Character(), { drug: cocaine, doses: 2 }, 400).addicted, [0, 1 - (1 - 0.7 ** 2) * 0.3], 400);
  });
}, 120_000);

describe("getting clean", () => {
  it("takes a week for each point over the line in dependency", () => {
    const character = new Character({ profile: { con: 12, fortitude: -20 } });
    expect(odds(character, { drug: dust(3), days: 2 }, 60).recoveries).toEqual([21, 21, 21]);
  });

  it("takes a median of two weeks in habit, at 4 checks in 10", () => {
    const { recoveries } = odds(new Character(), { drug: made("habit", { limit: 1, potency: 2, habit: 2 }) }, 6000);
    expect(recoveryFrom(recoveries)).toMatchObject({ followed: 300, median: { value: 14 }, died: { value: 0 } });
  });

  it("never comes in craving, which has no cure", () => {
    const cocaine = drug("craving-cocaine");
    const addict = new Character().order({ type: "setStage", drug: cocaine, stage: 1 });
    expect(odds(addict, { drug: cocaine }, 40)).toMatchObject({ addicted: [40, 40], recoveries: ["never", "never"] });
  });

  it("can end in death in tracks", () => {
    const doomed = new Character({ profile: { fortitude: -20 } });
    expect(odds(doomed, { drug: drug("tracks-hyperleaf") }, 40)).toMatchObject({
      dead: [0, 0],
      recoveries: ["died", "died"],
    });
  });
});

describe("a forecast", () => {
  const plan = { drug: dust(3), days: 6 };

  it("changes nothing, and repeats with its seed", () => {
    const character = new Character({ stock: { test: 1 }, profile: { fortitude: 9 } }).dose(dust(3)).round(1);
    const before = JSON.stringify([character.record, character.context]);
    const [first, again, other] = [1, 1, 2].map((seed) => odds(character, plan, 50, seed));
    expect(JSON.stringify([character.record, character.context])).toBe(before);
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it.each([
    ["before dawn", () => new Character({ world: 3 * HOUR })],
    ["at 08:00", () => new Character({ world: 8 * HOUR })],
    [
      "in a 20-hour day",
      () => new Character({ calendar: { round: 6, minute: 60, hour: HOUR, day: 20 * HOUR, offset: 500 } }),
    ],
    ["after rests that the clock owes", () => new Character().dose(dust(0)).rest().rest()],
    ["in combat", () => new Character().dose(drug("dependency-cocaine")).round(3)],
    ["while paused", () => new Character().order({ type: "pause", paused: true }).advance(9 * DAY)],
    [
      "in place of another routine",
      () => new Character().order({ type: "routine", routine: { drug: dust(3), doses: 1, everyDays: 9 } }),
    ],
  ])("takes one dose on each day, starting %s", (_, character) => {
    expect(odds(character(), plan, 5).doses).toBe(5 * 6);
  });

  it("hands back control within a run and after it, showing whole runs only", () => {
    const steps = Array.from(
      start(new Character({ addictive: false }), plan, 2),
      ({ runs, doses }) => `${runs}/${doses}`,
    );
    expect([...new Set(steps)]).toEqual(["0/0", "1/6", "2/12"]);
  });

  it.each(CATALOGUE)("of $id is the same whether its days are reused or all played", (drug) => {
    const character = new Character({ profile: { con: 14, fortitude: 5, will: 3 } }).dose(drug);
    const routine = {
      drug,
      days: 9,
      doses: 1 + (drug.id.length % 2),
      everyDays: 1 + (drug.id.length % 3),
      heals: false,
    };
    expect(odds(character, routine, 25)).toEqual(playedInFull(character, routine, 25));
  });

  it("of repeated and delayed parts is the same played in full", () => {
    const benefit = {
      repeated: [{ every: "10 minutes", damage: "1d2" }],
      delayed: [{ after: "1d4 hours", effect: { saves: [{ save: "will", dc: 12, failure: { damage: "1d6" } }] } }],
    };
    const character = new Character().dose(drug("tracks-hyperleaf"));
    const routine = { drug: made("severity", { dc: 10 }, { benefit }), days: 5, heals: false };
    const tally = odds(character, routine, 40);
    expect(tally).toEqual(playedInFull(character, routine, 40));
    // The first day costs at most 18 of 50 HP, and five cost 45 on average before any failed save.
    expect([tally.dead[1], tally.dead[5]! > 0]).toEqual([0, true]);
  });

  it.each(Array.from({ length: 40 }, (_, seed) => seed))(
    "of mixed drugs is the same played in full, story %i",
    (seed) => {
      const random = seededRandom(seed);
      const pick = (list: any[]) => list[Math.floor(random() * list.length)];
      const hp = pick([12, 50, 900]);
      const character = new Character({
        seed,
        world: pick([0, 3, 6, 8, 9, 23.5]) * HOUR,
        profile: { con: pick([8, 14, 20]), fortitude: pick([0, 5, 12]), will: pick([0, 5, 12]) },
        pools: { hp: { value: hp, max: hp }, ...pick([{}, { temp: { value: 0 } }, { strain: { value: 0 } }]) },
      });
      character.roller = ({ kind }) => (kind === "death" ? 0 : undefined);
      for (const drug of Array.from({ length: 5 }, () => pick(ADDICTIVE))) {
        character.order({ type: "setStage", drug, stage: 1 });
        if (random() < 0.4) character.dose(drug, { byOther: true }).advance(pick([0, 60, HOUR]));
      }
      const routine = { drug: pick(CATALOGUE), days: 6, doses: pick([1, 1, 3]), heals: random() < 0.6 };
      expect(odds(character, routine, 12)).toEqual(playedInFull(character, routine, 12));
    },
  );

  describe.each(["tracks", "severity", "habit", "craving", "affliction", "fifth"])(
    "of several addictions under %s",
    (ruleset) => {
      const drugs = ADDICTIVE.filter((one) => one.ruleset === ruleset).slice(0, 5);
      const addict = (list = drugs, stage = 1) => {
        const character = new Character({ profile: { con: 14, fortitude: 9, will: 9 } });
        for (const drug of list) character.order({ type: "setStage", drug, stage });
        return character;
      };

      it.each([
        ["each its own family", drugs],
        ["two of one family, with another between", drugs.map((one, at) => (at % 2 ? { ...one, family: "kin" } : one))],
      ])("is the same played in full, %s", (_, list) => {
        const routine = { drug: list[2], days: 16, everyDays: 5 };
        expect(odds(addict(list, 2), routine, 25)).toEqual(playedInFull(addict(list, 2), routine, 25));
      });

      it("is the same played in full, whatever was taken before", () => {
        const all = ADDICTIVE.filter((one) => one.ruleset === ruleset);
        const had = fc.record({ stage: fc.nat(2), dosed: fc.boolean(), then: fc.constantFrom(0, 60, 5 * HOUR) });
        const story = fc.record({
          drugs: fc.shuffledSubarray(all, { minLength: 4, maxLength: 4 }),
          had: fc.array(had, { minLength: 4, maxLength: 4 }),
          taken: fc.nat(3),
          everyDays: fc.integer({ min: 1, max: 3 }),
        });
        const agrees = fc.property(story, ({ drugs, had, taken, everyDays }) => {
          const character = new Character({ profile: { con: 14, fortitude: 6, will: 6 } });
          character.roller = ({ kind }) => (kind === "death" ? 0 : undefined);
          had.forEach(({ stage, dosed, then }, at) => {
            character.order({ type: "setStage", drug: drugs[at], stage });
            if (dosed) character.dose(drugs[at], { byOther: true }).advance(then);
          });
          const routine = { drug: drugs[taken], days: 9, everyDays };
          expect(odds(character, routine, 6)).toEqual(playedInFull(character, routine, 6));
        });
        fc.assert(agrees, runs(12));
      });

      it("plays few days on the rules", () => {
        const yields = Array.from(start(addict(), { drug: drugs[0], days: 8, everyDays: 4 })).length;
        expect(yields - RUNS).toBeLessThan((RUNS * 8) / 3);
      });
    },
  );

  it("of several addictions under any house rule is the same played in full", () => {
    const index = fc.nat(3);
    const story = fc.record({ rule: anyHouseRule, dosed: fc.array(index, { maxLength: 2 }), taken: index });
    const agrees = fc.property(story, ({ rule, dosed, taken }) => {
      setRuleset(interpret(rule));
      const drugs = drugsFor(RANDOM_RULE).map(drug);
      const character = new Character({ profile: { con: 14, fortitude: 3, will: 3 } });
      character.roller = ({ kind }) => (kind === "death" ? 0 : undefined);
      for (const drug of drugs) character.order({ type: "setStage", drug, stage: 1 });
      for (const at of dosed) character.dose(drugs[at], { byOther: true });
      const routine = { drug: drugs[taken], days: 7, everyDays: 2 };
      expect(odds(character, routine, 4)).toEqual(playedInFull(character, routine, 4));
    });
    fc.assert(agrees, runs(15));
  });

  it("counts only the worst place on a track that two addictions share", () => {
    // Weakened on the Constitution track is −2 to Fortitude once, so a new drug's DC 12 at +5 fails 8 times in 20.
    const poison = (id: string) =>
      made("tracks", { dc: 12, addictionDc: 12, poisonTracks: ["con"], addiction: ["mental"] }, { id, name: id });
    const character = new Character({ profile: { fortitude: 5 }, addictive: false }).dose(poison("a"));
    character.context.addictive = true;
    expectChances(odds(character, { drug: poison("b") }).addicted, [0, 8 / 20]);
  });

  it.each(["plain-taper-patch", "plain-unbinding-draught", "plain-recovery-drip"])(
    "is the same played in full while %s wears off",
    (cure) => {
      const character = new Character({ profile: { con: 14, fortitude: 5, will: 5 } });
      for (const id of ["tracks-hyperleaf", "craving-heroin", "craving-crack", "severity-overtime"])
        character.order({ type: "setStage", drug: drug(id), stage: 2 });
      character.dose(drug(cure));
      const routine = { drug: drug("habit-pep-pills"), days: 8 };
      expect(odds(character, routine, 25)).toEqual(playedInFull(character, routine, 25));
      // It yields for each day that is played in full.
      expect(Array.from(start(character, routine, 400)).length).toBeLessThan(400 * 6);
    },
  );

  describe.each(CATALOGUE.filter((one) => mentions(one, "cures")))("of the cure $id as the routine", (cure) => {
    const addict = (...ids: string[]) => {
      const character = new Character({ profile: { con: 14, fortitude: 5, will: 5 } });
      for (const id of ids) character.order({ type: "setStage", drug: drug(id), stage: 2 });
      return character;
    };
    const routine = { drug: cure, days: 8, everyDays: 3 };

    it("is the same played in full", () => {
      const ids = ["tracks-hyperleaf", "craving-heroin", "severity-overtime", "fifth-owlcap", "dependency-morphine"];
      expect(odds(addict(...ids), routine, 12)).toEqual(playedInFull(addict(...ids), routine, 12));
    });

    it("plays few days on the rules", () => {
      const yields = Array.from(start(addict("fifth-owlcap"), routine, 400)).length;
      expect(yields - 400).toBeLessThan((400 * 8) / 3);
    });
  });

  it("frees what follows a run's first parts each time that it forgets", () => {
    const { state, context } = new Character().dose(dust(3));
    const parts = new Parts({ state, context, plan } as any, new EffectSets(context));
    const first = parts.kept(state);
    for (let time = 0; time < 3; time++) {
      first.next[0] = { need: undefined, part: first, overdosed: false, doses: 0 };
      parts.forget();
      expect(first.next.filter(Boolean)).toEqual([]);
    }
  });

  it("counts another rule set's penalty only while it lasts", () => {
    // Two doses of Potence 2 are needed. The first save is DC 18 at +5 less 4, and the second has no penalty.
    const drawback = { modifiers: [{ stat: "fortitude", value: -4 }] };
    const other = { id: "other", name: "Other", ruleset: "plain", duration: "1 day", drawback };
    const character = new Character({ profile: { con: 12, fortitude: 5 } }).dose(drug(other));
    expectChances(odds(character, { drug: dust(2), days: 2 }).addicted, [0, 0, 0.8 * 0.6]);
  });

  it("lets a cure in the routine end an addiction under another rule set", () => {
    const leaf = drug("tracks-hyperleaf");
    const doomed = () =>
      new Character({ profile: { fortitude: -20 } }).order({ type: "setStage", drug: leaf, stage: 3 });
    const water = { id: "water", name: "Water", ruleset: "plain", duration: "1 hour" };
    const cure = { ...water, benefit: { cures: [{ ends: "addiction" }] } };
    expect(odds(doomed(), { drug: drug(water), days: 9 }, 3).dead[9]).toBe(3);
    expect(odds(doomed(), { drug: drug(cure), days: 9 }, 3).dead[9]).toBe(0);
  });

  it("plays few days on the rules for five addictions", () => {
    const character = new Character({ profile: { con: 20, fortitude: 9, will: 9 } });
    for (const id of [
      "tracks-hyperleaf",
      "severity-overtime",
      "habit-pep-pills",
      "craving-heroin",
      "dependency-morphine",
    ])
      character.order({ type: "setStage", drug: drug(id), stage: 1 });
    // It yields once for each run, and once for each day that took work.
    const yields = Array.from(start(character, { drug: drug("habit-pep-pills"), days: 30 })).length;
    expect(yields - RUNS).toBeLessThan((RUNS * 30) / 10);
  });

  it("names a missing number instead of guessing it", () => {
    const reason = { key: "odds.missing", data: { name: { key: "number.fortitude" } } };
    expect(() => odds(new Character({ profile: { fortitude: undefined } }), plan)).toThrow(
      expect.objectContaining({ code: "missing-number", reason }),
    );
  });

  it.each([{ days: 0 }, { days: 366 }, { days: 1.5 }, { days: NaN }, { doses: 0 }, { doses: 101 }, { everyDays: 0 }])(
    "refuses %j",
    (bad) => {
      expect(() => odds(new Character(), { ...plan, ...bad })).toThrow("bad-input");
    },
  );

  it("refuses the dead", () => {
    const character = new Character().force("death", 1).dose(drug("tracks-hyperleaf"), { doses: 5 });
    expect(() => odds(character, plan)).toThrow("dead");
  });
});

describe("margins of error", () => {
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [20, 20, 0.8389, 1],
  ])("for %i in %i are Wilson's", (hits, runs, low, high) => {
    expect(chanceFrom(hits, runs)).toEqual({
      value: hits / runs,
      low: expect.closeTo(low, 4),
      high: expect.closeTo(high, 4),
    });
  });

  it("for the median of 100 times run from the 40th to the 61st", () => {
    const days = Array.from({ length: 100 }, (_, index) => 100 - index);
    expect(recoveryFrom(days)?.median).toEqual({ value: 50, low: 40, high: 61 });
  });

  it("count those who died or never recovered as slowest", () => {
    expect(recoveryFrom([3, "died", "never", "never"])).toMatchObject({
      median: { value: Infinity },
      died: { value: 0.25 },
      never: { value: 0.5 },
    });
    expect(recoveryFrom([])).toBeUndefined();
  });
});
