// A moment is played on the rules once for each part and each way that it can go. After that, a run only meets the
// same needs, such as rolls, and follows the branches.
import type { Execution } from "../../rules/execution";
import type { Ruleset } from "../../rules/ruleset";
import type { DayStep } from "../../time/days";
import { type Origin, stockOf } from "../run";
import { type EffectSet, EffectSets } from "./effect-sets";
import type { Group } from "./groups";
import { MOMENT, type Moment, type Turn, dayEndOrder } from "./moments";
import { type Need, PartExecution } from "./part-execution";
import { type Branch, type Fork, type Outcome, type Part, Parts, branchAfter, shiftTimes } from "./parts";
import { type AllParts, SharedExecution } from "./shared-execution";

type Play = (part: Execution) => void;

/** Bounds memory to about 100 MB, which few forecasts come near. After so many, all that is known is forgotten. */
const MAX_PLAYED = 250_000;

/** Holds one run's parts, and takes each through a moment. */
export class PartPlayer implements AllParts {
  readonly known: Parts;
  readonly shared: SharedExecution;
  parts: Part[] = [];
  /** Seconds since midnight. */
  time = 0;
  dead = false;
  /** Since the day began. */
  overdosed = false;
  doses = 0;
  /** All moments so far, and those of them that were played on the rules. */
  moments = 0;
  played = 0;
  readonly #origin: Origin;
  readonly #effectSets: EffectSets;
  readonly #dayEndOrder: Turn[];
  /** The part that is acting, and its effects as they are within the moment. */
  #acting = -1;
  #own: EffectSet;
  /** The answers so far in this moment. The list is reused, so only some at its start count. */
  readonly #answers: unknown[] = [];
  /** By part: its effects when all were last asked for, and their union with those of the parts before it. */
  readonly #lastEffects: { own?: EffectSet; soFar: EffectSet }[] = [];
  readonly #clock: Need<number> = () => this.time;

  constructor(origin: Origin, groups: Group[]) {
    this.#origin = origin;
    this.#dayEndOrder = dayEndOrder(groups);
    this.#effectSets = new EffectSets(origin.context);
    this.#own = this.#effectSets.none;
    this.known = new Parts(origin, this.#effectSets);
    this.shared = new SharedExecution(origin, this);
  }

  playStep(step: DayStep, play: Play): void {
    this.playAll(MOMENT[step], play);
  }

  playAll(moment: Moment, play: Play): void {
    if (moment === MOMENT.dayEnd) for (const turn of this.#dayEndOrder) this.play(turn.index, turn.moment, play);
    else for (let index = 0; index < this.parts.length; index++) this.play(index, moment, play);
  }

  /** `play` is called only the first time that the moment goes a certain way. */
  play(index: number, moment: Moment, play: Play): void {
    const part = this.parts[index] as Part;
    if (part.moments & (1 << moment) && !this.dead) this.#follow(index, part, moment, play);
  }

  #follow(index: number, part: Part, moment: Moment, play: Play): void {
    this.#acting = index;
    this.moments++;
    let fork: Fork | undefined;
    let answered = 0;
    let branch = part.next[moment];
    while (branch?.need) {
      fork = branch;
      this.#own = fork.effects;
      branch = branchAfter(fork, (this.#answers[answered++] = fork.need(this.shared)));
    }
    branch ??= this.#playOnRules(part, moment, play, fork, answered);
    this.parts[index] = branch.part;
    this.#acting = -1;
    this.dead = branch.part.dead;
    this.overdosed ||= branch.overdosed;
    this.doses += branch.doses;
    if (branch.doses) this.shared.state.clock.upSinceMidnight = true;
  }

  hasAddictionElsewhere(ruleset: Ruleset): boolean {
    return this.parts.some((part, index) => part.hasAddiction && part.ruleset === ruleset && index !== this.#acting);
  }

  effects(): EffectSet {
    const [sets, last] = [this.#effectSets, this.#lastEffects];
    let all = sets.none;
    let isAsLast = true;
    for (let index = 0; index < this.parts.length; index++) {
      const { effects, ruleset } = this.parts[index] as Part;
      const own = index === this.#acting ? this.#own : effects;
      const known = (last[index] ??= { soFar: sets.none });
      isAsLast &&= known.own === own;
      if (!isAsLast) {
        known.own = own;
        known.soFar = sets.union(all, own, ruleset);
      }
      all = known.soFar;
    }
    return all;
  }

  /** Plays the moment with the answers already given, and adds what follows them to the `last` fork that was known. */
  #playOnRules(part: Part, moment: Moment, play: Play, last: Fork | undefined, answered: number): Outcome {
    if (++this.played % MAX_PLAYED === 0) this.known.forget();
    const { context, plan } = this.#origin;
    const state = this.known.stateOf(part, this.time);
    let asked = 0;
    const attach = <T extends Branch>(branch: T): T => {
      if (last) last.answered.push(this.#answers[asked - 1], branch);
      else part.next[moment] = branch;
      return branch;
    };
    const supply = <T>(make: () => Need<T>): T => {
      if (asked >= answered) {
        this.#own = this.known.effectsIn(state);
        last = attach({ need: make(), effects: this.#own, answered: [] });
        this.#answers[asked] = last.need(this.shared);
      }
      return this.#answers[asked++] as T;
    };

    // Every other moment has one time of day for a given part.
    if (moment === MOMENT.lateDose) supply(() => this.#clock);
    const stock = stockOf(this.#origin, !this.shared.state.routine);
    const execution = new PartExecution(state, { ...context, stock }, this.shared, supply);
    play(execution);
    execution.each((character) => character.ruleset.odds?.simplify?.(character));
    if (moment === MOMENT.newDay) shiftTimes(state, -context.calendar.day);
    const after = this.known.of(state);
    const overdosed = execution.events.some(({ type }) => type === "overdose");
    const doses = execution.spent[plan.drug.id] ?? 0;
    if (after === part && !(last || overdosed || doses)) part.moments &= ~(1 << moment);
    return attach({ need: undefined, part: after, overdosed, doses });
  }
}
