// A character with several addictions is seldom in the same state twice, but each rule set's part of them is. So each
// part is played apart, and they meet only where the rules let them: in the pools, and in their effects on checks.
import { mentions } from "../../effects/mentions";
import { copyState } from "../../record/copy-state";
import { type State, replacePart } from "../../record/state";
import { type Ruleset, allRulesets } from "../../rules/ruleset";
import { refuse } from "../../text";
import { morningOf } from "../../time/clock";
import { sinceMidnight } from "../../time/clock-state";
import { sleepsTillMorning } from "../../time/days";
import { MAX_WORK } from "../../time/deadlines";
import { secondsToDawn } from "../../time/duration";
import { type DayResult, type Origin, type Run, healOvernight } from "../run";
import * as moments from "./moments";
import { PartPlayer } from "./part-player";
import { type Part, shiftTimes } from "./parts";

/** After so many new moments, at most this share of all moments may have been new. */
const TRIAL_MOMENTS = 40_000;
const MOST_NEW = 0.4;
/** About so many look-ups take as long as playing one moment. */
const LOOK_UPS_TO_A_PLAY = 1000;

const isDueBefore = (one: Part, other: Part): boolean =>
  one.due < other.due || (one.due === other.due && one.dueKind < other.dueKind);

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
  const replacesTempHp =
    mentions(toCome, "tempHpFades", "timed") &&
    toCome.filter((one) => mentions(one, "tempHp", "tempHpPerLevel")).length > 1;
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
  /** Of all parts, and of those whose rule set has each hook. */
  readonly #indexes: Record<"all" | "sleep" | "dayEnd" | "sessionEnd", number[]>;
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
    const all = [...rulesets.keys()];
    const having = (hook: keyof Ruleset): number[] => all.filter((index) => rulesets[index]?.[hook]);
    this.#indexes = { all, sleep: having("sleep"), dayEnd: having("dayEnd"), sessionEnd: having("sessionEnd") };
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
    return this.#player.played + Math.floor(this.#player.moments / LOOK_UPS_TO_A_PLAY);
  }

  /** Storing a moment costs several times what playing it does, which is wasted if parts seldom repeat. */
  get seldomRepeats(): boolean {
    const { played, moments: all } = this.#player;
    return played > TRIAL_MOMENTS && played > all * MOST_NEW;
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
    if (doses) this.#player.shared.state.clock.upSinceMidnight = true;
  }

  #playAll(moment: moments.Moment, indexes = this.#indexes.all): void {
    const { parts } = this.#player;
    for (const index of indexes) if (!(parts[index] as Part).isOver) this.#play(index, moment);
  }

  #endWaits(moment: moments.Moment): void {
    const { parts } = this.#player;
    for (const index of this.#indexes.all) if ((parts[index] as Part).waits) this.#play(index, moment);
  }

  /** Fires each deadline up to a time. With `openEnded`, those at that very instant wait. */
  #passTo(time: number, openEnded = false): void {
    const player = this.#player;
    const { parts } = player;
    for (let fired = 0; !this.#dead; fired++) {
      // As in `passTime`, only a record written by hand gets here.
      if (fired > MAX_WORK) refuse("damaged-record");
      let first = 0;
      for (let index = 1; index < parts.length; index++)
        if (isDueBefore(parts[index] as Part, parts[first] as Part)) first = index;
      const { due } = parts[first] as Part;
      if (due > time || (openEnded && due === time)) break;
      player.time = Math.max(player.time, due);
      this.#play(first, moments.DEADLINE);
      if (this.#leadPart().doseDue) this.#play(this.#lead, moments.LATE_DOSE);
    }
    player.time = time;
  }

  #passDawn(time: number): void {
    this.#passTo(time);
    this.#endWaits(moments.DAWN);
  }

  #passMorning(time: number, isDawn: boolean): void {
    this.#passTo(time, true);
    if (isDawn) this.#endWaits(moments.DAWN);
    const { clock, kept } = this.#player.shared.state;
    if (sleepsTillMorning(clock)) {
      clock.rested = "night";
      kept.temp = kept.strain = 0;
      this.#endWaits(moments.REST);
      this.#playAll(moments.WAKE, this.#indexes.sleep);
    }
    clock.sleepsTonight = false;
    this.#play(this.#lead, moments.MORNING);
  }

  #passMidnight(time: number): void {
    this.#passTo(time);
    this.#playAll(moments.DAY_END, this.#indexes.dayEnd);
    if (!this.#leadPart().hasQuit) this.#playAll(moments.SESSION_END, this.#indexes.sessionEnd);
    this.#playAll(moments.NEW_DAY);
    const { clock } = this.#player.shared.state;
    clock.rested = "no";
    clock.upSinceMidnight = false;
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
    this.#overdosed = shared.died = false;
    this.#doses = 0;
    return day;
  }
}
