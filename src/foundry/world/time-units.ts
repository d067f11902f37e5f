type Days = Record<"secondsPerMinute" | "minutesPerHour" | "hoursPerDay", number>;

/** The seconds in this world's minute, hour and day. */
export function timeUnits(): Record<"minute" | "hour" | "day", number> {
  const { secondsPerMinute: minute, minutesPerHour, hoursPerDay } = game.time.calendar.days as unknown as Days;
  return { minute, hour: minute * minutesPerHour, day: minute * minutesPerHour * hoursPerDay };
}
