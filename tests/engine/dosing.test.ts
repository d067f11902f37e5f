import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { withoutSecrets } from "../../src/engine/secrets/secrecy";
import { Character, DAY, HOUR, drug } from "../support/character";
import { CATALOGUE, RULESETS, cast, perform, runs, story } from "../support/stories";
import { count, hp, routine, timed } from "./support";

const knockout = timed({ name: "Knockout", benefit: { conditions: ["unconscious"] } });

describe("someone unconscious", () => {
  test.each([...new Set(CATALOGUE.map(({ ruleset }) => ruleset))])(
    "cannot take a dose of a %s drug, but can be given one",
    (ruleset) => {
      const other = CATALOGUE.find((one) => one.ruleset === ruleset);
      for (const character of [new Character().dose(knockout), new Character({ unconscious: true })]) {
        expect(() => character.dose(other)).toThrow("unconscious");
        for (const how of [{ byOther: true }, { unwilling: true }, { secret: true }]) {
          const { revision } = character.record;
          character.roller = ({ kind }) => (kind === "death" ? 0 : undefined);
          expect(character.dose(other, how).record.revision).toBeGreaterThan(revision);
        }
      }
    },
  );

  test("takes and spends no more of several doses", () => {
    const character = new Character({ stock: { knockout: 5 } }).dose(knockout, { doses: 3 });
    expect([count(character, "dose"), character.context.stock.knockout]).toEqual([1, 4]);
  });
});

describe("a timer", () => {
  test("keeps its drug in the record, and goes with a cure", () => {
    const crashing = timed({ name: "Crashing", crash: { conditions: ["shaken"] }, crashDuration: "5 days" });
    const character = new Character().dose(crashing).advance(72 * HOUR);
    expect([Object.keys(character.state.courses), character.conditions]).toEqual([["crashing"], ["shaken"]]);
    expect(character.order({ type: "cure", drug: "crashing" }).state).toMatchObject({ courses: {}, timers: [] });
  });

  test("of a family is one timer, whichever drug sets it", () => {
    const [drink, brandy] = [drug("habit-strong-drink"), drug("habit-deepdelver-brandy")];
    const character = new Character().order({ type: "setStage", drug: drink, stage: 2 }).dose(brandy);
    expect(character.state.timers.map(({ name }) => name).sort()).toEqual(["halfDose", "week", "withdrawal"]);
    expect(character.order({ type: "cure", drug: drink.id }).state.timers).toEqual([]);
  });

  test.each(RULESETS)("never outlives its drug or rule set, in stories of %s", (ruleset) =>
    fc.assert(
      fc.property(story(ruleset), (tale) => {
        const character = cast(tale, 0);
        for (const deed of [...tale.deeds, ...tale.drugs.map(({ id }) => ({ type: "cure", drug: id }))]) {
          perform(character, deed);
          const { state } = character.record;
          for (const { timers, courses, rules } of [state, state.belief ?? state]) {
            expect(timers.filter((timer) => !(timer.ruleset in rules) || (timer.drug && !courses[timer.drug]))).toEqual(
              [],
            );
          }
          expect(state).not.toHaveProperty("setAside");
        }
        expect(character.state.timers.filter((timer) => timer.drug)).toEqual([]);
      }),
      runs(10),
    ),
  );
});

describe("with a second drug in the record", () => {
  const crashing = (name: string) =>
    timed({ name, duration: "instant", crash: { conditions: ["shaken"] }, crashDuration: "5 hours" });
  const both = () => new Character().dose(crashing("One")).dose(crashing("Two"));
  const phases = ({ status }: Character) => ["one", "two"].map((id) => status.drugs[id]?.phase ?? "none");

  test.each(["cure", "endDrug"])("the GM's %s ends one crash and leaves the other", (type) =>
    expect(phases(both().order({ type, drug: "one" }))).toEqual(["none", "crash"]),
  );

  test("a cure stops only that drug's routine", () => {
    const after = (id: string) => routine(both(), crashing("One"), 5).order({ type: "cure", drug: id }).state.routine;
    expect([after("one"), after("two")?.drug]).toEqual([null, "one"]);
  });
});

test("ending a crash early ends none of the drug's other timers", () => {
  const character = new Character().order({ type: "setStage", drug: drug("habit-strong-drink"), stage: 2 });
  expect(() => character.order({ type: "endDrug", drug: "habit-strong-drink" })).toThrow("unavailable");
});

test("a drug cannot change its rule set while it is in the record", () => {
  const other = drug({ name: "Timed", ruleset: "severity", rules: { dc: 10 } });
  expect(() => new Character().dose(timed({})).dose(other)).toThrow("other-ruleset");
});

test.each([0, -1, 1.5, 101])("%d doses are refused, at once or as a routine", (doses) => {
  expect(() => new Character().dose(timed({}), { doses })).toThrow("dose-count");
  expect(() => routine(new Character(), timed({}), 5, { doses })).toThrow("bad-input");
});

test("a redose renews a drug without repeating its healing, and a shorter roll does not cut it short", () => {
  const tonic = drug({
    name: "Tonic",
    ruleset: "severity",
    rules: { dc: 1 },
    duration: "1d6 hours",
    benefit: { healing: "5" },
  });
  const character = new Character({ pools: { hp: { value: 10, max: 50 } } }).force("duration", 6, 1);
  character.dose(tonic).dose(tonic);
  expect([hp(character), character.status.drugs.tonic.remaining]).toEqual([15, 6 * HOUR]);
});

describe("a routine", () => {
  test("stops for the morning at the dose that knocks the character out", () =>
    expect(count(routine(new Character(), knockout, 5, { doses: 3 }).advance(23 * HOUR), "dose")).toBe(1));

  test("is followed by a sheet whose HP were never filled in", () => {
    const character = new Character({ pools: { hp: { value: 0, max: 0 } } });
    expect(count(routine(character, timed({}), 5).advance(DAY), "dose")).toBe(1);
  });

  test("of a drug that was only given in secret leaves it secret", () => {
    const character = routine(new Character().dose(timed({}), { secret: true }), timed({}), 5).advance(DAY);
    expect([count(character, "dose"), withoutSecrets(character.state).courses]).toEqual([2, {}]);
    expect(withoutSecrets(character.state).routine).toBeNull();
  });

  test("whose dose is refused says so, spends nothing, and lets time go on", () => {
    const character = routine(new Character(), timed({}), 5);
    character.context.routineDrug = drug({ name: "Timed", ruleset: "severity", rules: { dc: 10 } });
    character.advance(2 * DAY);
    expect([count(character, "routineRefused"), character.context.stock.timed]).toEqual([2, 5]);
  });
});

describe("temporary HP", () => {
  test("take damage first, and count toward whether it would fell the character", () => {
    const after = (damage: string) => {
      const character = new Character({ pools: { hp: { value: 5, max: 50 }, temp: { value: 4 } } }).force("death", 0);
      character.dose(timed({ crash: { damage } })).advance(HOUR);
      return [hp(character), character.context.pools.temp.value, count(character, "spared")];
    };
    expect(["3", "8", "9"].map(after)).toEqual([
      [5, 1, 0],
      [1, 0, 0],
      [1, 0, 1],
    ]);
  });
});

describe("a second dose", () => {
  const left = ({ status }: Character, id = "timed") => status.drugs[id].remaining / HOUR;

  test("with a shorter onset starts before the first", () => {
    const slow = timed({ onset: "1d6 hours" });
    const character = new Character().force("onset", 5, 1).dose(slow, { doses: 2 });
    expect(character.advance(HOUR).status.drugs.timed.phase).toBe("active");
  });

  test("that draws another outcome lasts as long as that outcome does, and its card says so", () => {
    const outcomes = ["5 hours", "1 hour"].map((duration) => ({ name: duration, duration, effect: {} }));
    const character = new Character().force("outcome", 1, 2).dose(timed({ outcomes })).dose(timed({ outcomes }));
    expect([left(character), ...character.last.slice(-2).map(({ data }) => data)]).toEqual([
      1,
      { time: { seconds: HOUR } },
      { outcome: "1 hour" },
    ]);
  });

  test("does not repeat an onset effect that comes once, which the first dose gives", () => {
    const once = timed({ onsetEffect: { damage: "4" }, onsetOnce: true });
    const character = new Character();
    expect([hp(character.dose(once)), hp(character.dose(once))]).toEqual([46, 46]);
  });

  test("where doses overlap, ends by itself, and only the last brings the crash", () => {
    const fields = {
      name: "Timed",
      ruleset: "dependency",
      rules: { potence: 1 },
      onset: "30 minutes",
      duration: "1 hour",
    };
    const lapping = drug({ ...fields, crash: { damage: "4" } });
    const character = new Character({ addictive: false })
      .dose(lapping)
      .advance(1.25 * HOUR)
      .dose(lapping)
      .advance(0.25 * HOUR);
    expect(character.status.dependency.load).toBe(1);
    const together = new Character({ addictive: false })
      .dose(lapping)
      .advance(0.25 * HOUR)
      .dose(lapping)
      .advance(3 * HOUR);
    expect([count(together, "woreOff"), hp(together)]).toEqual([1, 46]);
  });
});

test("the history keeps its last 100 events, and the names of drugs that have left the record", () => {
  const character = routine(new Character(), timed({}), 60).advance(70 * DAY);
  const { history, names, state } = character.record;
  expect([history.length, names, state.courses]).toEqual([100, { timed: "Timed" }, {}]);
});
