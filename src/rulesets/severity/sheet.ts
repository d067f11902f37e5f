import type { Gauge, Section, Upcoming } from "../../engine/rules/ruleset";
import type { ForSheet } from "../../engine/rules/sheet-view";
import { type Values, text } from "../../engine/text";
import { stageEffect, stageName } from "./addiction";
import { breathingOf } from "./breathing";
import { nearby } from "./cloud";
import { addictionOf, addictionSaves, dosesToday, recoverySaves, requestsOf } from "./saves";
import { sideEffectSave } from "./side-effects";
import { STAGES, type SeverityDrug, type SeverityView } from "./state";

const note = (name: string, data?: Values): Gauge => ({ kind: "note", text: text(`severity.note.${name}`, data) });

function gaugesOf(view: SeverityView, drug: SeverityDrug): Gauge[] {
  const addiction = addictionOf(view, drug);
  const { stage = 0, freeDays = 0, tier = 0, medic = false } = addiction ?? {};
  const steps = STAGES.map((_, at) => ({ name: stageName(at), effect: stageEffect(at) }));
  const track: Gauge = { kind: "track", label: text("severity.sheet.addiction"), steps, position: stage };
  const doses = dosesToday(view, drug);
  const notes = {
    doses,
    exposed: view.own.uses[drug.id]?.exposed,
    cloud: nearby(view, drug).length,
    former: addiction && !stage,
    freeDays: stage && !doses && freeDays,
    medic,
    removal: stage && tier >= stage,
  };
  return [
    ...(view.context.addictive || stage ? [track] : []),
    ...Object.entries(notes).flatMap(([name, shown]) => (shown ? [note(name, { doses, days: freeDays })] : [])),
  ];
}

function upcomingOf(view: ForSheet<SeverityView>, drug: SeverityDrug): Upcoming[] {
  const upcoming: Upcoming[] = [];
  if (view.inSystem(drug)) {
    const { onsets, ends, encounter } = view.course(drug);
    const doses = onsets.length + (ends.length ? (view.own.uses[drug.id]?.doses ?? 1) : 0);
    upcoming.push({
      label: text("severity.sheet.sideEffects"),
      at: onsets.length || encounter ? undefined : ends[0],
      after: "time",
      check: view.preview(() => sideEffectSave(drug, doses)),
    });
  }
  const relief = view.timer("relief", drug);
  if (relief) upcoming.push({ label: text("severity.sheet.reliefEnds"), at: relief.at });
  for (const saves of [addictionSaves(view, drug), recoverySaves(view, drug)]) {
    if (!saves) continue;
    const label = text(`severity.sheet.tonight.${saves.kind}`);
    upcoming.push(
      ...requestsOf(saves).map((request) => ({ label, check: view.preview(() => request), after: "time" as const })),
    );
  }
  return upcoming;
}

export function sheet(view: ForSheet<SeverityView>): Section[] {
  const breathing = breathingOf(view);
  const sections: Section[] = view.drugs.map((drug) => ({
    drug: drug.id,
    gauges: gaugesOf(view, drug),
    upcoming: upcomingOf(view, drug),
  }));
  if (breathing === "needed") return sections;
  return [
    ...sections,
    { gauges: [{ kind: "note", text: text(`severity.event.breathing.${breathing}`) }], upcoming: [] },
  ];
}
