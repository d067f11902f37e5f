import fc from "fast-check";
import { setRuleset } from "../../src/engine/rules/ruleset";
import { readHouseRule } from "../../src/library/house/file";
import * as format from "../../src/rulesets/house/format";
import { interpret } from "../../src/rulesets/house/interpret";

export function houseRule(written: object): format.HouseRule {
  const { rule, problems } = readHouseRule({ title: "Test", ...written });
  if (!rule) throw new Error(JSON.stringify(problems));
  return rule;
}

/** Puts the rule in play, in place of any with its id, and gives that id. */
export function play(written: object): string {
  const rule = houseRule(written);
  setRuleset(interpret(rule));
  return rule.id;
}

export const stagesNamed = (...names: string[]) => names.map((name) => ({ id: name, name }));

export const RANDOM_RULE = "house-random";

const whole = (min: number, max: number) => fc.integer({ min, max });
const some = (required: object, optional: object = {}) =>
  fc.record({ ...required, ...optional } as any, { requiredKeys: Object.keys(required), noNullPrototype: true });

const time = fc.constantFrom("10 minutes", "1 hour", "1d4 hours", "8 hours", "2 days");
const mild = fc.constantFrom(
  { modifiers: [{ stat: "rolls", value: -2 }] },
  { modifiers: [{ stat: "con", value: -2 }], reminders: ["Shakes"] },
  { conditions: ["sickened", "exhaustion 1"] },
  { damage: "1d4" },
);
const effect = fc.oneof(
  { weight: 12, arbitrary: mild },
  fc.constant({ conditions: ["unconscious"] }),
  fc.constant({ conditions: ["dead"] }),
);
const outcome = (stages: [number, number], more = {}) =>
  some({ stages: whole(...stages), levels: whole(-1, 2), duration: time, ...more }, { effect });

const check = (name: string) =>
  some(
    {
      name: fc.constant(name),
      when: fc.constantFrom(...format.TRIGGERS),
      interval: fc.constantFrom("5 hours", "2d6 hours", "3 days"),
      roll: fc.constantFrom("save", ...format.ROLLS),
      formula: fc.constantFrom("3d6", "2d20kh + @luck", "1d100", "{2d6, 1d12}kh"),
      success: outcome([-2, 0]),
      failure: outcome([0, 2]),
    },
    {
      every: whole(1, 3),
      who: fc.constantFrom(...format.WHO),
      save: fc.constantFrom(...format.CHECK_SAVES),
      ...{ npcs: fc.boolean(), under: fc.boolean(), neverBelowBase: fc.boolean(), ignoresWithdrawal: fc.boolean() },
      chance: whole(0, 100),
      dc: whole(5, 20),
      dcChanges: fc.array(
        some(
          { amount: whole(-2, 2), per: fc.constantFrom(...format.COUNTERS) },
          { every: whole(1, 2), after: whole(0, 2), most: whole(1, 5) },
        ),
        { maxLength: 3 },
      ),
      badFailure: outcome([0, 1], { by: whole(1, 8) }),
      run: outcome([-2, 0], { count: whole(1, 3), inARow: fc.boolean() }),
    },
  );

const stage = some({ arrivalDuration: time }, { using: mild, withdrawal: effect, arrival: effect });

/** Any valid house rule, with the id `RANDOM_RULE`. */
export const anyHouseRule = some({
  oneTrack: fc.boolean(),
  restoration: fc.boolean(),
  stages: fc.array(stage, { minLength: 1, maxLength: 5 }),
  checks: fc.subarray([...format.CHECK_NAMES], { minLength: 1 }).chain((names) => fc.tuple(...names.map(check))),
  withdrawal: some(
    { starts: fc.constantFrom(...format.WITHDRAWAL_STARTS) },
    { delay: time, mostLevels: whole(1, 5), levelsWithinStage: fc.boolean() },
  ),
  relief: some({ levels: fc.constantFrom(...format.LEVEL_RELIEF), endsRuns: fc.boolean() }),
  limit: some({ doses: whole(0, 2), atLeast: whole(0, 1), addsCon: fc.boolean(), allDrugs: fc.boolean() }),
  fading: some({}, { every: time, lessCon: fc.boolean(), restClears: fc.boolean(), forgetDays: whole(1, 7) }),
}).map(({ stages, ...rest }: any) =>
  houseRule({
    id: RANDOM_RULE,
    ...rest,
    stages: [{}, ...stages].map((one, at) => ({ ...one, id: `s${at}`, name: `Stage ${at}` })),
  }),
);

/** Drugs that between them use all that a drug can bring to a house rule. */
export const drugsFor = (ruleset: string) =>
  [
    { id: "ale", family: "drink", duration: "1 hour", rules: { dc: 11 } },
    { id: "gin", family: "drink", onset: "10 minutes", duration: "1d4 hours", rules: { dc: 15 } },
    { id: "snuff", rules: { dc: 13, withdrawal: { modifiers: [{ stat: "saves", value: -1 }], damage: "1" } } },
    {
      ...{ id: "spark", duration: "2 days", benefit: { modifiers: [{ stat: "saves", value: 2 }] } },
      ...{ crash: { conditions: ["sickened"] }, crashDuration: "8 hours" },
      rules: ruleset === RANDOM_RULE ? { dc: 18, units: 2 } : { dc: 18 },
    },
  ].map((drug) => ({ ...drug, id: `${ruleset}-${drug.id}`, name: drug.id, ruleset }));
