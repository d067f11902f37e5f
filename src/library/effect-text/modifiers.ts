// Gives one amount to each stat in a list, and the list's situation to those that it is meant for.
import type { Effect, Modifier, Stat } from "../../engine/effects/effect";
import type { Names } from "../vocabulary";
import { type Qualified, ofSave, qualified, situationOf } from "./situation";
import { ONE_ROLL, ROLLS, type Target, statsOf, targetsOf } from "./targets";
import { ABILITY, TAKERS, anyOf, containing, wholly } from "./words";

/** Nothing but a save is rolled against these. */
const ONLY_SAVED_AGAINST = containing(
  anyOf(
    String.raw`fear poisons? diseases? mind-\w+ mental emotion fatigue exhaustion sleep pain death charm compulsion paralysis`,
    "addiction afflictions? radiation being becoming",
  ),
);

const isSave = ({ stat = "ac" }: Target): boolean => /^(?:saves|fortitude|reflex|will|save\..*)$/.test(stat);
const isDc = ({ stat }: Target): boolean => Boolean(stat?.startsWith("dc."));
const isSkill = ({ stat, only }: Target): boolean => Boolean(stat?.startsWith("skill.") || (stat === "checks" && only));
const isCheckOrAttack = ({ stat, written }: Target): boolean =>
  /^(?:skill|dc)\.|checks$|attacks$/i.test(stat ?? written);

const dcOf = ({ stat = "ac" }: Target): string => `dc.${stat.replace("skill.", "")}`;

/** Whether the situation at the end of a list is also that of the target at this place in it. */
function sharesSituation(targets: Target[], index: number, { aim = "", against }: Qualified): boolean | "unsure" {
  const [target, last] = [targets[index], targets.at(-1)] as [Target, Target];
  if (isSave(last) && against && ONLY_SAVED_AGAINST.test(against) && target.stat !== "checks") return isSave(target);
  if (target === last || /^for (?:a single|next|first) /.test(target.only ?? "")) return true;
  // In "Arcana checks and all checks to recall lore", naming Arcana would otherwise add nothing.
  if (isSkill(target) && last.stat === "checks" && !last.only) return false;
  // No save is made for an action, such as "to Recall Knowledge".
  if (isSave(target) && !isSave(last) && !isDc(last) && /^to \p{Lu}/u.test(aim)) return false;
  // Nothing tells in "Perception and saves against illusions".
  if (isSave(target)) return isSave(last) || "unsure";
  if (target.stat?.startsWith("skill.") && !isCheckOrAttack(last)) return "unsure";
  // Nor in "attacks and caster level checks against demons".
  if (!last.stat && (ROLLS.test(target.written) || !isSkill(target))) return "unsure";
  // Nor in "Appraise checks and Survival checks to track".
  const endsOwnGroup = targets.slice(index, -1).some(({ written }) => /checks$/i.test(written));
  return endsOwnGroup && !isSave(last) && !isDc(last) && /^to /i.test(aim) ? "unsure" : true;
}

const USING = wholly(
  `(?:when using|that uses?|made with|when based on) (?:${TAKERS} )?(${ABILITY}(?:,? (?:or |and )?${ABILITY})*)`,
);

/** "Checks and saves that use Wisdom" are stats of their own, where the game has them. */
function usingAbilities({ stat, only }: Target, { aim = "" }: Qualified, known: Names<Stat>): Stat[] | undefined {
  const [, abilities] = (!only && (stat === "checks" || stat === "saves") && USING.exec(aim)) || [];
  return abilities ? statsOf(`${abilities.replace(" or ", " and ")} ${stat}`, known) : undefined;
}

/** In "Strength checks and saves against fear", the situation is the saves' alone, and so the ability is the checks'. */
const withSavesApart = ({ rolls, against = "" }: Qualified): string =>
  ONLY_SAVED_AGAINST.test(against)
    ? rolls.replace(/(?<=checks,? (?:and|&) )(?=saves$|saving throws$)/i, "all ")
    : rolls;

const ALL_CHECKS = wholly(`all (?:of )?(?:${TAKERS} )?checks`);

type Amount = Omit<Modifier, "stat" | "against">;

/** `given` is what the modifier was said to be against. */
export function modifiers(
  names: string,
  amount: Amount,
  given: string | undefined,
  known: Names<Stat>,
): Effect | undefined {
  // In the games where a save has a DC of its own, every d20 roll is called a check.
  const isEveryRoll = ALL_CHECKS.test(names) && known.printed.has("dc.reflex");
  const written = qualified(isEveryRoll ? "all rolls" : names, given);
  const targets = written && targetsOf(withSavesApart(written), known);
  if (!targets) return undefined;
  const words = targets.slice(-1).some(isSave) ? ofSave(written) : written;
  const isSituational = (words.aim ?? words.against) !== undefined;
  const isDefence = targets.every((one) => isSave(one) || isDc(one));
  const situation = isSituational ? situationOf(words, isDefence) : undefined;
  if (isSituational && situation === undefined) return undefined;
  const [read, unsure]: [Modifier[], string[]] = [[], []];
  for (const [index, target] of targets.entries()) {
    const { stat, only } = target;
    const shares = isSituational && sharesSituation(targets, index, words);
    const own = shares ? situation : undefined;
    const isNarrowed = only && own && !ONE_ROLL.test(only.slice("for ".length));
    const against = isNarrowed ? `${only}${words.against === undefined ? "" : " against"} ${own}` : (own ?? only);
    // A modifier to a check reaches its DC already.
    const isCovered = !isSituational && targets.some((other) => dcOf(other) === stat);
    const exact = usingAbilities(target, words, known);
    if (exact) read.push(...exact.map((one) => ({ stat: one, ...amount })));
    else if (!stat || shares === "unsure") unsure.push(target.written);
    else if (!isCovered) read.push({ stat, ...amount, ...(against !== undefined && { against }) });
  }
  if (!read.length) return undefined;
  return { modifiers: read, ...(unsure.length && { reminders: [`The same to ${unsure.join(", ")}`] }) };
}
