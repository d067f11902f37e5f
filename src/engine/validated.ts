/** Remembers the parse of text that was validated on its way in; skips ask for the same few over and over. */
export function validated<T extends object>(parse: (source: string) => T | string): (source: string) => T {
  const known = new Map<string, T>();
  return (source) => {
    const earlier = known.get(source);
    if (earlier) return earlier;
    const parsed = parse(source);
    if (typeof parsed === "string") throw new Error(`${parsed}: ${source}`);
    known.set(source, parsed);
    return parsed;
  };
}
