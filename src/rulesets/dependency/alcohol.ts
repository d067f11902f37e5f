import type { CheckRequest } from "../../engine/checks/check";
import { modifiers } from "../../engine/effects/conditions";
import type { DerivedEffect, Modifier } from "../../engine/effects/effect";
import type { Text } from "../../engine/text";
import { morningOf } from "../../engine/time/clock";
import { save, term } from "./saves";
import { type Drug, type MutableCharacter, type CharacterView, type State, suffer, words } from "./state";

export const LEVELS = ["sober", "buzzed", "tipsy", "drunk", "hammered"] as const;
export const [TIPSY, DRUNK, HAMMERED] = [2, 3, 4];
/** In hours, from the last drink. */
const SHORTEST_SLEEP = 4;
const against = ["poison", "alcohol"];

const merry = (courage: number): Modifier[] => [
  { stat: "will", value: courage, against: "fear" },
  ...modifiers(1, "chaChecks"),
  ...modifiers(-1, "reflex"),
];

/** What each level does, in place of the one before. */
const INTOXICATION: Record<number, Partial<DerivedEffect>> = {
  1: { modifiers: merry(1) },
  2: { modifiers: [...merry(2), ...modifiers(-1, "attacks")] },
  3: {
    modifiers: [
      ...modifiers(-3, "reflex"),
      ...modifiers(-2, "attacks"),
      { stat: "saves", value: 2, against: "mind control or possession" },
    ],
    reminders: [words("note.numb")],
    chances: [{ percent: 20, text: words("note.fumble") }],
  },
  4: {
    modifiers: [
      ...modifiers(-4, "reflex", "will", "attacks"),
      { stat: "saves", value: 4, against: "supernatural mind control or possession" },
    ],
    chances: [{ percent: 40, text: words("note.fumble") }],
  },
};

export const levelOf = ({ own }: CharacterView): number => own.bout?.level ?? 0;
const levelName = (level: number): Text => words(`level.${LEVELS[level]}.name`);

/** The save that one more drink calls for. At Hammered there is no level left to gain. */
export const drinkSave = (view: CharacterView): CheckRequest =>
  levelOf(view) < HAMMERED
    ? save(view, "drink", "fortitude", { bonus: [term("intoxication", -levelOf(view))], against })
    : save(view, "pass-out", "fortitude", { against });

export const hangoverSave = (view: CharacterView): CheckRequest =>
  save(view, "hangover", "fortitude", { dc: [term("drinks", view.own.bout?.drinks ?? 0)], against });

function startHour(character: MutableCharacter): void {
  if (levelOf(character)) character.schedule("sober", undefined, character.calendar.hour);
}

/** The clock counts no sleep on a night with a dose after midnight, so such a drinker's morning is timed here. */
function timeLateNight(character: MutableCharacter): void {
  const untilMorning = morningOf(character.calendar) - character.timeOfDay;
  if (untilMorning <= 0 || character.slept) return character.cancel("morning");
  character.schedule("morning", undefined, Math.max(untilMorning, SHORTEST_SLEEP * character.calendar.hour));
}

export function drink(character: MutableCharacter, drug: Drug): void {
  const bout = (character.own.bout ??= { drug: drug.id, level: 0, peak: 0, drinks: 0 });
  bout.drinks++;
  if (bout.level < HAMMERED && !character.check(drug, drinkSave(character)).success) {
    bout.peak = Math.max(bout.peak, ++bout.level);
    character.report("intoxication", drug, { level: levelName(bout.level) });
  }
  startHour(character);
  timeLateNight(character);
  if (bout.level === HAMMERED && !character.check(drug, drinkSave(character)).success) {
    character.report(
      "passedOut",
      drug,
      suffer(character, "passedOut", drug, "1d6+1 hours", { conditions: ["unconscious"] }),
    );
  }
}

export function soberUp(character: MutableCharacter): void {
  const { bout } = character.own;
  if (!bout?.level) return;
  character.report("intoxication", character.drug(bout.drug), { level: levelName(--bout.level) });
  startHour(character);
}

export function endBout(character: MutableCharacter): void {
  character.own.bout = null;
  character.cancel("sober");
  character.cancel("morning");
}

/** Rolls for the drinks so far, which then count toward no later hangover. */
function riskHangover(character: MutableCharacter, bout: NonNullable<State["bout"]>, drug: Drug): void {
  if (bout.peak >= TIPSY && !character.check(drug, hangoverSave(character)).success) {
    const amount = character.roll("hangoverCon", drug, "1d4");
    const effect = { modifiers: [...modifiers(-2, "rolls"), ...modifiers(-amount, "con")] };
    character.report("hangover", drug, { ...suffer(character, "hungover", drug, "1d4+2 hours", effect), amount });
  }
  Object.assign(bout, { peak: 0, drinks: 0 });
}

/** Waking from passing out brings the hangover, but sobers nobody. */
export function comeRound(character: MutableCharacter): void {
  const { bout } = character.own;
  const drug = character.drug(bout?.drug);
  if (!bout || !drug) return;
  riskHangover(character, bout, drug);
  if (!bout.level) endBout(character);
}

export function sleepItOff(character: MutableCharacter): void {
  const { bout } = character.own;
  const drug = character.drug(bout?.drug);
  if (!bout || !drug) return;
  if (bout.level) character.report("intoxication", drug, { level: levelName((bout.level = 0)) });
  if (!character.drugs.some((other) => character.timer("passedOut", other))) comeRound(character);
}

export function intoxicationEffects({ own: { bout } }: CharacterView): DerivedEffect[] {
  if (!bout?.level) return [];
  return [{ key: "intoxication", drug: bout.drug, label: levelName(bout.level), ...INTOXICATION[bout.level] }];
}
