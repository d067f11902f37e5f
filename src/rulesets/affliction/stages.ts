// A drug as a poison: its onset, its stages, and the saves that move between them.
import type { CheckRequest } from "../../engine/checks/check";
import type { Effect } from "../../engine/effects/effect";
import { startAtEnd } from "../../engine/effects/later-parts";
import type { Stage } from "../../engine/rules/field";
import { text } from "../../engine/text";
import { durationOf } from "../../engine/time/duration";
import { linger, valueIn } from "./lingering";
import { type AfflictionDrug, type Character, type Poison, type View, save, stepsOf, treatment } from "./state";

/** A drug that lists no stages has one, in which only its benefit and drawback apply. */
export const stagesOf = ({ rules }: AfflictionDrug): Stage[] =>
  rules.stages?.length ? rules.stages : [{ effect: {} }];

export const effectAt = (drug: AfflictionDrug, stage: number): Effect => stagesOf(drug)[stage - 1]?.effect ?? {};

/** 0 during the onset. An edit may have left the drug fewer stages than the character had reached. */
export function stageOf({ own }: View, drug: AfflictionDrug): number {
  const poison = own.poisons[drug.id];
  return poison?.begun ? Math.min(stagesOf(drug).length, poison.stage) : 0;
}

export function maxDurationOf({ rules, duration }: AfflictionDrug): string | undefined {
  const time = rules.maxDuration ?? duration;
  const { formula } = durationOf(time ?? "");
  return formula.dice.length || formula.constant > 0 ? time : undefined;
}

export const kills = (drug: AfflictionDrug, stage: number): boolean => valueIn(effectAt(drug, stage), "dead") > 0;

export const poisonSave = (name: string, { rules }: AfflictionDrug, poison?: Poison): CheckRequest =>
  save(name, rules.dc, rules.notPoison ? ["drugs"] : ["drugs", "poison"], treatment(poison?.treated));

/** Rolls a save against the drug, which uses up any treatment, and gives the stages that it gains or loses. */
export function rollSave(character: Character, drug: AfflictionDrug, name: string): number {
  const poison = character.own.poisons[drug.id];
  const steps = stepsOf(character.check(drug, poisonSave(name, drug, poison)));
  if (poison) poison.treated = null;
  return steps;
}

/** In a game that has drained, its lower maximum already takes these HP from someone unhurt. */
function loseDrainedHp(character: Character, drug: AfflictionDrug, from: number, to: number): void {
  const drained = valueIn(effectAt(drug, to), "drained");
  if (!drained || !character.profile.game?.conditions?.drained) return;
  const before = [effectAt(drug, from), ...character.effects.filter(({ key }) => key !== `active/${drug.id}`)];
  const rise = drained - Math.max(...before.map(({ conditions }) => valueIn({ conditions }, "drained")));
  if (rise > 0 && character.hurt) character.damage(drug, rise * character.number("level"), { lost: true });
}

/** Without a maximum duration, the drug's end is that of its stage, and `prolong` makes the save. */
function startInterval(character: Character, drug: AfflictionDrug, stage: number): void {
  if (!drug.rules.stages?.length) return;
  const seconds = character.rollTime("stage", drug, drug.rules.stages[stage - 1]?.duration);
  character.cancel("stage", drug);
  if (!maxDurationOf(drug)) {
    const ends = [character.now + (seconds || character.calendar.day)];
    Object.assign(character.course(drug), { since: character.now, ends, encounter: false });
  } else if (seconds) character.schedule("stage", drug, seconds);
}

/** The stage that the character reaches. If the GM spares them, it is the last one before death. */
function survivable(character: Character, drug: AfflictionDrug, from: number, wanted: number): number {
  const stage = Math.min(stagesOf(drug).length, wanted);
  if (!kills(drug, stage) || character.mayDie(drug, text("affliction.death", { stage }))) return stage;
  return Math.max(from, stagesOf(drug).findLastIndex((_, index) => index < stage && !kills(drug, index + 1)) + 1);
}

export function forget(character: Character, drug: AfflictionDrug): void {
  delete character.own.poisons[drug.id];
  character.cancel("stage", drug);
}

/** Moves a working drug to a stage, or repeats the one that it is in. `from` is 0 at the end of the onset. */
function enter(character: Character, drug: AfflictionDrug, from: number, wanted: number, restarts = true): void {
  const stage = survivable(character, drug, from, wanted);
  const poison = character.own.poisons[drug.id];
  if (!poison) return;
  if (stage < 1) return character.finish(drug);
  const effect = effectAt(drug, stage);
  if (stage !== from) startAtEnd(character, drug, [effectAt(drug, from)]);
  Object.assign(poison, { stage, begun: true });
  linger(character, drug, effectAt(drug, from), effect);
  if (restarts || stage !== from) startInterval(character, drug, stage);
  if (drug.rules.stages?.length) {
    if (stage === from) character.report("sameStage", drug, { stage });
    else character.report("stage", drug, { stage });
  }
  character.applyOnce(drug, effect);
  loseDrainedHp(character, drug, from, stage);
}

export function endOnset(character: Character, drug: AfflictionDrug): void {
  const { stage } = (character.own.poisons[drug.id] ??= { stage: 1, begun: false, treated: null });
  enter(character, drug, 0, stage);
}

export function endInterval(character: Character, drug: AfflictionDrug): void {
  const stage = stageOf(character, drug);
  const steps = rollSave(character, drug, "stage");
  enter(character, drug, stage, stage - (drug.rules.onlyDosesWorsen ? Math.max(0, steps) : steps));
}

/** A failed initial save: `steps` is 1, or 2 for a critical failure. */
export function expose(character: Character, drug: AfflictionDrug, steps: number): void {
  const poison = character.own.poisons[drug.id];
  const stage = stageOf(character, drug);
  if (!poison || !character.inSystem(drug)) {
    character.own.poisons[drug.id] = { stage: Math.min(stagesOf(drug).length, steps), begun: false, treated: null };
    character.begin(drug);
  } else if (!stage) {
    poison.stage = Math.min(stagesOf(drug).length, poison.stage + steps);
    character.report("buildsUp", drug, { stage: poison.stage });
  } else if (stage === 1 && drug.rules.redoseRestarts) enter(character, drug, 1, 1);
  else enter(character, drug, stage, stage + steps, false);
}

/** However the drug ends. */
export function endDrug(character: Character, drug: AfflictionDrug): void {
  linger(character, drug, effectAt(drug, stageOf(character, drug)));
  forget(character, drug);
}
