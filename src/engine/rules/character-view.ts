import type { Context, Profile, ProfileNumber } from "../context";
import { type Drug, familyOf } from "../drugs/drug";
import { liftingCures, liftsWithdrawal } from "../effects/cure";
import type { Condition, DerivedEffect } from "../effects/effect";
import { effectsFrom, imposes, rulesetEffects } from "../effects/gather-effects";
import { perCourses } from "../record/per-courses";
import type { Course, State, Timer } from "../record/state";
import { sinceMidnight } from "../time/clock-state";
import type { Calendar } from "../time/duration";
import { FamilyTable } from "./family-table";
import type { FieldValue } from "./field";
import { type Ruleset, allRulesets } from "./ruleset";

function groupedBy(drugs: Drug[], keyOf: (drug: Drug) => string): Map<string, Drug[]> {
  const groups = new Map<string, Drug[]>();
  for (const drug of drugs) {
    if (!groups.get(keyOf(drug))?.push(drug)) groups.set(keyOf(drug), [drug]);
  }
  return groups;
}

const drugsByRuleset = perCourses((drugs) => groupedBy(drugs, ({ ruleset }) => ruleset));
const drugsByFamily = perCourses((drugs) => groupedBy(drugs, familyOf));

export class UnknownNumber extends Error {}

/** A character as one rule set sees them. It changes nothing. */
export class CharacterView<S = unknown, R = unknown> {
  readonly state: State;
  readonly context: Context;
  readonly ruleset: Ruleset<S, R>;

  constructor(state: State, context: Context, ruleset: Ruleset<S, R>) {
    this.state = state;
    this.context = context;
    this.ruleset = ruleset;
  }

  /** This rule set's own state. */
  get own(): S {
    return (this.state.rules[this.ruleset.id] as S | undefined) ?? this.ruleset.initial();
  }

  get now(): number {
    return this.state.clock.now;
  }

  get calendar(): Calendar {
    return this.context.calendar;
  }

  get profile(): Profile {
    return this.context.profile;
  }

  get inCombat(): boolean {
    return this.state.clock.combat !== null;
  }

  /** This rule set's drugs in the record. */
  get drugs(): Drug<R>[] {
    return (drugsByRuleset(this.state).get(this.ruleset.id)?.slice() ?? []) as Drug<R>[];
  }

  drug(id: string | undefined): Drug<R> | undefined {
    return id === undefined ? undefined : (this.state.courses[id]?.drug as Drug<R> | undefined);
  }

  /** The drugs in the record that share this one's addiction, itself included. */
  family(drug: Drug<R>): Drug<R>[] {
    return (drugsByFamily(this.state)
      .get(familyOf(drug))
      ?.filter(({ ruleset }) => ruleset === this.ruleset.id) ?? []) as Drug<R>[];
  }

  /** Reads a table in this rule set's state as one entry for each family. */
  byFamily<T>(table: Record<string, T>): FamilyTable<T, R> {
    return new FamilyTable(this, table);
  }

  /** Whether the character is addicted to another family of this rule set's drugs. */
  hasOtherAddiction(drug: Drug<R>): boolean {
    return this.drugs.some((other) => familyOf(other) !== familyOf(drug) && this.ruleset.status(this, other).stage);
  }

  course(drug: Drug<R>): Course<R> {
    const course = this.state.courses[drug.id];
    if (!course) throw new Error(`${drug.id} is not in the record`);
    return course as Course<R>;
  }

  /** Past its onset and not yet worn off. */
  working(drug: Drug<R>): boolean {
    return Boolean(this.state.courses[drug.id]?.ends.length);
  }

  /** Working, or waiting for its onset. */
  inSystem(drug: Drug<R>): boolean {
    return this.working(drug) || Boolean(this.state.courses[drug.id]?.onsets.length);
  }

  /** Whether a cure holds off withdrawal from this drug's family. `effects` and `status` then leave it out. */
  withdrawalLifted(drug: Drug<R>): boolean {
    return liftsWithdrawal(this.state, () => this.family(drug));
  }

  /** The best bonus that such a cure gives to recover from the addiction. */
  recoveryBonus(drug: Drug<R>): number {
    return Math.max(0, ...liftingCures(this.state, () => this.family(drug)).map(({ recovery = 0 }) => recovery));
  }

  /** All that the record does to the character now, under every rule set. Not for use in the `effects` hook. */
  get effects(): DerivedEffect[] {
    return effectsFrom(this.state, this.context, () =>
      viewsOf(this.state, this.context).flatMap((view) => this.effectsOf(view)),
    );
  }

  protected effectsOf(view: CharacterView): DerivedEffect[] {
    return rulesetEffects(view);
  }

  /** Whether the record imposes any of these conditions, under any rule set. */
  has(...conditions: Condition[]): boolean {
    return imposes(this.state, () => this.effects, conditions);
  }

  /** By a drug, or by what the sheet says. */
  get unconscious(): boolean {
    return this.context.unconscious === true || this.has("unconscious");
  }

  /** At 0 HP. A sheet whose HP were never filled in shows 0 of 0, which does not count. */
  get down(): boolean {
    const { hp } = this.context.pools;
    return hp !== undefined && hp.value <= 0 && hp.max !== 0;
  }

  /** Below maximum HP. */
  get hurt(): boolean {
    const { hp } = this.context.pools;
    return hp?.max !== undefined && hp.value < hp.max;
  }

  /** Seconds since the world's midnight. */
  get timeOfDay(): number {
    return sinceMidnight(this.state.clock.world, this.calendar);
  }

  /** Whether a night's sleep has been counted today. */
  get slept(): boolean {
    return this.state.clock.rested !== "no";
  }

  /** Doses carried. */
  stock(drug: Drug<R>): number {
    return this.context.stock[drug.id] ?? 0;
  }

  /** One of the rule set's `familyTimers` is found by any drug of the family. */
  timer(name: string, drug?: Drug<R>): Timer | undefined {
    const shared = drug && this.ruleset.familyTimers?.includes(name);
    const belongs = (id: string | undefined): boolean => {
      const other = shared && this.drug(id);
      return other ? familyOf(other) === familyOf(drug) : id === drug?.id;
    };
    return this.state.timers.find((t) => t.name === name && t.ruleset === this.ruleset.id && belongs(t.drug));
  }

  option<T extends FieldValue>(key: string): T {
    const chosen = this.context.options[`${this.ruleset.id}.${key}`];
    return (chosen ?? this.ruleset.options?.find((field) => field.key === key)?.default) as T;
  }

  /** One of the character's numbers. In play a missing one is asked for; in a view, use it within `preview`. */
  number(name: ProfileNumber): number {
    const value = this.profile[name];
    if (value === undefined) throw new UnknownNumber(name);
    return value;
  }

  /** What the record now adds to a number through the attributes that it is made of. */
  ratingChange(name: ProfileNumber): number {
    const stats = this.profile.ratings?.[name];
    const all = stats ? this.effects.flatMap(({ modifiers = [] }) => modifiers) : [];
    return all.reduce(
      (total, { stat, value = 0, against }) => total + (stats?.includes(stat) && !against ? value : 0),
      0,
    );
  }

  /** An attribute's dots as they are now, for a dice pool. */
  dots(name: ProfileNumber): number {
    return this.number(name) + this.ratingChange(name);
  }

  conModifier(): number {
    return this.profile.conModifier ?? Math.floor((this.number("con") - 10) / 2);
  }
}

/** A view for each rule set that the record is using. */
export function viewsOf(state: State, context: Context): CharacterView[] {
  const views: CharacterView[] = [];
  for (const ruleset of allRulesets())
    if (ruleset.id in state.rules) views.push(new CharacterView(state, context, ruleset));
  return views;
}
