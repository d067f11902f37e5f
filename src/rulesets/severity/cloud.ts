import type { Action, Signal } from "../../engine/rules/ruleset";
import { breathesVapor, breathingOf } from "./breathing";
import { exposePartly } from "./side-effects";
import type { Rules, SeverityCharacter, SeverityDrug, SeverityView, State, Visit } from "./state";

/** In combat the clock moves before a turn ends, so there only the scene can say that a cloud has cleared. */
const isNear = (view: SeverityView, { round, until = -Infinity }: Visit): boolean =>
  round !== null && (view.inCombat || view.now <= until);

/** The clouds that the character is in or beside: of one drug, or of any. */
export const nearby = (view: SeverityView, drug?: SeverityDrug): Visit[] =>
  view.own.visits.filter((visit) => (!drug || visit.drug === drug.id) && isNear(view, visit));

/** A cloud is one dose, so nobody gets it twice. */
const unbreathed = (view: SeverityView, drug: SeverityDrug | undefined): Visit[] =>
  breathingOf(view) === "never" ? [] : nearby(view, drug).filter(({ had }) => had !== "dose");

function breatheDose(character: SeverityCharacter, drug: SeverityDrug, visit: Visit): void {
  Object.assign(visit, { had: "dose", breathed: false });
  character.take(drug);
  character.begin(drug);
}

function leave(character: SeverityCharacter, drug: SeverityDrug, visit: Visit): void {
  const brushed = visit.breathed && visit.had === "nothing";
  Object.assign(visit, { round: null, breathed: false, stayed: false });
  if (!brushed) return;
  visit.had = "partial";
  exposePartly(character, drug);
}

function tellPlace(character: SeverityCharacter, drug: SeverityDrug, type: string): void {
  const offers = ["stay", "inhale", "holdBreath"].filter((id) => id !== "stay" || !character.inCombat);
  if (breathesVapor(character)) character.report(type, drug, undefined, offers);
  else character.report("notBreathed", drug, undefined, ["inhale"]);
}

function endTurn(character: SeverityCharacter, drug: SeverityDrug, visit: Visit): void {
  const secondTurn = visit.stayed;
  visit.stayed = breathesVapor(character);
  if (visit.had === "dose") return;
  visit.breathed ||= visit.stayed;
  if (!visit.stayed || !(visit.inside || secondTurn)) return tellPlace(character, drug, "beside");
  character.report("breathed", drug);
  breatheDose(character, drug, visit);
}

/** Keeps a timer for the end of the turn for as long as a cloud could yet expose the character. */
function timeTurn(character: SeverityCharacter, drug: SeverityDrug): void {
  const due = unbreathed(character, drug).some(({ breathed }) => breathed || breathesVapor(character));
  if (!due) character.cancel("cloud", drug);
  else if (!character.timer("cloud", drug)) character.schedule("cloud", drug, character.calendar.round);
}

/** Outside combat, each round of time is a turn. */
export function passRound(character: SeverityCharacter, drug: SeverityDrug | undefined): void {
  if (!drug) return;
  for (const visit of character.inCombat ? [] : character.own.visits) {
    if (visit.drug !== drug.id || visit.round === null) continue;
    if (isNear(character, visit) && breathesVapor(character)) endTurn(character, drug, visit);
    if ((visit.until ?? -Infinity) <= character.now) leave(character, drug, visit);
  }
  timeTurn(character, drug);
}

/** The first breath after holding it counts as a whole turn in each cloud. */
export function breatheAgain(character: SeverityCharacter): void {
  for (const drug of character.drugs) {
    if (breathesVapor(character)) for (const visit of unbreathed(character, drug)) endTurn(character, drug, visit);
    timeTurn(character, drug);
  }
}

export function meetCloud(character: SeverityCharacter, drug: SeverityDrug, signal: Signal & { name: "cloud" }): void {
  const { cloud, place, round, seconds = character.calendar.minute } = signal;
  const { visits } = character.own;
  if (breathingOf(character) === "never") return;
  let visit = visits.find((other) => other.cloud === cloud);
  if (!visit) {
    if (place === "away") return;
    visits.push((visit = { cloud, drug: drug.id, round: null, breathed: false, had: "nothing" }));
  }
  visit.until = character.now + seconds;
  visit.breathed ||= place !== "away" && visit.had !== "dose" && breathesVapor(character);
  if (place === "away" || place === "passed") leave(character, drug, visit);
  else {
    const inside = place === "inside";
    const arrived = visit.round === null || visit.inside !== inside;
    const turnEnded = round > 0 && round !== visit.round;
    Object.assign(visit, { inside, round: round || (visit.round ?? 0) });
    if (turnEnded || (round > 0 && inside)) endTurn(character, drug, visit);
    else if (arrived && visit.had !== "dose") tellPlace(character, drug, inside ? "entered" : "approached");
  }
  timeTurn(character, drug);
}

export const cloudActions: Action<State, Rules>[] = [
  {
    id: "stay",
    gmOnly: false,
    scope: "drug",
    available: (view, drug) => !view.inCombat && breathesVapor(view) && unbreathed(view, drug).length > 0,
    run(character, drug: SeverityDrug) {
      for (const visit of unbreathed(character, drug)) endTurn(character, drug, visit);
      character.cancel("cloud", drug);
      timeTurn(character, drug);
    },
  },
  {
    id: "inhale",
    gmOnly: false,
    scope: "drug",
    available: (view, drug) => unbreathed(view, drug).length > 0 && !view.unconscious,
    run(character, drug: SeverityDrug) {
      const [visit] = unbreathed(character, drug);
      if (!visit) return;
      character.cancel("heldBreath");
      character.report("inhaled", drug);
      breatheDose(character, drug, visit);
      for (const other of character.drugs) timeTurn(character, other);
    },
  },
];
