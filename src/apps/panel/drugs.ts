// One box for each drug in play, and one for whatever a rule set keeps for the whole character.
import type { Drug } from "../../engine/drugs/drug";
import { feltPhaseOf } from "../../engine/drugs/felt-phases";
import { hasCondition } from "../../engine/effects/derived-effects";
import type { RulesetSheet } from "../../engine/forecast/coming-checks";
import { phaseOf } from "../../engine/record/status";
import type { CharacterView } from "../../engine/rules/character-view";
import { isAddictive } from "../../engine/rules/ruleset";
import type { Character } from "../../foundry/actor/character";
import { feelingOf } from "../../foundry/actor/feelings";
import { iconOf } from "../../foundry/actor/items";
import { sheetsOf } from "../../foundry/actor/sheet-ahead";
import { t } from "../../foundry/i18n/words";
import { lookOfPhase } from "../phases";
import { sayTimeLeft } from "../time-left";
import { type Button, actionButtons, drugTools } from "./actions";
import type { PieceData } from "./data";
import { type Gauges, type Showing, drawSections, percentOf } from "./gauges";

type PhaseBar = ReturnType<typeof lookOfPhase> & { next?: string | false; left?: string; fill?: number };

export interface BoxData extends PieceData, Gauges {
  img?: string;
  phase?: PhaseBar;
  feeling?: string;
  withdrawal?: boolean;
  actions?: Button[];
  tools?: Button[];
}

function phaseBar(view: CharacterView, drug: Drug, { numbers }: Showing): PhaseBar | undefined {
  const { phase, remaining, length, until } = phaseOf(view, drug);
  if (phase === "none") return undefined;
  const [onset] = view.course(drug).onsets;
  const time = numbers && {
    next:
      phase === "active" && onset !== undefined && t("panel.nextOnset", { time: sayTimeLeft(onset - view.now, view) }),
    left:
      remaining === null
        ? t(until ? `until.${until}` : "panel.encounter")
        : t("panel.left", { time: sayTimeLeft(remaining, view) }),
    fill: remaining === null ? 100 : percentOf(remaining, length),
  };
  return { ...lookOfPhase(phase), ...time };
}

function feelingNow(actor: Actor, view: CharacterView, drug: Drug): string | undefined {
  const phase = feltPhaseOf(view, drug);
  return phase && feelingOf(actor, drug.id, phase);
}

function boxesOf(actor: Actor, { view, sections: all }: RulesetSheet, show: Showing, dead: boolean): BoxData[] {
  const { ruleset } = view;
  const sections = all.map((section) => (dead ? { ...section, upcoming: [] } : section));
  const gaugesOf = (drug?: Drug): Gauges => {
    const own = sections.filter((section) => section.drug === drug?.id);
    return drawSections(own, view, { actor: actor.name, drug: drug?.name }, show);
  };
  // A cure that has done its work has no track to show.
  const inPlay = (drug: Drug): boolean =>
    isAddictive(ruleset, drug) ||
    phaseOf(view, drug).phase !== "none" ||
    view.state.timers.some((timer) => timer.drug === drug.id);
  const drugs = view.drugs.filter(inPlay).map((drug) => ({
    key: `drug ${drug.id}`,
    name: drug.name,
    img: iconOf(drug),
    phase: phaseBar(view, drug, show),
    feeling: dead || show.compact ? undefined : feelingNow(actor, view, drug),
    withdrawal: ruleset.status(view, drug).withdrawal,
    ...gaugesOf(drug),
    actions: actor.isOwner ? actionButtons(view, drug) : [],
    tools: game.user.isGM ? drugTools(view, drug) : [],
  }));
  const whole = { key: `rules ${ruleset.id}`, name: t(`${ruleset.id}.title`), ...gaugesOf() };
  return whole.gauges.length || whole.upcoming.length ? [whole, ...drugs] : drugs;
}

export function drugBoxes(actor: Actor, character: Character, show: Showing): BoxData[] {
  const { state, context } = character;
  const dead = hasCondition(state, context, "dead");
  return sheetsOf(actor, character).flatMap((sheet) => boxesOf(actor, sheet, show, dead));
}
