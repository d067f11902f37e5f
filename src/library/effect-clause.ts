import {
  type Effect,
  type Modifier,
  type RollMode,
  STANDALONE_KINDS,
  type Stat,
  canonicalStat,
} from "../engine/effects/effect";
import { type Names, type Vocabulary, fold } from "./vocabulary";

/** Text in quotation marks is taken as it stands. Inside, a quotation mark is doubled. */
export const QUOTED = /"(?:[^"]|"")*"/.source;
export const quote = (words: string): string => `"${words.replaceAll('"', '""')}"`;

const WHOLLY_QUOTED = new RegExp(`^${QUOTED}$`);
export const unquote = (words: string): string | undefined =>
  WHOLLY_QUOTED.test(words) ? words.slice(1, -1).replaceAll('""', '"') : undefined;

const DICE = String.raw`((?:\d*d)?\d+(?: ?[+-] ?(?:\d*d)?\d+)*)`;
const NUMBER = String.raw`\d*\.?\d+`;
const HP = "(?:hp|hit points?)";
const AGAINST = String.raw`(?: (?:against|vs\.?|versus) (.+))?`;
const FEET = String.raw`(?:[ -]?(?:ft\.?|foot|feet))?`;
/** A bonus's or a damage's type, written as its id. */
const TYPE = String.raw`(?: \[([a-z\d][a-z\d-]*)\])?`;
/** A game's own stat written as its id, such as `skill.stealth`. */
const OPEN_ID = /^[a-z]+\.[a-z\d][a-zA-Z\d-]*$/;
export const SEPARATOR = /(,? and |, | ?& ?)/i;

/** How rulebook prose leads up to an effect. */
const LEAD_IN =
  /^(?:(?:you|they|the (?:user|target|creature|character)) )?(?:also )?(?:(?:gain|get|grant|receive|take|suffer|become|fall)s? |is |are )?(?:an? )?/i;

/** Such words mean that a situation has run on into something else, which we must not guess at. */
const NOT_A_SITUATION = /[\d"]|\b(?:but|for|if|unless|until|when|while|gains?|takes?|becomes?|are|is|you)\b/i;

/** Folding would hide a sign or a bracket. */
const named = <Id extends string>(name: string, { ids }: Names<Id>): Id | undefined =>
  /^\p{L}[\p{L}\p{M} '’-]*$/u.test(name) ? ids.get(fold(name)) : undefined;

function statOf(name: string, known: Names<Stat>): Stat | undefined {
  return OPEN_ID.test(name) ? canonicalStat(name as Stat) : named(name, known);
}

type Amount = Omit<Modifier, "stat" | "against">;

function modifiers(names: string, amount: Amount, situation: string | undefined, known: Names<Stat>): Clause {
  const listed = known.ids.has(fold(names)) ? [names] : names.split(SEPARATOR).filter((_, index) => index % 2 === 0);
  const stats = listed.flatMap((name) => statOf(name, known) ?? []);
  if (stats.length < listed.length) return undefined;
  if (situation === undefined) return { modifiers: stats.map((stat) => ({ stat, ...amount })) };
  if (unquote(situation) === undefined && NOT_A_SITUATION.test(situation)) return undefined;
  const against = unquote(situation) ?? situation.replace(/ effects$/i, "");
  return { modifiers: stats.map((stat) => ({ stat, ...amount, against })) };
}

const typed = (type: string | undefined): Amount => (type ? { type } : {});

/** Whether the stat means something with no amount, as an immunity does and a skill does not. */
const standsAlone = (stat = ""): boolean => STANDALONE_KINDS.includes(stat.split(".")[0] ?? "");

type Clause = Effect | undefined;
type Reader = (...groups: (string | undefined)[]) => Clause;

/** Each pattern, and how to read its groups in these words. */
const formsOf = ({ added, multiplied, conditions, damageTypes, bonusTypes }: Vocabulary): [string, Reader][] => [
  [
    `${DICE} (?:points of )?(?:(.+) )?damage${TYPE}`,
    (dice = "", name, id) => {
      const type = name ? named(name, damageTypes) : id;
      if (type) return { typedDamage: [{ dice, type }] };
      return name ? undefined : { damage: dice };
    },
  ],
  [`${DICE} strain`, (strain) => ({ strain })],
  [`${DICE} healing`, (healing) => ({ healing })],
  [`heals? ${DICE}(?: ${HP})?`, (healing) => ({ healing })],
  [`(?:regain|recover|restore)s? ${DICE} ${HP}`, (healing) => ({ healing })],
  [
    String.raw`\+?${DICE} temp(?:orary|\.)? ${HP}( \(fades\))?`,
    (tempHp, fades) => (fades ? { tempHp, tempHpFades: true } : { tempHp }),
  ],
  [
    String.raw`(?:(?:regain|recover|restore)s? )?(\d+) stamina(?: points?)? per (?:character )?level`,
    (points) => ({ staminaPerLevel: Number(points) }),
  ],
  [
    String.raw`(\d+) ?%(?: chance)? (?:each|every|per) (?:turn|round)(?::| to) (.+)`,
    (percent, words = "") => ({ chances: [{ percent: Number(percent), text: unquote(words) ?? words }] }),
  ],
  [
    `(half|double) (.+)`,
    (factor = "", names = "") => modifiers(names, { value: fold(factor) === "half" ? 0.5 : 2 }, undefined, multiplied),
  ],
  [
    `(.+?) ?[x×*] ?(-?${NUMBER})${TYPE}${AGAINST}`,
    (names = "", value, type, against) =>
      modifiers(names, { value: Number(value), ...typed(type) }, against, multiplied),
  ],
  [
    String.raw`(\d+) (boons?|banes?)`,
    (value, name = "") => modifiers(name, { value: Number(value) }, undefined, added),
  ],
  [
    `([+-] ?(?:(?=\\S*d\\d)${DICE}|${NUMBER}))${FEET}(?: (?:(\\S+) )?(bonus|penalty))?(?: (?:to|on))?(?: your)? (.+?)${TYPE}${AGAINST}`,
    (signed = "", dice, typeName = "", kind = "", names = "", type = named(typeName, bonusTypes), against) => {
      if (fold(kind) === "penalty" && signed.startsWith("+")) return undefined;
      const amount = dice ? { dice: signed } : { value: Number(signed.replace(" ", "")) };
      return modifiers(names, { ...amount, ...typed(type) }, against, added);
    },
  ],
  [
    `(advantage|disadvantage) on (.+?)${TYPE}${AGAINST}`,
    (mode = "", names = "", type, against) =>
      modifiers(names, { mode: fold(mode) as RollMode, ...typed(type) }, against, added),
  ],
  [
    `(.+?) at least (-?${NUMBER})${FEET}${TYPE}${AGAINST}`,
    (names = "", least, type, against) => modifiers(names, { atLeast: Number(least), ...typed(type) }, against, added),
  ],
  [
    `(.+?):? ([+-]${NUMBER})${FEET}${AGAINST}`,
    (names = "", value, against) => modifiers(names, { value: Number(value) }, against, added),
  ],
  [
    String.raw`(?:the )?(.+?)(?: condition)?( [1-9]\d?)?`,
    (name = "", level = "") => {
      const id = /^condition\.([a-z\d][a-zA-Z\d-]*)$/.exec(name)?.[1] ?? named(name, conditions);
      return id ? { conditions: [id + level] } : undefined;
    },
  ],
  [
    `(.+?)${TYPE}${AGAINST}`,
    (name = "", type, against) =>
      standsAlone(statOf(name, added)) ? modifiers(name, typed(type), against, added) : undefined,
  ],
];

const patterns = new WeakMap<Vocabulary, (readonly [RegExp, Reader])[]>();

/** One modifier, condition, roll or chance, if that is all that the words say. */
export function readClause(words: string, vocabulary: Vocabulary): Clause {
  const forms =
    patterns.get(vocabulary) ??
    formsOf(vocabulary).map(([form, read]) => [new RegExp(`^${form}$`, "is"), read] as const);
  patterns.set(vocabulary, forms);
  const clause = words.replace(LEAD_IN, "").replace(/[−–](?= ?\d)/g, "-");
  for (const [pattern, read] of forms) {
    const match = pattern.exec(clause);
    const effect = match && read(...match.slice(1));
    if (effect) return effect;
  }
  return undefined;
}
