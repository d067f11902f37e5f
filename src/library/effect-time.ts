// The times that a sentence gives for its own effect: "for 1 hour", "(10 minutes)", "until dawn".
import { parseDuration } from "../engine/time/duration";

const LENGTH = String.raw`(?:an?|half an|[a-z]{3,9}|[\d(][\dd+×x() –-]{0,24}?) ?(?:second|round|rd|minute|min|hour|hr|day|week)s?`;
const UNTIL = String.raw`until (?:[a-z’']{1,9} ){0,7}?(?:rest|dawn|sunrise|daybreak|preparations)`;
const LEAD = String.raw`(?:(?:that|which) )?(?:for|last(?:s|ing)?(?: for)?)(?: the next)?`;
const TIME = new RegExp(
  String.raw`(?:^|,? )(?:${LEAD} (${LENGTH}|(?<=next )(?:round|minute|hour|day))\b|\((${LENGTH}|${UNTIL})\)|(?:(?:(?:that|which) )?last(?:s|ing)? )?(${UNTIL})\b)`,
  "gi",
);

export interface WrittenTime {
  time: string;
  start: number;
  end: number;
  /** It is in brackets, as the length of a poison's stage is. */
  bracketed: boolean;
}

export function timesIn(words: string): WrittenTime[] {
  return Array.from(words.matchAll(TIME)).flatMap(({ 0: all, 1: length, 2: bracketed, 3: until, index }) => {
    const time = length?.replace(/^[a-z]+$/i, "1 $&") ?? bracketed ?? until ?? "";
    if (typeof parseDuration(time) === "string") return [];
    return { time, start: index, end: index + all.length, bracketed: Boolean(bracketed) };
  });
}

const SECONDS: Record<string, number> = { minute: 60, hour: 3600, day: 86_400 };

function timeKey(time: string): string {
  const read = parseDuration(time);
  if (typeof read === "string") return time;
  const { formula, factor, unit } = read;
  if (formula.dice.length || !SECONDS[unit]) return JSON.stringify(read);
  return String(formula.constant * factor * SECONDS[unit]);
}

/** "1 hour" and "sixty minutes" are one time. */
export const isSameTime = (a: string, b: string): boolean => timeKey(a) === timeKey(b);

/** Each different time in a text, as it was first written. Words in quotation marks give none. */
export function distinctTimes(source: string): string[] {
  const lines = source.replace(/"[^"]{0,300}"/g, "").split(/[;\n]|(?<=[.!]) /);
  const times = new Map<string, string>();
  for (const { time } of lines.flatMap(timesIn)) if (!times.has(timeKey(time))) times.set(timeKey(time), time);
  return [...times.values()];
}
