// A moment is played on the rules once for each part and each way that it can go. After that, a run only meets the
// same needs, such as rolls, and follows the branches.
import { type Origin, stockOf } from "../run";
import { type EffectSet, EffectSets } from "./effect-sets";
import { LATE_DOSE, type Moment, NEW_DAY, QUIT } from "./moments";
import { type Need, PartExecution } from "./part-execution";
import { type Branch, type Fork, type Outcome, type Part, Parts, shiftTimes } from "./parts";
import { SharedExecution } from "./shared-execution";

/** Bounds memory to about 100 MB, which few forecasts come near. After so many, all that is known is forgotten. */
const MAX_PLAYED = 250_000;

/** Holds one run's parts, and takes each through a moment. */
export class PartPlayer {
  readonly known: Parts;
  readonly shared: SharedExecution;
  parts: Part[] = [];
  /** Seconds since midnight. */
  time = 0;
  /** All moments so far, and those of them that were played on the rules. */
  moments = 0;
  played = 0;
  readonly #origin: Origin;
  readonly #effectSets: EffectSets;
  /** The part that is acting, and its effects as they are within the moment. */
  #acting = -1;
  #own: EffectSet;
  /** The answers so far in this moment. The list is reused, so only some at its start count. */
  readonly #answers: unknown[] = [];
  readonly #clock: Need<number> = () => this.time;

  constructor(origin: Origin) {
    this.#origin = origin;
    this.#effectSets = new EffectSets(origin.context);
    this.#own = this.#effectSets.none;
    this.known = new Parts(origin, this.#effectSets);
    this.shared = new SharedExecution(origin, () => this.#allEffects());
  }

  play(index: number, moment: Moment): Outcome {
    const part = this.parts[index] as Part;
    this.#acting = index;
    this.moments++;
    let fork: Fork | undefined;
    let answered = 0;
    let branch = part.next[moment.index];
    while (branch?.need) {
      fork = branch;
      this.#own = fork.effects;
      branch = fork.byAnswer.get((this.#answers[answered++] = fork.need(this.shared)));
    }
    branch ??= this.#playOnRules(part, moment, fork, answered);
    this.parts[index] = branch.part;
    this.#acting = -1;
    return branch;
  }

  #allEffects(): EffectSet {
    const sets = this.#effectSets;
    let all = sets.none;
    for (let index = 0; index < this.parts.length; index++)
      all = sets.union(all, index === this.#acting ? this.#own : (this.parts[index] as Part).effects);
    return all;
  }

  /** Plays the moment with the answers already given, and adds what follows them to the `last` fork that was known. */
  #playOnRules(part: Part, moment: Moment, last: Fork | undefined, answered: number): Outcome {
    if (++this.played % MAX_PLAYED === 0) this.known.forget();
    const { context, plan } = this.#origin;
    const state = this.known.stateOf(part);
    let asked = 0;
    const attach = <T extends Branch>(branch: T): T => {
      if (last) last.byAnswer.set(this.#answers[asked - 1], branch);
      else part.next[moment.index] = branch;
      return branch;
    };
    const supply = <T>(make: () => Need<T>): T => {
      if (asked >= answered) {
        this.#own = this.known.effectsIn(state);
        last = attach({ need: make(), effects: this.#own, byAnswer: new Map() });
        this.#answers[asked] = last.need(this.shared);
      }
      return this.#answers[asked++] as T;
    };

    // Every other moment has one time of day for a given part.
    state.clock.now = moment === LATE_DOSE ? supply(() => this.#clock) : this.time;
    state.clock.world = state.clock.now - context.calendar.offset;
    const stock = stockOf(this.#origin, part.hasQuit);
    const execution = new PartExecution(state, { ...context, stock }, this.shared, supply);
    moment.play(execution);
    execution.each((character) => character.ruleset.odds?.simplify?.(character));
    if (moment === NEW_DAY) shiftTimes(state, part.ruleset, -context.calendar.day);
    return attach({
      part: this.known.of(state, part.ruleset, part.hasQuit || moment === QUIT),
      overdosed: execution.events.some(({ type }) => type === "overdose"),
      doses: execution.spent[plan.drug.id] ?? 0,
    });
  }
}
