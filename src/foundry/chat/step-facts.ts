// What a card needs from the record as it was before a step. It is worked out as the step is stored.
import type { Order } from "../../engine/apply";
import type { Context } from "../../engine/context";
import { instantHighs, phasesBegun } from "../../engine/drugs/felt-phases";
import { deriveEffects } from "../../engine/effects/derived-effects";
import type { GameEvent } from "../../engine/record/event";
import { isVisibleStep, lastVisibleStep } from "../../engine/record/last-step";
import type { CharacterRecord, Step } from "../../engine/record/record";
import type { State } from "../../engine/record/state";
import { CharacterView } from "../../engine/rules/character-view";
import { rulesetOf, stageNames } from "../../engine/rules/ruleset";
import { withoutSecrets } from "../../engine/secrets/secrecy";
import { sinceMidnight } from "../../engine/time/clock-state";
import { worldContext } from "../actor/context";
import type { StageChange, StepFacts } from "./card-format";

function stageChanges(before: State, after: State, events: GameEvent[], context: Context): StageChange[] {
  // A drug that only one of the states has can still share an addiction in the other.
  const courses = { ...before.courses, ...after.courses };
  const states = [before, after].map((state) => ({ ...state, courses: { ...courses, ...state.courses } }));
  return [...new Set(events.flatMap(({ drug }) => drug ?? []))].flatMap((id) => {
    const drug = courses[id]?.drug;
    if (!drug) return [];
    const ruleset = rulesetOf(drug.ruleset);
    const [from = 0, to = 0] = states.map(
      (state) => ruleset.status(new CharacterView(state, context, ruleset), drug).stage,
    );
    const names = stageNames(ruleset, drug);
    return from === to ? [] : [{ drug: id, from, to, last: names.length - 1, name: names[to] ?? "" }];
  });
}

/** The keys of the effects that are new, or do something else than before. */
function changedEffects(before: State, after: State, context: Context): string[] {
  const earlier = new Set(deriveEffects(before, context).map((effect) => JSON.stringify(effect)));
  return deriveEffects(after, context).flatMap((effect) => (earlier.has(JSON.stringify(effect)) ? [] : effect.key));
}

/** A step that waited has a report for each revision until its last answer, and taking it back takes all of them. */
function firstRevisionOf(step: Step | undefined, { steps, history }: CharacterRecord): number | undefined {
  if (!step) return undefined;
  const earlier = steps.slice(0, steps.indexOf(step)).findLast(isVisibleStep);
  if (earlier) return Math.min(step.revision, earlier.revision + 1);
  return history.length > steps.reduce((count, { added }) => count + added, 0) ? step.revision : 0;
}

/** The clock's own steps are taken back by their time. A deed that goes with them may be at that very time. */
function firstDeedGone({ steps }: CharacterRecord, after: CharacterRecord): Step | undefined {
  const stands = (step: Step): boolean =>
    after.steps.some(({ revision, type }) => revision === step.revision && type === step.type);
  return steps.slice(steps.findLastIndex(stands) + 1).find(({ type }) => type !== "clock");
}

export function stepFacts(
  order: Order,
  before: CharacterRecord,
  after: CharacterRecord,
  events: GameEvent[],
): StepFacts {
  const context = worldContext();
  const { world, now } = after.state.clock;
  const crossedMidnight = world - before.state.clock.world > sinceMidnight(world, context.calendar);
  const happened = (type: string): boolean => events.some((event) => event.type === type && !event.ruleset);
  const takesDeeds = order.type === "tick" && order.takeBackDeeds;
  const first = happened("undone") ? lastVisibleStep(before) : takesDeeds ? firstDeedGone(before, after) : undefined;
  const revision = firstRevisionOf(first, before);
  const wentBack = happened("undone") || happened("rewound");
  const [knownBefore, knownAfter] = [withoutSecrets(before.state), withoutSecrets(after.state)];
  const effects = changedEffects(before.state, after.state, context);
  const stages = stageChanges(before.state, after.state, events, context);
  const hasSecrets = before.state.belief || after.state.belief;
  return {
    night: order.type === "rest" ? order.kind !== "short" : order.type === "tick" && crossedMidnight,
    answer: order.type === "answer",
    stages,
    knownStages: hasSecrets ? stageChanges(knownBefore, knownAfter, events, context) : stages,
    effects,
    knownEffects: hasSecrets ? changedEffects(knownBefore, knownAfter, context) : effects,
    begun: wentBack
      ? []
      : [...phasesBegun(knownBefore, knownAfter, context), ...instantHighs(knownBefore, knownAfter, events)],
    takenBack: wentBack ? { revision, after: now } : undefined,
  };
}
