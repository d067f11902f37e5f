import type { Calendar } from "../../engine/time/duration";
import { setting } from "./settings";
import { adapter } from "./system";

/** Whether the game system's combats advance the world clock. */
export const roundsMoveClock = (): boolean => CONFIG.time.roundTime > 0 || CONFIG.time.turnTime > 0;

/** The lengths of this world's units, and where its midnights fall. */
export function worldCalendar(): Calendar {
  const {
    secondsPerMinute: minute,
    minutesPerHour,
    hoursPerDay,
  } = game.time.calendar.days as Record<string, unknown> as {
    [K in "secondsPerMinute" | "minutesPerHour" | "hoursPerDay"]: number;
  };
  const hour = minute * minutesPerHour;
  const day = hour * hoursPerDay;
  const now = adapter().timeOfDay?.() ?? game.time.components;
  const timeOfDay = now.hour * hour + now.minute * minute + Math.floor(now.second);
  const offset = (((timeOfDay - Math.floor(game.time.worldTime)) % day) + day) % day;
  return { round: CONFIG.time.roundTime || setting("roundSeconds"), minute, hour, day, offset };
}
