// One box for each drug in play, and one for whatever a rule set keeps for the whole character.
import type { Drug } from "../../engine/drugs/drug";
import { feltPhaseOf } from "../../engine/drugs/felt-phases";
import { hasCondition } from "../../engine/effects/derived-effects";
import { type RulesetSheet, sheetNow } from "../../engine/forecast/coming-checks";
import { phaseOf } from "../../engine/record/status";
import { type CharacterView, viewsOf } from "../../engine/rules/character-view";
import { type Section, isAddictive } from "../../engine/rules/ruleset";
import type { Character } from "../../foundry/actor/character";
import { feelingOf } from "../../foundry/actor/feelings";
import { iconOf } from "../../foundry/actor/items";
import { withComingChecks } from "../../foundry/actor/sheet-ahead";
import { t } from "../../foundry/i18n/words";
import { lookOfPhase } from "../phases";
import { sayTimeLeft } from "../time-left";
import { type Button, actionButtons, drugTools } from "./actions";
import { type Gauges, type Showing, drawSections, percentOf, showsAnything } from "./gauges";
import type { PieceData, Pieces } from "./pieces";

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

/** A box before it is worded. Without a drug, it is the rule set's own. */
interface Box extends PieceData, RulesetSheet {
  drug?: Drug;
}

function boxesOf(view: CharacterView, show: Showing, dead: boolean): Box[] {
  const { ruleset } = view;
  const { sections: all } = sheetNow(view);
  const sectionsOf = (id?: string): Section[] =>
    all
      .filter(({ drug }) => drug === id)
      .map((section) => (dead || !show.numbers ? { ...section, upcoming: [] } : section));
  // A cure that has done its work has no track to show.
  const inPlay = (drug: Drug): boolean =>
    isAddictive(ruleset, drug) ||
    phaseOf(view, drug).phase !== "none" ||
    view.state.timers.some((timer) => timer.drug === drug.id);
  const drugs = view.drugs
    .filter(inPlay)
    .map((drug) => ({ key: `drug ${drug.id}`, name: drug.name, view, drug, sections: sectionsOf(drug.id) }));
  const whole = { key: `rules ${ruleset.id}`, name: t(`${ruleset.id}.title`), view, sections: sectionsOf() };
  return showsAnything(whole.sections, show) ? [whole, ...drugs] : drugs;
}

function wordBox(actor: Actor, { key, name, view, drug, sections }: Box, show: Showing, dead: boolean): BoxData {
  const box = { key, name, ...drawSections(sections, view, { actor: actor.name, drug: drug?.name }, show) };
  if (!drug) return box;
  return {
    ...box,
    img: iconOf(drug),
    phase: phaseBar(view, drug, show),
    feeling: dead || show.compact ? undefined : feelingNow(actor, view, drug),
    withdrawal: view.ruleset.status(view, drug).withdrawal,
    actions: actor.isOwner ? actionButtons(view, drug) : [],
    tools: game.user.isGM ? drugTools(view, drug) : [],
  };
}

export function addDrugBoxes(actor: Actor, character: Character, show: Showing, pieces: Pieces): void {
  const { state, context } = character;
  const dead = hasCondition(state, context, "dead");
  const boxes = viewsOf(state, context).flatMap((view) =>
    pieces.list("drugs", () => boxesOf(view, show, dead), `rules ${view.ruleset.id}`),
  );
  for (const box of withComingChecks(actor, character, boxes)) pieces.add("drugs", wordBox(actor, box, show, dead));
}
