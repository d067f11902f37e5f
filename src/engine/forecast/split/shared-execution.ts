import { buildCheck } from "../../checks/build-check";
import { type Check, type CheckRequest, type CheckResult, checkRoller, resultOf } from "../../checks/check";
import { type Question, Waiting } from "../../checks/question";
import type { Pools } from "../../context";
import type { DerivedEffect } from "../../effects/effect";
import { imposes } from "../../effects/gather-effects";
import type { State } from "../../record/state";
import { Execution } from "../../rules/execution";
import { MutableCharacter } from "../../rules/mutable-character";
import type { Ruleset } from "../../rules/ruleset";
import type { DayStep } from "../../time/days";
import type { Origin } from "../run";
import type { EffectSet } from "./effect-sets";

class SharedCharacter extends MutableCharacter {
  declare readonly execution: SharedExecution;

  override get effects(): DerivedEffect[] {
    return this.execution.effects().list;
  }
}

/** A run's parts, taken together. */
export interface AllParts {
  readonly dead: boolean;
  effects(): EffectSet;
  /** Whether a part of this rule set has an addiction, other than the part that is acting. */
  hasAddictionElsewhere(ruleset: Ruleset): boolean;
  playStep(name: DayStep, play: (part: Execution) => void): void;
}

/** What a run's parts share: the clock, the pools and the dice. It has no drugs, and hands each step of a day to the parts. */
export class SharedExecution extends Execution {
  /** Since the day began. */
  died = false;
  override offScreen = true;
  readonly parts: AllParts;
  readonly #origin: Origin;
  readonly #characters = new Map<Ruleset, MutableCharacter>();
  readonly #byRequest = new Map<string, () => CheckResult>();
  readonly #byCheck = new Map<string, () => CheckResult>();
  readonly #results = new Map<string, CheckResult>();

  constructor(origin: Origin, parts: AllParts) {
    super({ ...origin.state, courses: {}, timers: [], rules: {} }, origin.context, origin.dice);
    this.#origin = origin;
    this.parts = parts;
  }

  /** All effects at this moment. */
  effects(): EffectSet {
    return this.parts.effects();
  }

  override get stopped(): boolean {
    return this.parts.dead;
  }

  override playStep(name: DayStep, play: (part: Execution) => void): void {
    this.parts.playStep(name, play);
  }

  readonly isUnconscious = (): boolean => imposes(this.state, () => this.effects().list, ["unconscious"]);

  restart({ clock, kept, routine }: State, pools: Pools): void {
    this.state.clock = { ...clock };
    this.state.kept = { ...kept };
    this.state.routine = routine;
    for (const [name, pool] of Object.entries(this.context.pools)) Object.assign(pool, pools[name as keyof Pools]);
  }

  /** Keeps no answers, and allows every death. */
  override ask(question: Question): number {
    if (question.kind === "death") return Number((this.died = true));
    const answer = this.#origin.dice(question, true);
    if (answer === undefined) throw new Waiting(question);
    return answer;
  }

  override report(): void {}

  protected override newCharacter(ruleset: Ruleset): MutableCharacter {
    let character = this.#characters.get(ruleset);
    if (!character) this.#characters.set(ruleset, (character = new SharedCharacter(this, ruleset)));
    return character;
  }

  /**
   * A function that rolls this check under whatever effects there then are. Results that the rule set cannot tell
   * apart are one object.
   */
  rollerOf(ruleset: Ruleset, request: CheckRequest): () => CheckResult {
    const key = JSON.stringify([ruleset.id, request]);
    let roll = this.#byRequest.get(key);
    if (roll) return roll;
    const character = this.characterFor(ruleset);
    const byEffects = new Map<EffectSet, () => CheckResult>();
    roll = () => {
      const effects = this.effects();
      let rollNow = byEffects.get(effects);
      if (!rollNow) byEffects.set(effects, (rollNow = this.#rollerOfBuilt(character, buildCheck(character, request))));
      return rollNow();
    };
    this.#byRequest.set(key, roll);
    return roll;
  }

  #rollerOfBuilt(character: MutableCharacter, check: Check): () => CheckResult {
    const key = JSON.stringify([character.ruleset.id, check]);
    let roll = this.#byCheck.get(key);
    if (roll) return roll;
    const [rollDice, { random }] = [checkRoller(check), this.#origin];
    const results = new Map<number, CheckResult>();
    roll = () => {
      const answer = rollDice(random);
      let result = results.get(answer);
      if (!result) results.set(answer, (result = this.#firstLike(character, resultOf(check, answer))));
      return result;
    };
    this.#byCheck.set(key, roll);
    return roll;
  }

  #firstLike(character: MutableCharacter, result: CheckResult): CheckResult {
    const { id, odds } = character.ruleset;
    const key = [id, result.success, result.exceptional, result.dramatic, odds?.degreeOf?.(result, character)].join();
    if (!this.#results.has(key)) this.#results.set(key, result);
    return this.#results.get(key) as CheckResult;
  }
}
