import type { Effect, Stat } from "../engine/effects/effect";
import { ADDED_STATS, CONDITION_NAMES, MULTIPLIED_STATS, fold } from "./vocabulary";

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
export const SEPARATOR = /(,? and |, | ?& ?)/i;

/** How rulebook prose leads up to an effect. */
const LEAD_IN =
  /^(?:(?:you|they|the (?:user|target|creature|character)) )?(?:also )?(?:(?:gain|get|grant|receive|take|suffer|become|fall)s? |is |are )?(?:an? )?/i;

/** Such words mean that a situation has run on into something else, which we must not guess at. */
const NOT_A_SITUATION = /[\d"]|\b(?:but|for|if|unless|until|when|while|gains?|takes?|becomes?|are|is|you)\b/i;

function modifiers(names: string, value: number, situation: string | undefined, known: Map<string, Stat>): Clause {
  const listed = known.has(fold(names)) ? [names] : names.split(SEPARATOR).filter((_, index) => index % 2 === 0);
  // Folding would hide a sign or a bracket.
  const stats = listed.flatMap((name) => (/^[a-z][a-z -]*$/i.test(name) && known.get(fold(name))) || []);
  if (stats.length < listed.length) return undefined;
  if (situation === undefined) return { modifiers: stats.map((stat) => ({ stat, value })) };
  if (unquote(situation) === undefined && NOT_A_SITUATION.test(situation)) return undefined;
  const against = unquote(situation) ?? situation.replace(/ effects$/i, "");
  return { modifiers: stats.map((stat) => ({ stat, value, against })) };
}

type Clause = Effect | undefined;
type Reader = (...groups: (string | undefined)[]) => Clause;

const FORMS: [string, Reader][] = [
  [`${DICE} (?:points of )?damage`, (damage) => ({ damage })],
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
    (factor = "", names = "") => modifiers(names, fold(factor) === "half" ? 0.5 : 2, undefined, MULTIPLIED_STATS),
  ],
  [
    `(.+?) ?[x×*] ?(-?${NUMBER})${AGAINST}`,
    (names = "", value, against) => modifiers(names, Number(value), against, MULTIPLIED_STATS),
  ],
  [String.raw`(\d+) (boons?|banes?)`, (value, name = "") => modifiers(name, Number(value), undefined, ADDED_STATS)],
  [
    `([+-] ?${NUMBER})${FEET}(?: (?:[a-z]+ )?(bonus|penalty))?(?: (?:to|on))?(?: your)? (.+?)${AGAINST}`,
    (amount = "", kind = "", names = "", against) => {
      const value = Number(amount.replace(" ", ""));
      return fold(kind) === "penalty" && value > 0 ? undefined : modifiers(names, value, against, ADDED_STATS);
    },
  ],
  [
    `(.+?):? ([+-]${NUMBER})${FEET}${AGAINST}`,
    (names = "", value, against) => modifiers(names, Number(value), against, ADDED_STATS),
  ],
  [
    `(?:the )?([a-z][a-z -]*?)(?: condition)?`,
    (name = "") => {
      const condition = CONDITION_NAMES.get(fold(name));
      return condition && { conditions: [condition] };
    },
  ],
];
const PATTERNS = FORMS.map(([form, read]) => [new RegExp(`^${form}$`, "is"), read] as const);

/** One modifier, condition, roll or chance, if that is all that the words say. */
export function readClause(words: string): Clause {
  const clause = words.replace(LEAD_IN, "").replace(/[−–](?= ?\d)/g, "-");
  for (const [pattern, read] of PATTERNS) {
    const match = pattern.exec(clause);
    const effect = match && read(...match.slice(1));
    if (effect) return effect;
  }
  return undefined;
}
