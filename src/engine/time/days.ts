import type { Context } from "../context";
import { prune } from "../drugs/lifecycle";
import { viewsOf } from "../effects/derived-effects";
import { followRoutine } from "../drugs/dosing";
import type { Drug } from "../drugs/drug";
import type { GameEvent } from "../record/event";
import { stageKeys } from "../rules/ruleset";
import type { Execution } from "../rules/execution";
import { withoutSecrets } from "../secrets/secrecy";
import { type State, unmask } from "../record/state";
import { text } from "../text";

export function endSession(execution: Execution): void {
  execution.each((character) => character.ruleset.sessionEnd?.(character));
}

/** A line for each user or addict of whose drug these events say nothing. */
function plainLines(state: State, context: Context, events: GameEvent[]): Omit<GameEvent, "at">[] {
  const told = events.map(({ drug }) => drug);
  const lines: Omit<GameEvent, "at">[] = [];
  for (const view of viewsOf(state, context)) {
    const today = (drug: Drug): number => view.course(drug).today;
    for (const drug of view.drugs.sort((a, b) => today(b) - today(a))) {
      if (view.family(drug).some(({ id }) => told.includes(id))) continue;
      const { stage } = view.ruleset.status(view, drug);
      if (today(drug)) lines.push({ type: "dayUsed", drug: drug.id, data: { doses: today(drug) } });
      else if (stage)
        lines.push({
          type: "dayWithout",
          drug: drug.id,
          data: { stage: text(stageKeys(view.ruleset, drug)[stage] ?? "") },
        });
      else continue;
      told.push(drug.id);
    }
  }
  return lines;
}

export function endDay(execution: Execution): void {
  const { state, context, events } = execution;
  const start = events.length;
  // A secret dose that has worn off is lost among the day's known ones.
  const secrets = Object.entries(state.secrets);
  for (const [id, { known }] of secrets) {
    const course = state.courses[id];
    if (known?.course?.today && !course?.onsets.length && !course?.ends.length) unmask(state, id);
  }
  execution.each((character) => character.ruleset.dayEnd?.(character));
  // In downtime, each day is a game session of its own.
  if (state.routine) endSession(execution);

  if (!execution.stopped) for (const line of plainLines(state, context, events.slice(start))) execution.report(line);
  if (!execution.stopped && secrets.length) {
    // A missing line would betray a secret dose, so players get the one that they expect.
    const believed = withoutSecrets(state, context);
    const seen = events.slice(start).filter(({ secret }) => !secret);
    for (const line of plainLines(believed, context, seen)) execution.report(line, false);
  }

  for (const [, { known }] of secrets) {
    if (known) known.current = false;
    if (known?.course) known.course.today = 0;
  }
  for (const course of Object.values(state.courses)) course.today = 0;
  if (state.routine) state.routine.woke = false;
  state.clock.dayStart = state.clock.now;
  state.clock.rested = "no";
  prune(execution);
}

export function sleep(execution: Execution, inBed: boolean): void {
  const { clock } = execution.state;
  const rest = { night: clock.rested === "no", bed: inBed && clock.rested !== "bed" };
  if (rest.night || rest.bed) clock.rested = inBed ? "bed" : "night";
  execution.state.kept = { temp: 0, strain: 0 };
  execution.each((character) => character.ruleset.sleep?.(character, rest));
  prune(execution);
}

/** A morning comes, by the clock or by waking, and counts once toward the routine. */
export function startMorning(execution: Execution): void {
  const { routine } = execution.state;
  if (!routine) return;
  if (!routine.woke) {
    routine.woke = true;
    if (--routine.wait <= 0) Object.assign(routine, { due: true, wait: routine.everyDays });
  }
  followRoutine(execution);
}
