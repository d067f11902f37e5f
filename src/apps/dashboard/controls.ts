// The buttons under a row of the dashboard: the panel's own, and a few more.
import { viewsOf } from "../../engine/rules/character-view";
import type { Character } from "../../foundry/actor/character";
import { t } from "../../foundry/i18n/words";
import { type Button, actionButtons, appliesTo, characterTools, drugTools } from "../panel/actions";

interface Controls {
  key: string;
  label: string;
  buttons: Button[];
}

const REST_ICONS = { short: "fa-mug-hot", long: "fa-campground", bed: "fa-bed" };

export const restButtons = (): Button[] =>
  Object.entries(REST_ICONS).map(([id, icon]) => ({ command: "rest", id, icon, label: t(`dashboard.rest.${id}`) }));

export function controlsOf(actor: Actor, character: Character): Controls[] {
  const { state, context, record } = character;
  const views = viewsOf(state, context);
  const own: Button[] = [
    // The row has its own undo, and every kind of rest.
    ...characterTools(character).filter(({ command }) => command !== "undo" && command !== "rest"),
    ...(state.paused ? [{ command: "resume", icon: "fa-play", label: t("panel.resume") }] : []),
    { command: "odds", icon: "fa-chart-line", label: t("panel.odds") },
  ];
  const reveals = Object.keys(state.secrets).map((drug) => ({
    command: "reveal",
    drug,
    icon: "fa-eye",
    label: t("dashboard.reveal", { drug: record.names[drug] ?? drug }),
  }));
  return [
    { key: "own", label: t("dashboard.controls.character"), buttons: own },
    { key: "rests", label: t("dashboard.controls.rests"), buttons: views.length && !state.paused ? restButtons() : [] },
    { key: "secrets", label: t("dashboard.controls.secrets"), buttons: reveals },
    ...views.flatMap((view) => [
      ...view.drugs.map((drug) => ({
        key: `drug ${drug.id}`,
        label: drug.name,
        buttons: [...actionButtons(view, drug), ...drugTools(view, drug)],
      })),
      {
        key: `rules ${view.ruleset.id}`,
        label: t(`${view.ruleset.id}.title`),
        buttons: actionButtons(view).filter((button) => appliesTo(actor, button)),
      },
    ]),
  ].filter(({ buttons }) => buttons.length);
}
