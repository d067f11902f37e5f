// Words that describe or cite, and change nothing that a sentence gives. They are kept as reminders.
import { DOES, FORM, GIVES, anyOf } from "./words";

const REMARK = anyOf(
  String.raw`see as_per per_the as_(?:the|with) this these no_concentration cannot can['’]t instead_of Pathfinder Starfinder`,
  String.raw`page an?_\S+_action`,
);
const LIMIT = anyOf("if unless only except exception negates? save DC when while");
const ORIGIN = anyOf(
  "used made brewed distilled extracted derived refined known found grown designed developed sold consumed_as",
);

const ASIDES = [
  // "(see below)", and any longer bracket with no number or condition in it.
  String.raw` ?\((?![^()]*\b${LIMIT}\b)(?:${REMARK}\b[^()]*|(?![^()]*\b(?:or|but|not|half|per|each)\b)(?:[a-z'’,-]+ ){3,}[a-z]+)\)`,
  // A bracket at the end that says what happens to some takers.
  String.raw` \((?:creatures|an? creature) [^()]*\b(?:is|are|takes?|gains?)\b[^()]*\)$`,
  // "Because of the fumes, …" and "Brewed by monks, this tea grants…".
  String.raw`^(?:(?:due to|because of|thanks to|in addition to|as usual) [^,]+, |(?:\w+ly )?${ORIGIN} .*, (?=[^,]{1,40} (?:${GIVES}|${DOES}) ))`,
  // "…this tonic, a sour red liquid, …"
  `(?<=${FORM}), an? [a-z ,-]{1,60} ${FORM}(?=, )`,
  String.raw` \((?:to a )?minimum(?: of)? \d+ feet\)|,? to a minimum of \d+(?: feet)?| \(\w+ maneuverability\)| with (?:\w+ maneuverability|maneuverability of \w+)`,
  // "…as your skin splits", but not "as the drug wears off".
  String.raw`(?<!\b(?:such|long|well|soon|same|much|far|just|treated|counts?|acts?|acting)),? as (?:(?:the|its|your|their|his|her) \w+|(?:it|you|he|she|they) (?:become|feel)s?) (?!.*\b(?:ends?|wears? off|expires?|${LIMIT}|for \d+|bonus|penalty|damage))[^,]+$`,
  // "For 1 hour or until you wake" may end it sooner, which is the table's to see to.
  "(?<=(?:round|minute|hour|day|duration|rest|turn)s?),? or until [^,]*(?:, (?:or|whichever)[^,]*)*$",
].map((source) => new RegExp(source, "gi"));

/** This one is not set aside, since an effect can hold it. */
const FADING =
  /(?<=temporary hit points),? (?:which|that) (?:are lost|disappear|vanish|fade) when (?:it|the (?:\w+['’]s )?\w+) (?:ends?|wears? off|expires?)/i;

/** A sentence without its full stop and its asides, and those asides. */
export function withoutAsides(sentence: string): [words: string, asides: string[]] {
  const asides: string[] = [];
  const setAside = (aside: string): string => {
    asides.push(aside.replace(/^,? |, $/, ""));
    return "";
  };
  const tidy = sentence
    .replace(FADING, " (fades)")
    .replace(/ (?=[,.)](?: |$))/g, "")
    .replace(/[.!]$|\.(?= \([^()]*\)$)/, "");
  return [ASIDES.reduce((words, pattern) => words.replace(pattern, setAside), tidy), asides];
}
