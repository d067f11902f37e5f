import {
  type Effect,
  type Modifier,
  type RollMode,
  STANDALONE_KINDS,
  type Stat,
  canonicalStat,
} from "../engine/effects/effect";
import { withDigits } from "../engine/spelled-numbers";
import { abilityDamage } from "./effect-ability";
import { readCure } from "./effect-cure";
import { plainWords, withoutLeadIn } from "./effect-prose";
import { unquote } from "./quotes";
import { type Names, type Vocabulary, fold } from "./vocabulary";

const DICE = String.raw`((?:\d*d)?\d+(?: ?[+-] ?(?:\d*d)?\d+)*)`;
const NUMBER = String.raw`\d*\.?\d+`;
const HP = "(?:hp|hit points?)";
const AGAINST = String.raw`(?: (?:against|vs\.?|versus) (.+))?`;
const FEET = String.raw`(?:[ -]?(?:ft\.?|foot|feet))?`;
/** A bonus's or a damage's type, written as its id. */
const TYPE = String.raw`(?: \[([a-z\d][a-z\d-]*)\])?`;
/** A game's own stat written as its id, such as `skill.stealth`. */
const OPEN_ID = /^[a-z]+\.[a-z\d][a-zA-Z\d-]*$/;
const SEPARATOR = /,? and |, | ?& ?/i;

/** Such words mean that a situation has run on into something else, which we must not guess at. */
const NOT_A_SITUATION =
  /[\d";:]|\b(?:but|for (?!\w+ing)|if|unless|until|only|after|(?<!\b(?:that|which|who|you|it|to) )(?:gains?|takes?|becomes?|are|is|can|cannot|treats?)|(?<=(?:,|\band|\bor) )(?:your?|it|when|while)|(?:dis)?advantage|bonus|penalty|resistance|immun\w+)\b|^[^,]*, and |\beffects(?:,| and) (?!being|.*effects)|(?<! and .*), (?!.*\b(?:and|or) )|\b(?:and|or) .*(?:\band |, )/i;

/** Folding would hide a sign or a bracket. */
const named = <Id extends string>(name: string, { ids }: Names<Id>): Id | undefined =>
  /^\p{L}[\p{L}\p{M} '’-]*$/u.test(name) ? ids.get(fold(name)) : undefined;

const RENAMED_DAMAGE = new Map(Object.entries({ negative: "void", positive: "vitality" }));

/** A type may go by its name in an older printing. */
const damageTypeOf = (name: string, known: Names): string | undefined =>
  named(name, known) ?? named(RENAMED_DAMAGE.get(name.toLowerCase()) ?? "", known);

function statOf(name: string, known: Names<Stat>): Stat | undefined {
  return OPEN_ID.test(name) ? canonicalStat(name as Stat) : named(name, known);
}

type Amount = Omit<Modifier, "stat" | "against">;

const ROLLS = /^(.+?) ((?:skill )?checks?|saves?|saving throws?|rolls|resistance|immunity|speeds?)$/i;
const DEFENCE = /^((?:resistance|immunity|weakness) to) /i;
const isSave = (stat: Stat): boolean => /^(?:saves|fortitude|reflex|will|save\..*)$/.test(stat);

/** "Strength and Dexterity checks" and "resistance to fire and cold" leave out words that each name shares. */
function statsOf(names: string, known: Names<Stat>): Stat[] | undefined {
  const whole = statOf(names, known);
  if (whole) return [whole];
  if (/^resistance to all$/i.test(names)) {
    const all = [...known.printed.keys()].filter((stat) => stat.startsWith("resistance."));
    // An effect holds only so many modifiers.
    return all.length && all.length <= 20 ? all : undefined;
  }
  const listed = names.split(SEPARATOR);
  const [, defence] = DEFENCE.exec(names) ?? [];
  const stats = listed.map((written, index) => {
    const name = written
      .replace(/^(?:(?:to|on) )?(?:all )?(?:of )?(?:your |the )?/i, "")
      .replace(/ (?:damage|condition)$/i, (end) => (defence ? "" : end));
    const [, , shared = ""] =
      listed.slice(index + 1).reduce<string[] | null>((found, later) => found ?? ROLLS.exec(later), null) ?? [];
    const [, subject, rolls = ""] = ROLLS.exec(name) ?? [];
    // In "Strength checks and saving throws", the saves are Strength's too.
    const [, ability] = /^(\w+) checks$/i.exec(listed[index - 1] ?? "") ?? [];
    const isAbility = ability && statOf(`${ability} checks`, known)?.endsWith("Checks");
    if (isAbility && /^sav(?:es|ing throws)$/i.test(written)) return statOf(`${ability} saves`, known);
    const wordings = [defence && `${defence} ${name}`, `${name} ${shared}`, written, name];
    if (subject)
      wordings.push(
        `${subject} ${/^sav/i.test(rolls) ? "saves" : rolls.replace(/^(?:skill )?checks?|^rolls/i, "checks")}`,
      );
    return wordings.reduce<Stat | undefined>(
      (found, wording) => found ?? (wording ? statOf(wording.trim(), known) : undefined),
      undefined,
    );
  });
  return stats.every((stat) => stat !== undefined) ? stats : undefined;
}

/** What a roll is made for or when, as in "checks to climb", is a situation too. */
const PURPOSE =
  /^(.+? (?:checks?|rolls?|saves?|throws?)) (?:made (?!with))?((?:to|for|that|while|when|involving|related to|made with(?! a weapon$| weapons$)) .+)$/i;

function modifiers(names: string, amount: Amount, against: string | undefined, known: Names<Stat>): Clause {
  const [, rolls = names, situation = against] = (against === undefined && PURPOSE.exec(names)) || [];
  const stats = statsOf(rolls, known);
  if (!stats) return undefined;
  if (situation === undefined) return { modifiers: stats.map((stat) => ({ stat, ...amount })) };
  if (unquote(situation) === undefined && NOT_A_SITUATION.test(situation.replace(/^for /i, ""))) return undefined;
  // In "Perception and saves against fear", nothing tells whether Perception has the situation too.
  if (stats.some(isSave) && stats.some((stat) => stat.startsWith("skill."))) return undefined;
  const words = unquote(situation) ?? situation.replace(/ effects$/i, "");
  return { modifiers: stats.map((stat) => ({ stat, ...amount, against: words })) };
}

const typed = (type: string | undefined): Amount => (type ? { type } : {});

/** Whether the stat means something with no amount, as an immunity does and a skill does not. */
const standsAlone = (stat = ""): boolean => STANDALONE_KINDS.includes(stat.split(".")[0] ?? "");

const FACTORS: Record<string, number> = { half: 0.5, double: 2, triple: 3 };

type Clause = Effect | undefined;
type Reader = (...groups: (string | undefined)[]) => Clause;

/** Each pattern, and how to read its groups in these words. */
const formsOf = ({ added, multiplied, conditions, damageTypes, bonusTypes }: Vocabulary): [string, Reader][] => [
  [
    `${DICE} (?:points? of )?(?:(.+?) )?(?:ability )?(damage|drain)(?: to (.+))?${TYPE}`,
    (dice = "", name, kind = "", to, id) => {
      const abilities =
        to && name && fold(name) !== "ability" ? undefined : abilityDamage(dice, to ?? name ?? "", kind);
      if (abilities) return { abilityDamage: abilities };
      if (to || fold(kind) === "drain") return undefined;
      const type = name ? damageTypeOf(name, damageTypes) : id;
      if (type) return { typedDamage: [{ dice, type }] };
      return !name || new RegExp(`^${HP}$`, "i").test(name) ? { damage: dice } : undefined;
    },
  ],
  [
    // Bleeding named alone is damage that repeats.
    String.raw`(?=\d*d\d)${DICE} (?!bleed)(\S+)`,
    (dice = "", name = "") => {
      const type = damageTypeOf(name, damageTypes);
      return type ? { typedDamage: [{ dice, type }] } : undefined;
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
    `(half|double|triple) (.+)`,
    (factor = "", names = "") => modifiers(names, { value: FACTORS[fold(factor)] }, undefined, multiplied),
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
      // An unknown word before "bonus" is taken for its type, unless it changes what the number means.
      if (/^(?:cumulative|stacking|additional|maximum|conditional|situational)$/i.test(typeName)) return undefined;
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
    (names = "", type, against) =>
      statsOf(names, added)?.every(standsAlone) ? modifiers(names, typed(type), against, added) : undefined,
  ],
];

const patterns = new WeakMap<Vocabulary, (readonly [RegExp, Reader])[]>();

/** One modifier, condition, roll, chance or cure, if that is all that the words say. */
export function readClause(words: string, vocabulary: Vocabulary): Clause {
  const forms =
    patterns.get(vocabulary) ??
    formsOf(vocabulary).map(([form, read]) => [new RegExp(`^${form}$`, "is"), read] as const);
  patterns.set(vocabulary, forms);
  const clause = withoutLeadIn(words).replace(/[−–‑](?= ?\d)/g, "-");
  const cure = readCure(clause) ?? readCure(withDigits(clause).replace(/^(\S+ (?:any )?)1 /, "$1one "));
  if (cure) return { cures: [cure] };
  for (const wording of new Set([clause, plainWords(clause)])) {
    for (const [pattern, read] of forms) {
      const match = pattern.exec(wording);
      const effect = match && read(...match.slice(1));
      if (effect) return effect;
    }
  }
  return undefined;
}
