// Rewrites the ways in which rulebooks and GMs put a thing into the one that `effect-clause.ts` reads.
import { withDigits } from "../engine/spelled-numbers";

const ABBREVIATIONS = new Map(
  Object.entries({
    ...{ str: "Strength", dex: "Dexterity", con: "Constitution", int: "Intelligence", wis: "Wisdom", cha: "Charisma" },
    ...{ adv: "advantage", dis: "disadvantage", disadv: "disadvantage", atk: "attack", dmg: "damage" },
    ...{ thp: "temp HP", res: "resistance", resist: "resistance", circ: "circumstance", enh: "enhancement" },
    ...{ fatigue: "fatigued", flying: "fly", swimming: "swim", climbing: "climb", burrowing: "burrow" },
    ...{ walking: "land", vulnerability: "weakness", vulnerable: "weakness", resistant: "resistance" },
    ...{ immune: "immunity" },
  }),
);

const FEET = String.raw`[ -]?(?:ft\.?|foot|feet)`;
const OWNER = "(?:(?:your|their|its|his|her|the (?:user|drinker|creature)['’]s) )?(?:base )?";

/** In order: each works on what the ones before it left. */
const REWRITES: [pattern: string, replacement: string][] = [
  [String.raw`\bplus (?=\d)`, "+"],
  [String.raw`\bminus (?=\d)`, "-"],
  [String.raw`^\d+ \((\d+d\d+(?: ?[+-] ?\d+)?)\)`, "$1"],
  [String.raw`\b(?:Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma) \(([^()]+)\)`, "$1"],
  [String.raw`(?<=checks|rolls|saves|throws) (?:that )?you make (?=to )`, " "],
  [String.raw`-based (?:skill |ability )?checks`, "-based checks"],
  [String.raw`^((?:dis)?advantage) (?:to|with|for) `, "$1 on "],
  [String.raw`^(?:(\d+) )?levels? of (.+)`, "$2 $1"],
  [String.raw`^(\S+) $`, "$1 1"],
  [String.raw`^(\d+) (\S+) levels?$`, "$2 $1"],
  [String.raw`^heals? (?:you|the \w+)(?: of| for)? (.+?)(?: points of damage)?$`, "heals $1"],
  [String.raw`^(?:DR|damage reduction) (\d+)(?: ?/ ?[-—–])?$`, "+$1 reduction.all"],
  [String.raw`^${OWNER}(.+?) (?:is|are) (halve|double)d$`, "$2 $1"],
  [String.raw`^${OWNER}(.+?) (?:is )?(double|triple)[sd]$`, "$2 $1"],
  [String.raw`\bdamage rolls (?:made )?with (?:a weapon|weapons)$`, "weapon damage"],
  [String.raw`^knocked (?=prone|unconscious)`, ""],
  [String.raw`^halves? ${OWNER}`, "half "],
  [String.raw`^doubles? ${OWNER}`, "double "],
  [String.raw`^${OWNER}(.+?) (?:(?:is|are) )?(?:increase|rise|raise|improve)[sd]? by (\S+?)(?:${FEET})?$`, "+$2 $1"],
  [
    String.raw`^${OWNER}(.+?) (?:(?:is|are) )?(?:decrease|reduce|drop|lower)(?:s|e?d)? by (\S+?)(?:${FEET})?$`,
    "-$2 $1",
  ],
  [String.raw`^(?:increase|raise)s? ${OWNER}(.+?) by (\S+?)(?:${FEET})?$`, "+$2 $1"],
  [String.raw`^(?:decrease|reduce|lower)s? ${OWNER}(.+?) by (\S+?)(?:${FEET})?$`, "-$2 $1"],
  // A low score may be meant as a penalty, which "at least" is not.
  [String.raw`^${OWNER}(.+?) score (?:becomes|changes to|increases to|is) (1[89]|[23]\d)$`, "$1 at least $2"],
  [String.raw`^(fly|swim|climb|burrow)(?: speed)?(?: of)? (\d+)${FEET}$`, "$1 speed at least $2"],
  [String.raw`^(\d+)${FEET} (fly|swim|climb|burrow) speed$`, "$2 speed at least $1"],
  [String.raw`^(\w+(?:vision|sight|sense))(?: (?:out )?to| with a range of| of)? \(?(\d+)(?:${FEET})?\)?$`, "+$2 $1"],
  [String.raw`^(\d+)${FEET}(?: of)? (\w+(?:vision|sight|sense))$`, "+$1 $2"],
  [String.raw`^(resistance|weakness) (\d+) (?:to|against) (.+)`, "+$2 $1 to $3"],
  [String.raw`^(resistance|weakness) (?:to )?(.+?) (\d+)$`, "+$3 $1 to $2"],
  [String.raw`^(\w+ (?:resistance|weakness)) (\d+)$`, "+$2 $1"],
  [String.raw`^resistance against `, "resistance to "],
  [String.raw`(?<=(?:resistance|weakness|immunity) to .+?)(?: type)? damage$`, ""],
  [String.raw`^immunity to (?:being |the )(.+?)(?: conditions?)?$`, "immunity to $1"],
];
const PATTERNS = REWRITES.map(([pattern, replacement]) => [new RegExp(pattern, "i"), replacement] as const);

/** What a modifier is against stays in the writer's own words. */
const SITUATION = / (?:(?:against|vs\.?|versus) |(?:made )?to (?:resist|avoid) )(?<!resistance (?:\d+ )?against )/i;

export function plainWords(clause: string): string {
  const at = clause.search(SITUATION);
  const [head, situation] = at < 0 ? [clause, ""] : [clause.slice(0, at), clause.slice(at)];
  const spelled = withDigits(head).replace(
    /\b([a-z]+)\b(\.(?= ))?/gi,
    (all, word: string) => ABBREVIATIONS.get(word.toLowerCase()) ?? all,
  );
  const plain = PATTERNS.reduce((words, [pattern, replacement]) => words.replace(pattern, replacement), spelled);
  // A bonus against an effect, with no roll named, is one to saves.
  const isToSaves = / (?:bonus|penalty)$/i.test(plain) && /(?: effects|fear|poison|disease)s?$/i.test(situation);
  return plain + (isToSaves ? " to saves" : "") + situation.replace(/^ (?:made )?to (?:resist|avoid) /i, " against ");
}

const FORM = `(?:${[
  "drug potion poison venom toxin elixir serum tonic tincture brew draught philter dose pill pellet tablet capsule powder dust",
  "tea coffee ale beer mead wine liquor whiskey drink beverage substance liquid fluid syrup honey concoction mixture solution",
  "extract infusion remedy medicine medicinal stimulant injection vial salve ointment balm paste resin oil leaf herb root",
]
  .join(" ")
  .replaceAll(" ", "|")})`;
const PERSON = "(?:user|target|creature|character|drinker|imbiber|recipient|victim|subject|taker|consumer|person)";
const TAKER = `(?:you|they|(?:the (?:affected |coated )?|an affected )${PERSON})`;
/** Words that make a name more than a name: "a second dose", "this brew with wine". */
const NOT_IN_A_NAME = String.raw`\b(?:if|when|while|unless|until|with|without|or|in|on|at|as|to|for|by|after|before|again|twice|who|that|you|not|no|must|second|third|another|other|additional|further|extra|more|half|two|three|four|five|spoiled|diluted)\b`;
const NAME_WORD = String.raw`(?:(?!${NOT_IN_A_NAME}|and\b)[a-zà-ÿ'’-]+)`;
const THE_DRUG = `(?:(?:an? (?:single )?(?:dose|vial) of )?(?:this|the|an?|one) (?:${NAME_WORD} )*?${FORM}|it|this)`;
const TAKE = "(?:drink|take|eat|swallow|consume|imbibe|ingest|inhale|smoke|inject|chew|quaff)";
const TAKING =
  "(?:drinking|taking|eating|swallowing|consuming|imbibing|ingesting|inhaling|smoking|injecting|chewing|quaffing)";
const TAKEN = "(?:drunk|taken|eaten|swallowed|consumed|imbibed|ingested|inhaled|smoked|injected|chewed|quaffed)";

const ON_TAKING = `(?:after|upon|on) (?:${TAKING}|consumption|ingestion)|(?:when|once|if) ${TAKEN}(?: (?:by|into) a creature)?`;

/** It may point back to a time that an earlier sentence gave. */
export const SAME_TIME = /\b(?:during|for) (?:this|that|the|its|the same) (?:time|duration)\b/i;

/** Words that say only that the drug was taken or is working, which its phase already says. */
const FRAME = [
  // The drug is named as few times as can be, because each makes the pattern slower to compile.
  `(?:(?:when|if|after|once) (?:${TAKER}|a creature) ${TAKE}s?|(?:after|upon|on) ${TAKING}|for the duration of|while under the (?:effects?|influence) of) ${THE_DRUG}`,
  `(?:until|while) (?:its effects?|${THE_DRUG}) (?:wears? off|lasts?|is active|is in effect)`,
  ON_TAKING,
  String.raw`\(remaining duration\)`,
  SAME_TIME.source,
  "while under (?:its|the (?:drug|potion|elixir|serum)['’]s) (?:effects?|influence)",
  "for the (?:drug|potion|elixir|serum)['’]s duration",
].join("|");
// "After drinking" alone must end there, or "after drinking wine" would lose only its first words.
const OPENING = new RegExp(
  `^(?:(?:${FRAME})(?:, | (?=${TAKER} |it |this |$)| $)|(?:in addition|additionally|also|however|furthermore|finally),? )+`,
  "i",
);
const CLOSING = new RegExp(`,? (?:${FRAME})$`, "i");

/** "Thick, sour tonic" or "Red Tea". It runs over commas, so it goes before a sentence is split. */
const DESCRIBED = String.raw`(?:(?!${NOT_IN_A_NAME}|\band (?!\w+ ${FORM}))[a-zà-ÿ'’ ,-]){1,70}?`;
const A_SERVING = `(?:(?:(?:an?|one) (?:single )?(?:vial|dose|cup|flask|bottle|pinch|glass|serving|mug) of|this) ${DESCRIBED}|${DESCRIBED} ${FORM})`;
const GIVE = "(?:grant|give|provide|confer|impose|bestow|offer)";
const SERVED = new RegExp(
  [
    String.raw`(?<=^|^For [\w +]{1,20} )(?:(?:if|when|after) you ${TAKE}|(?:by|after|upon) ${TAKING}) ${A_SERVING},? (?=you |the ${PERSON} )`,
    `^${TAKING} ${A_SERVING} (?=${GIVE}s )`,
    `(?<=^|^(?:${ON_TAKING}), )this ${DESCRIBED}(?<= ${FORM})(?:, (?:brewed|made|distilled) from [a-zà-ÿ -]{1,60},)? (?=${GIVE}s )`,
  ].join("|"),
  "i",
);
/** A stat block's name for what a drug does first. */
const LABEL = /^(?:(?:Initial )?Effects?:? (?!ends?\b)|Damage:? (?=\d))/;

/** Under that label, "1d2 Str" is short for ability damage. */
const SHORT_DAMAGE = /(?<=^(?:Initial )?Effect:? [\dd+]{1,7} (?:Str|Dex|Con|Int|Wis|Cha))(?=\.?$)/;

export const withoutServing = (sentence: string): string =>
  sentence.replace(SHORT_DAMAGE, " damage").replace(LABEL, "").replace(SERVED, "");

export const withoutFrame = (words: string): string => words.replace(OPENING, "").replace(CLOSING, "");

const HAS =
  "(?:(?:gain|get|grant|receive|take|suffer|become|fall)s? |(?:is|are|be|have|has|taking|suffering|being|becoming|gaining|falling) )";
const DOES = "heals|restores|increases|reduces|doubles|halves|ends|cures|lifts|lowers|suppresses|removes";
const GIVES = `(?:${TAKING} (?=${THE_DRUG} ))?(?:(?:(?:${THE_DRUG} )?(?:also )?(?:${GIVE}|make|leave|render)s?|granting|giving|imposing|providing) (?:(?:${TAKER}|its ${PERSON}|a person) (?:with )?)?|${THE_DRUG} (?:also )?(?=${DOES}))`;
const EXPOSED = `(?:(?:that|who) (?:${TAKE}|receive)s|${TAKING}|(?:subjected|exposed) to|injected with|under the effects? of)`;
const ANY_DRUG = `(?:${THE_DRUG}(?! of )|(?:a dose of |this )?${NAME_WORD}(?: (?:of )?${NAME_WORD}){0,2}?(?= (?:must|makes|(?:re)?gains|takes|becomes|is|has|suffers) ))`;
const WHOEVER = `(?:(?:an?|the|any) (?:living )?${PERSON}|anyone) ${EXPOSED} ${ANY_DRUG}`;
const SUBJECT = `(?:${WHOEVER}|${TAKER})`;
const LEAD_IN = new RegExp(
  `^(?:${GIVES}|(?:${SUBJECT}(?:['’]re)? )?(?:also |immediately |instantly )?${HAS}?(?:also )?)(?:an? )?`,
  "i",
);
const TAKER_FIRST = new RegExp(`^${SUBJECT} `, "i");

/** Without "you gain a" and the like. */
export const withoutLeadIn = (words: string): string => words.replace(LEAD_IN, "");

/** Without "you" or "a creature that drinks it". */
export const withoutTaker = (words: string): string => words.replace(TAKER_FIRST, "");
