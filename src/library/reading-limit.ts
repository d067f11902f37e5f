// Bounds the time that one file's effect text takes. The reader tries a sentence in many ways, so its length tells little.

/** Counted each time that words are tried. The most drugs that a file can hold, with plain lists, use a fraction of it. */
export const MAX_READING = 8_000_000;
/** What one try costs besides its words, in characters. */
const EACH_TRY = 20;

class LimitReached extends Error {}

let left = Infinity;

/** Counts one try at these words. */
export function countReading(words: string): void {
  left -= words.length + EACH_TRY;
  if (left < 0) throw new LimitReached();
}

/** What `read` gives, or undefined if it reads past the limit. */
export function withinReadingLimit<T>(read: () => T): T | undefined {
  left = MAX_READING;
  try {
    return read();
  } catch (error) {
    if (error instanceof LimitReached) return undefined;
    throw error;
  } finally {
    left = Infinity;
  }
}
