// Plays a house rule that is not yet saved on a made-up character, for the builder's odds.
import { seededRandom } from "../../engine/checks/dice";
import { automatic } from "../../engine/checks/question";
import { execute } from "../../engine/commands";
import type { Context } from "../../engine/context";
import type { Drug } from "../../engine/drugs/drug";
import { type Tally, forecast } from "../../engine/forecast/forecast";
import { newState } from "../../engine/record/state";
import { Execution } from "../../engine/rules/execution";
import { type Ruleset, withOnly } from "../../engine/rules/ruleset";
import { EARTH } from "../../engine/time/earth";
import type { HouseRule } from "../../rulesets/house/format";
import { interpret } from "../../rulesets/house/interpret";

export const TRIAL_RUNS = 1000;
export const TRIAL_HP = 30;
const SEED = 1;

export interface Trial {
  /** On every save, as the Constitution modifier, and for each number that a formula reads. */
  bonus: number;
  doses: number;
  days: number;
}

/** How many runs ended at each stage. */
export interface Sitting {
  runs: number;
  atStage: number[];
}

function setUp(rule: HouseRule, { bonus }: Trial): { ruleset: Ruleset; context: Context; drug: Drug } {
  const ruleset = interpret(rule) as Ruleset;
  const rollData = Object.fromEntries((ruleset.rollData ?? []).map((path) => [path, bonus]));
  const profile = { con: 10 + 2 * bonus, fortitude: bonus, reflex: bonus, will: bonus, level: 1, rollData };
  const pools = { hp: { value: TRIAL_HP, max: TRIAL_HP } };
  return {
    ruleset,
    context: { profile, pools, stock: {}, addictive: true, options: {}, calendar: EARTH, midnightOnly: false },
    drug: { id: "trial", name: "", ruleset: rule.id, duration: "1 hour", rules: { dc: rule.dc } },
  };
}

/** Each step sees only this rule set, and nothing else ever sees it. */
const isolated = <T>(ruleset: Ruleset, steps: Iterator<T, T>): Iterator<T, T> => ({
  next: () => withOnly(ruleset, () => steps.next()),
});

/** The doses each morning, for so many days. */
export function routineTrial(rule: HouseRule, trial: Trial): Iterator<Tally, Tally> {
  const { ruleset, context, drug } = setUp(rule, trial);
  const start = { state: newState({ world: 0 }, context), context, world: 0 };
  return isolated(ruleset, forecast(start, { ...trial, drug, everyDays: 1, heals: true }, TRIAL_RUNS, SEED));
}

/** The doses one after another, for a rule under which nobody stays past the first stage overnight. */
export function sittingTrial(rule: HouseRule, trial: Trial): Iterator<Sitting, Sitting> {
  const { ruleset, context, drug } = setUp(rule, trial);
  const dice = automatic(seededRandom(SEED));
  function* sittings(): Generator<Sitting, Sitting> {
    const sitting = { runs: 0, atStage: rule.stages.map(() => 0) };
    while (sitting.runs < TRIAL_RUNS) {
      // Only a death is left unanswered by the dice, and it is allowed.
      const execution = new Execution(
        newState({ world: 0 }, context),
        context,
        (question) => dice(question, true) ?? 1,
      );
      execute(execution, { type: "dose", drug, doses: trial.doses });
      (sitting.atStage[ruleset.status(execution.characterFor(ruleset), drug).stage] as number)++;
      sitting.runs++;
      yield sitting;
    }
    return sitting;
  }
  return isolated(ruleset, sittings());
}

export const isSittingRule = ({ fading, checks }: HouseRule): boolean =>
  fading.restClears && checks.every(({ when }) => when !== "useDay");
