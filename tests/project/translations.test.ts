// Every folder of lang/ is held to English. docs/translating.md explains each rule.
import { describe, expect, test } from "vitest";
import { languages, readLanguage } from "../../scripts/languages";
import { parseDuration } from "../../src/engine/time/duration";
import { TimeLanguage } from "../../src/library/time-language";

const entriesOf = (node: any, path: string[] = []): [string, string][] =>
  typeof node === "string"
    ? [[path.join("."), node]]
    : Object.keys(node).flatMap((key) => entriesOf(node[key], [...path, key]));
const ENGLISH = new Map(entriesOf(readLanguage("en")));

const placeholdersIn = (text: string) => [...new Set(text.match(/\{[^{}]*\}|[{}]/g))].sort().join(" ");

function differences(english: Map<string, string>, words: Map<string, string>) {
  return [...new Set([...english.keys(), ...words.keys()])].flatMap((key) => {
    const [original, translated] = [english.get(key), words.get(key)];
    if (original === undefined) return `${key} is not in English`;
    if (translated === undefined || (original && !translated.trim())) return `${key} is missing`;
    const wanted = placeholdersIn(original);
    return placeholdersIn(translated) === wanted ? [] : `${key} needs exactly these placeholders: ${wanted || "none"}`;
  });
}

test("a missing, empty or spare key is found, and so is a wrong placeholder", () => {
  const english = { a: "A", b: "B", c: "{actor} takes {drug}", d: "{actor} takes {drug}" };
  const german = { b: " ", c: "{actor} nimmt {Droge}", d: "{drug} nimmt {actor}", e: "E" };
  expect(differences(new Map(Object.entries(english)), new Map(Object.entries(german)))).toEqual([
    "a is missing",
    "b is missing",
    "c needs exactly these placeholders: {actor} {drug}",
    "e is not in English",
  ]);
});

describe.each(languages())("%s", (language) => {
  const words = new Map(entriesOf(readLanguage(language)));
  const say = (key: string) => words.get(key) ?? ENGLISH.get(key)!;
  const times = new TimeLanguage(language, say);
  const list = (key: string) => say(key).split(/, ?/);
  const UNITS = Object.keys((readLanguage("en") as any).time.unit);

  test.skipIf(language === "en")("has the keys and placeholders of English", () => {
    expect(differences(ENGLISH, words)).toEqual([]);
  });

  test("reads back each time that it shows", () => {
    const lengths = UNITS.flatMap((unit) => ["1", "2", "1.5", "1d4 + 1", "2-5"].map((amount) => `${amount} ${unit}`));
    for (const time of [...lengths, "until a rest", "until a long rest", "until dawn", "instant"])
      expect(parseDuration(times.read(times.print(time))), times.print(time)).toEqual(parseDuration(time));
  });

  test("gives each typed word one meaning", () => {
    const meanings = [
      ...UNITS.flatMap((unit) => list(`time.unit.${unit}.typed`).map((word) => [`2 ${word}`, `2 ${unit}`])),
      ...Object.entries({ rest: "rest", longRest: "long rest", dawn: "dawn", instant: "instant" }).flatMap(
        ([key, meaning]) => list(`time.typed.${key}`).map((phrase) => [phrase, meaning]),
      ),
    ];
    for (const [typed, meaning] of meanings)
      expect(parseDuration(times.read(typed!)), typed).toEqual(parseDuration(meaning!));
    expect(list("time.typed.twoToTwelve")).toHaveLength(11);
  });
});

test.each([
  ["es", "media hora", "0.5 hours"],
  ["es", "de 2 a 5 asaltos", "2-5 rounds"],
  ["pt-BR", "dois dias", "2 days"],
  ["pt-BR", "duas horas", "2 hours"],
])("%s reads “%s” as %s", (language, typed, meaning) => {
  const words = new Map(entriesOf(readLanguage(language)));
  const read = parseDuration(new TimeLanguage(language, (key) => words.get(key)!).read(typed));
  expect(read).toEqual(parseDuration(meaning));
});
