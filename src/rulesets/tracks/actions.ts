import type { Action } from "../../engine/rules/ruleset";
import { addictionOf, clear, diseaseSave, forgetHealed } from "./addiction";
import { poisonOf, setPoison } from "./poison";
import type { Rules, State, TracksDrug, TracksCharacter, TracksView } from "./state";
import { causeOf } from "./symptoms";

const alive = (view: TracksView): boolean => !view.has("dead");
const awake = (view: TracksView): boolean => alive(view) && !view.unconscious;

const impairedBy = (view: TracksView): TracksDrug | undefined => causeOf(view, "physical", "impaired", "bedridden");
const painedBy = (view: TracksView): TracksDrug[] =>
  [causeOf(view, "physical", "debilitated", "bedridden"), causeOf(view, "con", "debilitated", "unconscious")].filter(
    (drug) => drug !== undefined,
  );

/** The drug that makes a standard action cost something, if the character can take one. */
function strainedBy(view: TracksView): TracksDrug | undefined {
  const drug = impairedBy(view) ?? painedBy(view)[0];
  return drug && awake(view) && !causeOf(view, "physical", "bedridden", "dead") ? drug : undefined;
}

function disassociatedBy(view: TracksView): TracksDrug | undefined {
  const drug = causeOf(view, "mental", "disassociated", "comatose");
  return drug && awake(view) ? drug : undefined;
}

export function startTurn(character: TracksCharacter): void {
  const strained = strainedBy(character);
  const disassociated = disassociatedBy(character);
  if (strained) character.report("turnStrained", strained, undefined, ["standardAction"]);
  if (disassociated) character.report("turnDisassociated", disassociated, undefined, ["acceptAid"]);
}

function takeStandardAction(character: TracksCharacter): void {
  const drug = impairedBy(character);
  if (drug && !character.check(drug, diseaseSave("action", drug, addictionOf(character, drug), "fortitude")).success) {
    character.report("actionLost", drug);
    character.impose("nauseated", drug, character.calendar.minute, { conditions: ["nauseated"] });
    return;
  }
  character.report("actionTaken", strainedBy(character));
  for (const cause of painedBy(character)) character.damage(cause, 1, { lost: true });
}

function acceptAid(character: TracksCharacter): void {
  const drug = disassociatedBy(character);
  if (!drug) return;
  if (character.check(drug, diseaseSave("aid", drug, addictionOf(character, drug), "will")).success)
    character.report("aided", drug);
  else character.report("aidRefused", drug);
}

/** Magic that ends the benefit along with the harm. It comes too late for the dead. */
function spell(
  id: string,
  needed: (view: TracksView, drug: TracksDrug) => number,
  heal: (character: TracksCharacter, drug: TracksDrug) => void,
): Action<State, Rules> {
  return {
    id,
    gmOnly: true,
    scope: "drug",
    available: (view, drug) => Boolean(drug && (view.inSystem(drug) || needed(view, drug)) && alive(view)),
    run(character, drug) {
      if (!drug) return;
      character.stop(drug);
      heal(character, drug);
    },
  };
}

export const actions: Action<State, Rules>[] = [
  {
    id: "standardAction",
    gmOnly: false,
    scope: "character",
    available: (view) => Boolean(strainedBy(view)),
    run: takeStandardAction,
  },
  {
    id: "acceptAid",
    gmOnly: false,
    scope: "character",
    available: (view) => Boolean(disassociatedBy(view)),
    run: acceptAid,
  },
  {
    id: "longTermCare",
    gmOnly: true,
    scope: "character",
    available: (view) => Object.keys(view.own.poisons).length > 0 && alive(view),
    pressed: (view) => view.own.care,
    run(character) {
      character.own.care = !character.own.care;
      if (character.own.care) character.report("careBegun", undefined);
      else character.report("careEnded", undefined);
    },
  },
  spell("restoration", poisonOf, (character, drug) => {
    setPoison(character, drug, Math.max(0, poisonOf(character, drug) - 1));
    forgetHealed(character);
  }),
  spell(
    "removeAffliction",
    (view, drug) => poisonOf(view, drug) + addictionOf(view, drug).stage,
    (character, drug) => {
      character.cancel("nauseated", drug);
      clear(character, drug);
      character.report("afflictionRemoved", drug);
    },
  ),
];
