import { type Effect, type Modifier, isFactor } from "../engine/effects/effect";
import { QUOTED, SEPARATOR, quote, readClause, unquote } from "./effect-clause";
import { CONDITION_NAMES, STAT_NAMES, fold } from "./vocabulary";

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
const listsConditions = (words: string): boolean =>
  CONDITION_NAMES.has(fold(readClause(words)?.modifiers?.[0]?.against?.split(SEPARATOR).at(-1) ?? ""));

/** The meaning of a clause or a list of them, only if all of it is understood. */
export function understand(words: string): Effect | undefined {
  if (words.length > LINE) return undefined;
  const whole = readClause(words);
  if (whole?.chances || words.endsWith('"')) return whole;

  const [first = "", ...rest] = words.replace(/\.$/, "").split(SEPARATOR);
  const clauses = [first];
  for (let index = 0; index < rest.length; index += 2) {
    const [before = "", piece = ""] = [clauses.pop(), rest[index + 1]];
    const alone = readClause(piece);
    if (alone && !(alone.conditions && listsConditions(before))) clauses.push(before, piece);
    else clauses.push(before + rest[index] + piece);
  }
  const effects = clauses.flatMap((clause) => readClause(clause) ?? []);
  return effects.length === clauses.length ? mergeEffects(effects) : undefined;
}

export const reminder = (words: string): Effect => ({
  reminders: words.length > LINE ? (words.match(LINES) ?? []) : [words],
});

function readPart(words: string): Effect {
  const exact = unquote(words);
  if (exact !== undefined) return reminder(exact);
  return understand(words.replace(/^[^"]*/, (unquoted) => unquoted.replace(/\s+/g, " "))) ?? reminder(words);
}

/** Reads `+2 saves against fear; sickened; 1d6 temp HP`. What is not understood becomes a reminder. */
export function parseEffect(source: string): Effect {
  const parts: string[] = [];
  let start = 0;
  for (const { 1: separator, index } of source.matchAll(BREAKS)) {
    if (separator === undefined) continue;
    parts.push(source.slice(start, index).trim());
    start = index + 1;
  }
  return mergeEffects(parts.filter(Boolean).map(readPart));
}

/** The clause with the user's `words` bare if they read back as `meaning`, or else in quotation marks. */
function withWords(lead: string, words: string, meaning: Effect): string {
  const safe = !words.includes('"') && JSON.stringify(parseEffect(lead + words)) === JSON.stringify(meaning);
  return lead + (safe ? words : quote(words));
}

function printModifier({ stat, value, against }: Modifier): string {
  const [name] = STAT_NAMES[stat];
  const clause = isFactor(stat) ? `${name} x${value}` : `${value < 0 ? "" : "+"}${value} ${name}`;
  if (against === undefined) return clause;
  return withWords(`${clause} against `, against, { modifiers: [{ stat, value, against }] });
}

/** The clauses that `parseEffect` reads as this effect. */
export function printEffect(effect: Effect): string[] {
  const { modifiers = [], conditions = [], chances = [], reminders = [] } = effect;
  return [
    ...modifiers.map(printModifier),
    ...conditions.map((condition) => condition.replace(/[A-Z]/g, "-$&").toLowerCase()),
    effect.damage && `${effect.damage} damage`,
    effect.strain && `${effect.strain} Strain`,
    effect.healing && `${effect.healing} healing`,
    effect.tempHp && `${effect.tempHp} temp HP${effect.tempHpFades ? " (fades)" : ""}`,
    effect.staminaPerLevel && `${effect.staminaPerLevel} Stamina per level`,
    ...chances.map(({ percent, text }) => withWords(`${percent}% each turn: `, text, { chances: [{ percent, text }] })),
    ...reminders.map((words) => withWords("", words, { reminders: [words] })),
  ].filter((clause) => typeof clause === "string");
}
