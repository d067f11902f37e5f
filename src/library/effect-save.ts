// Sentences about a save: "make a DC 13 Will save or be shaken", and those that go on with "On a failure, …".
import { type Effect, isFactor } from "../engine/effects/effect";
import type { EffectSave } from "../engine/effects/effect-schema";
import { withoutFrame, withoutServing, withoutTaker } from "./effect-prose";

export type SaveHeading = Pick<EffectSave, "save" | "dc">;

const NAMES: Record<EffectSave["save"], string[]> = {
  fortitude: ["Fortitude", "Fort", "Constitution", "Con"],
  reflex: ["Reflex", "Ref", "Dexterity", "Dex"],
  will: ["Will", "Wisdom", "Wis"],
  str: ["Strength", "Str"],
  int: ["Intelligence", "Int"],
  cha: ["Charisma", "Cha"],
};

export const saveName = (save: EffectSave["save"]): string => NAMES[save][0] ?? save;

const NAME = `(?:${Object.values(NAMES).flat().join("|")})`;
const THROW = "(?:save|saving throw)";
const DC = String.raw`DC ?[1-9]\d?`;
const SAVE = String.raw`(?:an? )?(?:successful )?(?<save>${DC} ${NAME}(?: ${THROW})?|${NAME}(?: ${THROW})? (?:${DC}|\(${DC}\)))`;
const MAKES = "(?:(?:succeeds? (?:on|at)|makes?|pass(?:es)?|attempts?|rolls?) )";
const MUST = `(?:(?:also |then |immediately )?(?:must |ha(?:ve|s) to )?(?:also |immediately )?${MAKES})?`;
const WHO = "(?:you|they|it|he|she|(?:an?|the) (?:creature|target|victim|drinker|user|imbiber))";
const FAILS = `(?:on a (?:failure|fail|failed ${THROW})|if (?:${WHO}|the ${THROW}) fails?(?: (?:the|this|that) ${THROW})?)`;
const PASSES = `(?:on a (?:success|successful (?:${THROW}|one))|if (?:${WHO}|the ${THROW}) (?:succeeds?|is successful)(?: (?:on|at) (?:the|this|that) ${THROW})?)`;
const HALF = String.raw`(?:${WHO} )?(?:tak(?:es?|ing) )?(?:only )?half(?: as much| the| that| of the)?(?: damage)?(?: only)?`;

const pattern = (source: string): RegExp => new RegExp(`^${source}$`, "i");

/** Each names the save, and may name what a failure brings and that a success halves it. */
const FORMS = [
  `${MUST}${SAVE},? (?:or(?: else)?,?|to (?:avoid|resist)) (?<failure>.+?)(?<half>,? \\(?(?:or |and )?${HALF} ${PASSES}\\)?)?`,
  `${MUST}${SAVE}, (?<failure>.+?) ${FAILS}(?<half>,? (?:or|and) ${HALF} ${PASSES})?`,
  `${MUST}${SAVE}`,
  `(?<failure>.+?),? unless ${WHO} ${MAKES}${SAVE}`,
  `(?<failure>.+?)(?:,| \\() ?${SAVE},? (?:negates|(?<half>(?:for )?half(?: damage)?|halves))\\)?`,
].map(pattern);
const RESULT = pattern(`(?:(?<failure>${FAILS}|failure:)|${PASSES}|success:)[,:]? (?<words>.+)`);
const ONLY_HALF = pattern(`${HALF} ${PASSES}|(?:a success(?:ful ${THROW})?) halves (?:the|this) damage`);
/** "And isn't blinded" says only that a success is no failure. */
const HALF_FIRST = pattern(`${HALF}(?:,? and (?:(?:is|are)(?:n['’]t| not) \\w+|(?<rest>.+)))?`);
/** Where a save begins in a sentence that has other clauses first. */
const AND_MUST = new RegExp(`,? (?:and|but|then) (?:${WHO} )?(?=must (?:also |immediately )?${MAKES})`, "i");

/** Reads words as a sentence, with a string for each stretch that is not understood. */
type Read = (words: string) => (Effect | string)[] | undefined;
type Merge = (parts: (Effect | string)[]) => Effect;

function headingOf(words: string): SaveHeading | undefined {
  const written = words.toLowerCase().split(" ");
  const [save] =
    Object.entries(NAMES).find(([, names]) => names.some((one) => written.includes(one.toLowerCase()))) ?? [];
  return save ? { save: save as EffectSave["save"], dc: Number(/\d+/.exec(words)) } : undefined;
}

/** What a save brings. A cure cannot hang on one, and unread words about a success may change what was read. */
function resultOf(words: string, read: Read, merge: Merge): Effect | undefined {
  const parts = read(words.replace(new RegExp(`^${WHO} `, "i"), "you "));
  const isUnsafe = (part: Effect | string): boolean =>
    typeof part === "string" ? /\b(?:half|succe\w+)\b/i.test(part) && !/\brepeat/i.test(part) : Boolean(part.cures);
  return parts && !parts.some(isUnsafe) ? merge(parts) : undefined;
}

const hasDamage = (effect: Effect = {}): boolean =>
  Boolean(effect.damage ?? effect.typedDamage ?? effect.abilityDamage);

/** In "you gain +2 AC and are stunned unless you save", the bonus is most likely not the failure's. */
const helps = ({ modifiers = [], timed = [], healing, tempHp }: Effect = {}): boolean =>
  Boolean(healing ?? tempHp) ||
  timed.some(({ modifiers }) => helps({ modifiers })) ||
  modifiers.some(({ stat, value, dice, mode }) => {
    if (stat.startsWith("weakness.") || mode === "disadvantage" || dice?.startsWith("-")) return false;
    return value === undefined || value > (isFactor(stat) ? 1 : 0);
  });

const withoutStop = (sentence: string): string => sentence.replace(/[.!]$/, "");

/** A sentence that calls for a save, after any clauses that do not depend on it. */
export function readSave(sentence: string, read: Read, merge: Merge): Effect | undefined {
  if (!/\bDC ?\d/i.test(sentence)) return undefined;
  const [first = "", second, third] = withoutStop(withoutServing(sentence)).split(AND_MUST);
  const before = second === undefined ? [] : read(first);
  if (third !== undefined || !before || before.some((part) => typeof part === "string")) return undefined;
  const words = withoutTaker(withoutFrame(second ?? first));
  for (const form of FORMS) {
    const { save, failure: written, half } = form.exec(words)?.groups ?? {};
    const heading = save && headingOf(save);
    const failure = written === undefined ? undefined : resultOf(written, read, merge);
    if (!heading || (written && !failure) || helps(failure) || (half && !hasDamage(failure))) continue;
    return merge([...before, { saves: [{ ...heading, ...(failure && { failure }), ...(half && { half: true }) }] }]);
  }
  return undefined;
}

/** A sentence that says what the save just named brings. Words that are not understood are that result's reminder. */
export function readSaveResult(sentence: string, heading: SaveHeading, read: Read, merge: Merge): Effect | undefined {
  if (ONLY_HALF.test(withoutStop(sentence))) return { saves: [{ ...heading, half: true }] };
  const { failure, words } = RESULT.exec(sentence)?.groups ?? {};
  if (!words) return undefined;
  const halved = failure ? null : HALF_FIRST.exec(withoutStop(words));
  const rest = halved ? halved.groups?.rest : words;
  const result = rest && { [failure ? "failure" : "success"]: resultOf(rest, read, merge) ?? merge([rest]) };
  return { saves: [{ ...heading, ...(halved && { half: true }), ...result }] };
}

export const isSaveResult = (sentence: string): boolean =>
  RESULT.test(sentence) || ONLY_HALF.test(withoutStop(sentence));
