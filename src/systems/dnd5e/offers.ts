// Situational modifiers as boxes to tick in the system's roll dialog. Loaded when the first one is offered.
import { printFormula, formulaOf } from "../../engine/checks/dice";
import type { Modifier, RollMode } from "../../engine/effects/effect";
import { on } from "../host";
import { inSituation } from "../situation-words";
import type { RollOptions, RollProcess } from "./rolls";

type Options = RollOptions & { advantageMode?: number; comedownModes?: RollMode[] };

const boxes = new WeakMap<object, Map<HTMLInputElement, Modifier>>();

const formula = ({ value = 0, dice }: Modifier): string => (dice ? printFormula(formulaOf(dice)) : String(value));

function labelOf(modifier: Modifier & { name: string }): string {
  const { mode, against = "", name } = modifier;
  const amount = mode ? game.i18n.localize(`COMEDOWN.part.${mode}`) : formula(modifier).replace(/^(?!-)/, "+");
  return `${name}: ${inSituation(amount, against)}`;
}

/** The dialog draws its formula again at each change, and leaves the part that holds the boxes alone. */
export function offer(dialog: { element: HTMLElement }, offers: (Modifier & { name: string })[]): void {
  const fieldset = dialog.element?.querySelector('[data-application-part="configuration"]');
  if (!fieldset || fieldset.querySelector(".comedown-offer")) return;
  const shown = new Map<HTMLInputElement, Modifier>();
  for (const modifier of offers) {
    const box = Object.assign(document.createElement("input"), { type: "checkbox" });
    const label = Object.assign(document.createElement("label"), { className: "checkbox comedown-offer" });
    label.append(box, Object.assign(document.createElement("span"), { textContent: labelOf(modifier) }));
    fieldset.append(label);
    shown.set(box, modifier);
  }
  boxes.set(dialog, shown);
}

on("dnd5e.buildD20TestRollConfig", (dialog: object, roll: { parts: string[]; options: Options }) => {
  const ticked = [...(boxes.get(dialog) ?? [])].flatMap(([box, modifier]) => (box.checked ? modifier : []));
  // New lists, since the system may share the old ones between drawings.
  roll.parts = [...roll.parts, ...ticked.filter(({ mode }) => !mode).map(formula)];
  roll.options = { ...roll.options, comedownModes: ticked.flatMap(({ mode }) => mode ?? []) };
});

// The button that was pressed sets the roll's mode last, so ticked advantage is combined with it afterwards.
on(
  "dnd5e.postD20TestRollConfiguration",
  (rolls: { options: Options; configureModifiers(): void }[], process: RollProcess) => {
    for (const roll of rolls) {
      const { advantageMode = 0, comedownModes = [], advantage, disadvantage } = roll.options;
      if (!comedownModes.length) continue;
      const cancelled = !advantageMode && (advantage || process.advantage) && (disadvantage || process.disadvantage);
      const up = cancelled || advantageMode > 0 || comedownModes.includes("advantage");
      const down = cancelled || advantageMode < 0 || comedownModes.includes("disadvantage");
      roll.options.advantageMode = Number(up) - Number(down);
      roll.configureModifiers();
    }
  },
);
