// Whom a clause is about: the one who took the drug, the drug itself, or someone else.
import { isFrame, isName, isTaking } from "./effect-lead";
import {
  ADVERBS,
  CHOICE,
  DOES,
  FORM,
  GETS,
  GIVES,
  PERSON,
  PRONOUN,
  TAKER,
  TAKERS,
  TAKING,
  anyOf,
  containing,
  starting,
  wholly,
} from "./effect-words";

export interface Subject {
  /** `unknown` is also for a clause with no subject, such as "+2 AC". */
  kind: "taker" | "drug" | "other" | "unknown";
  /** The clause, less whatever the subject says beyond its kind. */
  clause: string;
  /** The subject's words, if it holds only for some takers or doses: "A creature that fails its save". */
  when?: string;
}

const PEOPLES = anyOf(String.raw`dwar(?:f|ves) el(?:f|ves) (?:halfling|gnome|human|orc|goblin|hobgoblin|non-\w+)s?`);
const NOUN_PHRASE = new RegExp(
  String.raw`^(?:(?:an?|the|any|each|every|all|that|such an?) )?(?:(?<adjective>(?!each |every |your |other |all |one |no )[a-z-]+) )??(?<noun>${PERSON}s?|anyone|those|${PEOPLES}|\w+(?= who ))(?![\w'’-]) (?<rest>.+)`,
  "i",
);
const PLAIN_ADJECTIVE = /^(?:affected|living|willing|coated|target|its)$/i;
const OF_THE_DRUG = wholly(`of (?:the|this) ${FORM}`);
const QUALIFIER = starting(
  String.raw`that|who|whose|(?!succeed|need)\w+(?:ing|ed)|struck|hit|drunk|caught|already|currently|in|on|at|near|inside|within|with|without|under|from|of|you`,
);
const MAIN_VERB = new RegExp(
  String.raw`(?<!\b(?:that|who|which|to|and|or|not|you|already)),? (?=${ADVERBS}(?:must|(?:re)?gains?|recovers?|makes?|heals?|(?!\w+ing)${GETS}) )`,
  "i",
);
/** Words that place a creature beside the taker, or at the other end of an attack. */
export const BYSTANDER = containing(
  anyOf(
    String.raw`all(?:y|ies) enem(?:y|ies) foes? opponents? another_creature attack\w*(?!_of_opp)\b mount companion familiar nearby`,
    String.raw`(?:feet|reach|adjacent|next)_(?:of|to)_(?:him|her|them|(?:the|an?)_(?:\w+_)?${PERSON})`,
    String.raw`(?<!on_a_)hits?(?!_points?) strikes? struck touch\w* bites? weapons?`,
    "ammunition breath_weapon",
  ),
);
const YOU = /\byour?\b/i;
const A_PERSON = containing(`(?:${PERSON}|anyone)`);

/** Whether "it" or "the target" may be someone else, after these words. */
export const bringsOthers = (words: string): boolean => YOU.test(words) || BYSTANDER.test(words);

function readPerson(clause: string): Subject | undefined {
  const { adjective = "", noun = "", rest } = NOUN_PHRASE.exec(clause)?.groups ?? {};
  if (!rest) return undefined;
  const end = QUALIFIER.test(rest) ? rest.search(MAIN_VERB) : 0;
  const [qualifier, predicate] = [rest.slice(0, Math.max(0, end)), rest.slice(end).replace(/^,? /, "")];
  const words = clause.slice(0, clause.length - rest.length) + qualifier;
  if (
    end < 0 ||
    bringsOthers(words) ||
    (!qualifier && /^(?:creatures|targets|those|anyone|each|every|all)\b/i.test(words))
  )
    return { kind: "other", clause };
  const isAnyTaker =
    (!adjective || PLAIN_ADJECTIVE.test(adjective)) &&
    !starting(PEOPLES).test(noun) &&
    (!qualifier || isTaking(qualifier.replace(/^(?:that|who) /i, ""), true) || OF_THE_DRUG.test(qualifier));
  const subject: Subject = { kind: "taker", clause: `the ${/s$|those/i.test(noun) ? "users" : "user"} ${predicate}` };
  if (isAnyTaker) return !qualifier && starting(TAKER).test(clause) ? { kind: "taker", clause } : subject;
  const isState = !qualifier && /ed$/i.test(adjective);
  return { ...subject, when: isState ? `While ${adjective.toLowerCase()}` : words.trim() };
}

const DRUG_VERB = new RegExp(`(?:^|,? )(?:that |which )?(?=${ADVERBS}(?:${GIVES}|${DOES}) )`, "i");
const NO_DRUG = containing(String.raw`(?:your|${PRONOUN}|must|not|never|cannot|\w+n['’]t|to|but|success)`);
const A_DOSE = containing(`(?:${TAKING}|doses?)`);
const SOME_DOSES = containing(
  anyOf("more second third another additional further multiple repeated twice again too_\\w+ two three"),
);
const HARMS = starting(`${ADVERBS}(?:deal|inflict)(?:s|ing)?`);

/** Whether a subject that deals damage is the drug, and not something that the taker attacks with. */
export const namesDrug = (words: string): boolean => A_DOSE.test(words) || containing(FORM).test(words);

/** "A dose, when swallowed, heals…" */
const withoutInnerFrame = (words: string): string =>
  words.replace(/,? ((?:when|once|if) [^,]+)$/i, (all, phrase) => (isFrame(phrase) ? "" : all));

/** What the drug deals, its taker takes. */
export const ofTheDrug = (predicate: string): Subject => ({ kind: "drug", clause: predicate.replace(HARMS, "take") });

function readDrug(clause: string): Subject | undefined {
  const verb = DRUG_VERB.exec(clause);
  if (!verb) return undefined;
  const [words, predicate] = [
    withoutInnerFrame(clause.slice(0, verb.index)),
    clause.slice(verb.index + verb[0].length),
  ];
  const drug = ofTheDrug(predicate);
  if (words.includes(":") || starting(TAKER).test(words)) return undefined;
  // "Speed increases by 10" is about the speed.
  if (/^\S+ (?:by|to) /.test(predicate) || NO_DRUG.test(words) || CHOICE.test(words)) return undefined;
  if (BYSTANDER.test(words) || (HARMS.test(predicate) && !namesDrug(words))) return undefined;
  if (/^(?:a )?failure$/i.test(words)) return { ...drug, when: "On a failure" };
  if (isName(words)) return drug;
  return A_DOSE.test(words) ? { ...drug, when: words } : undefined;
}

const IT_GETS = starting(`it ${ADVERBS}(?:${GETS}|must|regains|recovers|makes an? DC)`);
/** "Your unarmed attacks deal an extra 2 damage" is a bonus that the taker has with them. */
const ATTACKS =
  /^(your (?:(?:melee|ranged|natural|unarmed|weapons?|and) )*(?:attacks|strikes|weapons)) (?:deal an (?:extra|additional) ([\dd]+)(?: points? of)? damage|gain|have)(.*)/i;
const OWNS = starting(TAKERS);

/** `before` is what has been said so far, in which a pronoun finds its meaning. */
export function readSubject(clause: string, before: string): Subject {
  if (starting(GETS).test(clause) && !starting(TAKING).test(clause)) return { kind: "taker", clause };
  if (/^you\b/i.test(clause) && !/^you and\b/i.test(clause)) return { kind: "taker", clause };
  const [, attacks, extra, bonus] = ATTACKS.exec(clause) ?? [];
  if (attacks)
    return { kind: "taker", clause: extra ? `+${extra} damage${bonus}` : `gain${bonus}`, when: `With ${attacks}` };
  const isIt = IT_GETS.test(clause) || /^its (?!user)/i.test(clause);
  const subject: Subject | undefined =
    isIt || starting(`(?!you)${PRONOUN}`).test(clause)
      ? { kind: isIt && !A_PERSON.test(before) ? "other" : "taker", clause: clause.replace(/^it /i, "the user ") }
      : OWNS.test(clause) && !/^its user /i.test(clause)
        ? { kind: "unknown", clause }
        : readPerson(clause);
  if (!subject) {
    const isOfSomeDoses = A_DOSE.test(clause) && SOME_DOSES.test(clause);
    return readDrug(clause) ?? { kind: "unknown", clause, ...(isOfSomeDoses && { when: clause }) };
  }
  const isNamedAsTaker = /^(?:your|the (?:user|drinker|imbiber))/i.test(clause);
  return !isNamedAsTaker && bringsOthers(before) ? { kind: "other", clause } : subject;
}
