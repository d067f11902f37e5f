// A character with several addictions is seldom in the same state twice, but each addiction's part of them is. So each
// part is played apart, and they meet only where the rules let them: in the pools, and in their effects on checks.
import { followRoutine } from "../../drugs/dosing";
import type { State } from "../../record/state";
import { refuse } from "../../text";
import { passToNextStop } from "../../time/advance";
import { morningOf } from "../../time/clock";
import { sinceMidnight } from "../../time/clock-state";
import { MAX_WORK } from "../../time/deadlines";
import { type DayResult, type Origin, type Run, healOvernight } from "../run";
import { WholeRun } from "../whole-run";
import { type Group, areEntangled, stateOfGroup } from "./groups";
import { MOMENT, fireNext } from "./moments";
import { type DayAction, beginsOrdinaryDay, ordinaryDay } from "./ordinary-day";
import { PartPlayer } from "./part-player";
import { type Part, shiftTimes } from "./parts";

/** After so many new moments, at most this share of all moments may have been new. */
const TRIAL_MOMENTS = 40_000;
const MOST_NEW = 0.4;
/** About so many look-ups take as long as playing one moment. */
const LOOK_UPS_TO_A_PLAY = 1000;

const isDueBefore = (one: Part, other: Part): boolean =>
  one.due < other.due || (one.due === other.due && one.dueKind < other.dueKind);

/** Plays each group's part by itself, looking up whatever any run has played before. */
export class SplitRun implements Run {
  readonly #origin: Origin;
  readonly #groups: Group[];
  readonly #player: PartPlayer;
  readonly #first: Part[];
  /** The part with the routine's drug. */
  readonly #lead: number;
  /** Plays a run's first days, if they begin with something such as a cure still working. */
  readonly #opening: WholeRun | undefined;
  /** `#opening`, until this run's groups are apart. */
  #whole: WholeRun | undefined;
  readonly #dayWithRoutine: DayAction[];
  readonly #dayWithout: DayAction[];

  constructor(origin: Origin, groups: Group[]) {
    const { state, plan } = origin;
    this.#origin = origin;
    this.#groups = groups;
    this.#player = new PartPlayer(origin, groups);
    this.#lead = groups.findIndex(({ drugs }) => drugs.some(({ id }) => id === plan.drug.id));
    this.#first = this.#split(state).map((part) => this.#player.known.kept(part));
    this.#dayWithRoutine = ordinaryDay(origin, true);
    this.#dayWithout = ordinaryDay(origin, false);
    if (areEntangled(groups, state, plan.drug.id)) this.#opening = new WholeRun(origin);
  }

  get work(): number {
    const { played, moments } = this.#player;
    return played + Math.floor(moments / LOOK_UPS_TO_A_PLAY) + (this.#opening?.work ?? 0);
  }

  /** Storing a moment costs several times what playing it does, which is wasted if parts seldom repeat. */
  get seldomRepeats(): boolean {
    const { played, moments } = this.#player;
    return played > TRIAL_MOMENTS && played > moments * MOST_NEW;
  }

  start(): DayResult {
    this.#whole = this.#opening;
    if (this.#whole) return this.#whole.start();
    const { state, context } = this.#origin;
    this.#resume([...this.#first], { state, pools: context.pools });
    if (this.#player.time >= morningOf(context.calendar)) return this.nextDay();
    return this.#finishDay();
  }

  nextDay(): DayResult {
    const [player, whole] = [this.#player, this.#whole];
    if (whole) {
      if (areEntangled(this.#groups, whole.state, this.#origin.plan.drug.id)) return whole.nextDay();
      this.#resume(
        this.#split(whole.state).map((part) => player.known.of(part)),
        whole,
      );
      this.#whole = undefined;
    }
    const { clock, routine } = player.shared.state;
    const doseWaits = (player.parts[this.#lead] as Part).moments & (1 << MOMENT.lateDose);
    if (player.time || doseWaits || !beginsOrdinaryDay(clock)) this.#playUnusualDay();
    else this.#playActions(routine ? this.#dayWithRoutine : this.#dayWithout);
    player.time = 0;
    return this.#finishDay();
  }

  quit(): void {
    if (this.#whole) return this.#whole.quit();
    this.#player.play(this.#lead, MOMENT.quit, ({ state }) => (state.routine = null));
    this.#player.shared.state.routine = null;
  }

  #playActions(actions: DayAction[]): void {
    const player = this.#player;
    for (const action of actions) {
      if (action.type === "step") player.playAll(action.moment, action.play);
      else if (action.type === "pass") this.#passTo(action.time, action.openEnded);
      else action.use(player.shared);
    }
  }

  #playUnusualDay(): void {
    const player = this.#player;
    const { clock } = player.shared.state;
    const { day, offset } = this.#origin.context.calendar;
    clock.world = player.time - offset;
    while (clock.world < day - offset && !player.dead) {
      passToNextStop(player.shared, day - offset, (world, openEnded) => {
        this.#passTo(world + offset, openEnded);
        clock.now += world - clock.world;
        clock.world = world;
      });
    }
  }

  /** Each group's share of a state, with its times counted from the last midnight. */
  #split(whole: State): State[] {
    const time = sinceMidnight(whole.clock.world, this.#origin.context.calendar);
    return this.#groups.map((group) => {
      const state = stateOfGroup(whole, group);
      shiftTimes(state, time - state.clock.now);
      return state;
    });
  }

  #resume(parts: Part[], { state, pools }: Pick<WholeRun, "state" | "pools">): void {
    const player = this.#player;
    player.parts = parts;
    player.time = sinceMidnight(state.clock.world, this.#origin.context.calendar);
    player.dead = false;
    player.shared.restart(state, pools);
  }

  /** Fires each deadline up to a time of day. With `openEnded`, those at that very instant wait. */
  #passTo(time: number, openEnded: boolean): void {
    const player = this.#player;
    const { parts } = player;
    for (let fired = 0; !player.dead; fired++) {
      // As in `passTime`, only a record written by hand gets here.
      if (fired > MAX_WORK) refuse("damaged-record");
      let first = 0;
      for (let index = 1; index < parts.length; index++)
        if (isDueBefore(parts[index] as Part, parts[first] as Part)) first = index;
      const { due } = parts[first] as Part;
      if (due > time || (openEnded && due === time)) break;
      player.time = Math.max(player.time, due);
      player.play(first, MOMENT.deadline, fireNext);
      player.play(this.#lead, MOMENT.lateDose, followRoutine);
    }
    player.time = time;
  }

  #finishDay(): DayResult {
    const player = this.#player;
    const { shared, parts } = player;
    this.#passTo(player.time, false);
    const lead = parts[this.#lead] as Part;
    if (this.#origin.plan.heals) healOvernight(shared.context.pools, shared.isUnconscious);
    const day = {
      addicted: lead.addicted,
      addictedForGood: lead.addictedForGood && parts.every((part) => part.onlyAddictions),
      overdosed: player.overdosed,
      died: shared.died,
      doses: player.doses,
    };
    player.overdosed = shared.died = false;
    player.doses = 0;
    return day;
  }
}
