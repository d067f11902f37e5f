import { clearRestCredit } from "./clock";
import type { Pool } from "../context";
import { movePool } from "../effects/pools";
import { endDay, startMorning, sleep } from "./days";
import type { Execution } from "../rules/execution";
import { sinceMidnight } from "../record/state";
import { endEncounter, passTime } from "./deadlines";

export interface Rest {
  kind: "short" | "long" | "bed";
  /** The game system's length for it. */
  seconds: number;
  /** The system has already moved the world clock by that length. */
  clockMoved?: boolean;
  /** False where the system says that this long rest is no new day. */
  newDay?: boolean;
  /** Pools that this rest leaves full (HP, Stamina) or empty (temporary HP, strain), whatever happened during it. */
  restores?: Pool[];
}

/** A long rest this many hours after a midnight is still that night. */
const PAIRING_HOURS = 12;

/** Passes time that the world clock has not, and so owes. */
export function passOnCredit(execution: Execution, seconds: number, openEnded = false): void {
  const { clock } = execution.state;
  const start = clock.now;
  execution.offScreen = true;
  passTime(execution, seconds, openEnded);
  clock.credit += clock.now - start;
}

/** The system restored these pools before the rest's time was played, so what the drugs did meanwhile is mended. */
function restorePools(execution: Execution, restores: Pool[] = []): void {
  const { pools } = execution.context;
  if (execution.stopped || pools.hp?.value === 0) return;
  for (const name of restores) {
    const { value = 0, max = value } = pools[name] ?? {};
    const moved = movePool(execution, name, name === "temp" || name === "strain" ? -value : max - value);
    if (moved > 0) execution.report({ type: name === "hp" ? "healing" : "stamina", data: { amount: moved } });
  }
}

function wake(execution: Execution, inBed: boolean, restores?: Pool[]): void {
  restorePools(execution, restores);
  sleep(execution, inBed);
  startMorning(execution);
}

/** Each day of the rest ends, and stands in for one coming midnight. */
function restWholeDays(execution: Execution, seconds: number, inBed: boolean, restores?: Pool[]): void {
  const { clock } = execution.state;
  const { day } = execution.context.calendar;
  const end = clock.now + seconds;
  for (let left = Math.max(1, Math.round(seconds / day)); left > 0 && !execution.stopped; left--) {
    const length = Math.max(0, clock.dayStart + day - clock.now, left === 1 ? end - clock.now : 0);
    // The routine's dose on waking comes before any deadline at that instant.
    passOnCredit(execution, length, execution.state.routine !== null);
    endDay(execution);
    clock.paired++;
    wake(execution, inBed, restores);
  }
}

export function rest(execution: Execution, { kind, seconds, clockMoved, newDay, restores }: Rest): void {
  const { clock } = execution.state;
  const { calendar, midnightOnly } = execution.context;
  const owed = clockMoved ? 0 : seconds;
  const pastMidnight = sinceMidnight(clock.world, calendar);
  const slept = Math.min(pastMidnight, clock.now - clock.active);
  const sameNight = pastMidnight <= PAIRING_HOURS * calendar.hour && seconds < calendar.day;
  const pairs = clock.unpaired && (sameNight || (clockMoved && seconds >= pastMidnight));

  clearRestCredit(clock);
  execution.report({ type: "rest", data: { rest: { key: `rest.${kind}` } } });
  endEncounter(execution);
  if (kind === "short") {
    if (!midnightOnly) passOnCredit(execution, owed);
  } else if (midnightOnly) {
    // An evening's rest is the coming night. It counts now if today has had none, and else in the morning.
    const evening = pastMidnight > PAIRING_HOURS * calendar.hour;
    clock.early = evening && clock.rested !== "no";
    clock.paired = Number(evening && !clock.early);
    restorePools(execution, restores);
    sleep(execution, kind === "bed");
  } else if (newDay === false) {
    passOnCredit(execution, owed);
    restorePools(execution, restores);
    sleep(execution, kind === "bed");
  } else {
    clock.unpaired = false;
    if (!pairs) restWholeDays(execution, owed, kind === "bed", restores);
    else {
      passOnCredit(execution, Math.max(0, owed - slept), execution.state.routine !== null);
      wake(execution, kind === "bed", restores);
    }
  }
  clock.active = clock.now;
}
