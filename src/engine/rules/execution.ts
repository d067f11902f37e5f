import { type Answered, type Question, type Roller, type Answers, Waiting, answerKey } from "../checks/question";
import type { Context, PoolChanges } from "../context";
import type { Drug } from "../drugs/drug";
import { hasCondition } from "../effects/derived-effects";
import type { GameEvent } from "../record/event";
import type { State } from "../record/state";
import { Refusal, text } from "../text";
import type { DayStep } from "../time/days";
import { MutableCharacter } from "./mutable-character";
import { type Ruleset, allRulesets, rulesetOf } from "./ruleset";

/** A person is asked for the same roll only so often in one command. An hour can hold 600 saves of one drug. */
const MAX_ASKED = 12;

/** One command being played. It changes `state` in place, and collects the events and the changes to HP and stock. */
export class Execution {
  readonly state: State;
  /** A private copy, whose pools and stock change as the command is played. */
  readonly context: Context;
  readonly events: GameEvent[] = [];
  readonly pools: PoolChanges = {};
  /** Doses used up, by drug id. */
  readonly spent: Record<string, number> = {};
  /** Drugs that reached whoever administered them. */
  readonly accidents: string[] = [];
  /** Every answer given. */
  readonly answers: Answers = {};

  /** More than a day passes, so nobody is asked to roll. */
  skip = false;
  /** Time is passing outside combat, so nobody is watching. */
  offScreen = false;
  /** The GM spared the character earlier in this command. */
  spared = false;
  /** Store the step even if nothing happened: its change to the clock could not be worked out again later. */
  mustStore = false;
  /** Days and deadlines played so far, counted so that no record can keep a client busy without end. */
  work = 0;
  /** The latest character that a rule set was given to act through. */
  acting: object | undefined;
  /** While set, everything is rolled unseen and reported as this drug's secret. */
  secretDrug: string | undefined;
  /** While set, it answers each question, and may replace a check with another. `secrets/play-both.ts` sets it. */
  intercept: ((question: Question) => Answered) | undefined;

  readonly #roller: Roller;
  readonly #given: Answers;
  #dead: boolean | undefined;

  /** The `given` answers are used before the roller is asked. */
  constructor(state: State, context: Context, roller: Roller, given: Answers = {}) {
    this.state = state;
    const pools = Object.fromEntries(Object.entries(context.pools).map(([name, pool]) => [name, { ...pool }]));
    this.context = { ...context, pools, profile: { ...context.profile }, stock: { ...context.stock } };
    this.#roller = roller;
    this.#given = given;
  }

  answer(question: Question): number {
    return this.intercept ? this.intercept(question).value : this.ask(question);
  }

  /** Takes the answer from those given, else from the roller, and records it. Throws `Waiting` if there is none. */
  ask(question: Question, unseen = this.secretDrug !== undefined): number {
    const key = answerKey(question);
    const earlier = this.answers[key]?.length ?? 0;
    const answer = this.#given[key]?.[earlier] ?? this.#roller(question, this.skip || unseen || earlier >= MAX_ASKED);
    if (answer === undefined) throw new Waiting(question);
    (this.answers[key] ??= []).push(answer);
    if (question.kind === "death") this.#dead = undefined;
    return answer;
  }

  /** The given answers that were not needed. */
  get unused(): Answers {
    const left = Object.entries(this.#given).map(
      ([id, all]) => [id, all.slice(this.answers[id]?.length ?? 0)] as const,
    );
    return Object.fromEntries(left.filter(([, answers]) => answers.length));
  }

  /** No time passes for the absent or the dead. Only a death that the GM allowed can change this within a command. */
  get stopped(): boolean {
    return this.state.paused || (this.#dead ??= hasCondition(this.state, this.context, "dead"));
  }

  report(event: Omit<GameEvent, "at">): void {
    const stamped: GameEvent = Object.assign(event, { at: this.state.clock.now });
    if (event.drug === undefined) delete stamped.drug;
    if (this.secretDrug) stamped.secret = true;
    if (this.secretDrug && this.secretDrug !== event.drug) stamped.cause = this.secretDrug;
    this.events.push(stamped);
  }

  spend(drug: Drug, doses: number): void {
    this.spent[drug.id] = (this.spent[drug.id] ?? 0) + doses;
  }

  characterFor(ruleset: Ruleset | string): MutableCharacter {
    const rules = typeof ruleset === "string" ? rulesetOf(ruleset) : ruleset;
    if (!(rules.id in this.state.rules)) this.#startPart(rules);
    return this.newCharacter(rules);
  }

  protected newCharacter(ruleset: Ruleset): MutableCharacter {
    return new MutableCharacter(this, ruleset);
  }

  /**
   * Runs code that reads or changes what all rule sets share: the pools, and each other's effects. The odds play each
   * rule set apart and call `use` again in later runs, so it must reach the character only through its argument, and
   * return no object.
   */
  shared<T>(use: (execution: Execution) => T): T {
    return use(this);
  }

  /**
   * Plays a step of the day in which no rule set needs another. The odds play it on each part of the state by itself,
   * and keep the result under its name, so `play` must reach the character only through its argument.
   */
  playStep(_name: DayStep, play: (part: Execution) => void): void {
    play(this);
  }

  #startPart(ruleset: Ruleset): void {
    const { state } = this;
    const { id, migrations = [] } = ruleset;
    if (state.setAside?.[id]) throw new Refusal("set-aside", text("rulesets.setAside", { id }));
    state.rules[id] = ruleset.initial();
    if (migrations.length || state.versions?.[id]) state.versions = { ...state.versions, [id]: migrations.length };
  }

  /** Visits each rule set that the record is using, in a fixed order, until the character dies. */
  each(visit: (character: MutableCharacter) => void): void {
    for (const ruleset of allRulesets()) {
      if (ruleset.id in this.state.rules && !this.stopped) visit(this.newCharacter(ruleset));
    }
  }
}
