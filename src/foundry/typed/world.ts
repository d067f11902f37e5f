interface SettingStore {
  register(module: string, key: string, config: object): void;
  get(module: string, key: string): unknown;
  set(module: string, key: string, value: unknown): Promise<unknown>;
}

/** Rule sets add keys at run time, which the types cannot follow. */
export const settingStore = (): SettingStore => game.settings as unknown as SettingStore;

type Days = Record<"secondsPerMinute" | "minutesPerHour" | "hoursPerDay", number>;

export const calendarDays = (): Days => game.time.calendar.days as unknown as Days;
