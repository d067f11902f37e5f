/** The language key that joins a modifier to its situation. "To climb" needs no "against" before it. */
export const situationKey = (against: string): string =>
  /^(to|for|that) /i.test(against) ? "situation.purpose" : "effect.against";
