import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

type Words = Record<string, unknown>;

/** Each folder of `lang/` is a language, named by its code. English comes first. */
export const languages = (): string[] => [
  "en",
  ...readdirSync("lang", { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() && entry.name !== "en" ? entry.name : [],
  ),
];

/** A language's words, joined from its folder's files. No two of them share a top-level key. */
export function readLanguage(language: string): Words {
  const folder = join("lang", language);
  return Object.assign({}, ...readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8"))));
}

/** What a language calls itself, such as "Deutsch". */
function nameOf(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

/** Writes one file for each language, as Foundry loads them, and gives their entries for the manifest. */
export function writeLanguages(folder: string): { lang: string; name: string; path: string }[] {
  mkdirSync(join(folder, "lang"));
  return languages().map((lang) => {
    const path = `lang/${lang}.json`;
    writeFileSync(join(folder, path), JSON.stringify({ COMEDOWN: readLanguage(lang) }));
    return { lang, name: nameOf(lang), path };
  });
}
