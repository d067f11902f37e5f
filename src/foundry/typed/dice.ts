/** Rolls a formula without asking anyone to enter the dice by hand. */
export const evaluateRoll = (formula: string): Promise<Roll> =>
  new Roll(formula).evaluate({ allowInteractive: false } as never);
