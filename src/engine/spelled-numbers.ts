const SMALL = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const NUMBERS = new Map([
  ...SMALL.map((word, index) => [word, index + 1] as const),
  ...Object.entries({ fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, ninety: 90 }),
]);

/** "Twenty-four hours" as "24 hours". */
export const withDigits = (words: string): string =>
  words.replace(/\b([a-z]{3,7})(?:-([a-z]{3,5}))?(?=[ -]|$)/gi, (all, first: string, second?: string) => {
    const [tens, units] = [first, second].map((word) => NUMBERS.get(word?.toLowerCase() ?? ""));
    if (!tens) return all;
    return units ? (tens >= 20 && units < 10 ? String(tens + units) : all) : all.replace(first, String(tens));
  });
