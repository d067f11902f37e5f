/** Text in quotation marks is taken as it stands. Inside, a quotation mark is doubled. */
export const QUOTED = /"(?:[^"]|"")*"/.source;
export const quote = (words: string): string => `"${words.replaceAll('"', '""')}"`;

const WHOLLY_QUOTED = new RegExp(`^${QUOTED}$`);
export const unquote = (words: string): string | undefined =>
  WHOLLY_QUOTED.test(words) ? words.slice(1, -1).replaceAll('""', '"') : undefined;
