import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

type Words = Record<string, unknown>;

/** A language's words, joined from its folder's files. No two of them share a top-level key. */
export function readLanguage(language: string): Words {
  const folder = join("lang", language);
  return Object.assign({}, ...readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), "utf8"))));
}

/** Writes one file for each language, as Foundry loads them. */
export function writeLanguages(folder: string): void {
  mkdirSync(join(folder, "lang"));
  for (const language of readdirSync("lang")) {
    writeFileSync(join(folder, "lang", `${language}.json`), JSON.stringify({ COMEDOWN: readLanguage(language) }));
  }
}
