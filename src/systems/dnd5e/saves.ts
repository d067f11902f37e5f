// What the sheet does to a save and to damage, apart from our own effects.
import { bonusDice, modeOf } from "../../engine/checks/d20";
import { type Formula, parseFormula, printFormula } from "../../engine/checks/dice";
import { type Modifier, ROLL_MODES, SAVES, type Save, type Stat } from "../../engine/effects/effect";
import { formulaOf } from "../../engine/time/duration";
import { call, listAt, numberAt, read, requiredNumber, type Source } from "../host";
import { covers } from "../stats";
import type { ProfileSheet, SystemTable } from "../table";
import { hindersSaves, unshownPenalty } from "./exhaustion";
import { ABILITY, STATS } from "./stats";

/** The bonus formulas at these keys that hold dice. The sheet's number leaves out the whole of such a formula. */
export function diceFormulas(actor: Actor, keys: string[]): Formula[] {
  return keys.flatMap((key) => {
    const written = String(read(actor, key) ?? "");
    const filled = written.includes("@") ? Roll.replaceFormulaData(written, actor.getRollData()) : written;
    const formula = parseFormula(filled.replace(/\[.*?\]/g, "").replace(/\+\s*-/g, "-"));
    return typeof formula !== "string" && formula.dice.length ? formula : [];
  });
}

const saveFormulas = (actor: Actor, save: Save): Formula[] =>
  diceFormulas(
    actor,
    [STATS.saves, STATS[save]].flatMap((row) => row?.(1, actor) ?? []).map(({ key }) => key),
  );

/** The whole number that the system adds to this save. */
export const saveBonus =
  (save: Save): Source =>
  (actor) =>
    saveFormulas(actor, save).reduce(
      (total, { constant }) => total + constant,
      requiredNumber(actor, `system.abilities.${ABILITY[save]}.save.value`) - unshownPenalty(actor),
    );

const oursOn = ({ applied }: ProfileSheet, stat: Stat): Modifier[] =>
  applied.flatMap(({ modifiers }) => modifiers).filter((one) => !one.against && covers(one.stat, stat));

/** The constant in our own dice, as in "+1d4 + 1", is on the sheet but is rolled with those dice. */
export const ourDiceConstant = (sheet: ProfileSheet, save: Save): number =>
  bonusDice({ extras: oursOn(sheet, save).map(({ dice }) => ({ label: "", dice })) }).constant;

function othersDice(sheet: ProfileSheet, save: Save): Modifier[] {
  const dice = saveFormulas(sheet.actor, save).flatMap((formula) => formula.dice);
  for (const { count, faces } of oursOn(sheet, save).flatMap((one) => (one.dice ? formulaOf(one.dice).dice : []))) {
    const index = dice.findIndex((term) => term.count === count && term.faces === faces);
    if (index >= 0) dice.splice(index, 1);
  }
  return dice.length ? [{ stat: save, dice: printFormula({ dice, constant: 0 }) }] : [];
}

/** The system counts each source of advantage and of disadvantage, so ours can be taken off. */
function othersModes(sheet: ProfileSheet, save: Save): Modifier[] {
  const { actor, applied } = sheet;
  const fields = [`system.abilities.${ABILITY[save]}.save.roll`, "system.rolls.ability.save"];
  const exhausted = hindersSaves(actor);
  const restrained = save === "reflex" && applied.some(({ conditions }) => conditions.includes("restrained"));
  return ROLL_MODES.flatMap((mode) => {
    const sign = mode === "advantage" ? 1 : -1;
    const sources = fields.reduce((total, field) => {
      const isSet =
        numberAt(actor._source, `${field}.mode`) === sign || read(actor, `${field}.modeCounts.override`) === sign;
      return total + (numberAt(actor, `${field}.modeCounts.${mode}s.count`) ?? 0) + Number(isSet);
    }, 0);
    // All conditions together are one source.
    const byCondition = sign < 0 && !exhausted.others && (exhausted.ours || restrained);
    const ours = oursOn(sheet, save).filter((one) => one.mode === mode).length + Number(byCondition);
    const isSuppressed = fields.some((field) => read(actor, `${field}.modeCounts.${mode}s.suppressed`));
    return sources > ours && !isSuppressed ? { stat: save, mode } : [];
  });
}

function othersDefences(sheet: ProfileSheet): Modifier[] {
  return Object.entries({ resistance: "dr", immunity: "di", weakness: "dv" }).flatMap(([kind, set]) => {
    const path = `system.traits.${set}.value`;
    return listAt<string>(sheet.actor, path).flatMap((type) => {
      const stat: Stat = `${kind}.${type.toLowerCase()}`;
      return !oursOn(sheet, stat).length || listAt(sheet.actor._source, path).includes(type) ? { stat } : [];
    });
  });
}

export const others = (sheet: ProfileSheet): Modifier[] => [
  ...SAVES.flatMap((save) => [...othersModes(sheet, save), ...othersDice(sheet, save)]),
  ...othersDefences(sheet),
];

export const save: SystemTable<unknown>["save"] = async (actor, kind, extras) => {
  const { dice, constant } = bonusDice({ extras });
  const mode = modeOf({ extras });
  const rolls = await call(actor, "rollSavingThrow", {
    ability: ABILITY[kind],
    comedownCheck: true,
    ...(mode && { [mode]: true }),
    ...((dice.length > 0 || constant !== 0) && { rolls: [{ parts: [printFormula({ dice, constant })] }] }),
  });
  return rolls && read(rolls, "0");
};
