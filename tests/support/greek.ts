import { readLanguage } from "../../scripts/languages";

const GREEK = "αβψδεφγηιξκλμνοπθρστυωςχϋζ";

const inGreekLetters = (words: any): any =>
  typeof words === "string"
    ? words.replace(/\{[^}]*\}|[a-z]/gi, (text) =>
        text.length > 1 ? text : GREEK[text.toLowerCase().charCodeAt(0) - 97]!,
      )
    : Object.fromEntries(Object.entries(words).map(([key, inner]) => [key, inGreekLetters(inner)]));

/** Our words in Greek letters. A Latin letter that a Greek reader is then shown has not come from a language file. */
export const GREEK_WORDS = { COMEDOWN: inGreekLetters(readLanguage("en")) };
