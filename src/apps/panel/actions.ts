// The panel's buttons, as data. `press` in `buttons.ts` carries them out.
import type { Drug } from "../../engine/drugs/drug";
import type { CharacterView } from "../../engine/rules/character-view";
import type { Character } from "../../foundry/actor/character";
import { cloudsAround } from "../../foundry/clouds/cloud";
import { t } from "../../foundry/i18n/words";

export interface Button {
  command: string;
  label: string;
  hint?: string;
  icon?: string;
  ruleset?: string;
  id?: string;
  drug?: string;
  /** For a toggle, its `aria-pressed`. */
  pressed?: "true" | "false";
  forClouds?: boolean;
}

/** The rule set's actions that this user may take now: for one drug, or without one for the character. */
export function actionButtons(view: CharacterView, drug?: Drug): Button[] {
  const { id: ruleset, actions = [] } = view.ruleset;
  return actions
    .filter(({ scope, gmOnly }) => (scope === "drug") === Boolean(drug) && (game.user.isGM || !gmOnly))
    .filter((action) => action.available(view, drug))
    .map(({ id, pressed, forClouds }) => ({
      forClouds,
      command: "act",
      ruleset,
      id,
      drug: drug?.id,
      label: t(`${ruleset}.action.${id}.label`),
      hint: t(`${ruleset}.action.${id}.hint`),
      pressed: pressed && (`${pressed(view, drug)}` as const),
    }));
}

/** A breathing button applies with a cloud on the character's scene, or while it is on and can be switched off. */
export const appliesTo = (actor: Actor, { forClouds, pressed }: Button): boolean =>
  !forClouds || pressed === "true" || cloudsAround(actor).length > 0;

const present = (...buttons: (Button | false | undefined)[]): Button[] => buttons.flatMap((button) => button || []);

/** The GM's controls for one drug in the record. */
export function drugTools(view: CharacterView, drug: Drug): Button[] {
  const { state } = view;
  const tool = (command: string, icon: string): Button => ({
    command,
    icon,
    drug: drug.id,
    label: t(`panel.drugTool.${command}`, { drug: drug.name }),
  });
  const imposed = state.timers.some((timer) => timer.drug === drug.id && (timer.effect ?? timer.starts));
  return present(
    view.course(drug).onsets.length > 0 && tool("skipOnset", "fa-forward-step"),
    (view.inSystem(drug) || imposed) && tool("endDrug", "fa-stop"),
    tool("stage", "fa-stairs"),
    tool("cure", "fa-hand-holding-medical"),
  );
}

/** The GM's controls for the whole character. */
export function characterTools({ record, state }: Character): Button[] {
  const tool = (command: string, icon: string, id?: string): Button => ({
    command,
    icon,
    id,
    label: t(`panel.tool.${command}`),
  });
  const inPlay = Object.keys(state.courses).length > 0;
  return present(
    tool("stage", "fa-stairs"),
    tool("routine", "fa-repeat"),
    inPlay && tool("rest", "fa-bed", "bed"),
    inPlay && !state.paused && tool("pause", "fa-pause"),
    record.steps.length > 0 && tool("undo", "fa-rotate-left"),
    tool("settings", "fa-user-gear"),
  );
}
