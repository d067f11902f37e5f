import type { CheckRequest } from "../../engine/checks/check";
import { type Part, part } from "../../engine/text";
import { type CravingDrug, type CravingView, useOf } from "./state";

export const PLACES = { elsewhere: 0, safe: 1, usual: -1 };
export type Place = keyof typeof PLACES;

const dice = (label: string, value: number): Part => part(`craving.part.${label}`, value);

const pool = (name: string, parts: Part[], against = "addiction"): CheckRequest => ({
  name,
  mechanic: "pool",
  against: [against],
  pool: parts,
});

const toxinResistance = ({ profile }: CravingView): Part => dice("toxinResistance", profile.toxinResistance ?? 0);

const body = (view: CravingView, drug: CravingDrug): Part[] => [
  dice("stamina", view.dots("stamina")),
  dice("resolve", view.dots("resolve")),
  toxinResistance(view),
  dice("resistant", view.timer("resistant", drug) ? 1 : 0),
];

const will = (view: CravingView, drug: CravingDrug): Part[] => [
  dice("resolve", view.dots("resolve")),
  dice("composure", view.dots("composure")),
  dice("resolute", useOf(view, drug).resolute ? 3 : 0),
];

export const recentDoses = (view: CravingView, drug: CravingDrug): number[] =>
  useOf(view, drug).recent.filter((at) => view.now - at < view.calendar.day);

export const resistPool = (view: CravingView, drug: CravingDrug): CheckRequest =>
  pool("resist", [...body(view, drug), dice("potency", -drug.rules.potency)], "poison");

export const addictionPool = (view: CravingView, drug: CravingDrug, earlierDoses: number): CheckRequest =>
  pool("addiction", [
    ...body(view, drug),
    dice("substance", drug.rules.addictionModifier),
    dice("recent", -earlierDoses),
    dice("reason", useOf(view, drug).reason),
    dice("outlook", view.own.outlook),
  ]);

export const denyPool = (view: CravingView, drug: CravingDrug): CheckRequest =>
  pool("deny", [...will(view, drug), toxinResistance(view), dice("usualPlace", useOf(view, drug).usualPlace ? -2 : 0)]);

export const compulsionPool = (view: CravingView, drug: CravingDrug, place: Place, support: number): CheckRequest =>
  pool("compulsion", [
    ...will(view, drug),
    dice("failures", -useOf(view, drug).failures),
    dice(place, PLACES[place]),
    dice("support", support),
  ]);
