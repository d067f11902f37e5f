// What must be known of a world's house rules before the interpreter is fetched. This file loads at start.

const HOUSE = "house";
export const HOUSE_PREFIX = `${HOUSE}-`;

/** A house rule as the world stores it. Only the interpreter validates the rest. */
export interface StoredHouseRule {
  id: string;
  title: string;
  summary?: string;
}

let stored: StoredHouseRule[] = [];
let install: ((rules: StoredHouseRule[]) => void) | undefined;

export const storedHouseRules = (): StoredHouseRule[] => stored;

/** Those that wait for the interpreter. */
export const unloadedHouseRules = (): string[] => (install ? [] : stored.map(({ id }) => id));

export function setHouseRules(rules: StoredHouseRule[]): void {
  stored = rules;
  install?.(stored);
}

/** The interpreter calls this as it loads, and then hears of every change. */
export function followHouseRules(listener: typeof install): void {
  install = listener;
  install?.(stored);
}

/** Every rule set that the interpreter plays has the same checks, events and buttons, whose words are under `house`. */
export const sharedKey = (key: string): string =>
  key.replace(/^(house-[^.]*\.|fifth\.(?=(action|check|effect|event|field)\.))/, `${HOUSE}.`);
