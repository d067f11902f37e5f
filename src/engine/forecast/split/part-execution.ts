import type { CheckRequest, CheckResult } from "../../checks/check";
import type { Question } from "../../checks/question";
import type { Context, Pools } from "../../context";
import type { Drug } from "../../drugs/drug";
import type { Condition, DerivedEffect } from "../../effects/effect";
import type { State } from "../../record/state";
import { Execution } from "../../rules/execution";
import { MutableCharacter } from "../../rules/mutable-character";
import type { Ruleset } from "../../rules/ruleset";
import type { SharedExecution } from "./shared-execution";

/** Something that a part needs from outside itself. Answers that mean the same are `===`. */
export type Need<T = unknown> = (shared: SharedExecution) => T;
/** Answers a need. `make` is called only if the need was not met before, since making one takes time. */
export type Supplier = <T>(make: () => Need<T>) => T;
type Judge<T> = (results: CheckResult[]) => T;

// The cache keeps each need, so these are made where they hold on to nothing but their arguments.
const answerTo =
  (question: Question): Need<number> =>
  (shared) =>
    shared.ask(question);
const usedOn =
  <T>(character: MutableCharacter, use: (character: MutableCharacter) => T): Need<T> =>
  () =>
    use(character);
const judged =
  <T>(rollers: (() => CheckResult)[], judge: Judge<T>): Need<T> =>
  () =>
    judge(rollers.map((roll) => roll()));
const addictionElsewhere =
  (ruleset: Ruleset): Need<boolean> =>
  (shared) =>
    shared.parts.hasAddictionElsewhere(ruleset);
const allEffects = (): Need<{ list: DerivedEffect[] }> => (shared) => shared.effects();
const poolsAsText = (): Need<string> => (shared) => JSON.stringify(shared.context.pools);

class PartCharacter extends MutableCharacter {
  declare readonly execution: PartExecution;

  override shared<T>(use: (character: MutableCharacter) => T): T {
    return this.execution.supply(() => usedOn(this.execution.others.characterFor(this.ruleset), use));
  }

  override get effects(): DerivedEffect[] {
    return this.execution.supply(allEffects).list;
  }

  override get slept(): boolean {
    return this.shared((character) => character.slept);
  }

  // The next three would be right as they are, but a yes or a no repeats far more often than all the pools or effects do.
  override get down(): boolean {
    return this.shared((character) => character.down);
  }

  override get hurt(): boolean {
    return this.shared((character) => character.hurt);
  }

  override has(...conditions: Condition[]): boolean {
    return this.shared((character) => character.has(...conditions));
  }

  override hasOtherAddiction(drug: Drug): boolean {
    return super.hasOtherAddiction(drug) || this.execution.supply(() => addictionElsewhere(this.ruleset));
  }

  override check(_drug: Drug | undefined, request: CheckRequest): CheckResult {
    const { execution, ruleset } = this;
    return execution.supply(() => execution.others.rollerOf(ruleset, request));
  }

  override checkTogether<T>(_drug: Drug | undefined, requests: CheckRequest[], judge: Judge<T>): T {
    const { execution, ruleset } = this;
    const rollers = (): (() => CheckResult)[] => requests.map((one) => execution.others.rollerOf(ruleset, one));
    return execution.supply(() => judged(rollers(), judge));
  }
}

/** Plays one part of a state. Every roll, and every look at the pools or at effects, goes to `supply`. */
export class PartExecution extends Execution {
  readonly others: SharedExecution;
  readonly supply: Supplier;
  override offScreen = true;

  constructor(state: State, context: Context, others: SharedExecution, supply: Supplier) {
    super(state, context, (question) => supply(() => answerTo(question)));
    this.others = others;
    this.supply = supply;
    Object.defineProperty(this.context, "pools", { get: (): Pools => JSON.parse(supply(poolsAsText)) });
  }

  override shared<T>(use: (execution: Execution) => T): T {
    return this.supply(() => use);
  }

  protected override newCharacter(ruleset: Ruleset): MutableCharacter {
    return new PartCharacter(this, ruleset);
  }
}
