import type { Dose } from "../../engine/rules/ruleset";
import { type Text, text } from "../../engine/text";
import { potencyCheck } from "./checks";
import { cancelledBy, mixedWith } from "./mixing";
import { riskOverdose } from "./overdose";
import { feedHabit } from "./stages";
import { type HabitDrug, type HabitCharacter, type HabitView, counted, stageOf, tallyOf } from "./state";

/** For a Tolerant character, only every second dose works. */
const wouldWork = (view: HabitView, drug: HabitDrug): boolean =>
  !stageOf(view, drug) || Boolean(view.timer("halfDose", drug));

const atLimit = (view: HabitView, drug: HabitDrug): boolean => counted(view, drug, "doses") >= drug.rules.limit;

export function sufferUnwillingRow(character: HabitCharacter, drug: HabitDrug): void {
  const { unwilling = {}, unwillingDuration = drug.duration } = drug.rules;
  const seconds = character.rollTime("unwillingDuration", drug, unwillingDuration);
  character.impose("unwilling", drug, seconds, unwilling, unwillingDuration);
  character.report("unwilling", drug);
  character.applyOnce(drug, unwilling);
}

function start(character: HabitCharacter, drug: HabitDrug, { unwilling, unaware }: Dose): void {
  const { rules } = drug;
  if (!(unwilling || unaware) || !(rules.unwilling || rules.unwillingResist)) return character.begin(drug);
  if (rules.unwillingResist && character.check(drug, potencyCheck(character, "resist", drug)).success) {
    character.report("resisted", drug);
  } else if (!rules.unwilling) character.begin(drug);
  else if (!character.timer("takesHold", drug))
    character.schedule("takesHold", drug, character.rollTime("onset", drug, drug.onset));
}

export function dose(character: HabitCharacter, drug: HabitDrug, how: Dose): void {
  const works = wouldWork(character, drug);
  const mixed = works && mixedWith(character, drug);
  const beyond = atLimit(character, drug);
  const secondSedative = Boolean(mixed) && drug.class === "sedative";
  const tally = tallyOf(character, drug);

  character.take(drug);
  if (!how.unaware) character.report(how.unwilling ? "costForced" : how.byOther ? "costGiven" : "cost", drug);
  tally.doses++;
  tally.doubleCrash &&= character.inSystem(drug);
  feedHabit(character, drug, how.input.healer === true);

  if (works) {
    character.cancel("halfDose", drug);
    start(character, drug, how);
  } else {
    character.schedule("halfDose", drug, character.calendar.hour);
    character.report("halfDose", drug, undefined, ["dose"]);
  }

  if (beyond) character.report("beyond", drug, { doses: counted(character, drug, "doses"), limit: drug.rules.limit });
  if (mixed) character.report(secondSedative ? "twoSedatives" : "twoStimulants", drug);
  if (beyond || mixed) riskOverdose(character, drug, secondSedative);
}

export function risks(view: HabitView, drug: HabitDrug): Text[] {
  const works = wouldWork(view, drug);
  const beyond = atLimit(view, drug);
  const mixed = works && mixedWith(view, drug);
  const found = {
    beyond,
    twoStimulants: mixed && drug.class === "stimulant",
    twoSedatives: mixed && drug.class === "sedative",
    lethal: (beyond || mixed) && drug.rules.lethal,
    cancels: works && cancelledBy(view, drug),
  };
  return Object.entries(found).flatMap(([risk, present]) => (present ? text(`habit.risk.${risk}`) : []));
}
