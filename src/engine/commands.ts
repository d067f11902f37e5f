import * as v from "valibot";
import { clearRestCredit } from "./time/clock";
import type { ClockReading } from "./context";
import { admitDrug, cure, prune } from "./drugs/lifecycle";
import { endSession } from "./time/days";
import { hasCondition } from "./effects/derived-effects";
import { readInput, takeDose } from "./drugs/dosing";
import type { Drug } from "./drugs/drug";
import type { Input } from "./rules/field";
import { advanceTo } from "./time/advance";
import type { MutableCharacter } from "./rules/mutable-character";
import { type RestCommand, countAsNewDay, passOnCredit, rest } from "./time/rests";
import { type Signal, allRulesets, findRuleset, rulesetOf, stageKeys } from "./rules/ruleset";
import type { Execution } from "./rules/execution";
import { mask, unmask } from "./secrets/belief";
import { playBoth, playFor, playInSecret } from "./secrets/play-both";
import { withoutSecrets } from "./secrets/secrecy";
import { MAX_DOSES, RoutineSchema, type State } from "./record/state";
import { Refusal, refuse, text } from "./text";
import { endEncounter, passTime } from "./time/deadlines";
import { CharacterView } from "./rules/character-view";

export interface DoseCommand {
  type: "dose";
  drug: Drug;
  doses?: number;
  unwilling?: boolean;
  secret?: boolean;
  /** What players are told a secret dose is. */
  label?: string;
  byOther?: boolean;
  input?: Input;
  /** Where the stock comes from: the caller's own reference, handed back with what was spent. */
  source?: string;
}

export type Command =
  | DoseCommand
  | { type: "clock"; reading: ClockReading; skip: boolean }
  | RestCommand
  | { type: "newDay" }
  | { type: "endScene"; seconds: number }
  | { type: "endSession" }
  | { type: "signal"; signal: Signal; drug?: Drug }
  | { type: "action"; ruleset: string; action: string; drug?: string; input?: Input }
  | { type: "setStage"; drug: Drug; stage: number }
  | { type: "skipOnset" | "endDrug" | "cure"; drug: string }
  | { type: "reveal"; drug: string }
  | { type: "routine"; routine: { drug: Drug; doses: number; everyDays: number } | null }
  | { type: "pause"; paused: boolean };

function dose(execution: Execution, command: DoseCommand): void {
  const { state } = execution;
  const { doses = 1, unwilling = false, secret = false, byOther = false, label = "" } = command;
  if (!Number.isInteger(doses) || doses < 1 || doses > MAX_DOSES) refuse("dose-count", { max: MAX_DOSES });
  if (hasCondition(state, execution.context, "dead")) refuse("dead");
  if (state.paused) refuse("paused");

  const { drug } = command;
  const ruleset = rulesetOf(drug.ruleset);
  const input = readInput(ruleset.doseFields?.(drug), command.input);
  const view = new CharacterView(state, execution.context, ruleset);
  const unable = (): boolean => !(byOther || unwilling || secret) && view.unconscious;
  if (unable()) throw new Refusal("unconscious", text("dose.unconscious"));
  if (secret) mask(state, drug.id, label);
  else unmask(state, drug.id);

  clearRestCredit(state.clock);
  state.clock.upSinceMidnight = true;
  const take = (side: Execution): void => takeDose(side, drug, { unwilling, unaware: secret, byOther, input });
  for (let taken = 0; taken < doses && !execution.stopped && !execution.spared && !unable(); taken++) {
    if (secret) playInSecret(execution, drug.id, take);
    else playBoth(execution, take);
  }
}

function act(execution: Execution, command: Command & { type: "action" }): void {
  const ruleset = rulesetOf(command.ruleset);
  const action = ruleset.actions?.find(({ id }) => id === command.action) ?? refuse("unavailable");
  const drugIn = (view: CharacterView): Drug | undefined =>
    action.scope === "drug" ? view.drugs.find(({ id }) => id === command.drug) : undefined;
  const offered = (state: State): boolean => {
    const view = new CharacterView(state, execution.context, ruleset);
    return (action.scope !== "drug" || Boolean(drugIn(view))) && action.available(view, drugIn(view));
  };
  // Refusing a button that the player is shown would betray a secret dose.
  if (!offered(execution.state) && !offered(withoutSecrets(execution.state))) refuse("unavailable");
  const input = readInput(action.fields, command.input);
  playFor(execution, command.drug, (side) => {
    if (!offered(side.state)) return;
    const character = side.characterFor(ruleset);
    action.run(character, drugIn(character), input);
  });
}

function signal(execution: Execution, { signal, drug }: Command & { type: "signal" }): void {
  if (execution.stopped) return;
  const isPlayed = (id: string): boolean => Boolean(findRuleset(id)) && !execution.state.setAside?.[id];
  if (drug) {
    if (!isPlayed(drug.ruleset)) return;
    const character = execution.characterFor(drug.ruleset);
    return character.ruleset.signal?.(character, signal, admitDrug(execution.state, drug));
  }
  for (const ruleset of allRulesets()) {
    if (!isPlayed(ruleset.id)) continue;
    if (!ruleset.listens?.(new CharacterView(execution.state, execution.context, ruleset), signal.name)) continue;
    ruleset.signal?.(execution.characterFor(ruleset), signal, undefined);
  }
}

function setStage(execution: Execution, { stage, drug: given }: Command & { type: "setStage" }): void {
  const drug = admitDrug(execution.state, given);
  const character = execution.characterFor(drug.ruleset);
  const name = stageKeys(character.ruleset, drug)[stage];
  if (typeof stage !== "number" || !name) refuse("bad-stage", { max: character.ruleset.stages.length - 1 });
  execution.report({ type: "stageSet", drug: drug.id, data: { stage: text(name) } });
  character.ruleset.setStage(character, drug, stage);
}

function setRoutine(execution: Execution, { routine }: Command & { type: "routine" }): void {
  if (!routine) {
    execution.report({ type: "routineStopped", drug: execution.state.routine?.drug ?? refuse("unavailable") });
    execution.state.routine = null;
    return;
  }
  const { doses, everyDays } = routine;
  const { id, ruleset } = admitDrug(execution.state, routine.drug);
  const woke = execution.state.routine?.woke ?? false;
  const result = v.safeParse(RoutineSchema, { drug: id, doses, everyDays, wait: 1, woke, due: false });
  if (!result.success) refuse("bad-input", { field: v.getDotPath(result.issues[0]) ?? "" });
  execution.characterFor(ruleset);
  execution.state.routine = result.output;
  execution.report({ type: "routineSet", drug: id, data: { doses, days: everyDays } });
}

function edit(execution: Execution, id: string): [MutableCharacter, Drug] {
  const drug =
    (Object.hasOwn(execution.state.courses, id) && execution.state.courses[id]?.drug) || refuse("not-in-record");
  return [execution.characterFor(drug.ruleset), drug];
}

function endDrug(character: MutableCharacter, drug: Drug): void {
  const timers = character.state.timers.filter((timer) => timer.drug === drug.id && timer.effect);
  if (!character.inSystem(drug) && !timers.length) refuse("unavailable");
  if (character.inSystem(drug)) character.stop(drug);
  else for (const timer of timers) timer.at = character.now;
}

function skipOnset(character: MutableCharacter, drug: Drug): void {
  const course = character.course(drug);
  if (!course.onsets.length) refuse("unavailable");
  course.onsets = course.onsets.map(() => character.now);
}

const EDITS = { skipOnset, endDrug, cure };

/** Drops the part that was set aside under this rule set's or drug's id. False if there is none. */
function discard(execution: Execution, id: string): boolean {
  const { state } = execution;
  const parts = Object.entries(state.setAside ?? {});
  const [ruleset] = parts.find(([key, { part }]) => key === id || Object.hasOwn(part.courses, id)) ?? [];
  if (!ruleset || Object.hasOwn(state.courses, id)) return false;
  if (parts.length > 1) delete state.setAside?.[ruleset];
  else delete state.setAside;
  execution.report({ type: "discarded", data: { id: ruleset } });
  return true;
}

function reveal(execution: Execution, drug: string): void {
  if (!Object.hasOwn(execution.state.secrets, drug)) refuse("unavailable");
  unmask(execution.state, drug);
  delete execution.state.secrets[drug];
  execution.report({ type: "revealed", drug });
}

function dispatch(execution: Execution, command: Command): void {
  switch (command.type) {
    case "clock":
      execution.skip = command.skip;
      return advanceTo(execution, command.reading);
    case "rest":
      execution.skip = command.seconds > execution.context.calendar.day;
      return execution.stopped ? undefined : rest(execution, command);
    case "newDay":
      return countAsNewDay(execution);
    case "endScene":
      if (execution.stopped) return;
      endEncounter(execution);
      execution.mustStore = true;
      return passOnCredit(execution, command.seconds);
    case "endSession":
      return endSession(execution);
    case "dose":
      return dose(execution, command);
    case "signal":
      return playFor(execution, command.drug?.id, (side) => signal(side, command));
    case "action":
      return act(execution, command);
    case "setStage":
      return playFor(execution, command.drug.id, (side) => setStage(side, command));
    case "routine":
      return playFor(execution, command.routine?.drug.id ?? execution.state.routine?.drug, (side) =>
        setRoutine(side, command),
      );
    case "skipOnset":
    case "endDrug":
    case "cure":
      if (command.type === "cure" && discard(execution, command.drug)) return;
      return playFor(execution, command.drug, (side) => EDITS[command.type](...edit(side, command.drug)));
    case "reveal":
      return reveal(execution, command.drug);
    case "pause":
      execution.state.paused = command.paused;
      return execution.report({ type: command.paused ? "paused" : "resumed" });
  }
}

/** Plays a command on the execution's state, with no undo or history. Throws `Refusal` or `Waiting`. */
export function execute(execution: Execution, command: Command): void {
  dispatch(execution, command);
  // Whatever the command made due this instant, such as a drug with no duration.
  passTime(execution, 0);
  playBoth(execution, prune);
}
