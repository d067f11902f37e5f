/** Words to show, as a language key below `COMEDOWN` and the values for its placeholders. */
export interface Text {
  key: string;
  data?: Values;
}

/** A string is a user's own text, shown as it stands; `seconds` is shown as a length of time. */
export type Value = number | string | Text | { seconds: number };
export type Values = Record<string, Value>;

export const text = (key: string, data?: Values): Text => (data ? { key, data } : { key });

/** A user's own words, where a `Text` is needed. */
export const verbatim = (words: string): Text => text("verbatim", { text: words });

/** A bare string here is a language key. */
export const asText = (words: string | Text): Text => (typeof words === "string" ? text(words) : words);

export const hasNumbers = ({ data = {} }: { data?: Values }): boolean =>
  Object.values(data).some((value) => typeof value === "number");

/** One labelled term of a DC, bonus or pool. */
export interface Part {
  label: string;
  value: number;
  /** The character sheet already includes it, so the game system's own roll does too. */
  onSheet?: boolean;
}

export const part = (label: string, value: number): Part => ({ label, value });
export const sum = (parts: readonly { value: number }[]): number => parts.reduce((total, p) => total + p.value, 0);

/** A request that cannot be met. Nothing has changed; `code` is stable and public. */
export class Refusal extends Error {
  readonly code: string;
  readonly reason: Text;

  constructor(code: string, reason: Text = text(`refusal.${code}`)) {
    super(code);
    this.code = code;
    this.reason = reason;
  }
}

export function refuse(code: string, data?: Values): never {
  throw new Refusal(code, text(`refusal.${code}`, data));
}
