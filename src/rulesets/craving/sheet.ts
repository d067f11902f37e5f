import type { CheckRequest } from "../../engine/checks/check";
import type { Gauge, Section, Upcoming } from "../../engine/rules/ruleset";
import type { ForSheet } from "../../engine/rules/sheet-view";
import { type Text, text } from "../../engine/text";
import { feelsCompulsion } from "./actions";
import { addictionPool, compulsionPool, denyPool, recentDoses } from "./pools";
import { type CravingDrug, type CravingView, STAGES, type Use, stageKey, usesOf } from "./state";

/** An uncapped penalty is drawn against this, until it is longer. */
const METER_LENGTH = 5;
const STEPS = STAGES.map((id, stage) => ({ name: text(stageKey(stage)), effect: text(`craving.stage.${id}.effect`) }));

export const compulsionNote = ({ helpless }: Use): Text => text(`craving.note.${helpless ? "helpless" : "vulnerable"}`);

function gaugesOf(view: CravingView, use: Use, recent: number): Gauge[] {
  const { stage, penalty, failures, longTime, resolute, usualPlace, reason, triggers } = use;
  const gauges: Gauge[] = [{ kind: "track", label: text("craving.gauge.addiction"), steps: STEPS, position: stage }];
  if (penalty) {
    const max = Math.max(penalty, view.option<number>("penaltyCap") || METER_LENGTH);
    gauges.push({ kind: "meter", label: text("craving.gauge.penalty"), value: penalty, max });
    gauges.push({ kind: "note", text: compulsionNote(use) });
  }
  for (const [name, value] of Object.entries({ failures, longTime, resolute, usualPlace, recent, reason, triggers })) {
    if (value)
      gauges.push({ kind: "note", text: text(`craving.note.${name}`, value === true ? undefined : { value }) });
  }
  return gauges;
}

function upcomingOf(view: ForSheet<CravingView>, drug: CravingDrug, recent: number): Upcoming[] {
  const upcoming: Upcoming[] = [];
  const next = (name: string, request?: () => CheckRequest, when?: Pick<Upcoming, "at" | "after">): void => {
    upcoming.push({ label: text(`craving.next.${name}`), ...when, check: request && view.preview(request) });
  };
  for (const name of ["deny", "resistant", ...(view.option("cure") ? ["abstinence"] : [])]) {
    const timer = view.timer(name, drug);
    if (timer) next(name, name === "deny" ? () => denyPool(view, drug) : undefined, { at: timer.at });
  }
  if (feelsCompulsion(view, drug)) next("compulsion", () => compulsionPool(view, drug, "elsewhere", 0));
  else if (view.context.addictive) next("addiction", () => addictionPool(view, drug, recent), { after: drug });
  return upcoming;
}

export function sheet(view: ForSheet<CravingView>): Section[] {
  const sections = usesOf(view)
    .entries()
    .map(([drug, use]): Section => {
      const recent = recentDoses(view, drug).length;
      return { drug: drug.id, gauges: gaugesOf(view, use, recent), upcoming: upcomingOf(view, drug, recent) };
    });
  const value = view.own.outlook;
  if (value) sections.push({ gauges: [{ kind: "note", text: text("craving.note.outlook", { value }) }], upcoming: [] });
  return sections;
}
