import type { Gauge, Section } from "../../engine/rules/ruleset";
import type { ForSheet } from "../../engine/rules/sheet-view";
import { type Text, text } from "../../engine/text";
import { SAVES_TO_CURE, addictionOf, afterDose, afterFreeDay, currentDc, diseaseSave, usedToday } from "./addiction";
import { nightsNeeded, poisonOf } from "./poison";
import { DISEASE_END, POISON_END, type Track, type TracksDrug, type TracksView } from "./state";
import { STEPS, stepEffect, stepName, trackName } from "./steps";

const gauge = (track: Track, position: number): Gauge => ({
  kind: "track",
  label: trackName(track),
  steps: STEPS[track].map((_, at) => ({ name: stepName(track, at), effect: stepEffect(track, at) })),
  position,
});

export function section(view: ForSheet<TracksView>, drug: TracksDrug): Section {
  const step = poisonOf(view, drug);
  const addiction = addictionOf(view, drug);
  const { stage, streak } = addiction;
  const cause = stage ? drug.id in view.own.addictions : view.context.addictive;
  const gauges = drug.rules.poisonTracks.map((track) => gauge(track, step));
  const upcoming: Section["upcoming"] = [];
  if (cause) gauges.push(...drug.rules.addiction.map((track) => gauge(track, stage)));
  if (step === POISON_END || stage === DISEASE_END) return { drug: drug.id, gauges, upcoming };

  const nights = view.own.poisons[drug.id]?.nights;
  if (nights !== undefined) {
    gauges.push({ kind: "meter", label: text("tracks.sheet.nights"), value: nights, max: nightsNeeded(drug) });
    upcoming.push({ label: text(view.inSystem(drug) ? "tracks.sheet.restLater" : "tracks.sheet.rest") });
  }
  if (cause && stage && view.context.addictive) {
    const dcs = { dc: currentDc(drug, addiction), next: currentDc(drug, afterDose(view, drug)) };
    gauges.push({ kind: "meter", label: text("tracks.sheet.streak"), value: streak, max: SAVES_TO_CURE });
    if (dcs.next !== dcs.dc) gauges.push({ kind: "note", text: text("tracks.sheet.dc", dcs) });
    upcoming.unshift({
      label: text(usedToday(view, drug) ? "tracks.sheet.saveTomorrow" : "tracks.sheet.saveTonight"),
      after: "time",
      check: view.preview(() => diseaseSave("recovery", drug, afterFreeDay(addiction))),
    });
  } else if (cause && !stage) {
    const check = view.preview(() => diseaseSave("addiction", drug, afterDose(view, drug)));
    upcoming.push({ label: text("tracks.sheet.nextDose"), check, after: drug });
  }
  return { drug: drug.id, gauges, upcoming };
}

/** The last two steps of every poison track take a character out of play. */
export function risks(view: TracksView, drug: TracksDrug): Text[] {
  const next = poisonOf(view, drug) + 1;
  if (view.profile.poisonImmune || next < POISON_END - 1) return [];
  if (next >= POISON_END) return [text("tracks.risk.lethal")];
  return drug.rules.poisonTracks.map((track) => text("tracks.risk.grave", { step: stepName(track, next) }));
}
