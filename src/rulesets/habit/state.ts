import * as v from "valibot";
import type { Drug } from "../../engine/drugs/drug";
import type { Effect } from "../../engine/effects/effect";
import type { CharacterView } from "../../engine/rules/character-view";
import type { FamilyTable } from "../../engine/rules/family-table";
import type { Field } from "../../engine/rules/field";
import type { MutableCharacter } from "../../engine/rules/mutable-character";
import { wholeNumber } from "../../engine/schemas";

export interface Rules {
  limit: number;
  potency: number;
  habit: number;
  overdose?: Effect;
  overdoseDuration?: string;
  courseChecks?: number;
  courseInterval?: string;
  courseStrain?: string;
  sleep?: string;
  lethal?: boolean;
  unwilling?: Effect;
  unwillingDuration?: string;
  unwillingResist?: boolean;
}

export const FIELDS: Field[] = [
  { key: "limit", type: "number", min: 0, max: 100, required: true },
  { key: "potency", type: "number", min: 0, max: 10, required: true },
  { key: "habit", type: "number", min: 0, max: 10, required: true },
  { key: "overdose", type: "effect", lasts: ["rules.overdoseDuration"] },
  { key: "overdoseDuration", type: "time" },
  { key: "courseChecks", type: "number", min: 0, max: 100 },
  { key: "courseInterval", type: "time" },
  { key: "courseStrain", type: "dice" },
  { key: "sleep", type: "time" },
  { key: "lethal", type: "boolean" },
  { key: "unwilling", type: "effect", lasts: ["rules.unwillingDuration", "duration"] },
  { key: "unwillingDuration", type: "time" },
  { key: "unwillingResist", type: "boolean" },
];

export const STAGES = ["clear", "tolerant", "dependent"];
export const DEPENDENT = 2;
export const REACH = ["inventory", "yes", "no"] as const;

/** One drug's doses since the last sleep, and its overdose. */
const TallySchema = v.object({
  /** Doses since the last night's rest, and how many of them were beyond the Limit. */
  doses: v.number(),
  beyond: v.number(),
  doubleCrash: v.boolean(),
  /** Checks left in a sedative course. */
  course: v.number(),
  lethal: v.boolean(),
  dead: v.boolean(),
});
export type Tally = v.InferOutput<typeof TallySchema>;

/** The addiction, which a family shares. */
const HabitSchema = v.object({
  stage: wholeNumber(0, DEPENDENT),
  lastDose: v.number(),
  /** Doses that no Habit check has covered yet, and whether a healer gave them all. */
  owed: v.number(),
  healer: v.boolean(),
  withdrawal: v.boolean(),
  care: v.boolean(),
  /** The drug was seen in the inventory this week. */
  carried: v.boolean(),
  reach: v.picklist(REACH),
});
export type Habit = v.InferOutput<typeof HabitSchema>;

export const StateSchema = v.object({
  tallies: v.record(v.string(), TallySchema),
  habits: v.record(v.string(), HabitSchema),
});
export type State = v.InferOutput<typeof StateSchema>;

export type HabitDrug = Drug<Rules>;
export type HabitView = CharacterView<State, Rules>;
export type HabitCharacter = MutableCharacter<State, Rules>;

export const tallyOf = (character: HabitCharacter, { id }: HabitDrug): Tally =>
  (character.own.tallies[id] ??= { doses: 0, beyond: 0, doubleCrash: false, course: 0, lethal: false, dead: false });

/** A family is one drug to the Limit. */
export const counted = (view: HabitView, drug: HabitDrug, what: "doses" | "beyond"): number =>
  view.family(drug).reduce((total, { id }) => total + (view.own.tallies[id]?.[what] ?? 0), 0);

export const habitsOf = (view: HabitView): FamilyTable<Habit, Rules> => view.byFamily(view.own.habits);

export const habitOf = (view: HabitView, drug: HabitDrug): Habit | undefined => habitsOf(view).get(drug);

export const stageOf = (view: HabitView, drug: HabitDrug): number => habitOf(view, drug)?.stage ?? 0;

export const ratingOf = (view: HabitView, drug: HabitDrug): number =>
  Math.max(drug.rules.habit, ...view.family(drug).map(({ rules }) => rules.habit));
