import { type Check, rollCheck } from "./check";
import type { ProfileNumber } from "../context";
import { type Formula, type Random, rollFormula } from "./dice";
import type { Text } from "../text";

/**
 * What the engine needs from its caller in order to go on. Every answer is one number: what the dice said, the
 * missing number, or 1 to let a death happen and 0 to spare.
 */
export type Question = { ruleset: string; drug?: string } & (
  | { kind: "check"; check: Check }
  | { kind: "dice"; name: string; formula: Formula }
  | { kind: "number"; name: ProfileNumber }
  | { kind: "death"; cause: Text }
);

/** A question with its answer. */
export interface Answered {
  question: Question;
  value: number;
}

/** Answers a question, or gives `undefined` to make the character wait. `unattended` is true in a skip or a secret. */
export type Roller = (ask: Question, unattended: boolean) => number | undefined;

/** Rolls every die at once, and waits for whatever needs a person. */
export function automatic(random: Random): Roller {
  return (ask) => {
    if (ask.kind === "check") return rollCheck(ask.check, random);
    return ask.kind === "dice" ? rollFormula(ask.formula, random) : undefined;
  };
}

/** An answer is a whole number, except that with four degrees its quarters tell the d20's face. */
export function isAnswer(ask: Question, value: number): boolean {
  const hasFace = ask.kind === "check" && ask.check.mechanic === "d20" && ask.check.degrees;
  return Number.isInteger(hasFace ? value * 4 : value);
}

/** Answers in the order given, queued by what they were for, so they stay with their check if others come between. */
export type Answers = Record<string, number[]>;

export const DEATH_ANSWERS = "death";

export function answerKey(ask: Question): string {
  if (ask.kind === "death") return DEATH_ANSWERS;
  return `${ask.drug ?? ask.ruleset}/${ask.kind === "check" ? ask.check.name : ask.name}`;
}

export function joinAnswers(first: Answers, second: Answers): Answers {
  const tracks = Object.keys({ ...first, ...second });
  return Object.fromEntries(tracks.map((track) => [track, [...(first[track] ?? []), ...(second[track] ?? [])]]));
}

/** Thrown through the rules when a question has no answer yet. */
export class Waiting {
  readonly ask: Question;

  constructor(ask: Question) {
    this.ask = ask;
  }
}
