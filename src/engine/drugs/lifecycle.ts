import { benefitsOf } from "../effects/gather-effects";
import { startAtEnd } from "../effects/later-parts";
import { holdsTempHp, isTimedBy, startTimed } from "../effects/own-timers";
import { dropTempHp } from "../effects/pools";
import { copy } from "../record/patch";
import { CRASH, type State } from "../record/state";
import type { Execution } from "../rules/execution";
import type { MutableCharacter } from "../rules/mutable-character";
import { refuse, text } from "../text";
import { durationOf } from "../time/duration";
import { type Drug, withoutFeelings } from "./drug";

const ascending = (a: number, b: number): number => a - b;

/** Gives the record its own copy of a drug, in place of any older one. */
export function addToRecord(state: State, given: Drug): Drug {
  const course = state.courses[given.id];
  if (course?.drug === given) return given;
  const { description, price, genre, ...drug } = copy(withoutFeelings(given));
  if (course && course.drug.ruleset !== drug.ruleset) refuse("other-ruleset");
  const idle = { onsets: [], ends: [], since: state.clock.now, encounter: false, outcome: null, fading: 0 };
  state.courses = { ...state.courses, [drug.id]: { ...(course ?? { ...idle, today: 0, lastDose: null }), drug } };
  return drug;
}

export function beginDose<S, R>(character: MutableCharacter<S, R>, drug: Drug<R>): void {
  const seconds = character.rollTime("onset", drug, drug.onset);
  if (!seconds) return startWorking(character, drug);
  const course = character.course(drug);
  const at = character.now + seconds;
  if (!character.inSystem(drug)) course.since = character.now;
  course.onsets = [...course.onsets, at].sort(ascending);
  // A redose renews the working dose, which must therefore last until this onset.
  if (!character.ruleset.dosesOverlap) course.ends = course.ends.map((end) => Math.max(end, at));
  character.execution.report({ type: "onset", drug: drug.id, data: { time: { seconds } } });
}

export function startWorking<S, R>(character: MutableCharacter<S, R>, drug: Drug<R>): void {
  const { ruleset, execution } = character;
  const course = character.course(drug);
  const renewed = character.working(drug);
  const drawn = drug.outcomes?.length ? character.roll("outcome", drug, `1d${drug.outcomes.length}`) - 1 : null;
  const outcome = drawn === null ? undefined : drug.outcomes?.[drawn];
  const time = outcome?.duration ?? ruleset.durationOf?.(drug) ?? drug.duration ?? "";
  const end = character.now + character.rollTime("duration", drug, time);

  const replacesOutcome = renewed && drawn !== course.outcome;
  if (replacesOutcome) startAtEnd(character, drug, [benefitsOf(character, course)[1]]);
  if (ruleset.dosesOverlap) course.ends = [...course.ends, end].sort(ascending);
  else course.ends = [drawn === course.outcome ? Math.max(end, ...course.ends) : end];
  course.outcome = drawn;
  const { unit, until } = durationOf(time);
  course.encounter = unit === "encounter";
  if (until) course.until = until;
  else delete course.until;
  course.since = character.now;

  const seconds = Math.max(...course.ends) - character.now;
  if (course.encounter) execution.report({ type: "activeEncounter", drug: drug.id });
  else if (until) execution.report({ type: "activeUntil", drug: drug.id, data: { until: text(`until.${until}`) } });
  else if (seconds)
    execution.report({ type: renewed ? "renewed" : "active", drug: drug.id, data: { time: { seconds } } });
  if (outcome) execution.report({ type: "outcome", drug: drug.id, data: { outcome: outcome.name } });

  if (!renewed || !drug.onsetOnce) character.applyOnce(drug, drug.onsetEffect, renewed);
  for (const effect of [...benefitsOf(character, course), drug.drawback]) {
    const goesOn = renewed && !(replacesOutcome && effect === outcome?.effect);
    if (!goesOn || ruleset.redoseRepeats) character.applyOnce(drug, effect, goesOn);
    else if (effect) startTimed(character, drug, effect);
  }
  for (const other of ruleset.benefitApplies ? character.drugs : []) {
    const { fading, outcome: index } = character.course(other);
    const granted = other.benefit?.tempHpFades || other.outcomes?.[index ?? -1]?.effect.tempHpFades;
    // Temporary HP that last as long as a benefit also go when it is cancelled.
    if (fading && granted && !ruleset.benefitApplies?.(character, other)) loseFadingHp(character, other);
  }
  ruleset.onset?.(character, drug, renewed, end);
}

export function loseFadingHp<S, R>(character: MutableCharacter<S, R>, drug: Drug<R>): void {
  const course = character.course(drug);
  // Temporary HP do not stack, so any that came from elsewhere took the place of ours.
  const replaced = course.fadingGrants !== character.context.tempHpGrants;
  const amount = replaced || !course.fading ? 0 : dropTempHp(character.execution, course.fading);
  course.fading = 0;
  if (amount) character.execution.report({ type: "tempHpLost", drug: drug.id, data: { amount } });
}

/** The earliest working dose runs out. */
export function endDose(character: MutableCharacter, drug: Drug): void {
  const { ruleset } = character;
  const course = character.course(drug);
  const stage = ruleset.stageNow?.(character, drug);
  course.ends.shift();
  const last = !character.working(drug);
  if (last) {
    character.execution.report({ type: "woreOff", drug: drug.id });
    if (!character.state.timers.some((timer) => timer.drug === drug.id && holdsTempHp(timer)))
      loseFadingHp(character, drug);
    startAtEnd(character, drug, [drug.onsetEffect, ...benefitsOf(character, course), drug.drawback, stage?.effect]);
  }
  ruleset.doseEnded?.(character, drug);
  if (!last) return;
  if (ruleset.woreOff) ruleset.woreOff(character, drug);
  else character.crash(drug);
}

export function stopDrug<S, R>(character: MutableCharacter<S, R>, drug: Drug<R>): void {
  const { state, execution } = character;
  const timed = state.timers.filter((timer) => isTimedBy(timer, drug));
  for (const { name } of timed) character.cancel(name, drug);
  if (timed.some(holdsTempHp)) loseFadingHp(character, drug);
  if (!character.inSystem(drug)) return timed.length ? execution.report({ type: "stopped", drug: drug.id }) : undefined;
  Object.assign(character.course(drug), { onsets: [], ends: [] });
  delete character.course(drug).until;
  character.execution.report({ type: "stopped", drug: drug.id });
  loseFadingHp(character, drug);
  character.ruleset.doseEnded?.(character, drug);
}

export function crash<S, R>(character: MutableCharacter<S, R>, drug: Drug<R>, times: number): void {
  if (!drug.crash) return;
  let seconds = 0;
  for (let turn = 0; turn < times; turn++) seconds += character.rollTime("crashDuration", drug, drug.crashDuration);
  character.impose(CRASH, drug, seconds, drug.crash, drug.crashDuration);
  const until = character.timer(CRASH, drug)?.until;
  if (until) character.execution.report({ type: "crashUntil", drug: drug.id, data: { until: text(`until.${until}`) } });
  else if (seconds) character.execution.report({ type: "crash", drug: drug.id, data: { time: { seconds } } });
  else character.execution.report({ type: "crashAtOnce", drug: drug.id });
  for (let turn = 0; turn < times; turn++) character.applyOnce(drug, drug.crash);
}

export function cure(character: MutableCharacter, drug: Drug): void {
  const { state } = character;
  character.stop(drug);
  character.course(drug).today = 0;
  state.timers = state.timers.filter((timer) => timer.drug !== drug.id);
  if (state.routine?.drug === drug.id) state.routine = null;
  character.ruleset.cure(character, drug);
  character.execution.report({ type: "cured", drug: drug.id });
}

function removeCourse(state: State, id: string): void {
  const { [id]: removed, ...kept } = state.courses;
  state.courses = kept;
}

/** Drops drugs and rule sets that have nothing left to do or remember. */
export function prune(execution: Execution): void {
  const { state } = execution;
  for (const id of Object.keys(state.rules)) {
    const character = execution.characterFor(id);
    const { ruleset } = character;
    let inUse = false;
    for (const drug of character.drugs) {
      const needed =
        character.inSystem(drug) ||
        character.course(drug).today > 0 ||
        state.routine?.drug === drug.id ||
        ruleset.keeps(character, drug) ||
        state.timers.some((timer) => timer.drug === drug.id);
      if (needed) inUse = true;
      else removeCourse(state, drug.id);
    }
    if (inUse || state.timers.some((timer) => timer.ruleset === id)) continue;
    if (JSON.stringify(character.own) === JSON.stringify(ruleset.initial())) delete state.rules[id];
  }
}
