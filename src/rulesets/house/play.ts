// What doses, days and nights do under a house rule.
import { applies, playCheck, playChecks } from "./checks";
import { limitOf, loadOf, readsAllDoses } from "./counts";
import { feelsWithdrawal, levelsOf } from "./effects";
import type { HouseCheck } from "./format";
import {
  type Character,
  type HouseDrug,
  type Rule,
  type View,
  positionOf,
  trackMates,
  trackOf,
  unitsOf,
} from "./state";
import {
  type Place,
  blame,
  cancelTimers,
  forget,
  moveBy,
  placeOf,
  placesOf,
  setTimers,
  startWithdrawal,
} from "./track";

function relieve(place: Place, drug: HouseDrug): void {
  const { rule, character, track } = place;
  const levels = levelsOf(rule, track);
  const suffered = feelsWithdrawal(rule, track);
  track.levels = { all: 0, one: Math.max(0, levels - 1), none: levels }[rule.relief.levels];
  track.withdrawing = false;
  track.cleanDays = 0;
  if (rule.relief.endsRuns) track.runs = {};
  cancelTimers(place);
  if (suffered && !feelsWithdrawal(rule, track)) character.report("relieved", drug);
  else if (track.levels < levels) character.report("levels", drug, { levels: track.levels });
}

/** Whether this check falls on the dose just counted, or on the one that many `ahead` of it. */
export function fallsOnDose(rule: Rule, view: View, drug: HouseDrug, check: HouseCheck, ahead = 0): boolean {
  if (!applies(rule, view, drug, check)) return false;
  if (check.when === "dose") return (trackOf(rule, view, drug).doses + ahead) % check.every === 0;
  return check.when === "overLimit" && loadOf(rule, view, drug) + ahead > limitOf(rule, view);
}

export function dose(rule: Rule, character: Character, drug: HouseDrug): void {
  const { sinceRest } = character.own;
  const place = placeOf(rule, character, drug);
  blame(place, drug);
  character.take(drug);
  relieve(place, drug);
  character.begin(drug);
  for (let unit = 0; unit < unitsOf(drug); unit++) {
    sinceRest[drug.id] = (sinceRest[drug.id] ?? 0) + 1;
    if (readsAllDoses(rule)) place.track.doses++;
    for (const check of rule.checks) if (fallsOnDose(rule, character, drug, check)) playCheck(place, drug, check);
  }
  setTimers(place);
}

/** Of the track's drugs that were used today, the one with the highest DC. */
export const strongestToday = (rule: Rule, view: View, drug: HouseDrug): HouseDrug | undefined =>
  trackMates(rule, view, drug)
    .filter((mate) => view.course(mate).today)
    .sort((a, b) => b.rules.dc - a.rules.dc)[0];

function endDayOf(place: Place): void {
  const { rule, character, track } = place;
  if (track.eased) {
    track.eased = false;
    if (feelsWithdrawal(rule, track)) character.report("returns", place.cause);
  }
  const used = strongestToday(rule, character, place.cause);
  if (used) {
    blame(place, used);
    playChecks(place, used, "useDay");
  } else {
    track.cleanDays++;
    if (rule.withdrawal.starts === "cleanDay") startWithdrawal(place);
    playChecks(place, place.cause, "cleanDay");
  }
  // An edit to the rule may have called for new ones.
  setTimers(place);
  const remembered =
    (track.doses > 0 || Object.keys(track.runs).length > 0) && track.cleanDays < rule.fading.forgetDays;
  if (!positionOf(rule, track) && !remembered) forget(place);
}

export function endDay(rule: Rule, character: Character): void {
  for (const drug of character.drugs) {
    if (character.course(drug).today || drug.id in character.own.tracks) placeOf(rule, character, drug);
  }
  for (const place of placesOf(rule, character)) if (!character.dead) endDayOf(place);
}

export function sleep(rule: Rule, character: Character, { night }: { night: boolean }): void {
  for (const place of placesOf(rule, character)) {
    if (night) playChecks(place, place.cause, "rest");
    if (!rule.fading.restClears || character.dead) continue;
    moveBy(place, -rule.stages.length);
    forget(place);
  }
  character.own.sinceRest = {};
}
