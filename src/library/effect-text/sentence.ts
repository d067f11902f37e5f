// Reads a sentence's statements in turn. Each has a lead that says when, a subject, and a save or a list of what it gets.
import type { Effect } from "../../engine/effects/effect";
import type { Vocabulary } from "../vocabulary";
import { withoutAsides } from "./aside";
import {
  ANY_TAKING,
  type Lead,
  closingPhrases,
  isFrame,
  isTaking,
  narrowed,
  timeAfterServings,
  withoutFrame,
} from "./lead";
import { CIRCUMSTANCE, type Parts, readList, withLead } from "./list";
import { mergeParts, reminder } from "./merge";
import { SAVE_CALL, SAVE_UNDOES, helps, isOpenToSave, onlyOnFailure, readSave } from "./save";
import { AT_END, IF, type Scope, scoped, within } from "./scope";
import { type Statement, statementsOf } from "./statement";
import { BYSTANDER, type Subject, TO_THE_TAKER, bringsOthers, namesDrug, ofTheDrug, readSubject } from "./subject";
import { isFixed, isSameTime, repeatIn, timesIn } from "./time";
import { readVariants } from "./variants";
import { ADVERBS, CHOICE, CONDITIONAL, FORM, GETS, GRADE, SUBORDINATE, starting } from "./words";

export interface Setting {
  vocabulary: Vocabulary;
  /** How long the effect lasts. A clause that gives another time keeps that as its own. */
  lasts: string | undefined;
  /** The earlier sentences of the same text. */
  before?: string;
  /** What a heading has said of all that is under it. */
  heading?: Lead;
  /** The words are what a save brings, so they call for no other. */
  isResult?: boolean;
}

/** More than any real sentence has between its commas and "and"s. It bounds the work on one. */
const MAX_STRETCHES = 16;

const isUnread = (part: Effect | string): part is string => typeof part === "string";

const OTHER_GRADE = starting(GRADE);
const CLOSING_CONDITION = starting(`${IF}|until`);
const RUNS_ON = new RegExp(String.raw`\bfor \d|\bhalf as much|, (?!or |\w+, |\w+ or )| (?:and|but) ${GETS} `, "i");
/** "Blinded and deafened" is one thing, and so is one bonus to several rolls. */
const SECOND_THING = new RegExp(
  String.raw`(?:,| and| but) (?:an? )?(?:[+−–-]?\d|(?:dis)?advantage|resistance|immun|${GETS}\b)`,
  "i",
);
/** A trigger's button goes with its effect, so it cannot wait for that to be over. */
const AFTER_THE_END = new RegExp(
  String.raw`\bat the end of (?:the|its) duration|\b(?:when|after|once|of|as) (?:(?!until|before)[\w'’]+ ){1,7}(?:(?:wears?|wearing|worn) off|(?<=(?:effects?|duration|${FORM}) )(?:ends?|expires?)\b(?! its| your| their))`,
  "i",
);
const FOR_EACH = /(?:^|, )for (?:each|every) /i;
const LEFT_TO_TRIGGER = / instead\b(?! of)| until (?!.*\b(?:rest|dawn|next turn|wears off|and)\b)[^,]+$/gi;
/** Under a trigger, "for 1 hour afterward" counts from when it is pressed. */
const AFTERWARD = /(?<=(?<!and) for \S+ (?:round|minute|hour|day)s?) afterwards?$/i;

/** The reminder for words that are left to a trigger. "Instead" says nothing alone. */
const noteOf = (left: string): string => left.trim().replace(/^instead$/i, "Instead of the usual effect");

/** A clause's save or list, in its scope. */
function readClauseIn(lead: Lead, { kind, clause: written }: Subject, setting: Setting): Parts | undefined {
  const { vocabulary, lasts, isResult } = setting;
  // Under a trigger, the table already decides what a part replaces and when it is over.
  const trigger = lead.scope && "when" in lead.scope ? lead.scope.when : undefined;
  const left = trigger ? (written.match(LEFT_TO_TRIGGER) ?? []) : [];
  const timed = trigger && !/\b(?:while|during|long as)\b/i.test(trigger) ? written.replace(AFTERWARD, "") : written;
  const clause = left.reduce((words, one) => words.replace(one, ""), timed);
  const list = (words: string, { scope, time, repeat }: Lead): Parts | undefined =>
    readList(words, {
      vocabulary,
      lasts: scope ? undefined : lasts,
      time,
      every: repeat?.every,
      isKnown: kind !== "unknown",
    });
  const inScope = (scope: Scope | undefined, parts: Parts | undefined): Parts | undefined => {
    // "The oil deals 1 damage on each attack" does not deal it to the taker.
    if (kind === "drug" && scope && "when" in scope && BYSTANDER.test(scope.when) && !/\byou\b/i.test(clause))
      return undefined;
    if (scope && "when" in scope && AFTER_THE_END.test(scope.when)) return undefined;
    // A switch gives its bonus once, however many there are to count.
    if (scope && "when" in scope && FOR_EACH.test(scope.when) && mergeParts(parts ?? []).modifiers) return undefined;
    const effect = parts && scope && scoped(scope, mergeParts([...parts, ...left.map(noteOf)]), lasts);
    return scope ? effect && [effect] : parts;
  };
  if (!isResult && SAVE_CALL.test(clause)) {
    // A save that is made again and again is the table's to call for.
    const scope = lead.repeat ? narrowed(lead.scope, lead.repeat.written) : lead.scope;
    const save = readSave(clause, (words, isLater) =>
      readSentence(words, {
        vocabulary,
        lasts: isLater || scope ? undefined : lasts,
        heading: { time: lead.time },
        before: "the user",
        isResult: true,
      }),
    );
    if (save?.when) return inScope(narrowed(scope, save.when), save.parts);
    if (save) return inScope(scope, save.parts);
  }
  const failed = !isResult && !SAVE_CALL.test(clause) && onlyOnFailure(clause);
  if (failed) {
    const scope = narrowed(lead.scope, "On a failed save");
    const parts = list(failed.failure, { ...lead, scope });
    return inScope(scope, parts)?.concat(failed.half ? [failed.half.replace(/^,? /, "")] : []);
  }
  const whole = list(clause, lead);
  if (whole) return inScope(lead.scope, whole);
  // "You are stunned if you run". After a list, nothing tells how much of it the phrase covers.
  const [words = "", phrase] =
    closingPhrases(clause).find(
      ([, closing]) => CLOSING_CONDITION.test(closing) && !timesIn(closing).length && repeatIn(closing)?.start !== 0,
    ) ?? [];
  if (!phrase || lead.time || SAVE_CALL.test(words) || isFrame(phrase) || RUNS_ON.test(phrase)) return undefined;
  const scope = narrowed(lead.scope, phrase);
  const parts = list(words, { ...lead, scope });
  const read = parts?.filter((part) => !isUnread(part)) ?? [];
  const isOneThing =
    (read.length === 1 && read[0] === parts?.at(-1)) || (read.length === parts?.length && !SECOND_THING.test(words));
  return isOneThing ? inScope(scope, parts) : undefined;
}

/** When "…, after which" comes: at the time that the statement before gave, if that is known. */
function scopeAfter({ clause, lead: { scope, time } }: Known, lasts: string | undefined): Scope | undefined {
  const { time: after } = timesIn(clause).at(-1) ?? time ?? {};
  if (!after) return undefined;
  if (scope) return "when" in scope ? narrowed(scope, `after ${after}`) : undefined;
  if (lasts && isSameTime(after, lasts)) return AT_END;
  return isFixed(after) ? { after } : undefined;
}

/** A statement's lead, with what it takes over from the one before. Undefined if that cannot be told. */
function leadOf(statement: Statement, before: Known, lasts: string | undefined): Lead | undefined {
  const { joint, lead } = statement;
  // "Dwarves are…, and you gain…" says the second of every taker.
  const isApart = (before.kind === "taker" && /^your?\b/i.test(statement.clause)) || OTHER_GRADE.test(statement.clause);
  const inherited = isApart ? before.given : before.lead;
  if (joint === "then") {
    const scope = lead.scope ? undefined : scopeAfter(before, lasts);
    return scope && { ...lead, scope };
  }
  // "If you fail, …, and if you pass, …" are two cases, but "While you sleep, …, and if you wake, …" may be one in another.
  const [own, other] = [statement, before].map(({ opening }) => opening.split(" ")[0]?.toLowerCase());
  const isOtherCase = own === other || /^,? but /i.test(statement.written);
  if (lead.scope) return !inherited.scope || ("when" in inherited.scope && isOtherCase) ? lead : undefined;
  const time =
    (joint === "goesOn" || joint === "meanwhile") && !timesIn(statement.clause).length && timesIn(before.clause).at(-1);
  return { ...inherited, ...(time && { time: { ...time, bracketed: true } }), ...lead };
}

const TAKER_GOES_ON = starting(ADVERBS + GETS);
const DENIAL = /\b(?:no|not|never)\b|n['’]t\b/i;
const STATIVE = starting(`\\w+ ${ADVERBS}(?:have|has|are|is)`);

/** What is known of a statement once it has been read. */
interface Known extends Statement {
  /** Its lead, with what it took over from the statement before. */
  given: Lead;
  /** The same, with what its subject adds. */
  lead: Lead;
  kind: Subject["kind"];
  parts: Parts | undefined;
}

/** Whether a statement holds of the taker, whatever the one before it says beyond its lead. */
function standsAfter({ joint, clause }: Statement, { clause: earlier, kind, parts }: Known): boolean {
  const words = withoutFrame(earlier.replace(/ \([^()]*\)/g, ""), timesIn(earlier).length > 0);
  const isOpen = !parts || parts.some((part) => isUnread(part) || part.triggered);
  const depends = isOpen && SUBORDINATE.test(words);
  const isChoice = isOpen && CHOICE.test(words) && !isTaking(words.replace(/^.*?\b(?:can|may) /i, ""));
  // Its opening words may be a condition that is not known as one: "Underwater, you glow, and…".
  if (kind === "unknown" && !parts && (CIRCUMSTANCE.test(words) || /^[^,]*, (?:you|the|it)\b|:/i.test(words)))
    return false;
  if (joint === "comma" && !parts && kind !== "taker" && !/^(?:it|this) /i.test(words)) return false;
  // "You can fly, and you have +1 AC" says two things, but "you can rest, and you gain +1 AC" may say one.
  if (joint !== "then" && joint !== "goesOn") return !(depends && !parts) && (!isChoice || STATIVE.test(clause));
  const isToTaker = TO_THE_TAKER.test(clause) && !/^\w+ (?:it|them) /i.test(clause);
  // "It lets you see far, granting you +2 Perception" is no choice of the taker's.
  if (kind === "other" || depends || (isChoice && (!isToTaker || /\b(?:can|may)\b/i.test(words)))) return false;
  if (joint === "then") return !isOpen || !CONDITIONAL.test(words);
  if (TAKER_GOES_ON.test(clause)) return kind === "taker";
  if (isToTaker) return !isOpen || !DENIAL.test(words);
  if (kind === "taker" && (!/^\w+ing /.test(clause) || /^(?:caus|impos|induc)/i.test(clause))) return false;
  if (/^(?:deal|inflict)/i.test(clause) && (kind === "taker" || !(namesDrug(words) || (kind === "drug" && parts))))
    return false;
  return !isOpen || !(bringsOthers(words.replace(/\byour?\b/gi, "")) || DENIAL.test(words));
}

/** Reads a statement after the one `before` it. Undefined if neither it nor any later one can be read. */
function readStatement(
  statement: Statement,
  before: Known | undefined,
  said: string,
  sentence: string,
  setting: Setting,
): Known | undefined {
  const { heading, lasts } = setting;
  const { joint, clause, opening } = statement;
  if (before ? !standsAfter(statement, before) : heading?.scope && statement.lead.scope) return undefined;
  // Servings are one dose if nothing was taken before them, and they do good. Harm may be that of too many.
  const time = !before && !heading?.scope && !ANY_TAKING.test(said) && timeAfterServings(opening);
  const dose = time && readStatement({ ...statement, lead: { time }, opening: "" }, before, said, sentence, setting);
  if (dose && helps(mergeParts(dose.parts ?? []))) return dose;
  const given = before
    ? leadOf(statement, before, lasts)
    : { ...(!statement.lead.scope && heading), ...statement.lead };
  if (!given) return undefined;
  const subject: Subject = joint === "goesOn" ? ofTheDrug(clause) : readSubject(clause, `${said} ${opening}`, sentence);
  const lead = subject.when ? { ...given, scope: narrowed(given.scope, subject.when) } : given;
  const parts = subject.kind === "other" ? undefined : readClauseIn(lead, subject, setting);
  return { ...statement, given, lead, parts, kind: joint === "goesOn" && before ? before.kind : subject.kind };
}

/** A statement that is not understood still holds only as the lead that it took over says. */
function leftToTable(written: string, { scope, time, repeat }: Lead = {}, lasts?: string): Effect | string {
  const words = withLead(written.replace(/^,? (?:(?:and|but),? )?/i, ""), { lasts, time, every: repeat?.every });
  return scope ? within(scope, reminder(words)) : words;
}

/** "Blinded for 1 round and deafened for the same duration" gives one time twice. */
function withTimeRepeated(words: string): string {
  return words.replace(/ for (?:that|the same) (?:duration|period|time)\b(?! as| of)/i, (same, at: number) => {
    const [first, second] = timesIn(words.slice(0, at));
    return first && !second && !first.time.startsWith("until") ? ` for ${first.time}` : same;
  });
}

function readStatements(sentence: string, setting: Setting): Parts | undefined {
  const [written, asides] = withoutAsides(sentence);
  const words = withTimeRepeated(written);
  if (words.split(/, (?:and )?| and /).length > MAX_STRETCHES) return undefined;
  const statements = statementsOf(words);
  const read: Parts = [];
  let before: Known | undefined;
  let said = setting.before ?? "";
  for (const [index, statement] of statements.entries()) {
    const known = readStatement(statement, before, said, words, setting);
    const written = known ? [statement] : statements.slice(index);
    const unread = written.map((one) => one.written).join("");
    if (known?.parts) read.push(...known.parts);
    else if (before && !before.parts && isUnread(read.at(-1) ?? {})) read.push(read.pop() + unread);
    else read.push(leftToTable(unread, statement.lead.scope ? undefined : before?.lead, setting.lasts));
    if (!known) break;
    [before, said] = [known, `${said} ${statement.written}`];
  }
  const isUndone = read.some((part) => isUnread(part) && SAVE_UNDOES.test(part));
  if (read.every(isUnread) || (isUndone && isOpenToSave(mergeParts(read)))) return undefined;
  return [...read, ...asides];
}

/** What a sentence does, in its order, with a string for each stretch that is left to the table. */
export function readSentence(sentence: string, setting: Setting): Parts | undefined {
  const read = (words: string): Parts | undefined => readStatements(words, setting);
  return (!setting.isResult && readVariants(sentence, setting.vocabulary, read)) || read(sentence);
}
