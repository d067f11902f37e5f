/** Whether a modifier's situation is what a roll is made for, or when. "To climb" needs no "against" before it. */
export const isPurpose = (against: string): boolean =>
  /^(to|for|that|while|when|involving|related to|made with) /i.test(against);

/** The language key that joins a modifier to its situation. */
export const situationKey = (against: string): string => (isPurpose(against) ? "situation.purpose" : "effect.against");
