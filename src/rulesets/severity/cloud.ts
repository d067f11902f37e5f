import type { Action, Signal } from "../../engine/rules/ruleset";
import { breathingOf, unprotected } from "./breath";
import { exposePartly } from "./side-effects";
import type { Rules, SeverityDrug, SeverityCharacter, SeverityView, State, Visit } from "./state";

/** With no word of a cloud for this many rounds, it has cleared or the character has left. */
const SILENT_ROUNDS = 2;

const nearby = (view: SeverityView, drug: SeverityDrug | undefined): Visit[] =>
  view.own.visits.filter((visit) => visit.drug === drug?.id && visit.round !== null);

/** A cloud is one dose, so nobody gets it twice. */
function breatheDose(character: SeverityCharacter, drug: SeverityDrug, visit: Visit): void {
  visit.had = "dose";
  character.take(drug);
  character.begin(drug);
}

function leave(character: SeverityCharacter, drug: SeverityDrug, visit: Visit): void {
  const brushed = visit.breathed && visit.had === "nothing";
  Object.assign(visit, { round: null, breathed: false });
  if (!brushed) return;
  visit.had = "partial";
  exposePartly(character, drug);
}

export function leaveClouds(character: SeverityCharacter, drug: SeverityDrug | undefined): void {
  if (drug) for (const visit of nearby(character, drug)) leave(character, drug, visit);
}

export function meetCloud(character: SeverityCharacter, drug: SeverityDrug, signal: Signal & { name: "cloud" }): void {
  const { cloud, place, round } = signal;
  const { visits } = character.own;
  if (breathingOf(character) === "never") return;
  let visit = visits.find((other) => other.cloud === cloud);
  if (!visit) {
    if (place === "away") return;
    visits.push((visit = { cloud, drug: drug.id, round: null, breathed: false, had: "nothing" }));
  }
  const breathes = unprotected(character, drug);
  if (place === "away" || place === "passed") {
    visit.breathed ||= place === "passed" && breathes;
    leave(character, drug, visit);
    if (!nearby(character, drug).length) character.cancel("cloud", drug);
    return;
  }

  // Outside combat every move is round 0, and counts as a turn.
  const secondTurn = visit.breathed && (!round || round !== visit.round);
  Object.assign(visit, { round, breathed: breathes });
  character.schedule("cloud", drug, SILENT_ROUNDS * character.calendar.round);
  if (visit.had === "dose") return;
  if (!breathes) character.report("notBreathed", drug, undefined, ["inhale"]);
  else if (place === "adjacent" && !secondTurn) character.report("beside", drug, undefined, ["inhale", "holdBreath"]);
  else {
    character.report("breathed", drug);
    breatheDose(character, drug, visit);
  }
}

const withinReach = (view: SeverityView, drug: SeverityDrug | undefined): Visit | undefined =>
  breathingOf(view) === "never" ? undefined : nearby(view, drug).find(({ had }) => had !== "dose");

export const inhale: Action<State, Rules> = {
  id: "inhale",
  gmOnly: false,
  scope: "drug",
  available: (view, drug) => Boolean(withinReach(view, drug)),
  run(character, drug) {
    const visit = withinReach(character, drug);
    if (!drug || !visit) return;
    character.cancel("heldBreath");
    character.report("inhaled", drug);
    breatheDose(character, drug, visit);
  },
};
