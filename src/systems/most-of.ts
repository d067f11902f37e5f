import { parseFormula } from "../engine/checks/dice";

/** The most that the dice in these formulas can roll, for the self-test. */
export const mostOf = (formulas: unknown[]): number =>
  formulas
    .map((formula) => parseFormula(String(formula)))
    .flatMap((formula) => (typeof formula === "string" ? [] : formula.dice))
    .reduce((most, { count, faces }) => most + count * faces, 0);
