// A character with several addictions is seldom in the same state twice, but each rule set's part of them is. So each
// part is played apart, and they meet only where the rules let them: in the pools, and in their effects on checks.
import { mentions } from "../../effects/mentions";
import { copyState } from "../../record/copy-state";
import { type State, replacePart } from "../../record/state";
import { type Ruleset, allRulesets } from "../../rules/ruleset";
import { morningOf } from "../../time/clock";
import { sinceMidnight } from "../../time/clock-state";
import { secondsToDawn } from "../../time/duration";
import { type DayResult, type Origin, type Run, healOvernight } from "../run";
import * as moments from "./moments";
import { PartPlayer } from "./part-player";
import { type Part, shiftTimes } from "./parts";

const rulesetsIn = ({ rules }: State): Ruleset[] => allRulesets().filter(({ id }) => id in rules);

/** A cure reaches into other rule sets, and so do temporary HP that replace another drug's. */
export function canSplit({ state, plan }: Origin): boolean {
  const rulesets = rulesetsIn(state);
  if (rulesets.length === 1) return Boolean(rulesets[0]?.odds);
  const courses = Object.values(state.courses);
  const toCome = rulesets.map(({ id }) => [
    courses
      .filter(({ drug }) => drug.ruleset === id)
      .map(({ drug, onsets, ends }) => (drug.id === plan.drug.id || onsets.length + ends.length ? drug : drug.rules)),
    state.timers.filter(({ ruleset }) => ruleset === id),
  ]);
  const replacesTempHp = mentions(toCome, "tempHpFades") && toCome.filter((one) => mentions(one, "tempHp")).length > 1;
  return rulesets.every(({ odds }) => odds) && !mentions(toCome, "cures") && !replacesTempHp;
}

/** Plays each rule set's part by itself, looking up whatever any run has played before. */
export class SplitRun implements Run {
  readonly #origin: Origin;
  readonly #player: PartPlayer;
  readonly #first: Part[];
  readonly #startTime: number;
  /** The part with the routine's drug. */
  readonly #lead: number;
  #overdosed = false;
  #doses = 0;
  #dead = false;

  constructor(origin: Origin) {
    const { state, context, plan } = origin;
    this.#origin = origin;
    this.#player = new PartPlayer(origin);
    this.#startTime = sinceMidnight(state.clock.world, context.calendar);
    const rulesets = rulesetsIn(state);
    this.#lead = rulesets.findIndex(({ id }) => id === plan.drug.ruleset);
    this.#first = rulesets.map((ruleset, index) => {
      const whole = copyState(state);
      const part = { ...whole, courses: {}, timers: [], rules: {} };
      replacePart(part, ruleset.id, whole);
      if (index !== this.#lead) part.routine = null;
      shiftTimes(part, ruleset, this.#startTime - part.clock.now);
      return this.#player.known.of(part, ruleset, false);
    });
  }

  get work(): number {
    return this.#player.played;
  }

  start(): DayResult {
    const player = this.#player;
    player.parts = [...this.#first];
    player.time = this.#startTime;
    player.shared.restart();
    this.#dead = false;
    if (player.time >= morningOf(this.#origin.context.calendar)) return this.nextDay();
    this.#passTo(player.time);
    return this.#finishDay();
  }

  nextDay(): DayResult {
    const { calendar } = this.#origin.context;
    const [dawn, morning] = [secondsToDawn(0, calendar), morningOf(calendar)];
    const from = this.#player.time;
    if (from < dawn && dawn < morning) this.#passDawn(dawn);
    if (from < morning) this.#passMorning(morning, dawn === morning);
    if (from < dawn && dawn > morning) this.#passDawn(dawn);
    this.#passMidnight(calendar.day);
    return this.#finishDay();
  }

  quit(): void {
    this.#playAll(moments.QUIT);
  }

  #leadPart(): Part {
    return this.#player.parts[this.#lead] as Part;
  }

  #play(index: number, moment: moments.Moment): void {
    if (this.#dead) return;
    const { part, overdosed, doses } = this.#player.play(index, moment);
    this.#dead = part.dead;
    this.#overdosed ||= overdosed;
    this.#doses += doses;
  }

  #playAll(moment: moments.Moment): void {
    const { parts } = this.#player;
    for (let index = 0; index < parts.length; index++) {
      if (moment.concerns?.(parts[index] as Part) !== false) this.#play(index, moment);
    }
  }

  /** Fires each deadline up to a time. With `openEnded`, those at that very instant wait. */
  #passTo(time: number, openEnded = false): void {
    const player = this.#player;
    const { parts } = player;
    while (!this.#dead) {
      let [first, { due, dueKind }] = [0, parts[0] as Part];
      for (let index = 1; index < parts.length; index++) {
        const part = parts[index] as Part;
        if (part.due < due || (part.due === due && part.dueKind < dueKind)) [first, { due, dueKind }] = [index, part];
      }
      if (due > time || (openEnded && due === time)) break;
      player.time = Math.max(player.time, due);
      this.#play(first, moments.DEADLINE);
      if (this.#leadPart().doseDue) this.#play(this.#lead, moments.LATE_DOSE);
    }
    player.time = time;
  }

  #passDawn(time: number): void {
    this.#passTo(time);
    this.#playAll(moments.DAWN);
  }

  #passMorning(time: number, isDawn: boolean): void {
    this.#passTo(time, true);
    if (isDawn) this.#playAll(moments.DAWN);
    if (this.#leadPart().sleeps) {
      this.#player.shared.state.kept = { temp: 0, strain: 0 };
      this.#playAll(moments.FALL_ASLEEP);
      this.#playAll(moments.WAKE);
    }
    this.#play(this.#lead, moments.MORNING);
  }

  #passMidnight(time: number): void {
    this.#passTo(time);
    this.#playAll(moments.DAY_END);
    if (!this.#leadPart().hasQuit) this.#playAll(moments.SESSION_END);
    this.#playAll(moments.NEW_DAY);
    this.#player.time = 0;
    this.#passTo(0);
  }

  #finishDay(): DayResult {
    const { shared, parts } = this.#player;
    const lead = this.#leadPart();
    if (this.#origin.plan.heals) healOvernight(shared.context.pools, shared.isUnconscious);
    const day = {
      addicted: lead.addicted,
      addictedForGood: lead.addictedForGood && parts.every((part) => part === lead || !part.hasDrugs),
      overdosed: this.#overdosed,
      died: shared.died,
      doses: this.#doses,
    };
    [this.#overdosed, shared.died, this.#doses] = [false, false, 0];
    return day;
  }
}
