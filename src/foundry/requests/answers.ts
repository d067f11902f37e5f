// Answers to what a character waits for.
import type { Order } from "../../engine/apply";
import { DRAMATIC_FAILURE } from "../../engine/checks/check";
import { naturalRange } from "../../engine/checks/d20";
import { type Question, isAnswer } from "../../engine/checks/question";
import { refuse, sum } from "../../engine/text";
import { configUpdate } from "../actor/config";
import { systemProfile } from "../actor/context";
import { recordOf } from "../actor/storage";
import { typedRange } from "../chat/prompt";
import { rollLive, whoRolls } from "../writing/dice";
import type { StepOptions } from "../writing/plan-writes";

/** How far a game system's own roll may stray from the bare d20, by bonuses and penalties chosen at the roll. */
const SITUATIONAL_BONUS = 30;
/** Tens are rolled again, so a pool has no true maximum. */
const MAX_SUCCESSES = 100;

/** The least and the most that could truly be answered. */
function rangeOf(actor: Actor, question: Question): [min: number, max: number] {
  if (question.kind === "death") return [0, 1];
  if (question.kind !== "check") return [-100, 1000];
  const { check } = question;
  if (check.mechanic === "formula" || check.mechanic === "verdict") {
    const { min, max } = typedRange(question);
    return [min, max];
  }
  if (check.mechanic === "d20") {
    const bonus = whoRolls(actor) === "player" ? SITUATIONAL_BONUS : 0;
    const [min, max] = naturalRange(check);
    return [min - bonus, max + bonus];
  }
  const isChanceDie = check.mechanic === "pool" && sum(check.pool) < 1;
  if (!isChanceDie) return [0, MAX_SUCCESSES];
  // The system's own roll may add dice, as Willpower does.
  return [DRAMATIC_FAILURE, whoRolls(actor) === "player" ? MAX_SUCCESSES : 1];
}

/** With no value, the check is rolled here. */
export async function answerOrder(
  actor: Actor,
  { id, value }: { id: string; value?: number },
  options: StepOptions,
): Promise<Order> {
  const { waiting } = recordOf(actor) ?? {};
  if (waiting?.id !== id) refuse("not-waiting");
  const { question } = waiting;
  if (value === undefined) {
    if (question.kind !== "check") refuse("bad-number");
    return { type: "answer", id, value: await rollLive(question, (options.rolls = [])) };
  }
  if (!isAnswer(question, value)) refuse("bad-number");
  const [min, max] = rangeOf(actor, question);
  if (value < min || value > max) refuse("out-of-range", { min, max });
  // A number that the GM had to type is remembered.
  if (question.kind === "number")
    options.update = configUpdate(actor, { profile: { [question.name]: value } }, systemProfile(actor));
  return { type: "answer", id, value };
}
