import { type Effect, type Modifier, isFactor, splitCondition } from "../engine/effects/effect";
import { isObject } from "../engine/record/patch";
import { printAttached, readAttached } from "./attached-text";
import { readClause } from "./effect-clause";
import { cureWordings } from "./effect-cure";
import { mayGovern, readSentence } from "./effect-sentence";
import { distinctTimes } from "./effect-time";
import { QUOTED, quote, unquote } from "./quotes";
import { COMMON_VOCABULARY, type Vocabulary } from "./vocabulary";

/** The longest reminder. Nothing longer is searched for a meaning, which also bounds the time that takes. */
const LINE = 300;
const BREAKS = new RegExp(String.raw`${QUOTED.replace("*", `{0,${LINE}}`)}|([;\n]|$)`, "g");
const LINES = new RegExp(String.raw`\S.{0,${LINE - 1}}(?=\s|$)|\S{1,${LINE / 2}}`, "gsu");

/** Adds up effects. Two rolls of one kind are summed. */
export function mergeEffects(effects: Effect[]): Effect {
  const merged: Record<string, unknown> = {};
  for (const [key, value] of effects.flatMap((effect) => Object.entries(effect))) {
    const before = merged[key];
    if (Array.isArray(before) && Array.isArray(value)) before.push(...value);
    else if (typeof before === "string") merged[key] = `${before} + ${value}`;
    else if (typeof before === "number") merged[key] = before + Number(value);
    else merged[key] = Array.isArray(value) ? [...value] : value;
  }
  return merged;
}

const reminder = (words: string): Effect => ({
  reminders: words.length > LINE ? (words.match(LINES) ?? []) : [words],
});

const SENTENCE_END =
  /(?<=[.!]\)?)(?<!\b(?:vs|temp|e\.g|i\.e)\.)(?<!\bft\.(?! (?:You|The|It|This)\w* )) (?=\(?[\p{Lu}\p{Lo}+−–])/u;
export const sentencesOf = (words: string): string[] => words.split(SENTENCE_END).filter(Boolean);

/** A sentence that stands whatever came before it. "The target takes…" and "You also take…" may not. */
const INDEPENDENT = /^(?:[+−–-]\d|you (?!.*\b(?:also|then|too)\b))/i;
/** Lines stand alone, unless they go on with a story that an earlier one began. */
const CONTINUES = /^(?:the|it|they|you also) /i;
/** More than any real effect has on one line. It bounds the work on one. */
const MAX_SENTENCES = 20;

function readProse(words: string, vocabulary: Vocabulary, lasts: string | undefined): Effect {
  const sentences = sentencesOf(words.replace(/\s+/g, " "));
  let governed = false;
  const read = sentences.flatMap((sentence) => {
    const isOpen =
      sentences.length <= MAX_SENTENCES && sentence.length <= LINE && (!governed || INDEPENDENT.test(sentence));
    const parts = (isOpen && readSentence(sentence, vocabulary, lasts)) || [sentence];
    governed ||= parts.some((part) => typeof part === "string" && mayGovern(part));
    return parts;
  });
  if (read.every((part) => typeof part === "string")) return reminder(words);
  return mergeEffects(read.map((part) => (typeof part === "string" ? reminder(part) : part)));
}

function readPart(words: string, vocabulary: Vocabulary, lasts: string | undefined): Effect {
  const attachment = readAttached(words, vocabulary.attachments);
  if (attachment) return { attached: [attachment] };
  const exact = unquote(words);
  if (exact !== undefined) return reminder(exact);
  const tidy = words.replace(/^[^"]*/, (unquoted) => unquoted.replace(/\s+/g, " "));
  // A chance's words, and any in quotation marks, may hold commas and full stops of their own.
  const whole = tidy.length <= LINE && /[%"]/.test(tidy) ? readClause(tidy, vocabulary) : undefined;
  if (whole?.chances || (whole && tidy.endsWith('"'))) return whole;
  return words.includes('"') && !/[.!] /.test(words) ? reminder(words) : readProse(words, vocabulary, lasts);
}

/** What each line of effect text comes to, in its place among the others. */
export function parseLines(source: string, vocabulary = COMMON_VOCABULARY, lasts?: string): Effect[] {
  const lines: Effect[][] = [[]];
  let start = 0;
  let [governed, headed] = [false, false];
  for (const { 1: separator, index } of source.matchAll(BREAKS)) {
    if (separator === undefined) continue;
    const written = source.slice(start, index + 1);
    const part = source.slice(start, index).trim();
    start = index + 1;
    if (part) {
      const isAttached = readAttached(part, vocabulary.attachments);
      const depends = !isAttached && (headed || (governed && CONTINUES.test(part)));
      const effect = depends ? reminder(unquote(part) ?? part) : readPart(part, vocabulary, lasts);
      const governs = Boolean(effect.reminders?.some(mayGovern));
      governed ||= governs;
      // The lines below "Choose one:" or "On a failed save:" do not all apply.
      headed ||= governs && part.endsWith(":");
      lines.at(-1)?.push(effect);
    }
    // Words in quotation marks may run over several lines.
    for (let breaks = written.split("\n").length - 1; breaks > 0; breaks--) lines.push([]);
  }
  return lines.map(mergeEffects);
}

/**
 * Reads `+2 saves against fear; sickened; 1d6 temp HP`, or the same in sentences. What is not understood becomes a
 * reminder. So does a clause with a time of its own, unless that is how long the effect `lasts`.
 */
export function parseEffect(source: string, vocabulary = COMMON_VOCABULARY, lasts?: string): Effect {
  return mergeEffects(parseLines(source, vocabulary, lasts));
}

const sorted = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The first wording that reads back as `meaning`, or else the last, which is the most literal. */
function faithful(meaning: Effect, wordings: string[], vocabulary: Vocabulary): string {
  const wanted = JSON.stringify(meaning, sorted);
  const reads = (wording: string): boolean =>
    [undefined, ...distinctTimes(wording)].every(
      (lasts) => JSON.stringify(parseEffect(wording, vocabulary, lasts), sorted) === wanted,
    );
  return wordings.slice(0, -1).find(reads) ?? wordings.at(-1) ?? "";
}

/** A user's own words after a lead: bare, and in quotation marks. */
const withWords = (lead: string, words: string): string[] =>
  words.includes('"') ? [lead + quote(words)] : [lead + words, lead + quote(words)];

const signed = (amount: number | string): string => (/^[+-]/.test(String(amount)) ? String(amount) : `+${amount}`);

function amountAnd(name: string, { stat, value, dice, mode, atLeast }: Modifier): string {
  if (mode) return `${mode} on ${name}`;
  if (atLeast !== undefined) return `${name} at least ${atLeast}`;
  const amount = dice ?? value;
  if (amount === undefined) return name;
  return isFactor(stat) ? `${name} x${amount}` : `${signed(amount)} ${name}`;
}

function modifierWordings(modifier: Modifier, { added, multiplied, bonusTypes }: Vocabulary): string[] {
  const { stat, value, type, against } = modifier;
  const name = (isFactor(stat) ? multiplied : added).printed.get(stat) ?? stat;
  const typeName = type && bonusTypes.printed.get(type)?.toLowerCase();
  const inProse =
    typeName && value ? [`${signed(value)} ${typeName} ${value < 0 ? "penalty" : "bonus"} to ${name}`] : [];
  const literal = [name, stat].map((one) => amountAnd(one, modifier) + (type ? ` [${type}]` : ""));
  const clauses = [...inProse, ...literal];
  if (against === undefined) return clauses;
  return clauses.flatMap((clause) => [
    `${clause} ${against}`,
    `${clause} checks ${against}`,
    ...withWords(`${clause} against `, against),
  ]);
}

/** The clauses that `parseEffect` reads as this effect. A word that the vocabulary lacks is written as its id. */
export function printEffect(effect: Effect, vocabulary = COMMON_VOCABULARY): string[] {
  const { modifiers = [], conditions = [], typedDamage = [], chances = [], reminders = [] } = effect;
  const print = (meaning: Effect, wordings: string[]): string => faithful(meaning, wordings, vocabulary);
  return [
    ...modifiers.map((modifier) => print({ modifiers: [modifier] }, modifierWordings(modifier, vocabulary))),
    ...conditions.map((condition) => {
      const [id] = splitCondition(condition);
      const named = condition.replace(id, () => vocabulary.conditions.printed.get(id) ?? id);
      return print({ conditions: [condition] }, [named, `condition.${condition}`]);
    }),
    ...(effect.attached ?? []).map((attachment) => printAttached(attachment, vocabulary.attachments)),
    effect.damage && `${effect.damage} damage`,
    ...typedDamage.map(({ dice, type }) => {
      const name = vocabulary.damageTypes.printed.get(type)?.toLowerCase() ?? type;
      return print({ typedDamage: [{ dice, type }] }, [`${dice} ${name} damage`, `${dice} damage [${type}]`]);
    }),
    effect.strain && `${effect.strain} Strain`,
    effect.healing && `${effect.healing} healing`,
    effect.tempHp && `${effect.tempHp} temp HP${effect.tempHpFades ? " (fades)" : ""}`,
    effect.staminaPerLevel && `${effect.staminaPerLevel} Stamina per level`,
    ...(effect.cures ?? []).map((cure) => print({ cures: [cure] }, cureWordings(cure))),
    ...chances.map((chance) => print({ chances: [chance] }, withWords(`${chance.percent}% each turn: `, chance.text))),
    ...reminders.map((words) => print({ reminders: [words] }, withWords("", words))),
  ].filter((clause) => typeof clause === "string");
}
