import type { ProfileNumber } from "../context";
import type { Text } from "../text";
import { type Check, rollCheck } from "./check";
import { type Formula, type Random, rollFormula } from "./dice";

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

/**
 * Answers a question, or gives `undefined` to make the character wait. `unattended` is true in a skip, for a secret,
 * and once the same roll has come up many times.
 */
export type Roller = (question: Question, unattended: boolean) => number | undefined;

/** Rolls every die at once, and waits for whatever needs a person. */
export function automatic(random: Random): Roller {
  return (question) => {
    if (question.kind === "check") return rollCheck(question.check, random);
    return question.kind === "dice" ? rollFormula(question.formula, random) : undefined;
  };
}

/** An answer is a whole number, except that with four degrees its quarters tell the d20's face. */
export function isAnswer(question: Question, value: number): boolean {
  const hasFace = question.kind === "check" && question.check.mechanic === "d20" && question.check.degrees;
  return Number.isInteger(hasFace ? value * 4 : value);
}

/** A list of answers for each `answerKey`, so that a replayed check gets its own dice even if other rolls come first. */
export type Answers = Record<string, number[]>;

export const DEATH_ANSWERS = "death";

export function answerKey(question: Question): string {
  if (question.kind === "death") return DEATH_ANSWERS;
  return `${question.drug ?? question.ruleset}/${question.kind === "check" ? question.check.name : question.name}`;
}

export function joinAnswers(first: Answers, second: Answers): Answers {
  const keys = Object.keys({ ...first, ...second });
  return Object.fromEntries(keys.map((key) => [key, [...(first[key] ?? []), ...(second[key] ?? [])]]));
}

/** Thrown through the rules when a question has no answer yet. */
export class Waiting {
  readonly question: Question;

  constructor(question: Question) {
    this.question = question;
  }
}
