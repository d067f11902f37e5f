import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Character, HOUR, drug } from "../support/character";
import { CATALOGUE, RULESETS, cast, perform, runs, story } from "../support/stories";
import { count, timed } from "./support";

const knockout = timed({ name: "Knockout", benefit: { conditions: ["unconscious"] } });

describe("someone unconscious", () => {
  test.each(RULESETS)("cannot take a dose of a %s drug, but can be given one", (ruleset) => {
    const other = CATALOGUE.find((one) => one.ruleset === ruleset);
    for (const character of [new Character().dose(knockout), new Character({ unconscious: true })]) {
      expect(() => character.dose(other)).toThrow("unconscious");
      for (const how of [{ byOther: true }, { unwilling: true }, { secret: true }]) {
        const { revision } = character.record;
        character.roller = ({ kind }) => (kind === "death" ? 0 : undefined);
        expect(character.dose(other, how).record.revision).toBeGreaterThan(revision);
      }
    }
  });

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
