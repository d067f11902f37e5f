import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { automatic } from "../../src/engine/checks/question";
import { deriveEffects } from "../../src/engine/effects/derived-effects";
import { viewsOf } from "../../src/engine/rules/character-view";
import { seededRandom } from "../../src/engine/checks/dice";
import { EARTH } from "../../src/engine/time/earth";
import { apply } from "../../src/engine/apply";
import { forSheet } from "../../src/engine/rules/sheet-view";
import { newRecord, readRecord } from "../../src/engine/record/record";
import { stateAt, statusOf } from "../../src/engine/record/status";
import { readDrug } from "../../src/library/drug";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** A valid drug, from its fields or its catalogue id. */
export function drug(source: string | object): any {
  const file = typeof source === "string" && `packs/${source.replace("-", "/")}.yml`;
  const { drug, problems } = readDrug(file ? parse(readFileSync(file, "utf8")) : source);
  if (!drug) throw new Error(JSON.stringify(problems));
  return drug;
}

const PROFILE = { con: 10, fortitude: 0, reflex: 0, will: 0, stamina: 2, resolve: 2, composure: 2, level: 1 };

/** A record that was read is shared by all that uses it, so changing any of it in place must fail. */
function frozen(value: any) {
  if (!Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** One character on the pure engine. Each change goes through storage, as it does at the table. */
export class Character {
  reading: any;
  context: any;
  record: any;
  /** Every event so far, and those of the last order. */
  events: any[] = [];
  last: any[] = [];
  accidents: string[] = [];
  /** Answers to give first, by the name of the check or die (or `death`). The rest are seeded. */
  forced: Record<string, number[]> = {};
  /** Answers an ask before the dice do; "wait" leaves it waiting. */
  roller: (question: any, unattended: boolean) => number | "wait" | undefined = () => undefined;
  #dice;
  #fights = 0;

  constructor({ seed = 1, world = 9 * HOUR, profile = {}, ...context }: any = {}) {
    this.reading = { world };
    this.context = {
      ...{ pools: { hp: { value: 50, max: 50 }, temp: { value: 0 } }, stock: {}, addictive: true, options: {} },
      ...{ calendar: EARTH, midnightOnly: false, profile: { ...PROFILE, ...profile }, ...context },
    };
    this.record = newRecord("Actor.test", this.reading, this.context);
    this.#dice = automatic(seededRandom(seed));
  }

  /** Queues what the dice will say: a d20 before bonuses, a pool's successes, or a formula's total. */
  force(name: string, ...answers: number[]) {
    (this.forced[name] ??= []).push(...answers);
    return this;
  }

  order(order: any) {
    const transaction = apply(this.record, order, this.reading, this.context, (question: any, unattended) => {
      const given =
        this.forced[question.check?.name ?? question.name ?? question.kind]?.shift() ??
        this.roller(question, unattended);
      return given === "wait" ? undefined : (given ?? this.#dice(question, unattended));
    });
    this.last = transaction.events;
    if (!transaction.changed) return this;
    this.record = frozen(readRecord(JSON.stringify(transaction.record)));
    this.context = { ...this.context, pools: transaction.context.pools, stock: transaction.context.stock };
    this.events = this.events.concat(transaction.events);
    this.accidents.push(...transaction.accidents);
    return this;
  }

  dose(drug: any, options = {}) {
    return this.order({ type: "dose", drug, ...options });
  }

  advance(seconds: number) {
    this.reading = { ...this.reading, world: this.reading.world + seconds };
    return this.order({ type: "tick" });
  }

  rest(kind = "long", options = {}) {
    return this.order({ type: "rest", kind, seconds: { short: HOUR, long: 8 * HOUR, bed: DAY }[kind], ...options });
  }

  /** Moves a combat, whose rounds do not move the world clock, to the character's turn in this round. */
  round(round: number, options = {}) {
    this.reading = {
      ...this.reading,
      combat: { id: `fight ${this.#fights}`, round, roundSeconds: 6, ownTurn: true, ...options },
    };
    return this.order({ type: "tick" });
  }

  endCombat() {
    this.round(this.reading.combat.round, { ended: true });
    this.reading = { world: this.reading.world };
    this.#fights++;
    return this;
  }

  act(ruleset: string, action: string, drug?: any, input?: object) {
    return this.order({ type: "action", ruleset, action, drug: drug?.id, input });
  }

  answer(value: number) {
    return this.order({ type: "answer", id: this.record.waiting.id, value });
  }

  get state() {
    return stateAt(this.record, this.reading, this.context);
  }

  get status(): any {
    return statusOf(this.state, this.record.waiting, this.context);
  }

  get effects() {
    return deriveEffects(this.state, this.context);
  }

  get conditions() {
    return this.effects.flatMap(({ conditions }) => conditions ?? []).sort();
  }

  get views() {
    return viewsOf(this.state, this.context).map(forSheet);
  }

  /** The sum of the modifiers to one stat, not counting conditions. */
  modifier(stat: string, against?: string) {
    const all = this.effects.flatMap(({ modifiers }) => modifiers ?? []);
    return all.filter((m) => m.stat === stat && m.against === against).reduce((total, m) => total + m.value, 0);
  }

  /** The checks in the history, as the API gives them. */
  checks(name?: string) {
    return this.record.history.flatMap(({ check }: any) => (check && (!name || check.name === name) ? [check] : []));
  }
}
