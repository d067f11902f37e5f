import type { Field } from "../../engine/rules/field";
import type { Action } from "../../engine/rules/ruleset";
import { rollCompulsion } from "./denial";
import { PLACES, type Place } from "./pools";
import { type CravingDrug, type CravingView, type Rules, type State, forgetIfSpent, openUse, useOf } from "./state";

const MODIFIER: Field[] = [{ key: "modifier", type: "number", min: -10, max: 10, default: 0 }];

const isAddicted = (view: CravingView, drug: CravingDrug): boolean => useOf(view, drug).stage > 0;
const rollsAddiction = (view: CravingView): boolean => view.context.addictive;

export const feelsCompulsion = (view: CravingView, drug: CravingDrug): boolean =>
  rollsAddiction(view) && useOf(view, drug).forgone;

export const ACTIONS: Action<State, Rules>[] = [
  {
    id: "compulsion",
    gmOnly: false,
    scope: "drug",
    fields: [
      { key: "place", type: "choice", choices: Object.keys(PLACES), default: "elsewhere" },
      { key: "support", type: "number", min: 0, max: 30, default: 0 },
    ],
    available: feelsCompulsion,
    run: (character, drug: CravingDrug, { place, support }) =>
      rollCompulsion(character, drug, place as Place, support as number),
  },
  {
    id: "usualPlace",
    gmOnly: true,
    scope: "drug",
    available: isAddicted,
    pressed: (view, drug: CravingDrug) => useOf(view, drug).usualPlace,
    run(character, drug: CravingDrug) {
      const use = openUse(character, drug);
      use.usualPlace = !use.usualPlace;
      character.report(use.usualPlace ? "placeEntered" : "placeLeft", drug);
    },
  },
  {
    id: "triggers",
    gmOnly: false,
    scope: "drug",
    fields: [{ key: "triggers", type: "text", default: "" }],
    current: (view, drug: CravingDrug) => ({ triggers: useOf(view, drug).triggers }),
    available: isAddicted,
    run(character, drug: CravingDrug, input) {
      const triggers = String(input.triggers).trim();
      openUse(character, drug).triggers = triggers;
      character.report(triggers ? "triggers" : "triggersCleared", drug, { triggers });
    },
  },
  {
    id: "reason",
    gmOnly: true,
    scope: "drug",
    fields: MODIFIER,
    current: (view, drug: CravingDrug) => ({ modifier: useOf(view, drug).reason }),
    available: rollsAddiction,
    run(character, drug: CravingDrug, input) {
      const modifier = input.modifier as number;
      openUse(character, drug).reason = modifier;
      character.report("reason", drug, { modifier });
      forgetIfSpent(character, drug);
    },
  },
  {
    id: "outlook",
    gmOnly: true,
    scope: "character",
    fields: MODIFIER,
    current: (view) => ({ modifier: view.own.outlook }),
    available: rollsAddiction,
    run(character, _drug, input) {
      character.own.outlook = input.modifier as number;
      character.report("outlook", undefined, { modifier: character.own.outlook });
    },
  },
];
