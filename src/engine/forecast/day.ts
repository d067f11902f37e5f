// One day of a forecast, played on the real rules.
import { type Roller, Waiting } from "../checks/question";
import { type Command, execute } from "../commands";
import type { Context, Pools } from "../context";
import { type Drug, familyOf } from "../drugs/drug";
import { hasCondition } from "../effects/derived-effects";
import type { State } from "../record/state";
import { CharacterView } from "../rules/character-view";
import { Execution } from "../rules/execution";
import { rulesetOf } from "../rules/ruleset";
import { Refusal, text } from "../text";

export interface Plan {
  drug: Drug;
  doses: number;
  everyDays: number;
  days: number;
  /** HP and Strain return each night. The engine leaves that to the game system. */
  heals: boolean;
}

/** The character at a midnight. */
export interface Midnight {
  state: State;
  pools: Pools;
  /** `before` is the forecast's start, whatever its hour. `after`, the stash has been thrown away. */
  routine: "before" | "during" | "after";
}

/** What the odds count of one day. */
export interface DayResult {
  addicted: boolean;
  /** Nothing is left that could end the addiction, or the character. */
  addictedForGood: boolean;
  overdosed: boolean;
  /** Includes being brought to 0 HP. */
  died: boolean;
  doses: number;
}

function addictionIn(view: CharacterView, drug: Drug): Pick<DayResult, "addicted" | "addictedForGood"> {
  const addicted = view.family(drug).some((member) => view.ruleset.status(view, member).stage > 0);
  const nothingElse = (): boolean =>
    Object.values(view.state.courses).every(
      ({ drug: other }) =>
        other.ruleset === drug.ruleset && familyOf(other) === familyOf(drug) && !view.inSystem(other),
    );
  return { addicted, addictedForGood: addicted && view.ruleset.neverEnds?.(view) === true && nothingElse() };
}

/** Plays commands on `midnight`, changing it in place. */
export function playDay(
  midnight: Midnight,
  commands: Command[],
  context: Context,
  plan: Plan,
  dice: Roller,
): DayResult {
  const { state, pools } = midnight;
  const { drug } = plan;
  let died = false;
  if (midnight.routine === "before") midnight.routine = "during";
  const stock = midnight.routine === "after" ? {} : { ...context.stock, [drug.id]: Infinity };
  const execution = new Execution(state, { ...context, pools, stock }, (question) => {
    if (question.kind !== "death") return dice(question, true);
    died = true;
    return 1;
  });
  try {
    for (const command of commands) execute(execution, command);
  } catch (error) {
    if (!(error instanceof Waiting && error.question.kind === "number")) throw error;
    throw new Refusal("missing-number", text("odds.missing", { name: text(`number.${error.question.name}`) }));
  }

  const { hp, strain } = (midnight.pools = execution.context.pools);
  if (plan.heals && strain) strain.value = 0;
  if (plan.heals && hp?.max && hp.value < hp.max && !hasCondition(state, context, "unconscious")) hp.value = hp.max;
  return {
    ...addictionIn(new CharacterView(state, execution.context, rulesetOf(drug.ruleset)), drug),
    overdosed: execution.events.some(({ type }) => type === "overdose"),
    died,
    doses: execution.spent[drug.id] ?? 0,
  };
}
