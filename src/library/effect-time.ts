// The times that a sentence gives for its own effect: "for 1 hour", "(10 minutes)", "until dawn".
import { parseDuration } from "../engine/time/duration";

const LENGTH = String.raw`(?:an?|half an|[a-z]{3,9}|[\d(][\dd+×x() –-]{0,24}?) ?(?:second|round|rd|minute|min|hour|hr|day|week)s?`;
const UNTIL = String.raw`until (?:[a-z’']{1,9} ){0,7}?(?:rest|dawn|sunrise|daybreak|preparations)`;
const NEXT_TURN = "until the (?:start|end) of (?:your|their|its) next turn";
const LEAD = String.raw`(?:(?:that|which) )?(?:for|last(?:s|ing)?(?: for)?)(?: the next)?`;
const TIME = new RegExp(
  String.raw`(?:^|,? )(?:(?:${LEAD} |(?<=(?:unconscious|ned|zed) )(?=\d))(${LENGTH}|(?<=next )(?:round|minute|hour|day))\b|\((${LENGTH}|${UNTIL})\)|(?:(?:(?:that|which) )?last(?:s|ing)? )?(${UNTIL}|${NEXT_TURN})\b)`,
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
    const time = length?.replace(/^[a-z]+$/i, "1 $&") ?? bracketed ?? until?.replace(/.* next turn$/i, "1 round") ?? "";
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

const TIME_ALONE = new RegExp(String.raw`^(?:Effects?|Duration):? (${LENGTH})\.?$`, "i");

/** The time of a line that gives nothing else, as a stat block's "Effect 1 hour;" does. */
export function timeAlone(line: string): string | undefined {
  const time = TIME_ALONE.exec(line.trim())?.[1];
  return time && typeof parseDuration(time) !== "string" ? time : undefined;
}

/** How a timed part is printed. Unlike "for 1 minute", it stays the part's own whatever the drug's duration. */
export const OWN_TIME = / \(own time: ([^\n;]{1,60})\)$/i;

/** Each different time in a text, as it was first written. Words in quotation marks give none. */
export function distinctTimes(source: string): string[] {
  const lines = source.replace(/"[^"]{0,300}"/g, "").split(/[;\n]|(?<=[.!]) /);
  const times = new Map<string, string>();
  const written = lines
    .filter((line) => !OWN_TIME.test(line.trimEnd()))
    .flatMap((line) => timeAlone(line) ?? timesIn(line).map(({ time }) => time));
  for (const time of written) if (!times.has(timeKey(time))) times.set(timeKey(time), time);
  return [...times.values()];
}
