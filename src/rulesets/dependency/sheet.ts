import type { CheckRequest } from "../../engine/checks/check";
import type { Gauge, Section, Upcoming } from "../../engine/rules/ruleset";
import type { ForSheet } from "../../engine/rules/sheet-view";
import type { Values } from "../../engine/text";
import { LEVELS, TIPSY, drinkSave, hangoverSave } from "./alcohol";
import { canShrug, canStand, grants } from "./combat";
import { hourlySave, loadOf, thresholdOf, unstable } from "./overdose";
import { STAGES, conOf, dependencySave, feltScore, resistSave, scoreOf, shareOf, stageOf, temptation } from "./score";
import { type Drug, type CharacterView, potenceOf, words } from "./state";

const present = <T>(...items: (T | false | 0 | null | undefined)[]): T[] => items.filter(Boolean) as T[];
const note = (key: string, data?: Values): Gauge => ({ kind: "note", text: words(`note.${key}`, data) });

function track(name: string, steps: readonly string[], position: number): Gauge {
  const described = steps.map((step) => ({
    name: words(`${name}.${step}.name`),
    effect: words(`${name}.${step}.effect`),
  }));
  return { kind: "track", label: words(`gauge.${name}`), steps: described, position };
}

function next(
  view: ForSheet<CharacterView>,
  key: string,
  when: Pick<Upcoming, "at" | "after">,
  request?: (view: CharacterView) => CheckRequest,
): Upcoming {
  return { label: words(`next.${key}`), ...when, check: request && view.preview(() => request(view)) };
}

function characterSection(view: ForSheet<CharacterView>): Section {
  const { own } = view;
  const { bout } = own;
  const [score, stage, load, con] = [scoreOf(view), stageOf(view), loadOf(view), conOf(view)];
  const felt = feltScore(view);
  const [hourly, withdrawal, recovery, sober] = [
    unstable(view),
    ...["withdrawal", "recovery", "sober"].map((name) => view.timer(name)),
  ];
  const limit = thresholdOf(con);
  return {
    gauges: present<Gauge>(
      score && track("stage", STAGES, stage),
      score && { kind: "meter", label: words("gauge.score"), value: score, max: Math.max(score, con) },
      felt < score && note("eased", { score: felt }),
      own.withdrawal &&
        note(own.conLoss ? "withdrawalCon" : "withdrawal", { penalty: own.withdrawal, con: own.conLoss }),
      // The meter reaches as far as a severe overdose.
      load && con && { kind: "meter", label: words("gauge.load"), value: load, max: Math.max(load, limit + 5), limit },
      own.medic && note("medic"),
      bout && track("level", LEVELS, bout.level),
      bout && note("drinks", { drinks: bout.drinks }),
    ),
    upcoming: present(
      hourly && next(view, "hourly", { at: hourly.at }, hourlySave),
      stage && withdrawal && next(view, "withdrawal", { at: withdrawal.at }),
      temptation(view) && next(view, "resist", { after: "time" }, resistSave),
      recovery && next(view, own.treated ? "treatment" : "recovery", { at: recovery.at }),
      sober && next(view, "sober", { at: sober.at }),
      bout && next(view, "drink", { after: view.drug(bout.drug) }, drinkSave),
      bout && bout.peak >= TIPSY && next(view, "hangover", { after: "time" }, hangoverSave),
    ),
  };
}

function drugSection(view: ForSheet<CharacterView>, drug: Drug): Section {
  const share = shareOf(view, drug);
  const habitForming = view.context.addictive && potenceOf(drug);
  return {
    drug: drug.id,
    gauges: present(
      share && note("share", { share }),
      grants(view, drug, "ignoresShock") && note("numb"),
      canShrug(view, drug) && note("shrug"),
      canStand(view, drug) && note("stand"),
      grants(view, drug, "badTrip") && note("trip"),
    ),
    upcoming: present(habitForming && next(view, "dose", { after: drug }, () => dependencySave(view, drug))),
  };
}

export function sheet(view: ForSheet<CharacterView>): Section[] {
  const sections = [characterSection(view), ...view.drugs.map((drug) => drugSection(view, drug))];
  return sections.filter(({ gauges, upcoming }) => gauges.length || upcoming.length);
}
