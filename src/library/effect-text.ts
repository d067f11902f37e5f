import { type Effect, type Modifier, type Stat, isFactor, splitCondition } from "../engine/effects/effect";
import type { EffectSave, Timed } from "../engine/effects/effect-schema";
import { isObject } from "../engine/record/patch";
import { parseDuration } from "../engine/time/duration";
import { printAttached, readAttached } from "./attached-text";
import { printAbilityDamage } from "./effect-ability";
import { readClause } from "./effect-clause";
import { cureWordings } from "./effect-cure";
import { SAME_TIME } from "./effect-prose";
import { type SaveHeading, isSaveResult, readSave, readSaveResult, saveName } from "./effect-save";
import { mayGovern, readSentence, withOwnTime } from "./effect-sentence";
import { OWN_TIME, distinctTimes, isSameTime, timeAlone } from "./effect-time";
import { QUOTED, quote, unquote } from "./quotes";
import { COMMON_VOCABULARY, type Vocabulary } from "./vocabulary";

/** The longest reminder. Nothing longer is searched for a meaning, which also bounds the time that takes. */
const LINE = 300;
const BREAKS = new RegExp(String.raw`${QUOTED.replace("*", `{0,${LINE}}`)}|([;\n]|$)`, "g");
const LINES = new RegExp(String.raw`\S.{0,${LINE - 1}}(?=\s|$)|\S{1,${LINE / 2}}`, "gsu");

/** Joins each item to the one before it, where `join` can. */
const joinedInRuns = <T>(items: T[], join: (before: T, item: T) => T | undefined): T[] =>
  items.reduce<T[]>((runs, item) => {
    const before = runs.at(-1);
    const both = before && join(before, item);
    runs[runs.length - (both ? 1 : 0)] = both ?? item;
    return runs;
  }, []);

function joinSaves(before: EffectSave, next: EffectSave): EffectSave | undefined {
  if (before.save !== next.save || before.dc !== next.dc) return undefined;
  const both = { ...before, ...next };
  for (const result of ["failure", "success"] as const)
    if (both[result]) both[result] = mergeEffects([before[result] ?? {}, next[result] ?? {}]);
  return both;
}

const joinTimed = ({ duration, ...before }: Timed, { duration: other, ...next }: Timed): Timed | undefined =>
  duration === other ? { duration, ...mergeEffects([before, next]) } : undefined;

/** Adds up effects. Two rolls of one kind are summed. One save or one time, named twice running, is rolled once. */
export function mergeEffects(effects: Effect[]): Effect {
  const merged: Effect & Record<string, unknown> = {};
  for (const [key, value] of effects.flatMap((effect) => Object.entries(effect))) {
    const before = merged[key];
    if (Array.isArray(before) && Array.isArray(value)) before.push(...value);
    else if (typeof before === "string") merged[key] = `${before} + ${value}`;
    else if (typeof before === "number") merged[key] = before + Number(value);
    else merged[key] = Array.isArray(value) ? [...value] : value;
  }
  if (merged.saves) merged.saves = joinedInRuns(merged.saves, joinSaves);
  if (merged.timed) merged.timed = joinedInRuns(merged.timed, joinTimed);
  return merged;
}

const reminder = (words: string): Effect => ({
  reminders: words.length > LINE ? (words.match(LINES) ?? []) : [words],
});

const SENTENCE_END =
  /(?<=[.!][)”]?)(?<!\b(?:vs|temp|e\.g|i\.e)\.)(?<!\bft\.(?! (?:You|The|It|This)\w* )) (?=\(?[\p{Lu}\p{Lo}+−–])/u;
export const sentencesOf = (words: string): string[] => words.split(SENTENCE_END).filter(Boolean);

/** A sentence that stands whatever came before it. "The target takes…" and "You also take…" may not. */
const INDEPENDENT = /^(?:[+−–-]\d|you (?!.*\b(?:also|then|too)\b))/i;
/** Lines stand alone, unless they go on with a story that an earlier one began. */
const CONTINUES = /^(?:the|it|they|you also|(?:initial )?effect:?) /i;
/** More than any real effect has on one line. It bounds the work on one. */
const MAX_SENTENCES = 20;

/** What the reader knows as it goes through one effect's text. */
interface Reading {
  vocabulary: Vocabulary;
  lasts: string | undefined;
  /** The save that the words just before called for. */
  save?: SaveHeading;
}

const mergeParts = (parts: (Effect | string)[]): Effect =>
  mergeEffects(parts.map((part) => (typeof part === "string" ? reminder(part) : part)));

/** Whether what follows may depend on these words. */
const governs = ({ reminders, saves }: Effect): boolean => Boolean(saves ?? reminders?.some(mayGovern));

function remembering(effect: Effect, reading: Reading): Effect {
  const last = effect.saves?.at(-1);
  reading.save = last && { save: last.save, dc: last.dc };
  return effect;
}

function readProse(words: string, reading: Reading): Effect {
  const sentences = sentencesOf(words.replace(/\s+/g, " "));
  if (sentences.length > MAX_SENTENCES) return reminder(words);
  const read = (sentence: string): (Effect | string)[] | undefined =>
    readSentence(sentence, reading.vocabulary, reading.lasts);
  let [governed, timed] = [false, false];
  const effects = sentences.map((sentence) => {
    const understand = (): Effect | undefined => {
      const result = reading.save && readSaveResult(sentence, reading.save, read, mergeParts);
      // "For the same duration" would mean an earlier clause's time, and not the drug's.
      if (result || (governed && !INDEPENDENT.test(sentence)) || (timed && SAME_TIME.test(sentence))) return result;
      const parts = readSave(sentence, read, mergeParts) ?? read(sentence);
      return Array.isArray(parts) ? mergeParts(parts) : parts;
    };
    const effect = remembering((sentence.length <= LINE && understand()) || reminder(sentence), reading);
    governed ||= governs(effect);
    timed ||= Boolean(effect.timed);
    return effect;
  });
  const effect = mergeEffects(effects);
  return Object.keys(effect).join() === "reminders" ? reminder(words) : effect;
}

const PRINTED_RESULT = /^On a (failure|success): (?!half (?!speed|carrying)|.*\. On a )(.+)$/is;

/** The forms that `printEffect` puts around a clause. */
function readWrapped(words: string, reading: Reading): Effect | undefined {
  const inner = (clause: string): Effect => readPart(clause, { ...reading, save: undefined });
  const [, result = "", clause] = (reading.save && PRINTED_RESULT.exec(words)) ?? [];
  if (reading.save && clause) {
    const { saves, cures, attached, ...effect } = inner(clause);
    return {
      saves: [{ ...reading.save, [result.toLowerCase()]: (saves ?? cures ?? attached) ? reminder(clause) : effect }],
    };
  }
  const own = OWN_TIME.exec(words);
  if (!own?.[1] || OWN_TIME.test(words.slice(0, own.index)) || typeof parseDuration(own[1]) === "string")
    return undefined;
  return withOwnTime(inner(words.slice(0, own.index)), own[1]);
}

function readPart(words: string, reading: Reading): Effect {
  const { vocabulary } = reading;
  const attachment = readAttached(words, vocabulary.attachments);
  if (attachment) return { attached: [attachment] };
  const exact = unquote(words);
  if (exact !== undefined) return reminder(exact);
  const wrapped = readWrapped(words, reading);
  if (wrapped) return wrapped;
  const tidy = words.replace(/^[^"]*/, (unquoted) => unquoted.replace(/\s+/g, " "));
  // A chance's words, and any in quotation marks, may hold commas and full stops of their own.
  const whole = tidy.length <= LINE && /[%"]/.test(tidy) ? readClause(tidy, vocabulary) : undefined;
  if (whole?.chances || (whole && tidy.endsWith('"'))) return whole;
  return words.includes('"') && !/[.!] /.test(words) ? reminder(words) : readProse(words, reading);
}

/** What follows "Effect after 1 hour;" does not happen now. */
const DELAY = /^(?:Effects?:? )?(?:after\b[^,]{0,60}|[^,]{0,30} later)$/i;

/** What each line of effect text comes to, in its place among the others. */
export function parseLines(source: string, vocabulary = COMMON_VOCABULARY, lasts?: string): Effect[] {
  const lines: Effect[][] = [[]];
  const reading: Reading = { vocabulary, lasts };
  let start = 0;
  let [governed, headed, timed] = [false, false, false];
  for (const { 1: separator, index } of source.matchAll(BREAKS)) {
    if (separator === undefined) continue;
    const written = source.slice(start, index + 1);
    const part = source.slice(start, index).trim();
    start = index + 1;
    const time = timeAlone(part);
    if (time && lasts && isSameTime(time, lasts)) timed = true;
    else if (part) {
      const isAttached = readAttached(part, vocabulary.attachments);
      const depends = !isAttached && (headed || (governed && CONTINUES.test(part)));
      const { save } = reading;
      const effect = depends ? reminder(unquote(part) ?? part) : readPart(part, reading);
      if (reading.save === save) remembering(effect, reading);
      governed ||= governs(effect);
      // The lines below "Choose one:", or below a time that is not the drug's, do not simply apply.
      headed ||= (governs(effect) && part.endsWith(":")) || Boolean(time) || DELAY.test(part);
      lines.at(-1)?.push(timed && effect.tempHp ? { ...effect, tempHpFades: true } : effect);
    }
    // Words in quotation marks may run over several lines.
    for (let breaks = written.split("\n").length - 1; breaks > 0; breaks--) lines.push([]);
  }
  return lines.map(mergeEffects);
}

/**
 * Reads `+2 saves against fear; sickened; 1d6 temp HP`, or the same in sentences. What is not understood becomes a
 * reminder. A clause keeps a time of its own, unless that is how long the effect `lasts`.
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
    ...["checks", "saves", "rolls"].map((rolls) => `${clause} ${rolls} ${against}`),
    ...withWords(`${clause} against `, against),
  ]);
}

function printSave({ save, dc, failure = {}, success = {}, half }: EffectSave, vocabulary: Vocabulary): string[] {
  // The game's own name for it, such as Constitution for Fortitude.
  const own = vocabulary.added.printed.get(save as Stat)?.replace(/ saves$/, "");
  const heading = faithful(
    { saves: [{ save, dc }] },
    [own, saveName(save)].map((name) => `DC ${dc} ${name} save`),
    vocabulary,
  );
  return [
    heading,
    ...printEffect(failure, vocabulary).map((clause) => `On a failure: ${clause}`),
    ...[...(half ? ["half damage"] : []), ...printEffect(success, vocabulary)].map(
      (clause) => `On a success: ${clause}`,
    ),
  ];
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
    ...(effect.abilityDamage ?? []).map(printAbilityDamage),
    effect.strain && `${effect.strain} Strain`,
    effect.healing && `${effect.healing} healing`,
    effect.tempHp && `${effect.tempHp} temp HP${effect.tempHpFades ? " (fades)" : ""}`,
    effect.staminaPerLevel && `${effect.staminaPerLevel} Stamina per level`,
    ...(effect.cures ?? []).map((cure) => print({ cures: [cure] }, cureWordings(cure))),
    ...chances.map((chance) => print({ chances: [chance] }, withWords(`${chance.percent}% each turn: `, chance.text))),
    ...(effect.timed ?? []).flatMap(({ duration, ...timed }) =>
      printEffect(timed, vocabulary).map((clause) => `${clause} (own time: ${duration})`),
    ),
    ...(effect.saves ?? []).flatMap((save) => printSave(save, vocabulary)),
    ...reminders.map((words) =>
      isSaveResult(words) ? quote(words) : print({ reminders: [words] }, withWords("", words)),
    ),
  ].filter((clause) => typeof clause === "string");
}
