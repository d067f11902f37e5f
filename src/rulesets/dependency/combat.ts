import type { Signal } from "../../engine/rules/ruleset";
import { DRUNK, levelOf } from "./alcohol";
import { save } from "./saves";
import { type Drug, type MutableCharacter, type Rules, type CharacterView, suffer } from "./state";

/** Whether the drug is working and has this extra. */
export const grants = (view: CharacterView, drug: Drug | undefined, extra: keyof Rules): drug is Drug =>
  Boolean(drug?.rules[extra] && view.working(drug));

export const canShrug = (view: CharacterView, drug: Drug): boolean =>
  grants(view, drug, "shrugsShock") && !view.own.shrugged.includes(drug.id);

export const canStand = (view: CharacterView, drug: Drug | undefined): boolean =>
  grants(view, drug, "lastStand") && !view.own.stood.includes(drug.id);

export const shockApplies = (view: CharacterView): boolean => view.option<boolean>("systemShock");

export function systemShock(character: MutableCharacter): void {
  const drunk = levelOf(character) === DRUNK ? character.drug(character.own.bout?.drug) : undefined;
  const numbing = character.drugs.find((drug) => grants(character, drug, "ignoresShock")) ?? drunk;
  if (numbing) return character.report("shockIgnored", numbing);
  if (character.check(undefined, save(character, "system-shock", "fortitude", { against: ["system shock"] })).success)
    return;
  const bracing = character.drugs.find((drug) => canShrug(character, drug));
  if (bracing) character.own.shrugged.push(bracing.id);
  else character.impose("stunned", undefined, character.calendar.round, { conditions: ["stunned"] });
  character.report(bracing ? "shockShrugged" : "stunned", bracing);
}

export function lastStand(character: MutableCharacter, drug: Drug | undefined): void {
  if (!drug) return;
  character.report("lastStand", drug, suffer(character, "lastStand", drug, drug.rules.lastStand ?? "", {}));
  character.own.stood.push(drug.id);
}

export function standIfDown(character: MutableCharacter): void {
  const standing = character.drugs.some((drug) => character.timer("lastStand", drug));
  if (standing || !character.down) return;
  const drug = character.drugs.find((other) => canStand(character, other));
  lastStand(character, drug);
}

export function takeWound(character: MutableCharacter, { amount, round }: Signal & { name: "damaged" }): void {
  standIfDown(character);
  const { own } = character;
  const max = character.context.pools.hp?.max;
  if (!shockApplies(character) || !max || round === null) return;
  const before = own.wounds?.round === round ? own.wounds.amount : 0;
  own.wounds = { round, amount: before + amount };
  // The tally is no use once its round is over, and a character who took nothing then leaves the rule set.
  character.schedule("wounds", undefined, character.calendar.hour);
  if (2 * before < max && 2 * own.wounds.amount >= max) systemShock(character);
}

export function riskBadTrip(character: MutableCharacter, drug: Drug | undefined): void {
  if (!grants(character, drug, "badTrip") || character.check(drug, save(character, "bad-trip", "will")).success) return;
  character.report(
    "badTrip",
    drug,
    suffer(character, "badTrip", drug, drug.rules.badTrip ?? "", { conditions: ["panicked"] }),
  );
}

/** What works once in a run is ready again for the next. */
export function endRun(character: MutableCharacter, drug: Drug): void {
  const { own } = character;
  for (const list of ["shrugged", "stood"] as const) own[list] = own[list].filter((id) => id !== drug.id);
  character.cancel("lastStand", drug);
}
