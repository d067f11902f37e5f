import { type Question, type Roller, type Answers, Waiting, answerKey } from "../checks/question";
import type { Context, PoolChanges } from "../context";
import { hasCondition } from "../effects/derived-effects";
import type { Drug } from "../drugs/drug";
import type { GameEvent } from "../record/event";
import { MutableCharacter } from "./mutable-character";
import { type Ruleset, allRulesets, rulesetOf } from "./ruleset";
import type { State } from "../record/state";

/** One command's passage through the rules: it changes `state` in place, and gathers what follows outside it. */
export class Execution {
  readonly state: State;
  /** A private copy, whose pools and stock follow the run. */
  readonly context: Context;
  readonly events: GameEvent[] = [];
  readonly pools: PoolChanges = {};
  /** Doses used up, by drug id. */
  readonly spent: Record<string, number> = {};
  /** Drugs that reached whoever administered them. */
  readonly accidents: string[] = [];
  /** Every answer given. */
  readonly tape: Answers = {};

  /** More than a day passes, so nobody is asked to roll. */
  skip = false;
  /** Time is passing outside combat, so nobody is watching. */
  offScreen = false;
  /** The GM spared the character earlier in this run. */
  spared = false;
  /** The clock changed in a way that a later run could not work out. */
  mustStore = false;
  /** The drug that is being given in secret. */
  covert: string | undefined;
  /** What happens now is an addiction's own doing, and not a dose's. */
  open = false;

  readonly #roller: Roller;
  readonly #given: Answers;
  #dead: boolean | undefined;

  /** Answers on the `given` tape are used before the roller is asked. */
  constructor(state: State, context: Context, roller: Roller, given: Answers = {}) {
    this.state = state;
    const pools = Object.fromEntries(Object.entries(context.pools).map(([name, pool]) => [name, { ...pool }]));
    this.context = { ...context, pools, profile: { ...context.profile }, stock: { ...context.stock } };
    this.#roller = roller;
    this.#given = given;
  }

  answer(ask: Question): number {
    const track = answerKey(ask);
    const answer =
      this.#given[track]?.[this.tape[track]?.length ?? 0] ?? this.#roller(ask, this.skip || this.masked(ask.drug));
    if (answer === undefined) throw new Waiting(ask);
    (this.tape[track] ??= []).push(answer);
    if (ask.kind === "death") this.#dead = undefined;
    return answer;
  }

  /** What is left of the given tape. */
  get unused(): Answers {
    const tracks = Object.entries(this.#given).map(([id, all]) => [id, all.slice(this.tape[id]?.length ?? 0)] as const);
    return Object.fromEntries(tracks.filter(([, answers]) => answers.length));
  }

  /** No time passes for the absent or the dead. Only a death that the GM allowed can change this within a run. */
  get stopped(): boolean {
    return this.state.paused || (this.#dead ??= hasCondition(this.state, this.context, "dead"));
  }

  /** Whether what happens now with this drug is hidden from players. */
  masked(drug: string | undefined): boolean {
    if (this.covert) return true;
    const secret = drug === undefined ? undefined : this.state.secrets[drug];
    return secret?.masked === true && !(this.open && secret.known?.addicted);
  }

  report(event: Omit<GameEvent, "at" | "secret">, secret = this.masked(event.drug)): void {
    const { clock, courses, secrets } = this.state;
    const stamped: GameEvent = Object.assign(event, { at: clock.now });
    if (event.drug === undefined) delete stamped.drug;
    if (secret) stamped.secret = true;
    if (this.covert && this.covert !== event.drug) stamped.cause = this.covert;
    this.events.push(stamped);
    for (const id in secrets) {
      const known = secrets[id]?.known;
      const ruleset = event.ruleset ?? courses[event.drug ?? ""]?.drug.ruleset;
      if (known && !secret && ruleset === courses[id]?.drug.ruleset) known.current = false;
    }
  }

  spend(drug: Drug, doses: number): void {
    this.spent[drug.id] = (this.spent[drug.id] ?? 0) + doses;
  }

  characterFor(ruleset: Ruleset | string): MutableCharacter {
    const rules = typeof ruleset === "string" ? rulesetOf(ruleset) : ruleset;
    this.state.rules[rules.id] ??= rules.initial();
    return new MutableCharacter(this, rules);
  }

  /** Visits each rule set that the record is using, in a fixed order, until the character dies. */
  each(visit: (character: MutableCharacter) => void): void {
    for (const ruleset of allRulesets()) {
      if (ruleset.id in this.state.rules && !this.stopped) visit(new MutableCharacter(this, ruleset));
    }
  }
}
