import type { Effect } from "../../engine/effects/effect";
import type { Gauge, Section, Upcoming } from "../../engine/rules/ruleset";
import type { ForSheet } from "../../engine/rules/sheet-view";
import { type Text, text } from "../../engine/text";
import { applies, requestOf } from "./checks";
import { type Ahead, knownLimit, loadOf } from "./counts";
import { kills, levelsOf, mostLevels } from "./effects";
import type { HouseCheck } from "./format";
import { fallsOnDose, strongestToday } from "./play";
import { type HouseDrug, type Rule, type View, positionOf, trackOf, tracksOf, unitsOf } from "./state";
import { intervalTimer } from "./track";

const usesLevels = ({ checks }: Rule): boolean =>
  checks.some(({ success, failure, badFailure, run }) => [success, failure, badFailure, run].some((o) => o?.levels));

/** The rule's track. `own` is a drug's own withdrawal. */
export function trackGauge(rule: Rule, position: number, own?: Effect): Gauge & { kind: "track" } {
  const steps = rule.stages.map(({ using, withdrawal, arrival }, at) => {
    const levels = !own && usesLevels(rule) ? mostLevels(rule, at) : 0;
    const withdraws = rule.withdrawal.starts !== "never";
    const effects = Object.entries({
      arrival,
      using,
      withdrawal: at && withdraws ? (own ?? withdrawal) : undefined,
      levels: levels ? { conditions: [`${rule.withdrawal.condition} ${levels}`] } : undefined,
    }).flatMap(([when, effect]) => {
      const label = when === "using" && !withdraws ? undefined : text(`house.step.${when}`);
      return effect ? { label, effect } : [];
    });
    return { name: rule.stageNames[at] as Text, effect: effects.length ? effects : text("house.step.none") };
  });
  return { kind: "track", label: text("house.sheet.track"), steps, position };
}

/** Which of the next dose's units this check first falls on, from 1, if on any. */
function unitOfNextDose(rule: Rule, view: View, drug: HouseDrug, check: HouseCheck): number | undefined {
  if (check.when === "overLimit" && knownLimit(rule, view) === undefined) return undefined;
  const units = Array.from({ length: unitsOf(drug) }, (_, index) => index + 1);
  return units.find((unit) => fallsOnDose(rule, view, drug, check, unit));
}

function nextRoll(rule: Rule, view: ForSheet<View>, drug: HouseDrug, check: HouseCheck): Upcoming | undefined {
  const coming = (label: string, when: Partial<Upcoming>, ahead?: Ahead, by = drug): Upcoming => ({
    label: text(`house.next.${label}`),
    ...when,
    check: view.preview(() => requestOf(rule, view, by, check, ahead)),
  });
  if (check.roll === "none" || !applies(rule, view, drug, check)) return undefined;
  if (check.when === "dose" || check.when === "overLimit") {
    const doses = unitOfNextDose(rule, view, drug, check);
    return doses ? coming("dose", { after: drug }, { doses }) : undefined;
  }
  const used = strongestToday(rule, view, drug);
  if (check.when === "useDay") return used === drug ? coming("tonight", { after: "time" }) : undefined;
  if (!(drug.id in view.own.tracks)) return undefined;
  if (check.when === "cleanDay") return coming(used ? "tomorrow" : "cleanNight", { after: "time" }, { cleanDays: 1 });
  if (check.when === "rest") return coming("rest", { after: "time" }, { cleanDays: used ? 0 : 1 });
  const timer = view.timer(intervalTimer(check.name), drug);
  return timer && coming("interval", { at: timer.at });
}

function trackGauges(rule: Rule, view: View, drug: HouseDrug): Gauge[] {
  const track = trackOf(rule, view, drug);
  const position = positionOf(rule, track);
  if (!position && !rule.checks.some((check) => applies(rule, view, drug, check) && check.name !== "overdose"))
    return [];
  const gauges: Gauge[] = [trackGauge(rule, position, drug.rules.withdrawal)];
  if (position && usesLevels(rule) && !drug.rules.withdrawal) {
    const label = text("house.sheet.levels");
    gauges.push({ kind: "meter", label, value: levelsOf(rule, track), max: mostLevels(rule, position) });
  }
  for (const check of rule.checks) {
    if (!check.run || check.roll === "none" || !applies(rule, view, drug, check)) continue;
    const label = text("house.sheet.run", { check: text(`house.check.${check.name}`) });
    gauges.push({ kind: "meter", label, value: track.runs[check.name] ?? 0, max: check.run.count });
  }
  if (track.eased) gauges.push({ kind: "note", text: text("house.sheet.eased") });
  return gauges;
}

function section(rule: Rule, view: ForSheet<View>, drug: HouseDrug): Section {
  const gauges = tracksOf(rule, view).cause(drug).id === drug.id ? trackGauges(rule, view, drug) : [];
  if (view.own.killedBy) return { drug: drug.id, gauges, upcoming: [] };
  const [limit, load] = [knownLimit(rule, view), loadOf(rule, view, drug)];
  if (limit !== undefined && view.own.sinceRest[drug.id])
    gauges.push({
      kind: "meter",
      label: text(rule.limit.allDrugs ? "house.sheet.loadAll" : "house.sheet.load"),
      value: load,
      max: Math.max(load, limit + 1),
      limit,
    });
  const timers = ["withdrawal", "fade"].flatMap((name) => {
    const timer = view.timer(name, drug);
    return timer ? { label: text(`house.next.${name}`), at: timer.at } : [];
  });
  const rolls = rule.checks.flatMap((check) => nextRoll(rule, view, drug, check) ?? []);
  return { drug: drug.id, gauges, upcoming: [...rolls, ...timers] };
}

export const sheet = (rule: Rule, view: ForSheet<View>): Section[] =>
  view.drugs.map((drug) => section(rule, view, drug));

/** Warns of a dose that forces an overdose check, and of one whose checks could kill or knock out. */
export function risks(rule: Rule, view: View, drug: HouseDrug): Text[] {
  const checks = rule.checks.filter((check) => unitOfNextDose(rule, view, drug, check));
  const position = positionOf(rule, trackOf(rule, view, drug));
  const worst = checks.flatMap(({ failure, badFailure }) => {
    const steps = (failure.stages + Math.max(0, badFailure?.stages ?? 0)) * unitsOf(drug);
    const stage = steps > 0 ? rule.stages[Math.min(rule.stages.length - 1, position + steps)] : undefined;
    return [failure.effect, badFailure?.effect, stage?.using, stage?.arrival];
  });
  const warnings: Text[] = [];
  if (checks.some(({ name }) => name === "overdose")) warnings.push(text("house.risk.overdose"));
  else if (worst.some((effect) => effect?.conditions?.includes("unconscious")))
    warnings.push(text("house.risk.unconscious"));
  if (worst.some(kills)) warnings.push(text("house.risk.lethal"));
  return warnings;
}
