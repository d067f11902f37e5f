import type { Action } from "../../engine/rules/ruleset";
import { type Breathing, breathesVapor, breathingOf, inherited } from "./breathing";
import { breatheAgain, nearby } from "./cloud";
import type { Rules, SeverityDrug, SeverityCharacter, SeverityView, State } from "./state";

const LATE_HOLD_PERCENT = 50;

export const inhaled = ({ rules }: SeverityDrug): boolean => rules.route === "powder" || rules.route === "vapor";
const holdingBreath = (view: SeverityView): boolean => Boolean(view.timer("heldBreath"));

/** Whether the drug can reach the character against their wishes. */
export function unprotected(view: SeverityView, drug: SeverityDrug): boolean {
  if (drug.rules.route === "vapor") return breathesVapor(view);
  return !inhaled(drug) || breathingOf(view) === "needed";
}

/** A late attempt that failed stands: for as long as they are in that cloud, or a minute if it is on no scene. */
const canHold = (view: SeverityView): boolean =>
  breathesVapor(view) &&
  !view.unconscious &&
  !view.timer("tooLate") &&
  !nearby(view).some(({ heldLate }) => heldLate === false);

/** `inVapor` is for a cloud that is on no scene, which the record does not know of. */
function holdBreath(character: SeverityCharacter, inVapor: boolean): void {
  const clouds = nearby(character);
  const untried = clouds.filter(({ heldLate }) => heldLate === undefined);
  if (clouds.length ? untried.length : inVapor) {
    const roll = character.roll("breath", undefined, "1d100");
    const held = roll <= LATE_HOLD_PERCENT;
    character.report(held ? "heldInTime" : "heldTooLate", undefined, { roll });
    for (const visit of untried) Object.assign(visit, { heldLate: held }, held && { breathed: false, stayed: false });
    if (!held && !clouds.length) character.schedule("tooLate", undefined, character.calendar.minute);
    if (!held) return;
  }
  const seconds = character.rollTime("heldBreath", undefined, character.option<string>("breathTime"));
  character.impose("heldBreath", undefined, seconds, {});
  character.report("breathHeld", undefined, { time: { seconds } });
}

const trait = (id: string, breathing: Breathing): Action<State, Rules> => ({
  id,
  gmOnly: true,
  scope: "character",
  forClouds: true,
  available: () => true,
  pressed: (view) => breathingOf(view) === breathing,
  run(character) {
    const needsAir = inherited(character) === "needed" ? "needed" : "own";
    character.own.breathing = breathingOf(character) === breathing ? needsAir : breathing;
    character.cancel("heldBreath");
    character.report(`breathing.${breathingOf(character)}`, undefined);
    for (const visit of character.own.visits) Object.assign(visit, { breathed: false, stayed: false });
    breatheAgain(character);
  },
});

export const breathActions: Action<State, Rules>[] = [
  {
    id: "holdBreath",
    gmOnly: false,
    scope: "character",
    forClouds: true,
    available: (view) => holdingBreath(view) || canHold(view),
    pressed: holdingBreath,
    run(character) {
      if (!holdingBreath(character)) return holdBreath(character, false);
      character.cancel("heldBreath");
      character.report("breathReleased", undefined);
      breatheAgain(character);
    },
  },
  {
    id: "holdBreathLate",
    gmOnly: false,
    scope: "character",
    forClouds: true,
    available: canHold,
    run: (character) => holdBreath(character, true),
  },
  trait("needsNoAir", "optional"),
  trait("neverBreathes", "never"),
];
