// Splits a sentence into clauses, and decides which of them can apply without the words that are not understood.
import type { Effect, Modifier } from "../engine/effects/effect";
import { readClause } from "./effect-clause";
import { withoutFrame, withoutServing } from "./effect-prose";
import { type WrittenTime, isSameTime, timesIn } from "./effect-time";
import { type Vocabulary, fold } from "./vocabulary";

/** More than any real sentence has. It bounds the work on one. */
const MAX_PIECES = 16;
const JOINT =
  /(,? (?:and,?|but|plus(?! \d+ (?!\w+ (?:damage|drain))| one| two)) |, | ?& ?| (?=with no |as (?:your|its|their) \w+ \w))(?![^()]*\))/i;

const anyOf = (words: string): RegExp => new RegExp(String.raw`\b(?:${words.replaceAll(" ", "|")})\b`, "i");

/** Words that may make the rest of a sentence depend on something. */
const CONDITIONAL = anyOf(
  "(?<!as\\s)if unless when whenever while until only except provided once after before during instead otherwise or either choose " +
    "chance must succeeds? success(?:ful)? fails? failed failure DC each every next first secondary long\\sas",
);
const OTHER_CREATURE = anyOf(
  "all(?:y|ies) enem(?:y|ies) foes? opponents? others? another anyone everyone someone whoever creatures targets attackers? " +
    "mount companion familiar nearby adjacent within who hits?(?!\\spoints?) strikes? touch(?:es)? deals? inflicts?",
);
const NEGATION = anyOf(
  "no not never nor neither cannot \\w+n['’]t without immun\\w+ ignor\\w+ ends? cures? removes? los\\w+ negates? prevents? suppress\\w* resist\\w*",
);
/** "At night" and "underwater" begin a condition on what is beside them. */
const CIRCUMSTANCE =
  /^(?:in|at|on|under\w*|with|for|against|vs|versus|by|near|among|to|from|as(?! stage)|not|out\w+|in(?:doors|side)|which|where|(?:un)?(?:mounted|armou?red|armed|bloodied|wounded)|asleep|awake|melee|ranged)\b/i;
/** What follows is a sentence of its own, which takes nothing from the clauses before it. */
const NEW_START =
  /^(?:,? (?:and|but),? if|, (?:and|but) when|,? (?:and )?(?:then|after which|afterwards?)|, (?:making|allowing|causing|leaving|including))\b/i;
/** Its conditions are its own, though it may govern what comes after it. */
const OWN_CLAUSE =
  /^(?:, (?:and|but) (?:your?|it|the (?:user|drinker|imbiber|creature|target|victim)(?:['’]s)?) |,? and (?:you )?must )/i;
const OWN_SUBJECT =
  /^(?:you|your|can|cannot|may|treat|gain|lose|ignore|automatically|immunity|feel|see|hear|need|count|all memories|\w+(?: score)? (?:is|are|become))s?\b/i;
/** In "+1 AC and +1 saves in darkness", the darkness may belong to both. */
const QUALIFIER = /\b(?:in|at|under\w*|near|among|with|on (?:an?|the)|(?:in|out)doors)\b/i;
/** In a clause with a verb of its own, as in "and can Step or Stride", these reach no further than that clause. */
const LOCAL =
  /\b(?:automatically (?:fail|succeed)s?|except|first|next|each|every|DC|or(?! (?:you|else|be|become|take|gain|have|suffer|an?|[+−–-]?\d+\w*)\b))\b/gi;
const ROLL_WORDS = /\b(?:checks?|saves?|throws?|rolls?|attacks?|damage|DCs?|speed|effects|conditions?|scores?)\b/i;

const CAUSE = /^(?:due to|because of|thanks to|as a result) /i;
const OF_THE_TAKER = /^(?:you|gain|the (?:user|drinker|imbiber)) /i;
/** One more item in a poison's list, such as "2 steps of forced movement" or "petrified". It begins no list of its own. */
const LISTED =
  /^(?:\d[\dd+]*(?: (?!(?:against|vs|versus|to|from|with|per|times|later|in)\b)[a-z-]+){1,4}|[a-z-]+ed(?: \d)?)$/i;

/** Whether words that were not understood may govern the sentences or lines after them. */
export const mayGovern = (words: string): boolean => CONDITIONAL.test(words) || OTHER_CREATURE.test(words);

/** The words between two joints. */
interface Piece {
  joint: string;
  written: string;
  /** Without its time. */
  words: string;
  time?: WrittenTime;
  /** Its amount is that of the piece before. */
  borrows?: boolean;
}

/** Pieces that were read together, or with no `effect`, that were not understood. */
interface Run {
  pieces: Piece[];
  effect?: Effect;
}

const joined = (pieces: Piece[], key: "written" | "words"): string =>
  pieces.map((piece, index) => (index ? piece.joint : "") + piece[key]).join("");

const AMOUNT = /(?:[+−–-] ?\d\S* (?:\S+ )?(?:bonus|penalty)|\b(?:dis)?advantage)(?= (?:to|on) )/i;
const MORE_ROLLS = /^(?:to|on) (?:\S+ ){0,4}?(?:checks|saves|throws|rolls|AC)\b/i;

/** In "+2 bonus on Stealth checks and on saves against fear", the second clause leaves out the amount. */
function withAmounts(pieces: Piece[]): Piece[] {
  let amount: string | undefined;
  return pieces.map((piece) => {
    if (amount && MORE_ROLLS.test(piece.words)) return { ...piece, words: `${amount} ${piece.words}`, borrows: true };
    amount = AMOUNT.exec(piece.words)?.[0];
    return piece;
  });
}

function piecesOf(sentence: string): Piece[] {
  const parts = ["", ...sentence.split(JOINT)];
  const pieces = parts.flatMap((written, index) => {
    if (index % 2 === 0) return [];
    const [time, second] = timesIn(written);
    const words = time && !second ? written.slice(0, time.start) + written.slice(time.end) : written;
    const piece = { joint: parts[index - 1] ?? "", written, words: withoutFrame(`${words.trim()} `).trim(), time };
    // A time that opens the sentence belongs to all of it, with or without a comma.
    const opens = index === 1 && time?.start === 0 && !second && piece.words;
    return opens
      ? [
          { ...piece, words: "" },
          { ...piece, time: undefined },
        ]
      : piece;
  });
  return withAmounts(pieces);
}

const lastsAtAll = ({ modifiers, conditions, chances, tempHp, cures }: Effect): boolean =>
  Boolean(modifiers ?? conditions ?? chances ?? tempHp ?? cures?.some(({ ends }) => ends === "withdrawal"));

const isDefence = (effect: Effect | undefined): boolean =>
  /^(?:resistance|immunity|weakness)\./.test(modifiersOf(effect)?.[0]?.stat ?? "");

/** The effect as its time leaves it. "1d6 damage for 3 rounds" repeats, which one roll would get wrong. */
function timed(effect: Effect, own: WrittenTime | undefined): Effect | undefined {
  if (!own || own.bracketed) return effect;
  if (!lastsAtAll(effect)) return undefined;
  return effect.tempHp ? { ...effect, tempHpFades: true } : effect;
}

/** Only modifiers and conditions can have a duration of their own. */
export function withOwnTime({ modifiers, conditions, ...rest }: Effect, duration: string): Effect | undefined {
  if (Object.keys(rest).length || !(modifiers ?? conditions)) return undefined;
  return { timed: [{ duration, ...(modifiers && { modifiers }), ...(conditions && { conditions }) }] };
}

const modifiersOf = (effect: Effect | undefined): Modifier[] | undefined =>
  effect?.modifiers ?? effect?.timed?.[0]?.modifiers;

/** "Against being shaken and frightened" is one situation, but "against fear and sickened" is two things. */
function continuesSituation(words: string, before: Run | undefined, { conditions }: Vocabulary): boolean {
  const against = modifiersOf(before?.effect)?.[0]?.against;
  if (!against) return false;
  if (/\bwh(?:ile|en) /i.test(against) && /^(?:are|is|have|has|take|become)s? /i.test(words)) return true;
  const last = before?.pieces.at(-1)?.words.split(" ").at(-1) ?? "";
  // These two are the names of things to save against, as well as of conditions.
  if (/^(?:fatigue|exhaustion)$/i.test(words)) return !/^(?:effects|descriptors?)$/i.test(last);
  const name = words.replace(/^(?:being|becoming|the) | conditions?$/gi, "");
  return (
    conditions.ids.has(fold(name)) &&
    (conditions.ids.has(fold(last)) || /ed$/i.test(last) || /^be(?:com)?ing /i.test(words))
  );
}

class Sentence {
  readonly #pieces: Piece[];
  readonly #vocabulary: Vocabulary;
  readonly #lasts: string | undefined;
  /** "For 1 hour, …" */
  readonly #opening: WrittenTime | undefined;

  constructor(pieces: Piece[], vocabulary: Vocabulary, lasts: string | undefined) {
    this.#opening = pieces.find(({ words, time }) => time && !words)?.time;
    this.#pieces = pieces.filter(({ words }) => words);
    this.#vocabulary = vocabulary;
    this.#lasts = lasts;
  }

  #read(from: number, to: number): Effect | undefined {
    const pieces = this.#pieces.slice(from, to);
    if (pieces.slice(0, -1).some(({ time }) => time)) return undefined;
    const effect = readClause(withoutFrame(joined(pieces, "words")), this.#vocabulary);
    if (!effect) return undefined;
    // "While raging" may cover the clauses before it too.
    if (from && /\bwh(?:ile|en) /i.test(effect.modifiers?.[0]?.against ?? "")) return undefined;
    const own = pieces.at(-1)?.time ?? this.#opening;
    const { time } = own ?? (lastsAtAll(effect) && !effect.tempHp ? this.#sharedTime(to) : undefined) ?? {};
    if (!time || (this.#lasts && isSameTime(time, this.#lasts))) return timed(effect, own);
    return withOwnTime(effect, time);
  }

  /** The next time written from this piece on, unless it is in words that stand by themselves. */
  #sharedTime(from: number): WrittenTime | undefined {
    const later = this.#pieces.slice(from);
    const at = later.findIndex(({ time }) => time);
    const isApart = later.slice(0, at + 1).some(({ joint, words }) => NEW_START.test(joint + words));
    return isApart && !later[at]?.time?.bracketed ? undefined : later[at]?.time;
  }

  #startsClause(index: number, before: Run): boolean {
    const { words = "", borrows } = this.#pieces[index] ?? {};
    if (borrows) return true;
    return Boolean(readClause(words, this.#vocabulary)) && !continuesSituation(words, before, this.#vocabulary);
  }

  /** The longest clause from each piece on, stopping where the next piece is a clause itself. */
  runs(): Run[] {
    const runs: Run[] = [];
    for (let from = 0; from < this.#pieces.length;) {
      let [end, effect]: [number, Effect | undefined] = [from + 1, undefined];
      for (let to = from + 1; to <= this.#pieces.length; to++) {
        const read = this.#read(from, to);
        if (!read) continue;
        [end, effect] = [to, read];
        if (!isDefence(read) && this.#startsClause(to, { pieces: this.#pieces.slice(from, to), effect: read })) break;
      }
      const pieces = this.#pieces.slice(from, end);
      const last = runs.at(-1);
      if (!effect && last && !last.effect) last.pieces.push(...pieces);
      else runs.push({ pieces, effect });
      from = end;
    }
    return runs;
  }
}

/** A bracket belongs to its own clause, unless it ends the sentence. */
const ownWords = ({ pieces }: Run, isLast: boolean): string => {
  const words = joined(pieces, "words");
  return isLast ? words : words.replace(/\([^()]*\)/g, "");
};

/** Whether words that were not understood leave the clause before them whole and unconditional. */
function sparesEarlier(unread: Run, { effect }: Run, isLast: boolean, vocabulary: Vocabulary): boolean {
  const [{ joint, words: first, borrows }] = unread.pieces as [Piece];
  const words = ownWords(unread, isLast);
  if (borrows && !/\b(?:if|unless|when|while|until|only)\b/i.test(words)) return true;
  if (NEW_START.test(joint + words) || OWN_CLAUSE.test(joint + words)) return true;
  // "Unconscious with no save to wake" and "1d6 damage as your skin splits" only describe, but "+1 AC with no shield" does not.
  if (joint === " ") return !modifiersOf(effect) && !CONDITIONAL.test(words);
  const own = joint.includes("and") && OWN_SUBJECT.test(first) ? words.replace(LOCAL, "") : words;
  if (CONDITIONAL.test(own) || CIRCUMSTANCE.test(own)) return false;
  if (!OWN_SUBJECT.test(first) && QUALIFIER.test(own)) return false;
  if (!modifiersOf(effect) || OWN_SUBJECT.test(first) || /^(?:an? )?[+−–-]?\d/.test(first)) return true;
  // It may be one more thing in the modifier's list: "+2 attacks and Stealth".
  const isStat = first.split(" ").some((word) => vocabulary.added.ids.has(fold(word)));
  return !isStat && !ROLL_WORDS.test(first) && !/^\p{Lu}/u.test(first);
}

/** Whether they leave the clause after them about the taker, and true. */
function sparesLater(unread: Run, next: Run, isFirst: boolean): boolean {
  const words = ownWords(unread, false);
  const [{ joint, words: clause }] = next.pieces as [Piece];
  if (mayGovern(words) || NEW_START.test((unread.pieces[0]?.joint ?? "") + words) || /:/.test(words)) return false;
  if (CIRCUMSTANCE.test(words)) return false;
  if (/^you /i.test(clause)) return !isFirst || joint !== ", " || OWN_SUBJECT.test(words) || CAUSE.test(words);
  // "This dulls your wits, imposing a -2 penalty" describes the drug and then says what it does.
  if (/^(?:granting|giving|imposing|providing) /i.test(clause))
    return /^(?:this|it) (?!.*\b(?:can|may)\b).*\byour?\b/i.test(words) && !NEGATION.test(words);
  if (!isFirst && LISTED.test(words) && !NEGATION.test(words)) return true;
  if (NEGATION.test(words) || (isFirst && joint === ", " && !/^(?:you|gain|\d)/i.test(words))) return false;
  if (OF_THE_TAKER.test(words) && /^(?:gain|take|are|is|have|has|become|get|suffer|regain)s?\b/i.test(clause))
    return true;
  // A bare name or roll may only go on with a list that the unread words began.
  return /^(?:an? )?[+−–-]\d/.test(clause) ? !/^(?:your|the|an?|its?) /i.test(words) : / \d$/.test(clause);
}

/**
 * What a sentence does, in its order, with a string for each stretch that is left to the table. `lasts` is how long
 * the effect lasts: a clause that gives another time keeps that as its own. Undefined if none of it can apply.
 */
export function readSentence(
  sentence: string,
  vocabulary: Vocabulary,
  lasts?: string,
): (Effect | string)[] | undefined {
  const pieces = piecesOf(withoutServing(sentence).replace(/[.!]$|\.(?= \([^()]*\)$)/, ""));
  if (pieces.length > MAX_PIECES) return undefined;
  const runs = new Sentence(pieces, vocabulary, lasts).runs();
  const read: (Effect | string)[] = [];
  for (const [index, run] of runs.entries()) {
    const [before, next] = [runs[index - 1], runs[index + 1]];
    // "Immune to poison and blinded" may name two immunities.
    const isBare = run.effect && vocabulary.conditions.ids.has(fold(joined(run.pieces, "words")));
    if (continuesSituation(run.pieces[0]?.words ?? "", before, vocabulary)) return undefined;
    if (isBare && isDefence(before?.effect) && / to /i.test(joined(before?.pieces ?? [], "words"))) return undefined;
    if (run.effect) {
      read.push(run.effect);
      continue;
    }
    const rest = runs.slice(index).flatMap((other) => other.pieces);
    const stops = !next || !sparesLater(run, next, !before);
    const left = stops ? { pieces: rest } : run;
    if (before ? !sparesEarlier(left, before, stops, vocabulary) : stops) return undefined;
    read.push(joined(left.pieces, "written"));
    if (stops) break;
  }
  // An opening time that is not the effect's own must stay with the words that it belongs to.
  const opening = pieces.find(({ words, time }) => time && !words)?.time;
  const losesTime =
    opening && !(lasts && isSameTime(opening.time, lasts)) && read.some((part) => typeof part === "string");
  return read.length && !losesTime ? read : undefined;
}
