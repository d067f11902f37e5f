import type { Field, Input } from "../../engine/rules/field";
import type { Dose } from "../../engine/rules/ruleset";
import { Refusal, text } from "../../engine/text";
import { inhaled, unprotected } from "./breath";
import { breathingOf } from "./breathing";
import { exposePartly } from "./side-effects";
import type { ROUTES, SeverityDrug, SeverityCharacter, SeverityView } from "./state";

interface Route {
  /** Boolean dose fields, beside `partial`. */
  choices?: string[];
  /** States the cost and plays out the attempt. False if no dose got in. */
  administer(character: SeverityCharacter, drug: SeverityDrug, dose: Dose): boolean;
}

const wounded = (view: SeverityView, input: Input): boolean => Boolean(input.wounded) || view.hurt;

function riskAccident(
  character: SeverityCharacter,
  drug: SeverityDrug,
  { byOther, input }: Dose,
  percent: number,
): void {
  if (!byOther || input.skilled) return;
  const roll = character.roll("accident", drug, "1d100");
  if (roll > percent) return character.report("noAccident", drug, { roll, percent });
  character.report("accident", drug, { roll, percent });
  character.exposeGiver(drug);
}

const routes: Record<(typeof ROUTES)[number], Route> = {
  ingested: {
    administer(character, drug) {
      character.report("ingested", drug);
      return true;
    },
  },
  contact: {
    choices: ["skilled"],
    administer(character, drug, dose) {
      character.report("applied", drug);
      riskAccident(character, drug, dose, 5);
      return true;
    },
  },
  injury: {
    choices: ["wounded", "interrupted"],
    administer(character, drug, { input }) {
      if (wounded(character, input)) {
        character.report("appliedToWound", drug);
        return true;
      }
      character.report("injected", drug);
      character.damage(drug, 1);
      if (!input.interrupted) return true;
      character.report("interrupted", drug);
      character.keepDose(drug);
      return false;
    },
  },
  powder: {
    choices: ["skilled"],
    administer(character, drug, dose) {
      if (dose.byOther) character.report("powderWasted", drug);
      else character.report("sniffed", drug);
      riskAccident(character, drug, dose, 10);
      return !dose.byOther;
    },
  },
  vapor: {
    administer(character, drug, { unwilling, unaware }) {
      character.report("vapor", drug);
      if ((unwilling || unaware) && !unprotected(character, drug)) {
        character.report("notBreathed", drug);
        return false;
      }
      character.cancel("heldBreath");
      return true;
    },
  },
};

const routeOf = ({ rules }: SeverityDrug): Route => routes[rules.route ?? "ingested"];

export const doseFields = (drug: SeverityDrug): Field[] =>
  ["partial", ...(routeOf(drug).choices ?? [])].map((key) => ({ key, type: "boolean", default: false }));

export function vet(view: SeverityView, drug: SeverityDrug, { unwilling, input }: Dose): void {
  if (inhaled(drug) && breathingOf(view) === "never") {
    throw new Refusal("does-not-breathe", text("severity.refusal.breath"));
  }
  if (drug.rules.route === "injury" && unwilling && !input.partial && !wounded(view, input)) {
    throw new Refusal("not-wounded", text("severity.refusal.wound"));
  }
}

export function exposeByAccident(character: SeverityCharacter, drug: SeverityDrug): void {
  if (unprotected(character, drug)) exposePartly(character, drug);
  else character.report("notBreathed", drug);
}

export function dose(character: SeverityCharacter, drug: SeverityDrug, how: Dose): void {
  if (how.input.partial) return exposeByAccident(character, drug);
  if (!routeOf(drug).administer(character, drug, how)) return;
  character.take(drug);
  character.begin(drug);
}
