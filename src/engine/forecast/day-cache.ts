// Thousands of runs pass through few states, so each day is played once for each way that its dice can fall. After
// that, a run only rolls the same dice and follows the branches.
import { resultOf } from "../checks/check";
import type { Question, Roller } from "../checks/question";
import type { Drug } from "../drugs/drug";
import type { State } from "../record/state";
import { CharacterView } from "../rules/character-view";
import { rulesetOf } from "../rules/ruleset";
import type { DayResult, Midnight } from "./day";

/** Bounds memory to a few tens of megabytes. A run that meets a new state after that is played in full. */
const MAX_STORED_DAYS = 20_000;

/** A midnight that runs share. It is kept as text, which is both its key and its copy. */
interface Shared {
  text: string;
  first?: Branch;
  quitting?: Shared;
}

/** Where a run is: at a shared midnight, or at one of its own. */
export type Position = Shared | Midnight;

export interface Day extends DayResult {
  next: Position;
}

/** A roll within a day, and what follows each of its outcomes. */
interface Fork {
  question: Question;
  byOutcome: Map<number | string, Branch>;
  /** The same by what the dice said, which spares working out the outcome again. */
  byAnswer: Map<number, Branch>;
}
type Branch = Fork | Day;

/** Moves every time in the state, so that the same situation on two days is the same state. */
function shiftTimes({ clock, courses, timers, rules }: State, seconds: number): void {
  for (const field of ["now", "world", "dayStart", "lastActive"] as const) clock[field] += seconds;
  for (const course of Object.values(courses)) {
    for (const field of ["onsets", "ends"] as const) course[field] = course[field].map((at) => at + seconds);
    if (course.lastDose !== null) course.lastDose += seconds;
  }
  for (const timer of timers) timer.at += seconds;
  // Only progress bars read when a phase began.
  for (const phase of [...Object.values(courses), ...timers]) phase.since = clock.now;
  for (const [id, own] of Object.entries(rules)) rulesetOf(id).odds?.shiftTimes?.(own, seconds);
}

export class DayCache {
  readonly #shared = new Map<string, Shared>();
  readonly #drugs = new Map<string, Drug>();
  readonly #start: Pick<CharacterView, "state" | "context">;
  readonly #dice: Roller;
  readonly #play: (midnight: Midnight, dice: Roller) => DayResult;
  /** Days that were played on the rules, and not looked up. */
  played = 0;

  /** `play` takes a midnight, in place, to the next. */
  constructor(
    start: Pick<CharacterView, "state" | "context">,
    dice: Roller,
    play: (midnight: Midnight, dice: Roller) => DayResult,
  ) {
    this.#start = start;
    this.#dice = dice;
    this.#play = play;
  }

  /** Rolls the day that follows a position. The dice are used exactly as if it were played. */
  dayAfter(position: Position): Day {
    if (!("text" in position)) {
      this.played++;
      return Object.assign(this.#play(position, this.#dice), { next: position });
    }
    const answers: number[] = [];
    let fork: Fork | undefined;
    let branch = position.first;
    while (branch && "question" in branch) {
      const answer = this.#dice(branch.question, true) ?? 0;
      answers.push(answer);
      fork = branch;
      branch = fork.byAnswer.get(answer);
      if (branch) continue;
      branch = fork.byOutcome.get(this.#outcomeOf(fork.question, answer));
      if (branch) fork.byAnswer.set(answer, branch);
    }
    return branch ?? this.#playNewBranch(position, fork, answers);
  }

  /** The same position, with the routine given up. */
  quitting(position: Position): Position {
    const quit = ({ state, pools }: Midnight): Midnight => ({
      state: { ...state, routine: null },
      pools,
      routine: "after",
    });
    return "text" in position ? (position.quitting ??= this.#share(quit(this.#copyOf(position)))) : quit(position);
  }

  /** Shares a midnight, unless the cache is full. Its clock is put back by `elapsed` seconds. */
  positionOf(midnight: Midnight, elapsed = 0): Position {
    if (this.played >= MAX_STORED_DAYS) return midnight;
    shiftTimes(midnight.state, -elapsed);
    return this.#share(midnight);
  }

  /** Plays a day with the answers already rolled, and adds what follows them to the last `fork` that was known. */
  #playNewBranch(from: Shared, fork: Fork | undefined, answers: number[]): Day {
    const stores = this.played++ < MAX_STORED_DAYS;
    const attach = (branch: Branch): void => {
      if (!stores) return;
      if (fork) fork.byOutcome.set(this.#outcomeOf(fork.question, answers.at(-1) ?? 0), branch);
      else from.first = branch;
    };
    const midnight = this.#copyOf(from);
    let asked = 0;
    const result = this.#play(midnight, (question) => {
      if (asked++ < answers.length) return answers[asked - 1];
      const answer = this.#dice(question, true);
      const next: Fork = { question, byOutcome: new Map(), byAnswer: new Map() };
      attach(next);
      fork = next;
      answers.push(answer ?? 0);
      return answer;
    });
    const day = Object.assign(result, { next: this.positionOf(midnight, this.#start.context.calendar.day) });
    if ("text" in day.next) attach(day);
    return day;
  }

  /** All that the rules can tell from an answer. */
  #outcomeOf(question: Question, answer: number): number | string {
    if (question.kind !== "check") return answer;
    const result = resultOf(question.check, answer);
    const ruleset = rulesetOf(question.ruleset);
    const degree = ruleset.odds?.degreeOf?.(result, new CharacterView(this.#start.state, this.#start.context, ruleset));
    return [result.success, result.exceptional, result.dramatic, degree].join();
  }

  #share({ state, ...rest }: Midnight): Shared {
    // Drugs' definitions never change, and would be most of the text.
    const courses = Object.entries(state.courses).map(([id, { drug, ...course }]) => {
      this.#drugs.set(id, drug);
      return [id, course];
    });
    const text = JSON.stringify({ state: { ...state, courses: Object.fromEntries(courses) }, ...rest });
    const shared = this.#shared.get(text) ?? { text };
    this.#shared.set(text, shared);
    return shared;
  }

  #copyOf({ text }: Shared): Midnight {
    const midnight: Midnight = JSON.parse(text);
    for (const [id, course] of Object.entries(midnight.state.courses)) course.drug = this.#drugs.get(id) as Drug;
    return midnight;
  }
}
