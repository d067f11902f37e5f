// What a DC can move with.
import type { Counter } from "./format";
import { type HouseDrug, type Rule, type View, positionOf, trackMates, trackOf, unitsOf } from "./state";

const total = (drugs: HouseDrug[], count: (drug: HouseDrug) => number): number =>
  drugs.reduce((sum, drug) => sum + count(drug), 0);

export const dosesToday = (rule: Rule, view: View, drug: HouseDrug): number =>
  total(trackMates(rule, view, drug), (mate) => view.course(mate).today * unitsOf(mate));

const dosesSinceRest = (view: View, drugs: HouseDrug[]): number =>
  total(drugs, ({ id }) => view.own.sinceRest[id] ?? 0);

/** The doses that count toward this drug's limit. */
export const loadOf = (rule: Rule, view: View, drug: HouseDrug): number =>
  dosesSinceRest(view, rule.limit.allDrugs ? view.drugs : trackMates(rule, view, drug));

export const limitOf = ({ limit }: Rule, view: View): number =>
  Math.max(limit.atLeast, limit.doses + (limit.addsCon ? view.conModifier() : 0));

/** The limit, if the rule has a use for one and it needs no number that is missing. */
export function knownLimit(rule: Rule, view: View): number | undefined {
  const isKnown = !rule.limit.addsCon || (view.profile.conModifier ?? view.profile.con) !== undefined;
  return isKnown && rule.checks.some(({ when }) => when === "overLimit") ? limitOf(rule, view) : undefined;
}

export const readsAllDoses = ({ checks }: Rule): boolean =>
  checks.some(
    ({ when, every, dcChanges }) => (when === "dose" && every > 1) || dcChanges.some((c) => c.per === "doses"),
  );

/** How the counts will have moved by a check that is shown ahead of time. */
export interface Ahead {
  doses?: number;
  cleanDays?: number;
}

export function countOf(rule: Rule, view: View, drug: HouseDrug, counter: Counter, ahead: Ahead = {}): number {
  const { doses = 0, cleanDays = 0 } = ahead;
  const track = trackOf(rule, view, drug);
  switch (counter) {
    case "dosesToday":
      return cleanDays ? 0 : dosesToday(rule, view, drug) + doses;
    case "dosesSinceRest":
      return dosesSinceRest(view, trackMates(rule, view, drug)) + doses;
    case "doses":
      return track.doses + doses;
    case "overLimit":
      return Math.max(0, loadOf(rule, view, drug) + doses - limitOf(rule, view));
    case "stage":
      return positionOf(rule, track);
    case "cleanDays":
      return doses ? 0 : track.cleanDays + cleanDays;
  }
}
