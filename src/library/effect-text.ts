import { type Effect, type Modifier, isFactor, splitCondition } from "../engine/effects/effect";
import { isObject } from "../engine/record/patch";
import { printAttached, readAttached } from "./attached-text";
import { QUOTED, SEPARATOR, quote, readClause, unquote } from "./effect-clause";
import { COMMON_VOCABULARY, type Vocabulary, fold } from "./vocabulary";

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

/** "Against shaken and frightened" is one situation, but "against fear and sickened" is two things. */
const listsConditions = (words: string, vocabulary: Vocabulary): boolean =>
  vocabulary.conditions.ids.has(
    fold(readClause(words, vocabulary)?.modifiers?.[0]?.against?.split(SEPARATOR).at(-1) ?? ""),
  );

/** The meaning of a clause or a list of them, only if all of it is understood. */
export function understand(words: string, vocabulary = COMMON_VOCABULARY): Effect | undefined {
  if (words.length > LINE) return undefined;
  const whole = readClause(words, vocabulary);
  if (whole?.chances || words.endsWith('"')) return whole;

  const [first = "", ...rest] = words.replace(/\.$/, "").split(SEPARATOR);
  const clauses = [first];
  for (let index = 0; index < rest.length; index += 2) {
    const [before = "", piece = ""] = [clauses.pop(), rest[index + 1]];
    const alone = readClause(piece, vocabulary);
    if (alone && !(alone.conditions && listsConditions(before, vocabulary))) clauses.push(before, piece);
    else clauses.push(before + rest[index] + piece);
  }
  const effects = clauses.flatMap((clause) => readClause(clause, vocabulary) ?? []);
  return effects.length === clauses.length ? mergeEffects(effects) : undefined;
}

export const reminder = (words: string): Effect => ({
  reminders: words.length > LINE ? (words.match(LINES) ?? []) : [words],
});

function readPart(words: string, vocabulary: Vocabulary): Effect {
  const attachment = readAttached(words, vocabulary.attachments);
  if (attachment) return { attached: [attachment] };
  const exact = unquote(words);
  if (exact !== undefined) return reminder(exact);
  return (
    understand(
      words.replace(/^[^"]*/, (unquoted) => unquoted.replace(/\s+/g, " ")),
      vocabulary,
    ) ?? reminder(words)
  );
}

/** Reads `+2 saves against fear; sickened; 1d6 temp HP`. What is not understood becomes a reminder. */
export function parseEffect(source: string, vocabulary = COMMON_VOCABULARY): Effect {
  const parts: string[] = [];
  let start = 0;
  for (const { 1: separator, index } of source.matchAll(BREAKS)) {
    if (separator === undefined) continue;
    parts.push(source.slice(start, index).trim());
    start = index + 1;
  }
  return mergeEffects(parts.filter(Boolean).map((part) => readPart(part, vocabulary)));
}

const sorted = (_key: string, value: unknown): unknown =>
  isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/** The first wording that reads back as `meaning`, or else the last, which is the most literal. */
function faithful(meaning: Effect, wordings: string[], vocabulary: Vocabulary): string {
  const wanted = JSON.stringify(meaning, sorted);
  const reads = (wording: string): boolean => JSON.stringify(parseEffect(wording, vocabulary), sorted) === wanted;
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
  return against === undefined ? clauses : clauses.flatMap((clause) => withWords(`${clause} against `, against));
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
    ...chances.map((chance) => print({ chances: [chance] }, withWords(`${chance.percent}% each turn: `, chance.text))),
    ...reminders.map((words) => print({ reminders: [words] }, withWords("", words))),
  ].filter((clause) => typeof clause === "string");
}
