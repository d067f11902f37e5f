// Reads a drug from one of the Pathfinder 2e system's items, whose rules are only text in its description.
import type { Attachment, Effect } from "../../engine/effects/effect";
import { MAX_STAGES, type Stage } from "../../engine/rules/field";
import { parseDuration } from "../../engine/time/duration";
import { SUPPRESSANTS } from "../../rulesets/affliction/game";
import { mergeEffects, parseEffect } from "../effect-text/text";
import { type Line, linesOf } from "../item-markup";
import { type Problem, excerpt } from "../problem";
import { MAX_CHARACTERS, problem } from "../row";
import { type ItemSource, drugIdFor, hasTrait, isSuppressant } from "./identify";
import { VOCABULARY } from "./words";

/** The effect item at a uuid, if it is at hand. Without it, the stage's own words give its modifiers. */
export type LinkedEffects = (uuid: string) => Attachment | undefined;

export interface ItemReading {
  /** As much as could be read, not yet validated. */
  drug: Record<string, unknown>;
  /** The text that could not be read. With any, the drug must not be played. */
  problems: Problem[];
}

function descriptionOf({ system }: ItemSource): string {
  const html = system?.description?.value;
  return typeof html === "string" ? html : "";
}

/** An effect's link stands in its stage's line, or in a paragraph of its own after it. */
function stageLines(lines: Line[], heading: RegExp): Line[] {
  const stages: Line[] = [];
  for (const line of lines) {
    if (heading.test(line.heading)) stages.push({ ...line, effects: [...line.effects] });
    else if (!line.heading && !line.text) stages.at(-1)?.effects.push(...line.effects);
  }
  return stages;
}

const STAGE = /^Stage \d+$/i;

export const linkedEffectsOf = (source: ItemSource): string[] =>
  stageLines(linesOf(descriptionOf(source).slice(0, MAX_CHARACTERS)), STAGE)
    .flatMap(({ effects }) => effects)
    .slice(0, MAX_STAGES);

const isTime = (time: string): boolean => typeof parseDuration(time) !== "string";

/** The last bracket that opens with a time is the interval. What else it says is kept, to be a reminder. */
function splitInterval(text: string): { words: string; duration?: string; note?: string } {
  const bracket = [...text.matchAll(/ ?\(([^(),]+)(?:, ([^()]+))?\)/g)].findLast(
    ([, time = ""]) => isTime(time) || /^(the )?remaining duration$/i.test(time),
  );
  if (!bracket) return { words: text };
  const [whole, time = "", note] = bracket;
  const words = text.slice(0, bracket.index) + text.slice(bracket.index + whole.length);
  return { words, duration: isTime(time) ? time : undefined, note: note && `${time}, ${note}` };
}

/** The game's turns of phrase, in words that effect text reads. */
const PHRASES: [RegExp, string][] = [
  [/^no (ill )?effects?$|^carrier with no (ill )?effects?$/i, ""],
  [/\b(scent|tremorsense|lifesense) \(imprecise\) (\d+) feet/gi, "+$2 $1"],
  // A second thing that the same bonus is to, with a situation of its own.
  [/^([+-]\d+ \w+ (?:bonus|penalty)) (to .+?) and (to .+ against .+)/i, "$1 $2; $1 $3"],
  [/\bweapon and unarmed attack rolls\b/gi, "attack rolls"],
  [/\bPerception (?:rolls|checks) for initiative\b/gi, "initiative"],
  // A clause with a subject or verb of its own limits nothing before it.
  [/^((?:(?!\b(?:if|unless|when\w*|while)\b).)+?),? and ((?:you|can|all memories)\b)/i, "$1; $2"],
  [/\b(\d+ temporary Hit Points? per level(?: \([^()]*\))?), /gi, "$1; "],
];

/** Effect text looks for no meaning in a longer line. */
const LONGEST_LINE = 300;

const inPlainWords = (words: string): string =>
  words.length > LONGEST_LINE ? words : PHRASES.reduce((text, [from, to]) => text.replace(from, to), words);

function effectOf(words: string, earlier: Stage[], attached: Attachment[]): Effect {
  const [repeat = "", number] = /^as stage (\d+)(?:,? (?:plus|and) |$)/i.exec(words) ?? [];
  const repeated = earlier[Number(number) - 1]?.effect;
  const own = inPlainWords(repeated ? words.slice(repeat.length) : words);
  const effect = mergeEffects([repeated ?? {}, parseEffect(own, VOCABULARY)]);
  if (!attached.length) return effect;
  // The linked effect is the system's own form of the stage's modifiers.
  const { modifiers: _modifiers, ...rest } = effect;
  return { ...rest, attached };
}

function readStages(lines: Line[], linked: LinkedEffects, problems: Problem[]): Stage[] {
  const stages: Stage[] = [];
  for (const [index, { heading, text, effects }] of lines.slice(0, MAX_STAGES + 1).entries()) {
    const { words, duration, note } = splitInterval(text.replace(/\.$/, ""));
    // Only the last stage can do without an interval.
    const lacksInterval = words === text && index < lines.length - 1;
    if (lacksInterval || !heading.endsWith(` ${index + 1}`))
      problems.push(problem("problem.unreadText", { text: excerpt(`${heading} ${text}`) }, "rules.stages"));
    const effect = effectOf(
      words,
      stages,
      effects.flatMap((uuid) => linked(uuid) ?? []),
    );
    stages.push({
      ...(duration && { duration }),
      effect: note ? mergeEffects([effect, { reminders: [note] }]) : effect,
    });
  }
  return stages;
}

/** The exceptions that an item states in its prose. */
function exceptionsIn(lines: Line[]): Record<string, unknown> {
  const sentences = lines.filter(({ heading }) => !heading).flatMap(({ text }) => text.split(/(?<=\.) /));
  const found = (pattern: RegExp): RegExpExecArray | undefined =>
    sentences.map((sentence) => pattern.exec(sentence.slice(0, 500))).find(Boolean) ?? undefined;
  const number = (pattern: RegExp): number | undefined => (found(pattern) ? Number(found(pattern)?.[1]) : undefined);
  return {
    addictionDc: number(/\b(?:save|throw) (?:for|against) (?:\S+ ){0,5}addiction\b.*? is (?:a )?DC (\d+)/i),
    virulent: found(/\baddiction\b(?!.*\b(?:not|isn.t|never) virulent).*\b(?:is|has the) virulent\b/i) && true,
    maxStage: number(/\baddiction\b.*\b(?:never|can.?t|cannot|doesn.t) .*\b(?:beyond|past|above) stage (\d)/i),
    onlyDosesWorsen: found(/\bfail\b.*\bstage (?:doesn.t|does not) increase/i) && true,
    redoseRestarts: found(/\bdose\b.*\b(?:resets|restarts) the duration of stage 1\b/i) && true,
  };
}

const COINS = { pp: 1000, gp: 100, sp: 10, cp: 1 };

/** In gold pieces. */
export const priceOf = ({ system }: ItemSource): number =>
  Object.entries(COINS).reduce((sum, [coin, worth]) => sum + worth * (Number(system?.price?.value?.[coin]) || 0), 0) /
  100;

const given = (values: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));

/** A suppressant's rules all follow from its level, so none of its text is read. */
function suppressantOf(level: number): Record<string, unknown> {
  const recovery = Object.values(SUPPRESSANTS).filter((least) => level >= least).length;
  const cure = { ends: "withdrawal", one: true, belowLevel: level, recovery };
  return { ruleset: "plain", class: "cure", duration: "1 day", benefit: { cures: [cure] }, rules: {} };
}

export function readDrugItem(source: ItemSource, linked: LinkedEffects = () => undefined): ItemReading {
  const description = descriptionOf(source);
  const named = { id: drugIdFor(source), name: source.name, ruleset: "affliction" };
  if (description.length > MAX_CHARACTERS)
    return { drug: named, problems: [problem("problem.tooLong", { limit: MAX_CHARACTERS }, "description")] };

  const level = source.system?.level?.value;
  const img = typeof source.img === "string" ? source.img : undefined;
  if (isSuppressant(source))
    return { drug: given({ ...named, img, description, ...suppressantOf(Number(level) || 1) }), problems: [] };

  const problems: Problem[] = [];
  const lines = linesOf(description);
  const entry = (heading: string): string | undefined =>
    lines.find((line) => line.heading.toLowerCase() === heading)?.text.replace(/\.$/, "");
  const time = (heading: string, field: string): string | undefined => {
    const text = entry(heading);
    if (text && !isTime(text)) problems.push(problem("problem.unreadText", { text: excerpt(text) }, field));
    return text;
  };

  const stages = readStages(stageLines(lines, STAGE), linked, problems);
  if (!stages.length) {
    // A translation's stages go to the editor as they are written.
    const foreign = stageLines(lines, /^\D+\d+$/).slice(0, MAX_STAGES);
    stages.push(...foreign.map(({ text }) => ({ effect: parseEffect(text, VOCABULARY) })));
    const [{ heading = "", text = "" } = {}] = foreign.length ? foreign : lines.slice(-1);
    problems.push(problem("problem.noStages", { text: excerpt(`${heading} ${text}`.trim()) }, "rules.stages"));
  }
  // Some items give the addiction's check first, so the drug's is known by its heading.
  const save = entry("saving throw") ?? lines.find(({ heading, text }) => heading && /\bDC \d/.test(text))?.text ?? "";
  const dc = /\bDC (\d+)/.exec(save)?.[1];
  if (!dc || !/\bfortitude\b/i.test(save)) problems.push(problem("problem.noSave", {}, "rules.dc"));

  const rules = given({
    dc: dc && Number(dc),
    stages,
    maxDuration: time("maximum duration", "rules.maxDuration"),
    ...exceptionsIn(lines),
    level: typeof level === "number" ? level : undefined,
    notPoison: (hasTrait(source, "drug") && !hasTrait(source, "poison")) || undefined,
  });
  return { drug: given({ ...named, img, description, onset: time("onset", "onset"), rules }), problems };
}
