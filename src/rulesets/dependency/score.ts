import type { CheckRequest } from "../../engine/checks/check";
import { modifiers } from "../../engine/effects/conditions";
import type { DerivedEffect } from "../../engine/effects/effect";
import type { FamilyTable } from "../../engine/rules/family-table";
import { Refusal } from "../../engine/text";
import { save, term } from "./saves";
import {
  type Drug,
  type MutableCharacter,
  type Rules,
  type State,
  type CharacterView,
  potenceOf,
  words,
} from "./state";

export const STAGES = ["none", "minor", "moderate", "severe"] as const;
const SEVERE = 3;
/** The die of CON lost in withdrawal, by stage. */
const CON_DIE = [0, 0, 4, 6] as const;
const WEEK = 7;

export const sharesOf = (view: CharacterView): FamilyTable<number, Rules> => view.byFamily(view.own.shares);
export const shareOf = (view: CharacterView, drug: Drug): number => sharesOf(view).get(drug) ?? 0;
export const scoreOf = ({ own }: CharacterView): number =>
  Object.values(own.shares).reduce((total, share) => total + share, 0);
export const conOf = (view: CharacterView): number => view.profile.con ?? view.own.con;

export function stageOf(view: CharacterView, score = scoreOf(view)): State["withdrawal"] {
  return (score && Math.min(SEVERE, Math.floor((SEVERE * score) / conOf(view)))) as State["withdrawal"];
}

/** The drugs with a share, largest first. */
const habits = (view: CharacterView): Drug[] =>
  view.drugs.filter((drug) => shareOf(view, drug)).sort((a, b) => shareOf(view, b) - shareOf(view, a));

/** The score as withdrawal counts it. */
export function feltScore(view: CharacterView): number {
  const eased = view.drugs.filter((drug) => drug.rules.maintenance && view.working(drug));
  const halved = view.drugs
    .filter((drug) => eased.some((other) => other.class === drug.class))
    .map((drug) => sharesOf(view).cause(drug).id);
  return Object.entries(view.own.shares).reduce(
    (total, [id, share]) => total + share / (halved.includes(id) ? 2 : 1),
    0,
  );
}

/** Brings withdrawal into line with the score. Without `roll`, CON already lost is only capped. */
export function settle(character: MutableCharacter, drug = habits(character)[0], roll = true): void {
  const { own } = character;
  own.con = conOf(character);
  if (!scoreOf(character)) {
    Object.assign(own, { con: 0, abstinent: false, treated: false });
    character.cancel("withdrawal");
    character.cancel("recovery");
  }
  const stage = own.abstinent ? stageOf(character, feltScore(character)) : 0;
  if (stage === own.withdrawal) return;
  const die = CON_DIE[stage];
  own.conLoss = die && roll ? character.roll("withdrawalCon", drug, `1d${die}`) : Math.min(die, own.conLoss);
  own.withdrawal = stage;
  if (!stage) return character.report("withdrawalOver", drug);
  character.report("withdrawal", drug, { stage: words(`stage.${STAGES[stage]}.name`), penalty: stage });
  if (own.conLoss) character.report("conLoss", drug, { amount: own.conLoss });
}

function holdOffWithdrawal(character: MutableCharacter): void {
  character.schedule("withdrawal", undefined, Math.max(1, character.conModifier() + 1) * character.calendar.day);
  character.own.abstinent = false;
}

function startWeek(character: MutableCharacter): void {
  character.schedule("recovery", undefined, WEEK * character.calendar.day);
}

/** Any Potence breaks abstinence, but only a drug with a share holds off withdrawal. */
export function indulge(character: MutableCharacter, drug: Drug): void {
  if (scoreOf(character)) startWeek(character);
  if (shareOf(character, drug)) holdOffWithdrawal(character);
  settle(character, drug);
}

function tellScore(
  character: MutableCharacter,
  type: string,
  drug: Drug | undefined,
  amount: number,
  before: number,
): void {
  const stage = stageOf(character);
  character.report(type, drug, { amount, score: scoreOf(character), con: conOf(character) });
  if (stage !== before)
    character.report(stage ? "stage" : "free", drug, { stage: words(`stage.${STAGES[stage]}.name`) });
}

export const dependencySave = (view: CharacterView, drug: Drug): CheckRequest =>
  save(view, "dependency", "fortitude", {
    dc: [term("potence", potenceOf(drug))],
    against: ["addiction"],
    lessCon: true,
  });

export function riskDependency(character: MutableCharacter, drug: Drug): void {
  if (character.check(drug, dependencySave(character, drug)).success) return;
  const amount = Math.min(potenceOf(drug), character.number("con") - scoreOf(character));
  if (amount <= 0) return character.report("scoreFull", drug);
  const before = stageOf(character);
  sharesOf(character).set(drug, shareOf(character, drug) + amount);
  tellScore(character, "scoreRose", drug, amount, before);
  indulge(character, drug);
}

/** Takes points off the score, emptying the largest share first. */
function lower({ own: { shares } }: MutableCharacter, points: number): void {
  for (const [id, share] of Object.entries(shares).sort(([, a], [, b]) => b - a)) {
    if (share > points) shares[id] = share - Math.max(0, points);
    else delete shares[id];
    points -= share;
  }
}

export function recover(character: MutableCharacter): void {
  const [drug] = habits(character);
  const before = stageOf(character);
  const amount = Math.min(scoreOf(character), character.own.treated ? character.roll("treatment", drug, "1d4") : 1);
  lower(character, amount);
  startWeek(character);
  tellScore(character, "scoreFell", drug, amount, before);
  settle(character, drug);
}

/** The drug that a severe addict must resist today. */
export const temptation = (view: CharacterView): Drug | undefined =>
  view.context.addictive && stageOf(view) === SEVERE ? habits(view).find((drug) => view.stock(drug) > 0) : undefined;

export const resistSave = (view: CharacterView): CheckRequest =>
  save(view, "resist-use", "will", { against: ["addiction"] });

export function endDay(character: MutableCharacter): void {
  settle(character);
  const drug = temptation(character);
  if (drug && !character.check(drug, resistSave(character)).success)
    character.report("craves", drug, undefined, ["dose"]);
}

/** Sets the score to the least of that stage, with this drug making up whatever the others do not. */
export function setStage(character: MutableCharacter, drug: Drug, stage: number): void {
  if (stage && !potenceOf(drug)) throw new Refusal("not-addictive", words("refusal.notAddictive"));
  const score = stage && Math.ceil((stage * character.number("con")) / SEVERE);
  const { own } = character;
  sharesOf(character).delete(drug);
  if (score) {
    lower(character, scoreOf(character) - score + 1);
    own.shares[drug.id] = score - scoreOf(character);
    if (!character.timer("recovery")) startWeek(character);
    if (!own.abstinent && !character.timer("withdrawal")) holdOffWithdrawal(character);
  }
  settle(character, drug);
}

/** One withdrawal comes from every habit together, so a cure must lift them all. */
export const feelsWithdrawal = (view: CharacterView): boolean =>
  view.own.withdrawal > 0 && !habits(view).every((drug) => view.withdrawalLifted(drug));

export function withdrawalEffects(view: CharacterView): DerivedEffect[] {
  const { withdrawal, conLoss } = view.own;
  if (!feelsWithdrawal(view)) return [];
  return [
    {
      key: "withdrawal",
      drug: habits(view)[0]?.id,
      label: words("effect.withdrawal", { stage: words(`stage.${STAGES[withdrawal]}.name`) }),
      modifiers: [...modifiers(-withdrawal, "rolls"), ...(conLoss ? modifiers(-conLoss, "con") : [])],
    },
  ];
}
