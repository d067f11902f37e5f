import { chanceDieResult } from "../engine/checks/check";
import type { Question } from "../engine/checks/question";
import { CharacterView } from "../engine/rules/character-view";
import type { Field } from "../engine/rules/field";
import { rulesetOf } from "../engine/rules/ruleset";
import { refuse } from "../engine/text";
import { characterOf } from "../foundry/actor/character";
import { bodyOf } from "../foundry/actor/forms";
import { situationsOn, toggleSituation } from "../foundry/actor/situations";
import { recordOf } from "../foundry/actor/storage";
import { typedRange } from "../foundry/chat/prompt";
import * as commands from "../foundry/requests/commands";
import { characterAt } from "../foundry/requests/permission";
import { adapter } from "../foundry/world/system";
import { whoRolls } from "../foundry/writing/dice";
import { take } from "./dose/dose";
import { askFields } from "./fields";
import { uuidAt } from "./scaffold";

function waitingQuestion(actor: Actor, id: string): Question {
  const { waiting } = recordOf(actor) ?? {};
  return waiting?.id === id ? waiting.question : refuse("not-waiting");
}

/** With the game system's own roll where it has one, so that its bonuses and rerolls apply. */
async function roll(actor: Actor, id: string): Promise<void> {
  const question = waitingQuestion(actor, id);
  // The system's roll would add a situation that is switched on, and our check counts those that it names.
  const own = question.kind === "check" && whoRolls(actor) === "player" && !situationsOn(actor).length;
  const value = own ? await adapter().promptRoll(bodyOf(actor), question.check) : undefined;
  if (value !== null) await commands.answer(actor, id, value);
}

function enter(actor: Actor, id: string, input: HTMLInputElement | null | undefined): Promise<void> {
  const { kind, min, max } = typedRange(waitingQuestion(actor, id));
  const value = input?.valueAsNumber ?? NaN;
  if (!Number.isInteger(value) || value < min || value > max) refuse("out-of-range", { min, max });
  return commands.answer(actor, id, kind === "chanceDie" ? chanceDieResult(value) : value);
}

/** Asks for the action's fields first, if it has any. */
async function act(actor: Actor, ruleset: string, id: string, drug: string | undefined): Promise<void> {
  const { state, context } = characterOf(actor);
  const view = new CharacterView(state, context, rulesetOf(ruleset));
  const action = view.ruleset.actions?.find((candidate) => candidate.id === id) ?? refuse("unavailable");
  if (action.scope === "drug" && !view.drug(drug)) refuse("unavailable");
  const current = action.current?.(view, view.drug(drug)) ?? {};
  const fields = (action.fields ?? []).map((f) => ({ ...f, default: current[f.key] ?? f.default }) as Field);
  const input = fields.length ? await askFields(ruleset, id, fields) : {};
  if (input) await commands.act(actor, ruleset, id, { drug, input });
}

interface Press {
  actor: Actor;
  button: HTMLElement;
  shiftKey: boolean;
  id: string;
  drug: string;
}

const gmDialogs = (): Promise<typeof import("./gm/dialogs")> => import("./gm/dialogs");
const doseDialog = async ({ actor, id, drug }: Press): Promise<void> =>
  (await import("./dose/dialog")).openDoseDialog(actor, id || drug);

const COMMANDS: Record<string, (press: Press) => Promise<unknown>> = {
  dose: (press) => (press.shiftKey ? doseDialog(press) : take(press.actor, press.id || press.drug)),
  doseDialog,
  about: async ({ actor, id }) => (await import("./dose/about")).openAbout(actor, actor.items.get(id)),
  release: async ({ actor, id }) => (await import("./dose/release")).openRelease(actor, id),
  act: ({ actor, button, id, drug }) => act(actor, button.dataset.ruleset ?? "", id, drug || undefined),
  roll: ({ actor, id }) => roll(actor, id),
  situation: ({ actor, id }) => toggleSituation(actor, id),
  trigger: ({ actor, id, drug }) => commands.trigger(actor, drug, id),
  enter: ({ actor, id, button }) => enter(actor, id, button.parentElement?.querySelector("input")),
  answer: ({ actor, id, button }) => commands.answer(actor, id, Number(button.dataset.value)),
  undo: ({ actor, id }) => commands.undo(actor, id ? Number(id) : undefined),
  skipOnset: ({ actor, drug }) => commands.skipOnset(actor, drug),
  endDrug: ({ actor, drug }) => commands.endDrug(actor, drug),
  cure: ({ actor, drug }) => commands.cure(actor, drug),
  reveal: ({ actor, drug }) => commands.reveal(actor, drug),
  pause: ({ actor }) => commands.pause(actor),
  resume: ({ actor }) => commands.pause(actor, false),
  rest: ({ actor, id }) => commands.rest(actor, id as "short" | "long" | "bed"),
  newDay: ({ actor }) => commands.countAsNewDay(actor),
  stopRoutine: ({ actor }) => commands.setRoutine(actor, null),
  stage: async ({ actor, drug }) => (await gmDialogs()).askStage(actor, drug || undefined),
  routine: async ({ actor }) => (await gmDialogs()).askRoutine(actor),
  settings: async ({ actor }) => (await gmDialogs()).openCharacterSettings(actor),
  odds: async ({ actor, drug }) => (await import("./odds/odds")).openOdds(actor, drug || undefined),
  panel: async ({ actor }) => (await import("./panel/window")).openPanel(actor),
  layout: async ({ actor }) => (await import("./panel/config")).openPanelConfig(actor),
};

/** Does what a `data-command` button says, to the actor named by its nearest `data-actor`. */
export async function press(button: HTMLElement, { shiftKey }: { shiftKey: boolean }): Promise<void> {
  const actor = characterAt(uuidAt(button));
  const { command = "", id = "", drug = "" } = button.dataset;
  if (Object.hasOwn(COMMANDS, command)) await COMMANDS[command]?.({ actor, button, shiftKey, id, drug });
}
