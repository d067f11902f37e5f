// One group of drugs' share of a character's state, in a form that all runs have in common.
import type { Drug } from "../../drugs/drug";
import { deriveEffects } from "../../effects/derived-effects";
import { imposes } from "../../effects/gather-effects";
import type { Course, State, Timer } from "../../record/state";
import { viewsOf } from "../../rules/character-view";
import { type Ruleset, rulesetOf } from "../../rules/ruleset";
import { DEADLINE_KINDS, nextDeadline } from "../../time/clock";
import { type DayResult, type Origin, addictionIn, onlyAddictions } from "../run";
import type { EffectSet, EffectSets } from "./effect-sets";
import { MOMENT, momentsFor } from "./moments";
import type { Need } from "./part-execution";

/** The times in a part are seconds since the last midnight, so that the same situation on two days is one part. */
export interface Part extends Pick<DayResult, "addicted" | "addictedForGood"> {
  /** Its first, which is its only one wherever there are other parts. None once nothing is left of it. */
  ruleset: Ruleset | undefined;
  /** Its `essentials`, which are both the part's key and its copy. */
  text: string;
  effects: EffectSet;
  /** The next deadline, and the place of its kind among those at one instant. */
  due: number;
  dueKind: number;
  onlyAddictions: boolean;
  /** To any of its drugs, where `addicted` is to the routine's. */
  hasAddiction: boolean;
  dead: boolean;
  /** From `momentsFor`, less those that were played and changed nothing. */
  moments: number;
  /** By moment, what is known to follow. */
  next: (Branch | undefined)[];
}

/** A need that came up, and what followed each answer to it. */
export interface Fork {
  need: Need;
  /** The part's own effects just then. */
  effects: EffectSet;
  /** Each answer and then its branch. A `Map` of so few would be slower, and several times the size. */
  answered: unknown[];
}

export interface Outcome extends Pick<DayResult, "overdosed" | "doses"> {
  need: undefined;
  part: Part;
}

export type Branch = Fork | Outcome;

export function branchAfter({ answered }: Fork, answer: unknown): Branch | undefined {
  for (let at = 0; at < answered.length; at += 2) if (answered[at] === answer) return answered[at + 1] as Branch;
  return undefined;
}

const MOMENTS = Object.keys(MOMENT);
const noBranches = (): Part["next"] => MOMENTS.map(() => undefined);

export function shiftTimes({ clock, courses, timers, rules }: State, seconds: number): void {
  clock.now += seconds;
  for (const course of Object.values(courses)) {
    for (const field of ["onsets", "ends"] as const) course[field] = course[field].map((at) => at + seconds);
  }
  for (const timer of timers) timer.at += seconds;
  for (const [id, own] of Object.entries(rules)) rulesetOf(id).odds?.shiftTimes?.(own, seconds);
}

type Essentials = [
  doses: [id: string, course: Omit<Course, "drug" | "since" | "lastDose">][],
  timers: Omit<Timer, "since">[],
  rules: State["rules"],
  routine: State["routine"],
];

/** All of a state that can differ between runs and matter to them. Only secrets and progress bars read the rest. */
function essentials({ courses, timers, rules, routine }: State): Essentials {
  const doses: Essentials[0] = Object.entries(courses).map(([id, { drug, since, lastDose, ...course }]) => [
    id,
    course,
  ]);
  const waiting = timers.map(({ since, ...timer }) => timer);
  return [doses, waiting, rules, routine];
}

export class Parts {
  readonly #origin: Origin;
  readonly #effectSets: EffectSets;
  readonly #byText = new Map<string, Part>();
  readonly #kept: Part[] = [];

  constructor(origin: Origin, effectSets: EffectSets) {
    this.#origin = origin;
    this.#effectSets = effectSets;
  }

  of(state: State): Part {
    const text = JSON.stringify(essentials(state));
    let part = this.#byText.get(text);
    if (!part) this.#byText.set(text, (part = this.#describe(state, text)));
    return part;
  }

  /** As `of`, for a part that is held for good, as those are that each run begins with. */
  kept(state: State): Part {
    const part = this.of(state);
    this.#kept.push(part);
    return part;
  }

  /** A state to play on, at this time of day. */
  stateOf({ text }: Part, now: number): State {
    const [doses, waiting, rules, routine]: Essentials = JSON.parse(text);
    const { state, context } = this.#origin;
    const courses: State["courses"] = {};
    for (const [id, course] of doses)
      courses[id] = Object.assign(course, { drug: state.courses[id]?.drug as Drug, since: now, lastDose: null });
    const timers = waiting.map((timer) => Object.assign(timer, { since: now }));
    const clock = { ...state.clock, now, world: now - context.calendar.offset };
    return { ...state, clock, courses, timers, rules, routine };
  }

  effectsIn(state: State): EffectSet {
    return this.#effectSets.of(deriveEffects(state, this.#origin.context));
  }

  /** Frees the memory. Parts that are still held go on working. */
  forget(): void {
    for (const part of this.#byText.values()) part.next = noBranches();
    this.#byText.clear();
    // These gather branches again, which the next forgetting must find.
    for (const part of this.#kept) this.#byText.set(part.text, part);
  }

  #describe(state: State, text: string): Part {
    const deadline = nextDeadline(state);
    const effects = this.effectsIn(state);
    return {
      ruleset: Object.keys(state.rules).map(rulesetOf)[0],
      text,
      effects,
      due: deadline?.at ?? Infinity,
      dueKind: DEADLINE_KINDS.indexOf(deadline?.kind ?? "timer"),
      onlyAddictions: onlyAddictions(state, this.#origin),
      hasAddiction: viewsOf(state, this.#origin.context).some((view) =>
        view.drugs.some((drug) => view.ruleset.status(view, drug).stage),
      ),
      dead: imposes(state, () => effects.list, ["dead"]),
      moments: momentsFor(state),
      ...addictionIn(state, this.#origin),
      next: noBranches(),
    };
  }
}
