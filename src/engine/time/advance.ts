// Brings a record forward to the world's clock.
import type { ClockReading } from "../context";
import type { Execution } from "../rules/execution";
import { clearRestCredit, daysMatter, nextDawn, nextDeadlineAt, nextMidnightOrMorning, restedAhead } from "./clock";
import { withDate } from "./clock-state";
import { followCombats, waitsForTurn } from "./combat";
import { endDay, sleep, sleepsTillMorning, startMorning } from "./days";
import { MAX_WORK, passTime } from "./deadlines";
import { endWaitingFor } from "./until";

function passWorld(execution: Execution, to: number, openEnded: boolean): void {
  const { clock } = execution.state;
  const covered = Math.min(clock.credit, to - clock.world);
  clock.credit -= covered;
  clock.world += covered;
  passTime(execution, to - clock.world, openEnded, (by) => (clock.world += by));
  clock.world = to;
}

function passMidnight(execution: Execution): void {
  const { state, context } = execution;
  const { clock } = state;
  const rested = clock.midnightsRested > 0;
  const inPlay = daysMatter(state, context) || nextDeadlineAt(state) < Infinity;
  clock.lastMidnight = rested ? "rested" : inPlay ? "endedDay" : "missed";
  execution.shared((shared) => void (shared.state.clock.upSinceMidnight = false));
  clock.sameNightRest &&= undefined;
  if (!rested || context.midnightOnly) endDay(execution);
  if (!rested) return;
  clock.midnightsRested--;
  if (clock.rested === "no") clock.rested = "night";
}

/** While the clock catches up with a long rest, its dawn is ignored, because the rest has already passed it. */
function passDawn(execution: Execution): void {
  const { now, lastActive, lastMidnight } = execution.state.clock;
  if (lastMidnight !== "rested" || now > lastActive) execution.playStep("dawn", (part) => endWaitingFor(part, "dawn"));
}

function passMorning(execution: Execution): void {
  const { clock } = execution.state;
  if (sleepsTillMorning(clock)) sleep(execution, false);
  clock.sleepsTonight = false;
  execution.playStep("morning", startMorning);
}

/**
 * The order of a day, for the record and the odds alike: goes to the next dawn, 08:00 or midnight and plays it, or
 * else to `to`. `passTo` fires the deadlines on the way, leaving those at the last instant if it is `openEnded`.
 */
export function passToNextStop(
  execution: Execution,
  to: number,
  passTo: (world: number, openEnded: boolean) => void,
  openEnded = false,
): void {
  const { world } = execution.state.clock;
  const boundary = nextMidnightOrMorning(world, execution.context.calendar);
  const dawn = nextDawn(world, execution.context.calendar);
  if (dawn <= to && dawn <= boundary.at) {
    passTo(dawn, dawn === boundary.at);
    if (!execution.stopped) passDawn(execution);
    if (dawn < boundary.at) return;
  }
  if (boundary.at > to) return passTo(to, openEnded);
  // The routine's dose comes before any deadline at that instant.
  passTo(boundary.at, !boundary.midnight);
  if (execution.stopped) return;
  if (boundary.midnight) return passMidnight(execution);
  passMorning(execution);
  passTo(boundary.at, false);
}

/** Jumps over whole days in which nothing can happen. The last two are left to be played, so the clock ends up the same. */
function skipEmptyDays(execution: Execution, to: number): void {
  const { state, context } = execution;
  const { clock } = state;
  const { day } = context.calendar;
  if (to - clock.world < 3 * day || daysMatter(state, context)) return;
  const days = Math.floor(Math.min(to - clock.world, clock.credit + nextDeadlineAt(state) - clock.now) / day) - 2;
  if (days <= 0) return;
  const covered = Math.min(clock.credit, days * day);
  clock.credit -= covered;
  clock.now += days * day - covered;
  clock.world += days * day;
  clock.midnightsRested = Math.max(0, clock.midnightsRested - days);
}

function followWorld(execution: Execution, to: number, openEnded: boolean): void {
  const { clock } = execution.state;
  execution.offScreen = !clock.combat || to - clock.world > execution.context.calendar.minute;
  while (clock.world < to && !execution.stopped) {
    if (Math.max(++execution.work, execution.events.length) > MAX_WORK) {
      execution.report({ type: "skipCut" });
      break;
    }
    skipEmptyDays(execution, to);
    passToNextStop(execution, to, (world, isOpen) => passWorld(execution, world, isOpen), openEnded);
  }
  if (clock.world < to) Object.assign(clock, withDate(clock, to, execution.context.calendar));
  execution.offScreen = false;
}

/** If anyone has been active since a long rest, the next midnight ends a new day, even for a character who slept on. */
function followWakings(execution: Execution, { wakings }: ClockReading): void {
  const { clock } = execution.state;
  if (wakings === clock.wakings) return;
  clock.wakings = wakings;
  if (!restedAhead(clock, execution.context)) return;
  clearRestCredit(clock);
  execution.mustStore = true;
}

/** Brings the record forward to a reading. A clock that is behind the record passes no time. */
export function advanceTo(execution: Execution, reading: ClockReading): void {
  const openEnded = waitsForTurn(execution, reading);
  followWorld(execution, reading.world, openEnded);
  followWakings(execution, reading);
  followCombats(execution, reading, openEnded);
  passTime(execution, 0, openEnded);
}
