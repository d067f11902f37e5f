// What the sheet does to a save and to damage, apart from our own effects.
import { bonusDice, modeOf } from "../../engine/checks/d20";
import { type Formula, parseFormula, printFormula, formulaOf } from "../../engine/checks/dice";
import { type Modifier, ROLL_MODES, SAVES, type Stat } from "../../engine/effects/effect";
import type { OwnSave } from "../../engine/effects/game-rules";
import { call, listAt, numberAt, read, requiredNumber, type Source } from "../host";
import { covers } from "../stats";
import type { ProfileSheet, SystemTable } from "../table";
import { hindersSaves, unshownPenalty } from "./exhaustion";
import { keyOf } from "./express";
import { STATS, oneAbility } from "./stats";

/** The abilities whose saves are none of Fortitude, Reflex and Will. */
const OWN_SAVES = ["str", "int", "cha"];

const abilityOf = (save: Stat): string => keyOf(save)[1] ?? "";

/** The bonus formulas at these keys that hold dice. The sheet's number leaves out the whole of such a formula. */
export function diceFormulas(actor: Actor, keys: string[]): Formula[] {
  return keys.flatMap((key) => {
    const written = String(read(actor, key) ?? "");
    const filled = written.includes("@") ? Roll.replaceFormulaData(written, actor.getRollData()) : written;
    const formula = parseFormula(filled.replace(/\[.*?\]/g, "").replace(/\+\s*-/g, "-"));
    return typeof formula !== "string" && formula.dice.length ? formula : [];
  });
}

const saveFormulas = (actor: Actor, save: Stat): Formula[] =>
  diceFormulas(
    actor,
    [STATS.saves, oneAbility(abilityOf(save), "save")].flatMap((row) => row?.(1, actor) ?? []).map(({ key }) => key),
  );

/** The whole number that the system adds to this save. */
export const saveBonus =
  (save: Stat): Source =>
  (actor) =>
    saveFormulas(actor, save).reduce(
      (total, { constant }) => total + constant,
      requiredNumber(actor, `system.abilities.${abilityOf(save)}.save.value`) - unshownPenalty(actor),
    );

const oursOn = ({ applied }: ProfileSheet, stat: Stat): Modifier[] =>
  applied
    .flatMap(({ modifiers }) => modifiers)
    .filter(
      (one) => !one.against && (covers(one.stat, stat) || (stat.startsWith("save.") && covers(one.stat, "saves"))),
    );

/** The constant in our own dice, as in "+1d4 + 1", is on the sheet but is rolled with those dice. */
export const ourDiceConstant = (sheet: ProfileSheet, save: Stat): number =>
  bonusDice({ extras: oursOn(sheet, save).map(({ dice }) => ({ label: "", dice })) }).constant;

function othersDice(sheet: ProfileSheet, save: Stat): Modifier[] {
  const dice = saveFormulas(sheet.actor, save).flatMap((formula) => formula.dice);
  for (const { count, faces } of oursOn(sheet, save).flatMap((one) => (one.dice ? formulaOf(one.dice).dice : []))) {
    const index = dice.findIndex((term) => term.count === count && term.faces === faces);
    if (index >= 0) dice.splice(index, 1);
  }
  return dice.length ? [{ stat: save, dice: printFormula({ dice, constant: 0 }) }] : [];
}

/** The system counts each source of advantage and of disadvantage, so ours can be taken off. */
function othersModes(sheet: ProfileSheet, save: Stat): Modifier[] {
  const { actor, applied } = sheet;
  const fields = [`system.abilities.${abilityOf(save)}.save.roll`, "system.rolls.ability.save"];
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
  ...[...SAVES, ...OWN_SAVES.map((id): Stat => `save.${id}`)].flatMap((save) => [
    ...othersModes(sheet, save),
    ...othersDice(sheet, save),
  ]),
  ...othersDefences(sheet),
];

export const ownSaves = (sheet: ProfileSheet): OwnSave[] =>
  OWN_SAVES.flatMap((id) => {
    const stat: Stat = `save.${id}`;
    const [shown, shownScore] = [sheet.number(saveBonus(stat)), sheet.number(`system.abilities.${id}.value`)];
    if (shown === undefined || shownScore === undefined) return [];
    const score = shownScore - sheet.ours(`ability.${id}`);
    const byScore = Math.floor(shownScore / 2) - Math.floor(score / 2);
    return {
      id,
      score,
      bonus: shown - sheet.ours("saves") - sheet.ours(stat) - ourDiceConstant(sheet, stat) - byScore,
    };
  });

export const save: SystemTable<unknown>["save"] = async (actor, kind, extras, ownSave) => {
  const { dice, constant } = bonusDice({ extras });
  const mode = modeOf({ extras });
  const rolls = await call(actor, "rollSavingThrow", {
    ability: ownSave ?? abilityOf(kind),
    comedownCheck: true,
    ...(mode && { [mode]: true }),
    ...((dice.length > 0 || constant !== 0) && { rolls: [{ parts: [printFormula({ dice, constant })] }] }),
  });
  return rolls && read(rolls, "0");
};
