import type * as v from "valibot";
import type { Check, CheckResult } from "../checks/check";
import type { Drug } from "../drugs/drug";
import type { DerivedEffect, Effect } from "../effects/effect";
import type { GameRules } from "../effects/game-rules";
import type { Timer } from "../record/state";
import { type Text, asText, refuse } from "../text";
import type { CharacterView } from "./character-view";
import type { Conversion } from "./conversion";
import type { Field, Input } from "./field";
import type { MutableCharacter } from "./mutable-character";
import type { SheetView } from "./sheet-view";

/** How one dose is being taken. */
export interface Dose {
  unwilling: boolean;
  /** The character does not know that they are taking it. */
  unaware: boolean;
  /** Someone else administers it. */
  byOther: boolean;
  /** The rule set's `doseFields`, with defaults filled in. */
  input: Input;
}

/** Something that happened at the table, which a rule set may care about. */
export type Signal =
  /** HP lost to anything but us. `round` names the combat round, or is null outside combat. */
  | { name: "damaged"; amount: number; round: string | null }
  | { name: "skillFailed" }
  /** Less than a dose, as when administering goes wrong. */
  | { name: "exposed" }
  /**
   * Where the character is, or that they `passed` through or beside the cloud. `round` is that of the combat turn that
   * has just ended there, or 0 after a move. The cloud has `seconds` left.
   */
  | { name: "cloud"; cloud: string; place: "inside" | "adjacent" | "away" | "passed"; round: number; seconds?: number };

/** A button on the sheet or a card. Its words are `<ruleset>.action.<id>.label` and `.hint`. */
export interface Action<S, R> {
  id: string;
  gmOnly: boolean;
  /** The identifier of a spell whose casting can do this, such as `lesser-restoration`. */
  spell?: string;
  /** Offered once for each drug that is `available`, or once for the character, with no drug. */
  scope: "drug" | "character";
  /** Its button is offered only with a cloud on the scene, or while it is pressed. */
  forClouds?: boolean;
  fields?: Field[];
  available(view: CharacterView<S, R>, drug: Drug<R> | undefined): boolean;
  /** For an action that edits something: what its fields hold now, which its dialog opens on. */
  current?(view: CharacterView<S, R>, drug: Drug<R> | undefined): Partial<Input>;
  /** For a toggle: whether it is on. */
  pressed?(view: CharacterView<S, R>, drug: Drug<R> | undefined): boolean;
  run(character: MutableCharacter<S, R>, drug: Drug<R> | undefined, input: Input): void;
}

/** `effect` is a sentence, or the effects themselves, with labels that say when each applies. */
export interface TrackStep {
  name: Text;
  effect: Text | { label?: Text; effect: Effect }[];
}

export type Gauge =
  | { kind: "track"; label: Text; steps: TrackStep[]; position: number }
  /** `limit` marks the last safe value. */
  | { kind: "meter"; label: Text; value: number; max: number; limit?: number }
  | { kind: "note"; text: Text };

/** What comes next. `at` is on the record's clock; without it, the label says when. */
export interface Upcoming {
  label: Text;
  at?: number;
  /** From `view.preview`. If it has an `at` or an `after`, the engine plays up to it and shows it as it will be then. */
  check?: Check;
  /** For a check with no `at`: it comes within two days' time, or with the next dose of this drug. */
  after?: "time" | Drug;
}

/** A rule set's part of the sheet, for one drug or, without one, for the character. */
export interface Section {
  drug?: string;
  gauges: Gauge[];
  upcoming: Upcoming[];
}

/** What one character has of a rule set, as an earlier version of it stored that. */
export interface StoredPart {
  own: unknown;
  drugs: Drug[];
  timers: Timer[];
}

export interface DrugStatus {
  /** 0 is not addicted. */
  stage: number;
  withdrawal: boolean;
  poison?: number;
}

/**
 * One published set of rules, with its own state `S` and its drugs' `rules` `R`. Its words are under its id.
 *
 * Hooks that take a `MutableCharacter` change `character.own` in place. Any check, die, number or death may stop a hook midway; the
 * state is then shown as it stands, and the whole step is later replayed from its start. So keep the state valid at
 * each of them, and depend on nothing but the `MutableCharacter`. State is plain JSON, with no `undefined`.
 */
export interface Ruleset<S = unknown, R = unknown> {
  id: string;
  /** A drug's `rules`. */
  fields: Field[];
  /** Without it, no drug can be converted to this rule set, and its own count as of usual strength. */
  conversion?: Conversion<R>;
  /** World settings, each with a default. */
  options?: Field[];
  state: v.GenericSchema<unknown, S>;
  initial(): S;
  /**
   * One function for each change to what the rule set stores, oldest first. Their number is its version. Each changes
   * a character's part in place, from the version before it.
   */
  migrations?: ((part: StoredPart) => void)[];
  /** The addiction stages from 0, each a language key or a `Text`. */
  stages: (string | Text)[];
  /** Other names for the same stages, where they depend on the drug. */
  stagesOf?(drug: Drug<R>): (string | Text)[] | undefined;
  /** Paths in a character's roll data that its formulas read. The numbers there are put in `profile.rollData`. */
  rollData?: string[];
  /** A game's own numbers for conditions and its stacking, which then hold for this rule set's checks in any system. */
  game?: Pick<GameRules, "conditions" | "stacking">;
  /** Each dose runs for its own duration. Otherwise a redose only renews the one run. */
  dosesOverlap?: boolean;
  /** A redose repeats the one-time parts of the benefit and drawback. */
  redoseRepeats?: boolean;

  /** What the drug's `rules` add to its benefit, which the rule set plays by itself. For `describe`. */
  benefitsOf?(drug: Drug<R>): Text[];
  /** Choices that go with a dose, each with a default. */
  doseFields?(drug: Drug<R>): Field[];
  /** Throws a `Refusal` if the dose cannot be taken. The reason names no other drug. */
  vet?(view: CharacterView<S, R>, drug: Drug<R>, dose: Dose): void;
  /** Why a dose now deserves a second thought. Empty for an ordinary one. */
  risks?(view: SheetView<S, R>, drug: Drug<R>): Text[];
  /** How many doses it takes to feel one. A routine takes that many times its own number. */
  dosesNeeded?(view: CharacterView<S, R>, drug: Drug<R>): number;
  /** Calls `character.take` if the dose got into the character, and `character.begin` if it works. */
  dose(character: MutableCharacter<S, R>, drug: Drug<R>, dose: Dose): void;
  benefitApplies?(view: CharacterView<S, R>, drug: Drug<R>): boolean;
  /** The time that a dose works for, where that is not the drug's `duration`. */
  durationOf?(drug: Drug<R>): string;
  /** For a working drug that passes through stages: what the present one adds to its effect, and that effect's name. */
  stageNow?(view: CharacterView<S, R>, drug: Drug<R>): { label: Text; effect: Effect } | undefined;
  /** Asked as a dose's time runs out. True if the rule set has itself finished it, or given it a later end. */
  prolongs?(character: MutableCharacter<S, R>, drug: Drug<R>): boolean;
  /** `end` is when this dose, by itself, would stop. */
  onset?(character: MutableCharacter<S, R>, drug: Drug<R>, renewed: boolean, end: number): void;
  /** With `dosesOverlap`: one dose has left the system. */
  doseEnded?(character: MutableCharacter<S, R>, drug: Drug<R>): void;
  /** The last dose has ended. Without this hook, the crash follows. */
  woreOff?(character: MutableCharacter<S, R>, drug: Drug<R>): void;

  /** What happens when the timer or imposed effect of each name runs out. */
  timers?: Record<string, (character: MutableCharacter<S, R>, drug: Drug<R> | undefined) => void>;
  /** Names of the timers that a family shares: any of its drugs finds, replaces or cancels the one timer. */
  familyTimers?: string[];
  /** Whether days and nights matter now. They always do on a day with a dose. */
  daily(view: CharacterView<S, R>): boolean;
  /** `course.today` still counts the day's doses. A user or addict with no event here gets a plain line. */
  dayEnd?(character: MutableCharacter<S, R>): void;
  /** On waking. `night` and `bed` are each true at most once a day; a day of bed rest is also a night. */
  sleep?(character: MutableCharacter<S, R>, rest: { night: boolean; bed: boolean }): void;
  sessionEnd?(character: MutableCharacter<S, R>): void;
  combatStart?(character: MutableCharacter<S, R>): void;
  turnStart?(character: MutableCharacter<S, R>): void;
  /** Whether a signal that names no drug matters now. Asked even of a character who never took one. */
  listens?(view: CharacterView<S, R>, signal: Signal["name"]): boolean;
  signal?(character: MutableCharacter<S, R>, signal: Signal, drug: Drug<R> | undefined): void;
  /** How long the drug lingers as a cloud on the scene, if it can. */
  cloud?(drug: Drug<R>): string | undefined;

  setStage(character: MutableCharacter<S, R>, drug: Drug<R>, stage: number): void;
  /** Ends all that the drug is doing, rolling nothing. The engine has already ended its doses and timers. */
  cure(character: MutableCharacter<S, R>, drug: Drug<R>): void;
  actions?: Action<S, R>[];

  /** Whether the state still needs this drug. One that is not kept, running or used today leaves the record. */
  keeps(view: CharacterView<S, R>, drug: Drug<R>): boolean;
  /** Beyond working drugs and imposed effects, which the engine derives. A `dead` condition stops the clock. */
  effects(view: CharacterView<S, R>): DerivedEffect[];
  /**
   * For each type of event, the effect `<id>.effect.<name>` that it announces, where the two names differ. A card lists
   * that effect under the event's sentence, and uses the words `<id>.event.<type>Brief` if there are any.
   */
  announces?: Record<string, string>;
  /** A built-in rule set's is stored with the record, so it may not depend on the time, nor on the sheet but for CON. */
  status(view: CharacterView<S, R>, drug: Drug<R>): DrugStatus;
  /** Appears in the API's `status()` under the rule set's id. */
  summary?(view: CharacterView<S, R>): Record<string, number>;
  sheet(view: SheetView<S, R>): Section[];

  /**
   * Lets the odds play each of this rule set's situations once, which is many times quicker. Giving it promises that
   * the rules depend on no date, and on nothing in a check's result but its three flags and `degreeOf`; and that its
   * own effects, as opposed to its drugs', neither cure nor give temporary HP.
   */
  odds?: {
    /** Adds `seconds` to each time that the state keeps. */
    shiftTimes?(own: S, seconds: number): void;
    degreeOf?(result: CheckResult, view: CharacterView<S, R>): number;
    /** Drops whatever cannot change a roll that time or a dose brings, so that more situations are alike. */
    simplify?(character: MutableCharacter<S, R>): void;
    /**
     * Promises that while only the `routine` drug is taken, its families meet only through their effects, the pools and
     * `hasOtherAddiction`, so that each can be played by itself. Whatever the state holds about a drug must be in
     * tables that are keyed by the drug's id.
     */
    familiesApart?(view: CharacterView<S, R>, routine: Drug): boolean;
    /** Its `dayEnd` rolls for the families that were taken today before any others. */
    takenGoFirst?: boolean;
    /** Given a list with the effects of families that were played apart, makes its own count as they would together. */
    joinFamilies?(effects: DerivedEffect[]): DerivedEffect[];
  };
  /** Whether time alone can neither end an addiction nor make it kill, so that the odds need not follow it. */
  neverEnds?(view: CharacterView<S, R>): boolean;
}

let registry: { ruleset: Ruleset; rank: number }[] = [];
let rulesets: readonly Ruleset[] = [];

/** A new list whenever a rule set comes, changes or goes, so whatever depends on them can tell. */
export const allRulesets = (): readonly Ruleset[] => rulesets;
export const findRuleset = (id: string): Ruleset | undefined => rulesets.find((ruleset) => ruleset.id === id);
export const rulesetOf = (id: string): Ruleset => findRuleset(id) ?? refuse("unknown-ruleset", { id });

/** The names of a drug's addiction stages, from 0. */
export const stageNames = (ruleset: Ruleset, drug: Drug): Text[] =>
  (ruleset.stagesOf?.(drug) ?? ruleset.stages).map(asText);

export const isAddictive = (ruleset: Ruleset, drug: Drug): boolean => stageNames(ruleset, drug).length > 1;

export function removeRuleset(id: string): void {
  registry = registry.filter(({ ruleset }) => ruleset.id !== id);
  rulesets = registry.map(({ ruleset }) => ruleset);
}

/** Adds a rule set, or replaces the one with its id. They are played in order of `rank`, and then of id. */
export function setRuleset<S, R>(ruleset: Ruleset<S, R>, rank = Number.MAX_SAFE_INTEGER): void {
  removeRuleset(ruleset.id);
  registry.push({ ruleset: ruleset as Ruleset, rank });
  registry.sort((a, b) => a.rank - b.rank || (a.ruleset.id < b.ruleset.id ? -1 : 1));
  rulesets = registry.map((entry) => entry.ruleset);
}

/** Runs synchronous code as if this were the only rule set. For trying out one that is not registered. */
export function withOnly<T>(ruleset: Ruleset, run: () => T): T {
  const registered = rulesets;
  rulesets = [ruleset];
  try {
    return run();
  } finally {
    rulesets = registered;
  }
}

export function registerRuleset<S, R>(ruleset: Ruleset<S, R>, rank?: number): void {
  if (findRuleset(ruleset.id)) refuse("already-registered", { id: ruleset.id });
  setRuleset(ruleset, rank);
}
