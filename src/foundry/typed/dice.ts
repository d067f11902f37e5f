interface RollJson {
  terms: { faces?: number; number?: number }[];
}

/**
 * The evaluated `Roll` of a formula whose dice are already cast, for cards and 3D dice to show. Foundry has no way to
 * evaluate dice synchronously, so the results are put into its own serialised form of the formula.
 */
export function castRoll(
  formula: string,
  total: number,
  resultsOf: (die: { faces: number; number: number }) => foundry.dice.terms.DiceTerm.Result[],
): Roll {
  const data: RollJson = JSON.parse(JSON.stringify(new Roll(formula)));
  const terms = data.terms.map((term) => {
    const { faces, number = 1 } = term;
    return { ...term, evaluated: true, ...(faces && { results: resultsOf({ faces, number }) }) };
  });
  return Roll.fromData({ ...data, terms, total, evaluated: true } as never) as Roll;
}

/** What Foundry takes to be empty or false, where a roll, a term or a die's result leaves it out. */
const DEFAULTS: Record<string, string> = {
  options: "{}",
  dice: "[]",
  modifiers: "[]",
  success: "false",
  exploded: "false",
};

/** A `Roll` as a message stores it, without the members that say nothing. They are a third of its length. */
export const rollJson = (roll: Roll): string =>
  JSON.stringify(roll, (key, value) =>
    Object.hasOwn(DEFAULTS, key) && JSON.stringify(value) === DEFAULTS[key] ? undefined : value,
  );
