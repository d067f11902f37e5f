import type { Effect } from "../../engine/effects/effect";
import type { Gauge, Section, TrackStep, Upcoming } from "../../engine/rules/ruleset";
import type { ForSheet } from "../../engine/rules/sheet-view";
import { type Text, text } from "../../engine/text";
import { SYMPTOMS, addictionOf, addictionSave, addictionsOf, canAddict, maxStageOf, recoverySave } from "./addiction";
import { valueIn } from "./lingering";
import { effectAt, kills, maxDurationOf, poisonSave, stageOf, stagesOf } from "./stages";
import type { AfflictionDrug, View } from "./state";

const NOTHING = text("affliction.sheet.nothing");

const step = (name: Text, label: Text, effect: Effect): TrackStep => ({
  name,
  effect: Object.values(effect).flat().length ? [{ label, effect }] : NOTHING,
});

function drugTrack(view: View, drug: AfflictionDrug): Gauge {
  const steps = stagesOf(drug).map(({ duration, effect }, index) => {
    const label = duration
      ? text("affliction.sheet.interval", { time: duration })
      : text("affliction.sheet.untilTheEnd");
    return step(text("affliction.sheet.stage", { stage: index + 1 }), label, effect);
  });
  const onset = { name: text("affliction.sheet.onset"), effect: NOTHING };
  const label = text("affliction.sheet.drug");
  return { kind: "track", label, steps: [onset, ...steps], position: stageOf(view, drug) };
}

function addictionTrack(drug: AfflictionDrug, position: number): Gauge {
  const steps = SYMPTOMS.slice(0, Math.max(position, maxStageOf(drug)) + 1).map((conditions, stage) =>
    step(text(`affliction.stage.${stage}`), text("affliction.sheet.withoutDose"), { conditions }),
  );
  return { kind: "track", label: text("affliction.sheet.addiction"), steps, position };
}

/** No save is made at the moment that the maximum duration ends. */
function nextStageSave(view: ForSheet<View>, drug: AfflictionDrug): Upcoming[] {
  const [end] = view.course(drug).ends;
  const at = maxDurationOf(drug) ? view.timer("stage", drug)?.at : end;
  if (at === undefined || end === undefined || (maxDurationOf(drug) && at >= end)) return [];
  const check = view.preview(() => poisonSave("stage", drug, view.own.poisons[drug.id]));
  return [{ label: text("affliction.sheet.stageEnds"), at, check }];
}

function addictionPart(view: ForSheet<View>, drug: AfflictionDrug): Omit<Section, "drug"> {
  const addiction = addictionOf(view, drug);
  const { stage, highest, halfway } = addiction;
  const gauges = [addictionTrack(drug, stage)];
  if (highest > stage) gauges.push({ kind: "note", text: text("affliction.sheet.highest", { stage: highest }) });
  if (stage && drug.rules.virulent)
    gauges.push({ kind: "meter", label: text("affliction.sheet.virulent"), value: Number(halfway), max: 2 });
  const timed = (name: string, more?: Partial<Upcoming>): Upcoming[] => {
    const timer = view.timer(name, drug);
    return timer ? [{ label: text(`affliction.sheet.next.${name}`), at: timer.at, ...more }] : [];
  };
  const weekly = view.context.addictive
    ? timed("week", { check: view.preview(() => recoverySave(view, drug, addiction)) })
    : [];
  return { gauges, upcoming: [...weekly, ...timed("onset"), ...(stage ? timed("suppressed") : [])] };
}

export function section(view: ForSheet<View>, drug: AfflictionDrug): Section {
  const running = drug.id in view.own.poisons && drug.rules.stages?.length;
  const gauges = running ? [drugTrack(view, drug)] : [];
  if (kills(drug, stageOf(view, drug))) return { drug: drug.id, gauges, upcoming: [] };
  const upcoming = running ? nextStageSave(view, drug) : [];
  const isCause = addictionsOf(view).cause(drug).id === drug.id;
  if (isCause && (drug.id in view.own.addictions || canAddict(view, drug))) {
    const addiction = addictionPart(view, drug);
    gauges.push(...addiction.gauges);
    upcoming.push(...addiction.upcoming);
  }
  if (canAddict(view, drug)) {
    const check = view.preview(() => addictionSave(drug));
    upcoming.push({ label: text("affliction.sheet.nextDose"), check, after: drug });
  }
  return { drug: drug.id, gauges, upcoming };
}

/** What the stage that a willing dose leads to would do. */
export function risks(view: View, drug: AfflictionDrug): Text[] {
  const stage = view.own.poisons[drug.id]?.stage ?? 0;
  if (view.profile.poisonImmune && !drug.rules.notPoison) return [];
  const next = stage === 1 && drug.rules.redoseRestarts ? 1 : Math.min(stagesOf(drug).length, stage + 1);
  const warnings: Text[] = [];
  if (kills(drug, next)) warnings.push(text("affliction.risk.lethal"));
  else if (valueIn(effectAt(drug, next), "unconscious")) warnings.push(text("affliction.risk.unconscious"));
  if (valueIn(effectAt(drug, stageOf(view, drug)), "sickened")) warnings.push(text("affliction.risk.sickened"));
  return warnings;
}
