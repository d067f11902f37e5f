// Splits a sentence into clauses, and decides which of them can apply without the words that are not understood.
import type { Effect } from "../engine/effects/effect";
import { readClause } from "./effect-clause";
import { withoutFrame, withoutServing } from "./effect-prose";
import { type WrittenTime, isSameTime, timesIn } from "./effect-time";
import { type Vocabulary, fold } from "./vocabulary";

/** More than any real sentence has. It bounds the work on one. */
const MAX_PIECES = 16;
const JOINT = /(,? (?:and,?|but|plus(?! \d| one| two)) |, | ?& ?)(?![^()]*\))/i;

const anyOf = (words: string): RegExp => new RegExp(String.raw`\b(?:${words.replaceAll(" ", "|")})\b`, "i");

/** Words that may make the rest of a sentence depend on something. */
const CONDITIONAL = anyOf(
  "(?<!as\\s)if unless when whenever while until only except provided once after before during instead otherwise or either choose " +
    "chance must succeeds? success(?:ful)? fails? failed failure DC each every next first long\\sas",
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
  /^(?:,? and,? if|, and when|,? (?:and )?(?:then|after which|afterwards?)|, (?:making|allowing|causing|leaving))\b/i;
/** Its conditions are its own, though it may govern what comes after it. */
const OWN_CLAUSE = /^(?:, (?:and|but) (?:your?|the (?:user|drinker)) |,? and (?:you )?must )/i;
const OWN_SUBJECT =
  /^(?:you|your|can|cannot|may|treat|feel|see|hear|need|count|all memories|\w+(?: score)? (?:is|are|become))s?\b/i;
/** In "+1 AC and +1 saves in darkness", the darkness may belong to both. */
const QUALIFIER = /\b(?:in|at|under\w*|near|among|with|on (?:an?|the)|(?:in|out)doors)\b/i;
/** In a clause with a verb of its own, as in "and can Step or Stride", these reach no further than that clause. */
const LOCAL =
  /\b(?:except|first|next|each|every|DC|or(?! (?:you|else|be|become|take|gain|have|suffer|an?|[+−–-]?\d+\w*)\b))\b/gi;
const ROLL_WORDS = /\b(?:checks?|saves?|throws?|rolls?|attacks?|damage|DCs?|speed|effects|conditions?|scores?)\b/i;

/** Whether words that were not understood may govern the sentences or lines after them. */
export const mayGovern = (words: string): boolean => CONDITIONAL.test(words) || OTHER_CREATURE.test(words);

/** The words between two joints. */
interface Piece {
  joint: string;
  written: string;
  /** Without its time. */
  words: string;
  time?: WrittenTime;
}

/** Pieces that were read together, or with no `effect`, that were not understood. */
interface Run {
  pieces: Piece[];
  effect?: Effect;
}

const joined = (pieces: Piece[], key: "written" | "words"): string =>
  pieces.map((piece, index) => (index ? piece.joint : "") + piece[key]).join("");

function piecesOf(sentence: string): Piece[] {
  const parts = ["", ...sentence.split(JOINT)];
  return parts.flatMap((written, index) => {
    if (index % 2 === 0) return [];
    const [time, second] = timesIn(written);
    const words = time && !second ? written.slice(0, time.start) + written.slice(time.end) : written;
    return { joint: parts[index - 1] ?? "", written, words: withoutFrame(` ${words} `.trimStart()).trim(), time };
  });
}

const lastsAtAll = ({ modifiers, conditions, chances, tempHp, cures }: Effect): boolean =>
  Boolean(modifiers ?? conditions ?? chances ?? tempHp ?? cures?.some(({ ends }) => ends === "withdrawal"));

const isDefence = ({ modifiers }: Effect = {}): boolean =>
  /^(?:resistance|immunity|weakness)\./.test(modifiers?.[0]?.stat ?? "");

/** The effect as its time leaves it. "1d6 damage for 3 rounds" repeats, which one roll would get wrong. */
function timed(effect: Effect, own: WrittenTime | undefined): Effect | undefined {
  if (!own || own.bracketed) return effect;
  if (!lastsAtAll(effect)) return undefined;
  return effect.tempHp ? { ...effect, tempHpFades: true } : effect;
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
    const own = pieces.at(-1)?.time ?? this.#opening;
    const shared =
      lastsAtAll(effect) && !effect.tempHp ? this.#pieces.slice(to).find(({ time }) => time)?.time : undefined;
    const { time } = own ?? shared ?? {};
    return time && !(this.#lasts && isSameTime(time, this.#lasts)) ? undefined : timed(effect, own);
  }

  /** "Against shaken and frightened" is one situation, but "against fear and sickened" is two things. */
  #startsClause(index: number, before: Effect): boolean {
    const { words = "" } = this.#pieces[index] ?? {};
    const alone = readClause(words, this.#vocabulary);
    const last = before.modifiers?.[0]?.against?.split(/,? and |, | or /).at(-1) ?? "";
    return Boolean(alone) && !(alone?.conditions && this.#vocabulary.conditions.ids.has(fold(last)));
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
        if (!isDefence(read) && this.#startsClause(to, read)) break;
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
  const [{ joint, words: first }] = unread.pieces as [Piece];
  const words = ownWords(unread, isLast);
  if (NEW_START.test(joint + words) || OWN_CLAUSE.test(joint + words)) return true;
  const own = joint.includes("and") && OWN_SUBJECT.test(first) ? words.replace(LOCAL, "") : words;
  if (CONDITIONAL.test(own) || CIRCUMSTANCE.test(own)) return false;
  if (!OWN_SUBJECT.test(first) && QUALIFIER.test(own)) return false;
  if (!effect?.modifiers || OWN_SUBJECT.test(first) || /^(?:an? )?[+−–-]?\d/.test(first)) return true;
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
  if (/^you /i.test(clause)) return !isFirst || joint !== ", " || OWN_SUBJECT.test(words);
  if (NEGATION.test(words) || (isFirst && joint === ", " && !/^(?:you|gain|\d)/i.test(words))) return false;
  if (/^(?:you|gain) /i.test(words) && /^(?:gain|take|are|have|become|get|suffer|regain)\b/i.test(clause)) return true;
  // A bare name or roll may only go on with a list that the unread words began.
  return /^(?:an? )?[+−–-]\d/.test(clause) ? !/^(?:your|the|an?|its?) /i.test(words) : / \d$/.test(clause);
}

/**
 * What a sentence does, in its order, with a string for each stretch that is left to the table. `lasts` is how long
 * the effect lasts: a clause that gives another time cannot apply. Undefined if none of it can apply.
 */
export function readSentence(
  sentence: string,
  vocabulary: Vocabulary,
  lasts?: string,
): (Effect | string)[] | undefined {
  const pieces = piecesOf(withoutServing(sentence).replace(/[.!]$/, ""));
  if (pieces.length > MAX_PIECES) return undefined;
  const runs = new Sentence(pieces, vocabulary, lasts).runs();
  const read: (Effect | string)[] = [];
  for (const [index, run] of runs.entries()) {
    const [before, next] = [runs[index - 1], runs[index + 1]];
    // "Immune to poison and blinded" may name two immunities.
    const isBare = run.effect?.conditions && vocabulary.conditions.ids.has(fold(joined(run.pieces, "words")));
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
  const losesTime = opening && !(lasts && isSameTime(opening.time, lasts));
  return read.length && !losesTime ? read : undefined;
}
