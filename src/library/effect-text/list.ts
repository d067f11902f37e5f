// Reads the list of things that one subject gets, and decides which can apply without the words that are not understood.
import type { Effect, Modifier } from "../../engine/effects/effect";
import { countReading } from "../reading-limit";
import { type Vocabulary, fold } from "../vocabulary";
import { readClause } from "./clause";
import { withoutFrame } from "./lead";
import { type WrittenTime, isSameTime, repeatIn, timesIn } from "./time";
import {
  ADVERBS,
  CHOICE,
  CONDITIONAL,
  GETS,
  GIVES,
  NEGATION,
  OTHER_CREATURE,
  SUBORDINATE,
  TAKER,
  containing,
  starting,
} from "./words";

/** What was understood, with a string for each stretch that was not. */
export type Parts = (Effect | string)[];

export interface ListSetting {
  vocabulary: Vocabulary;
  /** How long the effect lasts. A clause that gives another time keeps that as its own. */
  lasts: string | undefined;
  /** The time and the rhythm that were given before the list, for all of it. */
  time?: WrittenTime;
  every?: string;
  /** Its subject is known to be the taker or the drug. */
  isKnown: boolean;
}

/** More than any real list has. Each run of them is tried, so it bounds the work on one. */
const MAX_PIECES = 16;
/** These begin words that only describe the damage or the condition before them. */
const DESCRIPTION = String.raw`(?=with no |from (?:the|this|a sudden) |in addition to |due to |because )|(?<=charmed )(?=by )`;
const JOINT = new RegExp(
  String.raw`(,? (?:and,?|but|as well as|plus(?! \d+ (?!\w+ (?:damage|drain))| one| two)) |, | ?& ?| (?:${DESCRIPTION}))(?![^()]*\))`,
  "i",
);

/** "At night" and "underwater" begin a condition on what is beside them. */
export const CIRCUMSTANCE =
  /^(?:in|at|on|under\w*|with|for|against|vs|versus|by|near|among|to|from|as(?! stage)|not|out\w+|in(?:doors|side)|which|where|(?:un)?(?:mounted|armou?red|armed|bloodied|wounded)|asleep|awake|melee|ranged)\b/i;
/** What follows is a sentence of its own, which takes nothing from the clauses before it. */
const NEW_START =
  /^(?:,? (?:and|but),? if|, (?:and|but) when|,? (?:and )?(?:then|after which|afterwards?)|, (?:making|allowing|causing|leaving|including|which|although|though|leading|or on a success|or (?:an? )?[+−–-]\d.* (?:against|vs)))\b/i;
/** Its conditions are its own, though it may govern what comes after it. */
const OWN_CLAUSE =
  /^(?:, (?:and|but) (?:your?|it|the (?:user|drinker|imbiber|creature|target|victim)(?:['’]s)?) |,? (?:and|but) (?:you )?must |, (?:and|but) [^,]{1,40} (?:have|has|is|are|(?:in|de)creases|do(?:es)?(?:n['’]t)?|can(?:not|['’]t)?) |,? and (?:can|may) (?!not).* if )/i;
const OWN_SUBJECT =
  /^(?:you|your|can|cannot|may|treat|gain|lose|ignore|automatically|immunity|feel|see|hear|need|count|experience|unable|must|assume|increase|are|is|have|has|become|all memories|the (?:ability|benefit|effect)(?=s? (?:to|of) )|\w+(?: score)? (?:is|are|become)|(?!attacks|checks|saves|rolls|throws)\w+s(?= (?:the|an?|no|you|your|its|in|into) ))s?\b/i;
/** In "+1 AC and +1 saves in darkness", the darkness may belong to both. */
const QUALIFIER = /\b(?:in|at|under\w*|near|among|with|on (?:an?|the)|(?:in|out)doors)\b/i;
/** In a clause with a verb of its own, as in "and can Step or Stride", these reach no further than that clause. */
const LOCAL =
  /\b(?:automatically (?:fail|succeed)s?|except|first|next|each|every|DC|or(?! (?:you|else|be|become|take|gain|have|suffer|an?|[+−–-]?\d+\w*)\b))\b/gi;
const ROLL_WORDS = /\b(?:checks?|saves?|throws?|rolls?|attacks?|damage|DCs?|speed|effects|conditions?|scores?)\b/i;

const ATTACK = /\b(?:(?<!heart )attacks?|hits?|weapons?|spells?)\b/i;
const OF_THE_TAKER = starting(`${TAKER}s?|${GETS}|${GIVES}`);
const TO_SOMEONE = starting(
  String.raw`${ADVERBS}${GIVES} (?!${TAKER} |him |her |them |it )(?:[a-z'’-]+ ){1,4}(?:(?:an?|with) (?:an? )?)?(?<!s an? )(?:[+−–-]?\d\S*|(?:dis)?advantage|resistance|immunity)`,
);
const A_VERB = containing(`(?:${GETS}|${GIVES})`);
const OWN_VERB = starting(`${ADVERBS}(?:${GETS}|regains?|recovers?)`);
/** A thing that is got whatever comes before it in the list, unlike a bare name. */
const OWN_AMOUNT = starting(
  String.raw`(?:an? )?[+−–-]\d\S*|(?:dis)?advantage on|(?:resistance|vulnerability|immunity) to|DR \d\S*`,
);
/** One more item in a poison's list, such as "2 steps of forced movement" or "petrified". It begins no list of its own. */
const LISTED =
  /^(?:\d[\dd+]*(?: (?!(?:against|vs|versus|to|from|with|per|times|later|in)\b)[a-z-]+){1,4}|[a-z-]+ed(?: \d)?)$/i;

/** An amount of something, or a name too short to be a clause, such as "tingling skin". */
const ONE_ITEM = /^(?:(?:an? )?[+−–-]?\d.*|\D\S*(?: [^\s\d]+){0,2}(?: \d+)? *)$/i;

/** It is whole, unlike "can't be blinded", which the next word may go on with. */
const INABILITY = /^(?:can['’]t|cannot|unable to) (?!.*\b(?:be|become|from|gain|get|if|unless|while|until)\b)/i;

/** Whether words that were not understood may govern the sentences or lines after them. */
export const mayGovern = (words: string): boolean => CONDITIONAL.test(words) || OTHER_CREATURE.test(words);

/** The words between two joints. */
interface Piece {
  joint: string;
  written: string;
  /** Without its time. */
  words: string;
  time?: WrittenTime;
  every?: string;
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
const MORE_ROLLS =
  /^((?:to|on) )?(?:(?!(?:you|it|can|may|must) )[^\s\d]+ ){0,4}?(?:checks|saves|throws|rolls|[EK]?AC|CM[BD]|initiative|speed)\b/i;
const HAS_SITUATION = / (?:against|vs\.?|versus) |(?:checks|saves|throws|rolls) (?:made )?to /i;

/**
 * In "+2 bonus on Stealth checks and on saves against fear", the second clause leaves out the amount. After a
 * situation, it may leave out the "on" too.
 */
function withAmounts(pieces: Piece[]): Piece[] {
  let amount: string | undefined;
  return pieces.map((piece, index) => {
    const [rolls, on] = (!AMOUNT.test(piece.words) && MORE_ROLLS.exec(piece.words)) || [];
    if (amount && rolls && (on ?? HAS_SITUATION.test(pieces[index - 1]?.words ?? "")))
      return { ...piece, words: `${amount} ${on ? "" : "on "}${piece.words}`, borrows: true };
    // The situation's own list may run over several pieces.
    if (AMOUNT.test(piece.words) || /\d/.test(piece.words) || OWN_VERB.test(piece.words))
      amount = AMOUNT.exec(piece.words)?.[0];
    return piece;
  });
}

const without = (words: string, { start, end }: WrittenTime): string => words.slice(0, start) + words.slice(end);

function piecesOf(list: string): Piece[] {
  const parts = ["", ...list.split(JOINT)];
  const pieces = parts.flatMap((written, index) => {
    if (index % 2 === 0) return [];
    const [time, second] = timesIn(written);
    const untimed = time && !second ? without(written, time) : written;
    // A chance has its own way of saying "each turn".
    const repeat = untimed.includes("%") ? undefined : repeatIn(untimed);
    const words = withoutFrame((repeat ? without(untimed, repeat) : untimed).trim(), Boolean(time));
    return { joint: parts[index - 1] ?? "", written, words, time, every: repeat?.time };
  });
  return withAmounts(pieces);
}

/** Only damage, healing and temporary HP can repeat. */
export function repeating(
  { damage, typedDamage, abilityDamage, healing, tempHp, ...rest }: Effect,
  every: string,
): Effect | undefined {
  const once = Object.entries({ damage, typedDamage, abilityDamage, healing, tempHp }).filter(([, part]) => part);
  return Object.keys(rest).length || !once.length ? undefined : { repeated: [{ every, ...Object.fromEntries(once) }] };
}

const hasTempHp = ({ tempHp, tempHpPerLevel }: Effect): boolean => Boolean(tempHp ?? tempHpPerLevel);

const lastsAtAll = ({ modifiers, conditions, chances, repeated, cures, ...rest }: Effect): boolean =>
  Boolean(modifiers ?? conditions ?? chances ?? repeated ?? cures?.some(({ ends }) => ends === "withdrawal")) ||
  hasTempHp(rest);

const isDefence = (effect: Effect | undefined): boolean =>
  /^(?:resistance|immunity|weakness)\./.test(modifiersOf(effect)?.[0]?.stat ?? "");

/** The effect as its time leaves it. "1d6 damage for 3 rounds" repeats, which one roll would get wrong. */
function timed(effect: Effect, own: WrittenTime | undefined): Effect | undefined {
  if (!own || own.bracketed) return effect;
  if (!lastsAtAll(effect)) return undefined;
  return hasTempHp(effect) ? { ...effect, tempHpFades: true } : effect;
}

/** Only modifiers, conditions, repeated parts and temporary HP can have a duration of their own. */
export function withOwnTime(effect: Effect, duration: string): Effect | undefined {
  const keys = Object.keys(effect);
  const fits = keys.length && keys.every((key) => ["modifiers", "conditions", "repeated", "tempHp"].includes(key));
  return fits ? { timed: [{ duration, ...effect }] } : undefined;
}

const modifiersOf = (effect: Effect | undefined): Modifier[] | undefined =>
  effect?.modifiers ?? effect?.timed?.[0]?.modifiers;

/** They are the names of conditions too. */
const THINGS_TO_SAVE_AGAINST = /^(?:fatigue|nausea|paralysis|invisibility|\w+(?:ion|ness))$/i;

/** "Against being shaken and frightened" is one situation, but "against fear and sickened" is two things. */
function continuesSituation(words: string, before: Run | undefined, { conditions }: Vocabulary): boolean {
  const against = modifiersOf(before?.effect)?.[0]?.against;
  if (!against) return false;
  if (/\bwh(?:ile|en) /i.test(against) && /^(?:are|is|have|has|take|become)s? /i.test(words)) return true;
  const last = before?.pieces.at(-1)?.words.split(" ").at(-1) ?? "";
  if (THINGS_TO_SAVE_AGAINST.test(words)) return !/^(?:effects|descriptors?)$/i.test(last);
  if (/^the /i.test(words)) return true;
  const name = words.replace(/^(?:being|becoming|the) | conditions?$/gi, "");
  return (
    conditions.ids.has(fold(name)) &&
    (conditions.ids.has(fold(last)) || /ed$/i.test(last) || /^be(?:com)?ing /i.test(words))
  );
}

class List {
  readonly #pieces: Piece[];
  readonly #vocabulary: Vocabulary;
  readonly #lasts: string | undefined;
  /** "For 1 hour, …" */
  readonly #opening: WrittenTime | undefined;
  readonly #every: string | undefined;
  #hasRead = false;

  constructor(pieces: Piece[], { vocabulary, lasts, time, every }: ListSetting) {
    this.#opening = pieces.find((piece) => piece.time && !piece.words)?.time ?? time;
    this.#every = pieces.find((piece) => piece.every && !piece.words)?.every ?? every;
    this.#pieces = pieces.filter(({ words }) => words);
    this.#vocabulary = vocabulary;
    this.#lasts = lasts;
  }

  #read(from: number, to: number): Effect | undefined {
    const pieces = this.#pieces.slice(from, to);
    if (pieces.slice(0, -1).some(({ time, every }) => time ?? every)) return undefined;
    const once = readClause(joined(pieces, "words"), this.#vocabulary);
    const every = pieces.at(-1)?.every ?? this.#every;
    const effect = once && every ? repeating(once, every) : once;
    if (!effect || (!every && repeating(effect, "") && this.#mayShareRepeat(to))) return undefined;
    // "While raging" may cover the clauses before it too.
    const sharesVerb = from && !OWN_VERB.test(pieces[0]?.words ?? "");
    if ((sharesVerb || this.#hasRead) && /\bwh(?:ile|en) /i.test(effect.modifiers?.[0]?.against ?? ""))
      return undefined;
    const own = pieces.at(-1)?.time ?? this.#opening ?? (hasTempHp(effect) ? this.#timeOfBonus(to) : undefined);
    if (own?.bracketed && !lastsAtAll(effect)) return effect;
    const { time } = own ?? (lastsAtAll(effect) && !hasTempHp(effect) ? this.#sharedTime(to) : undefined) ?? {};
    if (!time || (this.#lasts && isSameTime(time, this.#lasts))) return timed(effect, own);
    return withOwnTime(effect, time);
  }

  /** In "1d6 fire damage and 1d6 cold damage each round", nothing tells whether the fire repeats. */
  #mayShareRepeat(from: number): boolean {
    const later = this.#pieces.slice(from);
    const at = later.findIndex(({ every, words }) => every ?? words.includes(" for each "));
    return (
      at >= 0 && /^\d/.test(later[at]?.words ?? "") && !later.slice(0, at).some(({ words }) => OWN_VERB.test(words))
    );
  }

  /** In "5 temp HP and +1 AC for 1 hour", the hour is for both. In "5 temp HP and stunned for 1 round", it is not. */
  #timeOfBonus(from: number): WrittenTime | undefined {
    const later = this.#pieces.slice(from);
    const [next] = later;
    const untilTime = later.slice(0, later.findIndex(({ time }) => time) + 1);
    const isOneList = next && OWN_AMOUNT.test(next.words) && !untilTime.some(({ words }) => OWN_SUBJECT.test(words));
    return isOneList && untilTime.some(({ joint }) => joint.includes("and")) ? this.#sharedTime(from) : undefined;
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
    if (!words) return false;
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
      this.#hasRead ||= Boolean(effect);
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
  if (pieces.some(({ every }) => every)) return joined(pieces, "written");
  return isLast ? words : words.replace(/\([^()]*\)/g, "");
};

/** Whether words that were not understood leave the clause before them whole and unconditional. */
function sparesEarlier(unread: Run, { effect }: Run, isLast: boolean, vocabulary: Vocabulary): boolean {
  const [{ joint, words: first, borrows }] = unread.pieces as [Piece];
  const apart = unread.pieces.findIndex((piece, index) => index && NEW_START.test(piece.joint + piece.words));
  const words = ownWords(apart < 0 ? unread : { pieces: unread.pieces.slice(0, apart) }, isLast);
  if (borrows && !/\b(?:if|unless|when|while|until|only)\b/i.test(words)) return true;
  if (NEW_START.test(joint + words) || OWN_CLAUSE.test(joint + words)) return true;
  // "Unconscious with no save to wake" and "1d6 damage as your skin splits" only describe, but "+1 AC with no shield" does not.
  if (joint === " ") return !modifiersOf(effect) && !CONDITIONAL.test(words) && !ATTACK.test(words);
  const own = /and|but/.test(joint) && OWN_SUBJECT.test(first) ? words.replace(LOCAL, "") : words;
  // In "immune to the poison and stench of ghouls", the poison is theirs too.
  if (
    isDefence(effect) &&
    !OWN_SUBJECT.test(first) &&
    /^(?:[a-z-]+ ){1,2}(?:of|from) /.test(first) &&
    !/^(?:an?|the) /.test(first)
  )
    return false;
  if (CONDITIONAL.test(own) || CIRCUMSTANCE.test(own)) return false;
  if (!OWN_SUBJECT.test(first) && QUALIFIER.test(own)) return false;
  if (!modifiersOf(effect) || OWN_SUBJECT.test(first) || /^(?:an? )?[+−–-]?\d/.test(first)) return true;
  // It may be one more thing in the modifier's list: "+2 attacks and Stealth".
  const isStat = first.split(" ").some((word) => vocabulary.added.ids.has(fold(word)));
  return !isStat && !ROLL_WORDS.test(first) && !/^\p{Lu}/u.test(first);
}

/** Whether they leave the clause after them about the taker, and true. */
function sparesLater(unread: Run, next: Run, isFirst: boolean, isKnown: boolean): boolean {
  const words = ownWords(unread, false);
  const [{ joint, words: clause }] = next.pieces as [Piece];
  if (
    NEW_START.test((unread.pieces[0]?.joint ?? "") + words) ||
    /(?<!the following \w+):/.test(words) ||
    CIRCUMSTANCE.test(words)
  )
    return false;
  // "You grow fur and gain +1 AC" says two things of one subject, but "you can rest and gain +1 AC" may say one.
  if (isKnown && OWN_VERB.test(clause) && !SUBORDINATE.test(words))
    return (
      joint.includes("but") || !CHOICE.test(words) || (joint === ", and " && /^(?:have|has|is|are) /i.test(clause))
    );
  if (/^as stage \d$/i.test(words) || (!isFirst && INABILITY.test(words) && joint.startsWith(","))) return true;
  if (mayGovern(words)) return false;
  if (/^you /i.test(clause)) return !isFirst || joint !== ", " || OWN_SUBJECT.test(words);
  if (!isFirst && LISTED.test(words) && !NEGATION.test(words)) return true;
  // "Gives a halfling -1 AC and +1 saves" gives both to someone who is not known to be the taker.
  if (TO_SOMEONE.test(words)) return false;
  if (isKnown && OWN_AMOUNT.test(clause) && (OF_THE_TAKER.test(words) || OWN_AMOUNT.test(words)) && !CHOICE.test(words))
    return !NEGATION.test(words.replace(/\b(?:immun|resist)\w+/gi, ""));
  if (NEGATION.test(words) || (isFirst && joint === ", " && !/^(?:you|gain|\d)/i.test(words))) return false;
  if (OF_THE_TAKER.test(words) && OWN_VERB.test(clause)) return true;
  // A longer head may have a subject or a condition of its own: "The tree has thorns and fire resistance 5".
  if (!isKnown && isFirst && !OF_THE_TAKER.test(words) && (A_VERB.test(words) || !ONE_ITEM.test(words))) return false;
  // A bare name or roll may only go on with a list that the unread words began.
  return /^(?:an? )?[+−–-]\d/.test(clause) ? !/^(?:your|the|an?|its?) /i.test(words) : / \d$/.test(clause);
}

/** Words left to the table keep the time and the rhythm that were given for them, unless the effect's own says it. */
export function withLead(words: string, { lasts, time, every }: Omit<ListSetting, "vocabulary" | "isKnown">): string {
  const own = time && !(lasts && isSameTime(time.time, lasts)) && !timesIn(words).length && time.time;
  const notes = [every && `every ${every}`, own].filter(Boolean);
  return notes.length ? `${words} (${notes.join(", ")})` : words;
}

/** What a list gives, in its order. Undefined if none of it can apply. */
export function readList(list: string, setting: ListSetting): Parts | undefined {
  const { vocabulary, isKnown } = setting;
  countReading(list);
  const pieces = piecesOf(list);
  if (pieces.length > MAX_PIECES) return undefined;
  const runs = new List(pieces, setting).runs();
  const time = pieces.find((piece) => piece.time && !piece.words)?.time ?? setting.time;
  const read: Parts = [];
  for (const [index, run] of runs.entries()) {
    const [before, next] = [runs[index - 1], runs[index + 1]];
    // "Immune to poison and blinded" may name two immunities.
    const isBare =
      (run.effect?.timed?.[0] ?? run.effect)?.conditions &&
      /^(?:the |be(?:com)?ing )?[\p{L}-]+(?: conditions?)?$/u.test(joined(run.pieces, "words"));
    if (continuesSituation(run.pieces[0]?.words ?? "", before, vocabulary)) return undefined;
    if (isBare && isDefence(before?.effect) && / to /i.test(joined(before?.pieces ?? [], "words"))) return undefined;
    if (run.effect) {
      read.push(run.effect);
      continue;
    }
    const rest = runs.slice(index).flatMap((other) => other.pieces);
    const stops = !next || !sparesLater(run, next, !before, isKnown);
    const left = stops ? { pieces: rest } : run;
    if (before ? !sparesEarlier(left, before, stops, vocabulary) : stops) return undefined;
    read.push(withLead(joined(left.pieces, "written"), { ...setting, time }));
    if (stops) break;
  }
  return read.length ? read : undefined;
}
