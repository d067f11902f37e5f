import type { Action } from "../../engine/rules/ruleset";
import type { Rules, SeverityDrug, SeverityCharacter, SeverityView, State } from "./state";

const LATE_HOLD_PERCENT = 50;

export const inhaled = ({ rules }: SeverityDrug): boolean => rules.route === "powder" || rules.route === "vapor";
const holdingBreath = (view: SeverityView): boolean => Boolean(view.timer("heldBreath"));

/** Whether the drug can reach the character against their wishes. */
export function unprotected(view: SeverityView, drug: SeverityDrug): boolean {
  if (!inhaled(drug)) return true;
  return view.own.breathing === "needed" && !(drug.rules.route === "vapor" && holdingBreath(view));
}

function holdBreath(character: SeverityCharacter, late: boolean): void {
  if (late) {
    const roll = character.roll("breath", undefined, "1d100");
    if (roll > LATE_HOLD_PERCENT) return character.report("heldTooLate", undefined, { roll });
    character.report("heldInTime", undefined, { roll });
  }
  const seconds = character.rollTime("heldBreath", undefined, character.option<string>("breathTime"));
  character.impose("heldBreath", undefined, seconds, {});
  for (const visit of character.own.visits) visit.breathed = false;
  character.report("breathHeld", undefined, { time: { seconds } });
}

const trait = (id: string, breathing: State["breathing"]): Action<State, Rules> => ({
  id,
  gmOnly: true,
  scope: "character",
  available: () => true,
  pressed: (view) => view.own.breathing === breathing,
  run(character) {
    character.own.breathing = character.own.breathing === breathing ? "needed" : breathing;
    character.cancel("heldBreath");
    character.report(`breathing.${character.own.breathing}`, undefined);
  },
});

export const breathActions: Action<State, Rules>[] = [
  {
    id: "holdBreath",
    gmOnly: false,
    scope: "character",
    available: (view) => view.own.breathing === "needed",
    pressed: holdingBreath,
    run(character) {
      const inVapor = character.own.visits.some(({ round }) => round !== null);
      if (!holdingBreath(character)) return holdBreath(character, inVapor);
      character.cancel("heldBreath");
      character.report("breathReleased", undefined);
    },
  },
  {
    // The record hears of a cloud only as a turn ends, so this is for one met during the turn.
    id: "holdBreathLate",
    gmOnly: false,
    scope: "character",
    available: (view) => view.own.breathing === "needed" && !holdingBreath(view),
    run: (character) => holdBreath(character, true),
  },
  trait("needsNoAir", "optional"),
  trait("neverBreathes", "never"),
];
