// Rule sets know nothing of secret doses. While there is one, the engine calls their hooks twice: on the real state,
// and on the believed one with the same rolls.
import { type Answered, type Question, Waiting, answerKey } from "../checks/question";
import { familyOf } from "../drugs/drug";
import { hasCondition } from "../effects/derived-effects";
import type { GameEvent } from "../record/event";
import { copy } from "../record/patch";
import { type State, inPlayOf, setBelief } from "../record/state";
import { CharacterView } from "../rules/character-view";
import { Execution } from "../rules/execution";
import { rulesetOf, stageNames } from "../rules/ruleset";
import { Refusal } from "../text";
import { maskedDrugs, unmask, unmaskPassed } from "./belief";
import { mergeBelief } from "./merge-belief";
import { mergeEvents } from "./merge-events";
import { isMasked, withoutSecrets } from "./secrecy";

/** Something that happens at one instant. It must change nothing but the execution that it is given. */
type Moment = (execution: Execution) => void;
/** The real answers so far, each with the key that its believed counterpart would have. */
type Rolls = (Answered & { key: string })[];

/** The same for a real question and its believed counterpart, which may name another drug of the family. */
function keyOf({ courses }: State, question: Question): string {
  const drug = courses[question.drug ?? ""]?.drug;
  const key = answerKey(drug ? { ...question, drug: familyOf(drug) } : question);
  return question.kind === "dice" ? key + JSON.stringify(question.formula) : key;
}

/** An execution on a copy of the believed state. Nothing that it does to HP, stock or the clock is kept. */
function believedCopy(execution: Execution): Execution {
  const { skip, offScreen, spared, state, context } = execution;
  return Object.assign(new Execution(copy(withoutSecrets(state)), context, () => 0), { skip, offScreen, spared });
}

/** Plays the moment as believed. A roll that was really made stands, with its real numbers; `ask` answers the rest. */
function playBelieved(
  start: Execution,
  moment: Moment,
  rolls: Rolls,
  ask: (question: Question) => number,
): { believed: Execution; waiting?: Waiting } {
  const believed = believedCopy(start);
  const unused = [...rolls];
  believed.intercept = (question) => {
    const key = keyOf(believed.state, question);
    const index = unused.findIndex((roll) => roll.key === key);
    return (index >= 0 && unused.splice(index, 1)[0]) || { question, value: ask(question) };
  };
  try {
    moment(believed);
  } catch (error) {
    if (error instanceof Refusal) return { believed: believedCopy(start) };
    if (error instanceof Waiting) return { believed, waiting: error };
    throw error;
  }
  return { believed };
}

/** The check as the character expects it next, if they do. Finding out rolls nothing. */
function expectedCheck(start: Execution, moment: Moment, rolls: Rolls, key: string): Question | undefined {
  let expected: Question | undefined;
  playBelieved(start, moment, rolls, (question) => {
    if (keyOf(start.state, question) === key) expected ??= question;
    return 1;
  });
  return expected;
}

/** Plays the moment for real, noting its rolls. A check that the character does not expect is rolled for them. */
function playReal(execution: Execution, start: Execution, moment: Moment, rolls: Rolls): Waiting | undefined {
  execution.intercept = (question) => {
    const key = keyOf(execution.state, question);
    const expected = question.kind === "check" ? expectedCheck(start, moment, rolls, key) : question;
    const value = execution.ask({ ...question, drug: (expected ?? question).drug }, !expected);
    rolls.push({ key, question, value });
    return { question, value };
  };
  try {
    moment(execution);
    return undefined;
  } catch (error) {
    if (error instanceof Waiting) return error;
    throw error;
  } finally {
    execution.intercept = undefined;
  }
}

/** The secret drug that caused a difference: the event's own, else one of its rule set, else any. */
function secretCauseOf(
  state: State,
  { drug = "", ruleset = state.courses[drug]?.drug.ruleset }: GameEvent,
): string | undefined {
  const masked = maskedDrugs(state);
  if (masked.includes(drug)) return drug;
  return masked.find((id) => state.courses[id]?.drug.ruleset === ruleset) ?? masked[0];
}

/** For the GM: the stage that the player believes in, after a roll that was only imagined. */
function imaginedRolls({ state, context }: Execution, events: GameEvent[]): GameEvent[] {
  const drugs = new Set(
    events.map(({ imagined, check, drug }) => imagined && check && state.courses[drug ?? ""]?.drug),
  );
  return [...drugs].flatMap((drug) => {
    if (!drug) return [];
    const view = new CharacterView(state, context, rulesetOf(drug.ruleset));
    const stage = stageNames(view.ruleset, drug)[view.ruleset.status(view, drug).stage] ?? "";
    return { at: state.clock.now, type: "imaginedRoll", drug: drug.id, data: { stage } };
  });
}

const isDown = ({ state, context }: Execution): boolean => hasCondition(state, context, "unconscious", "dead");

/** Plays a moment on the real state and, if there is one, on the believed state. */
export function playBoth(execution: Execution, moment: Moment): void {
  const { state, events } = execution;
  if (execution.intercept || execution.secretDrug) return moment(execution);
  // A secret can end by time alone, and must have ended by now whether or not the clock stopped on the way.
  if (state.belief) unmaskPassed(state, execution.context);
  if (!state.belief) return moment(execution);
  const start = believedCopy(execution);
  const first = events.length;
  const rolls: Rolls = [];
  const realWaiting = playReal(execution, start, moment, rolls);
  const real = events.splice(first);
  const { believed, waiting = realWaiting } = playBelieved(start, moment, rolls, (question) => {
    if (realWaiting) throw realWaiting;
    // A death that is only believed never happens, so the GM is not asked.
    return question.kind === "death" ? 0 : execution.ask(question);
  });
  setBelief(state, believed.state);
  // The moment is played again once there is an answer, and is reported only then.
  if (waiting) throw waiting;

  const causeOf = (event: GameEvent): string | undefined => secretCauseOf(state, event);
  const merged = mergeEvents(real, believed.events, causeOf);
  if ((believed.spared && !execution.spared) || (isDown(believed) && !isDown(start) && !isDown(execution))) {
    // Nobody can go on believing that they are unconscious or dead.
    events.push(...merged.filter(({ imagined }) => !imagined));
    for (const id of maskedDrugs(state)) if (!isMasked(state, id)) unmask(state, execution.context, id);
    if (state.belief) setBelief(state, mergeBelief(inPlayOf(state), undefined, maskedDrugs(state)));
  } else events.push(...merged, ...mergeEvents(imaginedRolls(believed, merged), [], causeOf));
  unmaskPassed(state, execution.context);
}

/** Plays a moment on the real state alone, and hides all that it reports. */
export function playInSecret(execution: Execution, drug: string, moment: Moment): void {
  execution.secretDrug = drug;
  try {
    moment(execution);
  } finally {
    execution.secretDrug = undefined;
  }
}

/** Plays a moment that concerns one drug: in secret if the character does not know that they have it. */
export function playFor(execution: Execution, drug: string | undefined, moment: Moment): void {
  if (drug && isMasked(execution.state, drug)) playInSecret(execution, drug, moment);
  else playBoth(execution, moment);
}
