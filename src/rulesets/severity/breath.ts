import type { Action } from "../../engine/rules/ruleset";
import type { Rules, SeverityDrug, SeverityCharacter, SeverityView, State } from "./state";

const LATE_HOLD_PERCENT = 50;

export const inhaled = ({ rules }: SeverityDrug): boolean => rules.route === "powder" || rules.route === "vapor";
type Breathing = Exclude<State["breathing"], "own">;

const inherited = ({ context, ruleset }: SeverityView): State["breathing"] =>
  (context.baseRules?.[ruleset.id] as State | undefined)?.breathing ?? "needed";

export function breathingOf(view: SeverityView): Breathing {
  const breathing = view.own.breathing === "needed" ? inherited(view) : view.own.breathing;
  return breathing === "own" ? "needed" : breathing;
}

const holdingBreath = (view: SeverityView): boolean => Boolean(view.timer("heldBreath"));

/** Whether the drug can reach the character against their wishes. */
export function unprotected(view: SeverityView, drug: SeverityDrug): boolean {
  if (!inhaled(drug)) return true;
  return breathingOf(view) === "needed" && !(drug.rules.route === "vapor" && holdingBreath(view));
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

const trait = (id: string, breathing: Breathing): Action<State, Rules> => ({
  id,
  gmOnly: true,
  scope: "character",
  available: () => true,
  pressed: (view) => breathingOf(view) === breathing,
  run(character) {
    const needsAir = inherited(character) === "needed" ? "needed" : "own";
    character.own.breathing = breathingOf(character) === breathing ? needsAir : breathing;
    character.cancel("heldBreath");
    character.report(`breathing.${breathingOf(character)}`, undefined);
  },
});

export const breathActions: Action<State, Rules>[] = [
  {
    id: "holdBreath",
    gmOnly: false,
    scope: "character",
    available: (view) => breathingOf(view) === "needed",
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
    available: (view) => breathingOf(view) === "needed" && !holdingBreath(view),
    run: (character) => holdBreath(character, true),
  },
  trait("needsNoAir", "optional"),
  trait("neverBreathes", "never"),
];
