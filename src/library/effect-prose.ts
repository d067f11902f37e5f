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

const FORM =
  "(?:drug|potion|poison|elixir|serum|tonic|brew|draught|philter|dose|pill|pellet|powder|tea|drink|substance|liquid|salve|oil|leaf)";
const TAKER = "(?:you|they|the (?:user|target|creature|character|drinker|imbiber|recipient|victim|subject|taker))";
const THE_DRUG = String.raw`(?:(?:a dose of )?(?:this|the|an?|one) (?:[\w-]+ )??${FORM}|it|this)`;
const TAKE = "(?:drink|take|eat|swallow|consume|imbibe|inhale|smoke|inject|chew)";
const TAKING = "(?:drinking|taking|eating|swallowing|consuming|imbibing|inhaling|smoking|injecting|chewing)";
const TAKEN = "(?:drunk|taken|eaten|swallowed|consumed|imbibed|ingested|inhaled|smoked|injected|chewed)";

/** Words that say only that the drug was taken or is working, which its phase already says. */
const FRAME = [
  `(?:when|if|after|once) ${TAKER} ${TAKE}s? ${THE_DRUG}`,
  `(?:after|upon|on) ${TAKING} ${THE_DRUG}`,
  `until (?:it|its effects?|${THE_DRUG}) wears? off`,
  `(?:when|once) ${TAKEN}(?: (?:by|into) a creature)?`,
  String.raw`\(remaining duration\)`,
  "(?:during|for) (?:this|that|the|its|the same) (?:time|duration)",
  `while (?:${THE_DRUG} lasts|under (?:its|the ${FORM}['’]s) (?:effects?|influence))`,
].join("|");
const OPENING = new RegExp(`^(?:(?:${FRAME}|in addition|additionally|also|however),? )+`, "i");
const CLOSING = new RegExp(`,? (?:${FRAME})$`, "i");

/** "A vial of this thick, sour tonic" or "a cup of Red Tea". It runs over commas, so it goes before a sentence is split. */
const A_SERVING = String.raw`(?:(?:an?|one) (?:vial|dose|cup|flask|bottle|pinch|glass|serving) of|this) (?:(?!\b(?:if|when|while|with|and|or|in|on|at|after|before|you|not)\b)[\p{L}'’ ,-]){1,60}?`;
const SERVED = new RegExp(
  `^(?:(?:(?:if|when|after) you ${TAKE}|(?:by|after|upon) ${TAKING}) ${A_SERVING}, (?=you )|${TAKING} ${A_SERVING} (?=grants|gives|provides))`,
  "iu",
);

export const withoutServing = (sentence: string): string => sentence.replace(SERVED, "");

export const withoutFrame = (words: string): string => words.replace(OPENING, "").replace(CLOSING, "");

const HAS = "(?:(?:gain|get|grant|receive|take|suffer|become|fall)s? |is |are |have |has )";
const GIVES = `(?:${TAKING} (?=${THE_DRUG} ))?(?:(?:${THE_DRUG} )?(?:grant|give|provide|confer|impose|make|leave)s? (?:${TAKER} )?|${THE_DRUG} (?=heals|restores|increases|reduces|doubles|halves|ends|cures|lifts|lowers|suppresses|removes))`;
const WHOEVER = `(?:an?|the|any) (?:creature|character|victim) (?:(?:that|who) (?:${TAKE}|receive)s ${THE_DRUG}|under the effects? of (?:this )?\\w+)`;
const LEAD_IN = new RegExp(
  `^(?:${GIVES}|(?:(?:${WHOEVER}|${TAKER})(?:['’]re)? )?(?:also |immediately )?${HAS}?(?:also )?)(?:an? )?`,
  "i",
);

/** Without "you gain a" and the like. */
export const withoutLeadIn = (words: string): string => words.replace(LEAD_IN, "");
