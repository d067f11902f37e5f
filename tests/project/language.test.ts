// Keys that are put together at run time are checked as patterns here, and exactly by the stand-in, which fails any
// test in which a missing key is asked for.
import { readFileSync, readdirSync } from "node:fs";
import ts from "typescript";
import { expect, test } from "vitest";
import { readLanguage } from "../../scripts/languages";

const leaves = (node: any, path: string[] = []): string[] =>
  typeof node === "string" ? [path.join(".")] : Object.keys(node).flatMap((key) => leaves(node[key], [...path, key]));
const KEYS = leaves(readLanguage("en"));

const filesIn = (folder: string, extension: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(extension))
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(`${folder}/${path}`, "utf8")]);

/** Every string and template in the source, with `*` for each substitution, and every name. */
const strings = new Set<string>();
const names = new Set<string>();
/** Those that are certainly asked for as keys. */
const asked = new Set<string>();

function textsOf(node: ts.Node | undefined): string[] {
  if (!node) return [];
  if (ts.isStringLiteralLike(node)) return [node.text];
  if (ts.isConditionalExpression(node)) return [...textsOf(node.whenTrue), ...textsOf(node.whenFalse)];
  if (!ts.isTemplateExpression(node)) return [];
  return [node.head.text + node.templateSpans.map(({ literal }) => `*${literal.text}`).join("")];
}

for (const [path, source] of filesIn("src", ".ts")) {
  const ruleset = /^rulesets\/(\w+)\//.exec(path)?.[1];
  const prefixes: Record<string, string> = { t: "", text: "", part: "", refuse: "refusal." };
  if (ruleset)
    Object.assign(prefixes, { "character.report": `${ruleset}.event.`, "character.impose": `${ruleset}.effect.` });
  const visit = (node: ts.Node) => {
    if (ts.isIdentifier(node)) names.add(node.text);
    for (const text of textsOf(node)) {
      strings.add(text.replace(/^COMEDOWN\./, ""));
      if (/^COMEDOWN\..*\w$/.test(text)) asked.add(text.replace("COMEDOWN.", ""));
    }
    if (ts.isCallExpression(node) && Object.hasOwn(prefixes, node.expression.getText())) {
      for (const text of textsOf(node.arguments[0]).filter(Boolean))
        asked.add(prefixes[node.expression.getText()] + text);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, source, ts.ScriptTarget.Latest, true));
}
for (const [, template] of filesIn("templates", ".hbs")) {
  for (const [, key] of template.matchAll(/COMEDOWN\.([\w.-]+)/g)) for (const set of [asked, strings]) set.add(key);
}

// The catalogue's situations, stats, types and conditions are asked for by their own words.
for (const [, drug] of filesIn("packs", ".yml")) {
  for (const word of drug.match(/[\w-]+/g)) names.add(word);
}
for (const [, source] of [...filesIn("packs", ".yml"), ...filesIn("src", ".ts")]) {
  for (const [, against] of source.matchAll(/(?:against: "?|only\(")([\w ,-]*\w)/g))
    names.add(against.replace(/[ ,]+/g, "-"));
}

// One text can ask for another, as a term of the game.
for (const [, key] of JSON.stringify(readLanguage("en")).matchAll(/{(game\.\w+)}/g)) {
  for (const set of [asked, strings]) set.add(key);
}

const matcher = (pattern: string) => new RegExp(`^${pattern.replace(/[^\w*]/g, "\\$&").replaceAll("*", "(.+)")}$`);

test("every language key that the source asks for exists", () => {
  expect(asked.size).toBeGreaterThan(300);
  expect([...asked].filter((key) => !KEYS.some(RegExp.prototype.test, matcher(key)))).toEqual([]);
});

test("every language key is asked for, whole or as a pattern filled with the source's own words", () => {
  const patterns = [...strings]
    .filter((text) => /^[\w*.-]*[\w-][\w*.-]*$/.test(text) && text.includes("*"))
    .map(matcher);
  const known = new Map<string, boolean>();
  const isUsed = (key: string): boolean => {
    if (strings.has(key) || /^\d+$/.test(key)) return true;
    const isWord = (part: string) => names.has(part) || isUsed(part);
    if (!known.has(key))
      known.set(
        key,
        patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isWord)),
      );
    return known.get(key)!;
  };
  expect(KEYS.filter((key) => !isUsed(key))).toEqual([]);
  expect(["card.neverSaid", "tracks.event.neverSaid"].filter(isUsed)).toEqual([]);
});
