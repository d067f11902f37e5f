import type { CheckRequest } from "../../engine/checks/check";
import { modifiers } from "../../engine/effects/conditions";
import type { DerivedEffect } from "../../engine/effects/effect";
import type { Timer } from "../../engine/record/state";
import type { Part, Text } from "../../engine/text";
import { save, term } from "./saves";
import { type Drug, type MutableCharacter, type CharacterView, potenceOf, suffer, words } from "./state";

const MEDIC_BONUS = 4;
const HOURLY_DC = 15;
const AGAINST = ["poison", "overdose"];

export const loadOf = ({ own }: CharacterView): number => own.doses.reduce((total, dose) => total + dose.potence, 0);
export const thresholdOf = (con: number): number => Math.floor(con / 2);
const excessOf = (character: MutableCharacter): number => loadOf(character) - thresholdOf(character.number("con"));
const severityOf = (excess: number): string => (excess > 4 ? "severe" : excess > 2 ? "moderate" : "minor");
const medic = ({ own }: CharacterView): Part[] => [term("medic", own.medic ? MEDIC_BONUS : 0)];

const combines = (view: CharacterView, drug: Drug): boolean =>
  view.drugs.some((other) => other.id !== drug.id && potenceOf(other) && view.inSystem(other));

/** The next hourly save of a severe overdose that is not yet stable. */
export const unstable = ({ state, ruleset }: CharacterView): Timer | undefined =>
  state.timers.find((timer) => timer.name === "hourly" && timer.ruleset === ruleset.id);

export const hourlySave = (view: CharacterView): CheckRequest =>
  save(view, "overdose-hourly", "fortitude", { flat: HOURLY_DC, bonus: medic(view), against: AGAINST });

const knockOut = (character: MutableCharacter, type: string, drug: Drug): void =>
  character.report(type, drug, suffer(character, "unconscious", drug, "1d6 hours", { conditions: ["unconscious"] }));

function overdose(character: MutableCharacter, drug: Drug): void {
  const severity = severityOf(excessOf(character));
  character.report("overdose", drug, { severity: words(`overdose.${severity}`) });
  if (severity === "minor") {
    const time = suffer(character, "incapacitated", drug, "1d4 rounds", { conditions: ["incapacitated"] });
    return character.report("incapacitated", drug, time);
  }
  if (severity === "moderate") knockOut(character, "unconscious", drug);
  else {
    if (!unstable(character)) character.schedule("hourly", drug, character.calendar.hour);
    character.report("unstable", drug, undefined, ["antidote", "medic", "stabilise"]);
  }
  character.damage(drug, character.roll("overdoseDamage", drug, severity === "severe" ? "3d8" : "2d6"));
  if (character.spared) stabilise(character);
}

/** The saves for a dose that has just joined the load. */
export function riskOverdose(character: MutableCharacter, drug: Drug): void {
  const over = excessOf(character) > 0;
  const dc = [term("load", loadOf(character))];
  character.report(over ? "loadOver" : "load", drug, {
    load: loadOf(character),
    threshold: thresholdOf(character.number("con")),
  });
  const clashed =
    combines(character, drug) &&
    !character.check(drug, save(character, "combine", "fortitude", { dc, against: ["poison"] })).success;
  if (!over && !clashed) return;
  const request = save(character, "overdose", "fortitude", {
    dc,
    bonus: medic(character),
    against: AGAINST,
    lessCon: true,
  });
  if (!character.check(drug, request).success) overdose(character, drug);
}

export function overdoseRisks(view: CharacterView, drug: Drug): Text[] {
  if (!potenceOf(drug)) return [];
  const load = loadOf(view) + potenceOf(drug);
  const threshold = thresholdOf(view.profile.con ?? Infinity);
  const severity = words(`overdose.${severityOf(load - threshold)}`);
  return [
    ...(combines(view, drug) ? [words("risk.combine")] : []),
    ...(load > threshold ? [words("risk.overdose", { load, threshold, severity })] : []),
  ];
}

export function reel(character: MutableCharacter, drug: Drug | undefined): void {
  if (!drug) return;
  character.report(
    "reeling",
    drug,
    suffer(character, "reeling", drug, "1d6 hours", { modifiers: modifiers(-2, "rolls") }),
  );
}

export function passHour(character: MutableCharacter, drug: Drug | undefined): void {
  character.schedule("hourly", drug, character.calendar.hour);
  // At 0 HP the game system's own rules for the dying take over.
  if (character.down) return;
  if (!character.check(drug, hourlySave(character)).success)
    character.damage(drug, character.roll("hourlyDamage", drug, "1d6"));
  if (character.spared) stabilise(character);
}

/** A medic stays until the system is clear and the patient is stable. */
export function dismissMedic(character: MutableCharacter): void {
  if (!character.own.doses.length && !unstable(character)) character.own.medic = false;
}

export function stabilise(character: MutableCharacter): void {
  const drug = character.drug(unstable(character)?.drug);
  if (!drug) return;
  knockOut(character, "stable", drug);
  character.cancel("hourly", drug);
  dismissMedic(character);
}

export function giveAntidote(character: MutableCharacter, drug?: Drug): void {
  const before = loadOf(character);
  let left = character.roll("antidote", drug, "1d4+1");
  for (const dose of [...character.own.doses].reverse()) {
    const taken = Math.min(left, dose.potence);
    dose.potence -= taken;
    left -= taken;
  }
  character.report("antidote", drug, { amount: before - loadOf(character), load: loadOf(character) });
  stabilise(character);
}

/** The drug's earliest dose has left the system, or all of them have. */
export function clearDose(character: MutableCharacter, drug: Drug): void {
  const { own } = character;
  const its = own.doses.filter((dose) => dose.drug === drug.id);
  const earliest = Math.min(...its.map(({ end }) => end ?? Infinity));
  const gone = character.inSystem(drug) ? [its.find(({ end }) => end === earliest)] : its;
  own.doses = own.doses.filter((dose) => !gone.includes(dose));
  dismissMedic(character);
}

export function overdoseEffects(view: CharacterView): DerivedEffect[] {
  const timer = unstable(view);
  return timer
    ? [{ key: "unstable", drug: timer.drug, label: words("effect.unstable"), conditions: ["unconscious"] }]
    : [];
}
