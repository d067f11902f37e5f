import type { Calendar } from "../../engine/time/duration";
import { setting } from "./settings";
import { adapter } from "./system";
import { timeUnits } from "./time-units";

/** Whether the game system's combats advance the world clock. */
export const roundsMoveClock = (): boolean => CONFIG.time.roundTime > 0 || CONFIG.time.turnTime > 0;

/** The lengths of this world's units, and where its midnights fall. */
export function worldCalendar(): Calendar {
  const { minute, hour, day } = timeUnits();
  const now = adapter().timeOfDay?.() ?? game.time.components;
  const timeOfDay = now.hour * hour + now.minute * minute + Math.floor(now.second);
  const offset = (((timeOfDay - Math.floor(game.time.worldTime)) % day) + day) % day;
  return { round: CONFIG.time.roundTime || setting("roundSeconds"), minute, hour, day, offset };
}
