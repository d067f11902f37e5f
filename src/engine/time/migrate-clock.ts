import type { State } from "../record/state";
import type { Clock } from "./clock-state";
import { EARTH } from "./earth";

type Fight = { id: string; round: number; turned: number };

interface FirstClock extends Pick<Clock, "now" | "world" | "credit" | "dayStart" | "rested"> {
  paired: number;
  unpaired: boolean;
  active: number;
  wakeful: boolean;
  early: boolean;
  combat: Fight | null;
  left?: Fight;
}

/** From format 1, which had other names and remembered the rounds of two combats at most. */
export function migrateClock(state: State): void {
  const { paired, unpaired, active, wakeful, early, combat, left, ...same } = state.clock as unknown as FirstClock;
  state.clock = {
    ...same,
    midnightsRested: paired,
    lastMidnight: unpaired ? "endedDay" : "rested",
    lastActive: active,
    upSinceMidnight: wakeful,
    sleepsTonight: early,
    combat: combat && { id: combat.id, turned: combat.turned, abandonedAt: same.now + EARTH.hour },
    rounds: Object.fromEntries([left, combat].flatMap((fight) => (fight ? [[fight.id, fight.round]] : []))),
  };
}
