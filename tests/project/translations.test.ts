// Every folder of lang/ is held to English. docs/translating.md explains each rule.
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { languages, readLanguage } from "../../scripts/languages";
import { parseDuration } from "../../src/engine/time/duration";
import { TimeLanguage } from "../../src/library/time-language";

const entriesOf = (node: any, path: string[] = []): [string, string][] =>
  typeof node === "string"
    ? [[path.join("."), node]]
    : Object.keys(node).flatMap((key) => entriesOf(node[key], [...path, key]));
const ENGLISH = new Map(entriesOf(readLanguage("en")));

/** The end of a key that only a translation has, for one game system. */
const FOR_ONE_GAME = new RegExp(`_(${readdirSync("src/systems").join("|")})$`);

const placeholdersIn = (text: string) => [...new Set(text.match(/\{[^{}]*\}|[{}]/g))].sort().join(" ");

function differences(english: Map<string, string>, words: Map<string, string>) {
  return [...new Set([...english.keys(), ...words.keys()])].flatMap((key) => {
    const [original, translated] = [english.get(key) ?? english.get(key.replace(FOR_ONE_GAME, "")), words.get(key)];
    if (original === undefined) return `${key} is not in English`;
    if (translated === undefined || (original && !translated.trim())) return `${key} is missing`;
    const wanted = placeholdersIn(original);
    return placeholdersIn(translated) === wanted ? [] : `${key} needs exactly these placeholders: ${wanted || "none"}`;
  });
}

test("a missing, empty or spare key is found, and so is a wrong placeholder", () => {
  const english = { a: "A", b: "B", c: "{actor} takes {drug}", d: "{actor} takes {drug}" };
  const german = { b: " ", c: "{actor} nimmt {Droge}", d: "{drug} nimmt {actor}", e: "E", a_ose: "A", a_chess: "A" };
  expect(differences(new Map(Object.entries(english)), new Map(Object.entries(german)))).toEqual([
    "a is missing",
    "b is missing",
    "c needs exactly these placeholders: {actor} {drug}",
    "e is not in English",
    "a_chess is not in English",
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

  // A card gives one banner to a stage that has the name of death (`apps/chat/banners.ts`).
  test("names the last step of each track as it does death", () => {
    for (const key of ["tracks.step.dead", "tracks.stage.7"]) expect(say(key), key).toBe(say("condition.dead.name"));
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
  ["pt-BR", "1h30min", "90 minutes"],
  ["pt-BR", "uma hora e meia", "90 minutes"],
  ["pt-BR", "entre 2 e 4 rodadas", "2-4 rounds"],
  ["es", "hora y media", "90 minutes"],
  ["es", "un cuarto de hora", "15 minutes"],
  ["es", "2 horas y 15 minutos", "135 minutes"],
  ["fr", "1h30", "90 minutes"],
  ["fr", "2 h 05", "125 minutes"],
  ["fr", "un quart d'heure", "15 minutes"],
  ["fr", "1/2 heure", "0.5 hours"],
  ["de", "½ Stunde", "0.5 hours"],
  ["de", "anderthalb Stunden", "90 minutes"],
  ["de", "1W4 Stunden lang", "1d4 hours"],
  ["de", "ca. 2 Std.", "2 hours"],
  ["de", "1 Std. 30 Min.", "90 minutes"],
  ["en", "1 hour and 30 minutes", "90 minutes"],
])("%s reads “%s” as %s", (language, typed, meaning) => {
  const words = new Map(entriesOf(readLanguage(language)));
  const read = parseDuration(new TimeLanguage(language, (key) => words.get(key)!).read(typed));
  expect(read).toEqual(parseDuration(meaning));
});

test.each([
  ["de", "1 Stunde bis 30 Minuten"],
  ["de", "2 Tage 12 Stunden"],
  ["fr", "1h75"],
])("%s does not guess at “%s”", (language, typed) => {
  const words = new Map(entriesOf(readLanguage(language)));
  expect(parseDuration(new TimeLanguage(language, (key) => words.get(key)!).read(typed))).toBeTypeOf("string");
});
