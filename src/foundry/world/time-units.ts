import { calendarDays } from "../typed/world";

/** The seconds in this world's minute, hour and day. */
export function timeUnits(): Record<"minute" | "hour" | "day", number> {
  const { secondsPerMinute: minute, minutesPerHour, hoursPerDay } = calendarDays();
  return { minute, hour: minute * minutesPerHour, day: minute * minutesPerHour * hoursPerDay };
}
