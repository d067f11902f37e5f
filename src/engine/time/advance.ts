// Brings a record forward to the world's clock and to the combat's round.
import { daysMatter, morningOf, nextDeadlineAt, nextMark, roundCounted, clearRestCredit } from "./clock";
import type { ClockReading } from "../context";
import { endDay, startMorning, sleep } from "./days";
import { deriveEffects } from "../effects/derived-effects";
import type { Execution } from "../rules/execution";
import { sinceMidnight } from "../record/state";
import { playBoth } from "../secrets/play-both";
import { endEncounter, passTime } from "./deadlines";

/** A jump with more events than this changes only the date from there on. A century of daily use has fewer. */
const MAX_EVENTS = 500_000;

function passWorld(execution: Execution, to: number, openEnded: boolean): void {
  const { clock } = execution.state;
  const covered = Math.min(clock.credit, to - clock.world);
  clock.credit -= covered;
  clock.world += covered;
  passTime(execution, to - clock.world, openEnded, (by) => (clock.world += by));
  clock.world = to;
}

function passMidnight(execution: Execution): void {
  const { clock } = execution.state;
  clock.wakeful = false;
  clock.unpaired =
    !clock.paired && (daysMatter(execution.state, execution.context) || nextDeadlineAt(execution.state) < Infinity);
  if (!clock.paired || execution.context.midnightOnly) endDay(execution);
  if (!clock.paired) return;
  clock.paired--;
  if (clock.rested === "no") clock.rested = "night";
}

function passMorning(execution: Execution): void {
  const { clock } = execution.state;
  if (clock.rested === "no" && (clock.early || !clock.wakeful)) sleep(execution, false);
  clock.early = false;
  startMorning(execution);
  passTime(execution, 0);
}

/** Leaps whole days in which nothing can happen. The last two are left to be played, so the clock ends up the same. */
function leapEmptyDays(execution: Execution, to: number): void {
  const { state, context } = execution;
  const { clock } = state;
  const { day } = context.calendar;
  if (to - clock.world < 3 * day || clock.credit || clock.paired || daysMatter(state, context)) return;
  const days = Math.floor(Math.min(to - clock.world, nextDeadlineAt(state) - clock.now) / day) - 2;
  if (days <= 0) return;
  clock.now += days * day;
  clock.world += days * day;
}

function followWorld(execution: Execution, to: number): void {
  const { clock } = execution.state;
  execution.offScreen = !clock.combat || to - clock.world > execution.context.calendar.minute;
  while (clock.world < to && !execution.stopped) {
    if (execution.events.length > MAX_EVENTS) {
      execution.report({ type: "skipCut" });
      break;
    }
    leapEmptyDays(execution, to);
    const mark = nextMark(clock.world, execution.context.calendar);
    if (mark.at > to) passWorld(execution, to, false);
    else {
      // The routine's dose comes before any deadline at that instant.
      passWorld(execution, mark.at, !mark.midnight);
      if (!execution.stopped) (mark.midnight ? passMidnight : passMorning)(execution);
    }
  }
  clock.world = Math.max(clock.world, to);
  execution.offScreen = false;
}

function noteRound(execution: Execution): void {
  const { clock } = execution.state;
  const { calendar } = execution.context;
  const wakes = !clock.wakeful && sinceMidnight(clock.world, calendar) < morningOf(calendar);
  if (clock.credit || clock.paired || wakes) execution.mustStore = true;
  clearRestCredit(clock);
  clock.wakeful = true;
}

function startTurn(execution: Execution): void {
  for (const { drug, chances } of deriveEffects(execution.state, execution.context)) {
    for (const { percent, text } of chances ?? []) {
      const formula = { dice: [{ count: 1, faces: 100 }], constant: 0 };
      const roll = execution.answer({ kind: "dice", ruleset: "", drug, name: "chance", formula });
      execution.report({ type: roll <= percent ? "chance" : "chanceMissed", drug, data: { percent, roll, text } });
    }
  }
  execution.each((character) => character.ruleset.turnStart?.(character));
}

function leaveCombat(execution: Execution): void {
  const { clock } = execution.state;
  if (clock.combat) clock.left = { id: clock.combat.id, round: clock.combat.round };
  clock.combat = null;
  execution.mustStore = true;
  endEncounter(execution);
}

function followCombat(execution: Execution, combat: ClockReading["combat"]): void {
  const { clock, courses } = execution.state;
  if (clock.combat && clock.combat.id !== combat?.id) leaveCombat(execution);
  if (!combat) return;
  if (!clock.combat) {
    const again = clock.left?.id === combat.id;
    if (again && combat.ended) return;
    clock.combat = { id: combat.id, round: roundCounted(clock, combat), turned: 0 };
    if (again || Object.values(courses).some(({ encounter, ends }) => encounter && ends.length))
      execution.mustStore = true;
    noteRound(execution);
    playBoth(execution, (side) => side.each((character) => character.ruleset.combatStart?.(character)));
  }
  const fight = clock.combat;
  const rounds = combat.round - fight.round;
  if (rounds > 0) {
    fight.round = combat.round;
    noteRound(execution);
    passTime(execution, rounds * combat.roundSeconds);
    clock.active = clock.now;
  }
  if (combat.ended) leaveCombat(execution);
  else if (combat.ownTurn && combat.round > fight.turned && !execution.stopped) {
    fight.turned = combat.round;
    playBoth(execution, startTurn);
  }
}

/** Brings the record forward to a reading. Clocks that are behind the record are left to catch up. */
export function advanceTo(execution: Execution, reading: ClockReading): void {
  followWorld(execution, reading.world);
  followCombat(execution, reading.combat);
}
