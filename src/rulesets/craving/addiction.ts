import type { Dose } from "../../engine/rules/ruleset";
import { text } from "../../engine/text";
import { awaitCraving } from "./denial";
import { addictionPool, recentDoses, resistPool } from "./pools";
import {
  MAJOR,
  NOT_ADDICTED,
  NO_PENALTY,
  forgetIfSpent,
  openUse,
  stageKey,
  type CravingDrug,
  type CravingCharacter,
} from "./state";

const month = (character: CravingCharacter): number => 30 * character.calendar.day;

/** Starts an addict's interval and drug-free month afresh. */
function restartClocks(character: CravingCharacter, drug: CravingDrug): void {
  awaitCraving(character, drug);
  character.schedule("abstinence", drug, month(character));
}

export function setStage(character: CravingCharacter, drug: CravingDrug, stage: number): void {
  const use = openUse(character, drug);
  if (!stage) {
    Object.assign(use, NOT_ADDICTED, { triggers: "" });
    character.cancel("deny", drug);
    character.cancel("abstinence", drug);
    return forgetIfSpent(character, drug);
  }
  if (!use.stage) restartClocks(character, drug);
  use.stage = stage;
  use.longTime &&= stage === MAJOR;
}

function rollAddiction(character: CravingCharacter, drug: CravingDrug, earlierDoses: number): void {
  const use = openUse(character, drug);
  const { success, exceptional, dramatic } = character.check(drug, addictionPool(character, drug, earlierDoses));
  const { startsMajor } = drug.rules;
  if (exceptional) {
    character.schedule("resistant", drug, month(character));
    character.report("resistant", drug);
  }
  if (success) return;

  const { stage, longTime } = use;
  if (dramatic) Object.assign(use, { stage: MAJOR, longTime: stage === MAJOR || startsMajor === true });
  else use.stage ||= startsMajor ? MAJOR : 1;
  if (use.stage > stage) character.report("addicted", drug, { stage: text(stageKey(use.stage)) });
  if (use.longTime && !longTime) character.report("longTime", drug);
}

export function dose(character: CravingCharacter, drug: CravingDrug, { unwilling, input }: Dose): void {
  const use = openUse(character, drug);
  const earlier = recentDoses(character, drug);

  character.take(drug);
  if (use.penalty) character.report("relieved", drug);
  Object.assign(use, NO_PENALTY, { forgone: false, recent: [...earlier, character.now] });
  character.schedule("recent", drug, character.calendar.day);

  const resists = unwilling || input.resist === true || (character.profile.toxinResistance ?? 0) > 0;
  if (resists && character.check(drug, resistPool(character, drug)).success) character.report("resisted", drug);
  else character.begin(drug);

  if (character.context.addictive) rollAddiction(character, drug, earlier.length);
  if (use.stage) restartClocks(character, drug);
}

/** The optional cure: each drug-free month lifts one stage. */
export function endDrugFreeMonth(character: CravingCharacter, drug: CravingDrug): void {
  character.schedule("abstinence", drug, month(character));
  if (!character.option("cure")) return;
  const stage = openUse(character, drug).stage - 1;
  character.report(stage ? "eased" : "free", drug);
  setStage(character, drug, stage);
}
