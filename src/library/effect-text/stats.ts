// What a modifier is to, and in which situation: "Strength and Dexterity checks", "saves against fear".
import { type Effect, type Modifier, type Stat, canonicalStat } from "../../engine/effects/effect";
import { unquote } from "../quotes";
import { ABILITY_NAMES, type Names, named } from "../vocabulary";
import { TAKER, TAKERS, anyOf, containing, wholly } from "./words";

/** A game's own stat written as its id, such as `skill.stealth`. */
const OPEN_ID = /^[a-z]+\.[a-z\d][a-zA-Z\d-]*$/;
const SEPARATOR = /(?:,? and |, | ?& ?)(?![^()]*\))/i;
const ROLLS =
  /^(.+?) ((?:skill )?checks?|saves?|saving throws?|(?:attack )?rolls|resistance|immunity|speeds?|scores)$/i;
const DEFENCE = /^((?:resistance|immunity|weakness) to) /i;

const BEFORE_A_NAME = new RegExp(
  String.raw`^(?:(?:to|on) )?(?:all |any )?(?:of )?(?:${TAKERS} |the |th(?:is|at) (?=sav|check))?(?:base (?=\w* ?speed))?`,
  "i",
);

const statOf = (name: string, known: Names<Stat>): Stat | undefined =>
  OPEN_ID.test(name) ? canonicalStat(name as Stat) : named(name, known);

/** A name as it may stand in the vocabulary. "Will saving throw" is there as "Will saves". */
function spellings(name: string): string[] {
  const [, subject, rolls = ""] = ROLLS.exec(name) ?? [];
  const plain = /^sav/i.test(rolls) ? "saves" : rolls.replace(/^(?:skill )?checks?|^rolls/i, "checks");
  if (!subject) return [name, `${name}s`];
  return [name, /^scores$/i.test(rolls) || /^CM[BD]$/.test(subject) ? subject : `${subject} ${plain}`];
}

const firstStat = (names: string[], known: Names<Stat>): Stat | undefined =>
  names.map((name) => statOf(name, known)).find(Boolean);

/** A stat, with the words that narrow it to some of its rolls. */
interface Target {
  stat: Stat;
  written: string;
  only?: string;
}

const ABILITY = anyOf(...Object.values(ABILITY_NAMES));
/** In "Strength and Wisdom checks and saving throws", the saves are those abilities' too. */
const ABILITY_ROLLS = "(?:ability )?(checks|saves|saving throws)";
const CHECKS_AND_SAVES = new RegExp(
  `(${ABILITY}(?:(?:,|,? and) ${ABILITY}){0,5}) ${ABILITY_ROLLS} and ${ABILITY_ROLLS}`,
  "i",
);
const EVERY_CHECK =
  /(?<=^|, |and )(?:all )?(?:skill checks,? (?:and )?ability|ability checks,? (?:and )?skill) checks/i;
/** "The save" is one that an earlier sentence named. */
const ONE_ROLL = /^(?:the|this|that|its|their|your|his|her) (?:\w+ )?(?:save|saving throw|check|roll|attack)$/i;
const SOME_ROLLS = new RegExp(
  String.raw`^((?:${anyOf(
    String.raw`(?!${ABILITY})\w+-(?:based|related) visual auditory other next subsequent skill ability weapon unarmed spell melee ranged`,
    "death opposed social mental physical",
  )} )+?)(?=(.+))`,
  "i",
);
/** A skill that the vocabulary lacks. These others are not rolled as checks are. */
const SOME_SKILL = new RegExp(
  String.raw`^(?!${ABILITY}|Concentration|Caster|Flat|Recovery|Combat)(?:\p{Lu}\p{Ll}+ ){1,3}(?:\([\p{L} ]+\) )?(?:skill )?checks$`,
  "u",
);

/** "Visual Perception checks" are some Perception checks, and "Gambling checks" are some checks. */
function narrowTarget(name: string, known: Names<Stat>): Target | undefined {
  if (!/(?:checks?|saves?|throws?|rolls?|attacks?)$/i.test(name)) return undefined;
  for (let rest = SOME_ROLLS.exec(name)?.[2]; rest; rest = SOME_ROLLS.exec(rest)?.[2]) {
    const stat = firstStat(spellings(rest), known);
    if (stat) return { stat, written: name, only: `for ${name}` };
  }
  return SOME_SKILL.test(name) ? { stat: "checks", written: name, only: `for ${name}` } : undefined;
}

/** "Strength and Dexterity checks" and "resistance to fire and cold" leave out words that each name shares. */
function targetsOf(names: string, known: Names<Stat>): Target[] | undefined {
  const whole = statOf(names, known);
  if (whole) return [{ stat: whole, written: names }];
  if (/^resistance to all$/i.test(names)) {
    const all = [...known.printed.keys()].filter((stat) => stat.startsWith("resistance."));
    // An effect holds only so many modifiers.
    return all.length && all.length <= 20 ? all.map((stat) => ({ stat, written: names })) : undefined;
  }
  const listed = names.replace(EVERY_CHECK, "checks").replace(CHECKS_AND_SAVES, "$1 $2 and $1 $3").split(SEPARATOR);
  const [, defence] = DEFENCE.exec(names) ?? [];
  const targets = listed.map((written, index): Target | undefined => {
    const name = written.replace(BEFORE_A_NAME, "").replace(/ (?:damage|conditions?)$/i, (end) => (defence ? "" : end));
    const [, , shared] =
      listed
        .slice(index + 1)
        .map((later) => ROLLS.exec(later))
        .find(Boolean) ?? [];
    const full = shared && !ROLLS.test(name) ? `${name} ${shared}` : name;
    const wordings = [
      ...(defence ? [`${defence} ${name}`] : []),
      ...(shared?.endsWith("rolls") ? [full] : spellings(full)),
      written,
      ...spellings(name),
    ];
    const stat = firstStat(wordings, known);
    return stat
      ? { stat, written, ...(ONE_ROLL.test(written) && { only: `for ${written}` }) }
      : narrowTarget(full, known);
  });
  if (!targets.every((target) => target !== undefined)) return undefined;
  return targets.filter(
    (one, index) => index === targets.findIndex(({ stat, only }) => stat === one.stat && only === one.only),
  );
}

export const statsOf = (names: string, known: Names<Stat>): Stat[] | undefined =>
  targetsOf(names, known)?.map(({ stat }) => stat);

/** What a roll is made for or when, as in "checks to climb", is a situation too. */
const PURPOSE =
  /^((?:.+? )??(?:checks?|rolls?|saves?|throws?)) (?:(?:made|attempted|used(?= to )|(?:that )?(?:you|it|s?he|they) (?:make|attempt)s?) (?!with))?(?:((?:to|for|that|while|when|involving|related to|made with(?! a weapon$| weapons$)) .+)|((?:in|within|at|during|with(?! a weapon$| weapons$)|based (?:\w+ly )?on|using|required|relying on) .+|underwater)|from (.+))$/i;

/** Such words mean that a situation has run on into something else, which we must not guess at. */
const RUNS_ON = new RegExp(
  [
    String.raw`[";:]|\d+d\d|(?:^| )[+−–-]\d|(?:,|\band|\bor) (?:an? )?\d`,
    String.raw`\b(?:but|(?<!required )for (?!\w+ing)|the duration|if|unless|until|only|after|instead|(?:dis)?advantage|bonus|penalty|resistance|immun\w+)\b`,
    String.raw`(?:,|\band|\bor) (?:also )?(?:your?|it|he|she|they|(?<!or )when|(?<!or )while|gains?|takes?|suffers?|becomes?|are|is|has|have|must|may|can|cannot|treats?)\b`,
    String.raw`(?:,|\band) (?:\S+ ){0,3}(?:checks|saves|throws|rolls)\b`,
    String.raw`^[^,]*, and |\beffects(?:,| and) (?!being|such as|diseases?|poisons?|sleep|.*effects)|(?<! and .*|such as .*), (?!such as|.*\b(?:and|or) )`,
    String.raw`\band (?!.*\b(?:conditions|effects|such as)\b).*(?:\band |, )|\bor .*,(?! (?:[^,]*, )*or )`,
  ].join("|"),
  "i",
);
/** The roll is someone else's: "attacks against you", "checks to notice you". */
const AT_THE_TAKER = wholly(String.raw`(?:(?:to|made to) \w+ )?(?:${TAKER}(?<!^an? .*)|him|her|them)(?: or .*)?`);
/** Nothing but a save is rolled against these. */
const ONLY_SAVED_AGAINST = containing(
  anyOf(
    String.raw`fear poisons? diseases? mind-\w+ mental emotion fatigue exhaustion sleep pain death charm compulsion paralysis`,
    "addiction afflictions? radiation being becoming",
  ),
);

const isSave = (stat: Stat): boolean => /^(?:saves|fortitude|reflex|will|save\..*)$/.test(stat);

const isCheckOrAttack = (stat: Stat): boolean => /^skill\.|checks$|attacks$/i.test(stat);

type Amount = Omit<Modifier, "stat" | "against">;

/** One amount for each stat named. */
export function modifiers(
  names: string,
  amount: Amount,
  given: string | undefined,
  known: Names<Stat>,
): Effect | undefined {
  const [, rolls = names, purpose, when, from] = PURPOSE.exec(names) ?? [];
  if (from && given) return undefined;
  // "Stealth or Athletics checks to escape" are all the checks to escape.
  const listed = purpose ? rolls.replace(/,? or /i, " and ") : rolls;
  const targets = targetsOf(listed.replace(/ (?:made|attempted)$/i, ""), known);
  if (!targets) return undefined;
  const last = targets.at(-1)?.stat ?? "ac";
  const endsInSave = isSave(last);
  const aim = purpose ?? (when && `${/^with /i.test(when) ? "made" : "when"} ${when}`);
  const against =
    (aim && given ? undefined : given) ??
    from ??
    (endsInSave ? /^to (?:resist|avoid) (.+)/i.exec(purpose ?? "")?.[1] : undefined);
  const written = aim && given ? `${aim} against ${given}` : (against ?? aim);
  const quoted = written && unquote(written);
  if (written && quoted === undefined) {
    const isAtTaker = AT_THE_TAKER.test(written) && !targets.every(({ stat }) => isSave(stat));
    // A bonus "for each ally" is not one number.
    if (isAtTaker || /^for (?:each|every) /i.test(written) || RUNS_ON.test(written.replace(/^for /i, "")))
      return undefined;
  }
  const situation =
    quoted ??
    written
      ?.replace(/(?<!\b(?:and|or|magical|these|those|such|other|all)) effects$/i, "")
      .replace(/^that /i, (that) => (against ? "the " : that));
  const isForSavesAlone = endsInSave && against !== undefined && ONLY_SAVED_AGAINST.test(against);
  // In "Perception and saves against illusions", nothing tells whether Perception has the situation too.
  // Nor does it in "Appraise checks and Survival checks to track".
  const isOwnRoll = (target: Target): boolean =>
    !endsInSave &&
    /^to /i.test(purpose ?? "") &&
    /checks$/i.test(target.written) &&
    [",", " and "].some((joint) => rolls.includes(target.written + joint));
  const isUnsure = (target: Target): boolean =>
    situation !== undefined &&
    !isForSavesAlone &&
    (isSave(target.stat)
      ? !endsInSave
      : isOwnRoll(target) || (target.stat.startsWith("skill.") && !isCheckOrAttack(last)));
  const sure = targets.filter((target) => !isUnsure(target));
  const read = sure.map(({ stat, only }) => {
    const own = isForSavesAlone && !isSave(stat) ? undefined : situation;
    const words =
      only && own && !ONE_ROLL.test(only.slice("for ".length))
        ? `${only}${against === undefined ? "" : " against"} ${own}`
        : (own ?? only);
    return { stat, ...amount, ...(words !== undefined && { against: words }) };
  });
  const unsure = targets.filter(isUnsure).map((target) => target.written);
  return { modifiers: read, ...(unsure.length && { reminders: [`The same to ${unsure.join(", ")}`] }) };
}
