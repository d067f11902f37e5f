import type { Check } from "../engine/checks/check";
import type { PoolChanges, Pools, Profile } from "../engine/context";
import type { Drug } from "../engine/drugs/drug";
import type { Condition, Modifier, Stat } from "../engine/effects/effect";
import type { Rest } from "../engine/time/rests";
import type { KnownSheet } from "./known-sheet";

/** Source data, or an update with dotted keys. */
export type Data = Record<string, unknown>;

/** One change of an Active Effect, in neither Foundry generation's shape. */
export interface Change {
  key: string;
  operation: "add" | "multiply" | "override";
  value: string;
}

/** A derived effect in words that its players may see. */
export interface WordedEffect {
  /** Stable and unique, and safe to store: it gives no secret away. */
  key: string;
  /** Plain text. */
  name: string;
  img: string;
  /** Escaped HTML: every modifier, condition and reminder. */
  description: string;
  modifiers: Modifier[];
  conditions: Condition[];
}

/** All that must be on an actor for a list of effects to reach its dice. */
export interface Carriage {
  /** The reconciler gives each its token icon, no duration, our flag and this generation's shape. */
  activeEffects: {
    key: string;
    name: string;
    img: string;
    description: string;
    changes: Change[];
    statuses: string[];
  }[];
  /** Embedded items as carriers, all of one type. Only that key's `data` is compared and written. */
  items: { key: string; data: Data }[];
  /** Changes to the actor itself, empty if it already matches. They share the record's write. */
  update: Data;
  /** The system's ids of conditions that must be switched on one by one. */
  conditions: string[];
}

/** What a game system tells the module. Its hooks fire only on the client that acted. */
export interface SystemEvents {
  isDrug(item: Item): boolean;
  /** The system's own "use". `spent` says that the system went ahead and took the dose from stock itself. */
  used(item: Item, spent: boolean): void;
  rested(actor: Actor, rest: Rest): void;
  skillFailed(actor: Actor): void;
}

export type TimeOfDay = Record<"hour" | "minute" | "second", number>;

/** The part of an adapter that met data it did not expect. */
export type Capability = "profile" | "pools" | "modifiers" | "conditions" | "roll" | "use" | "rest" | "clock";

/** What a reading needs from the module. */
export interface Reader {
  /** The effects now on the actor, whose numbers the sheet already includes. */
  applied: Pick<WordedEffect, "modifiers" | "conditions">[];
  /** Tells the GM, once. `detail` is the data path or call that failed. */
  failed(capability: Capability, detail: string): void;
}

/** One game system. Nothing here touches a Foundry global until it is called, so the build can import it. */
export interface SystemAdapter {
  ids: string[];
  title: string;
  /** The release of the system that it was written against. */
  version: string;
  experimental: boolean;
  defaultRuleset: string;
  /** What each coin is worth in the one that a drug's price counts, by abbreviation or singular name, in lower case. */
  coins?: Record<string, number>;
  /** Whether this kind of actor can take drugs. */
  supports(actor: Actor): boolean;
  /** Player characters make addiction checks unless the GM says otherwise; the rest do not. */
  isPlayerCharacter(actor: Actor): boolean;

  /** The system's own consumable, without our flag. `drug.description` is already sanitised. */
  itemData(drug: Drug, quantity: number): Data;
  /** Whether an existing item is of a kind that can be made a drug. */
  canBeDrug(item: Item): boolean;
  /** Where an item keeps its quantity, and its description, if it has one. */
  quantityPath(): string;
  descriptionPath(): string | undefined;

  /** The character's numbers without ours. One that cannot be read is left out, never guessed. */
  profile(actor: Actor, reader: Reader): Profile;
  pools(actor: Actor, reader: Reader): Pools;
  /** The actor update that moves pools by these amounts, within their bounds. */
  poolUpdate(actor: Actor, changes: PoolChanges): Data;
  /** The HP now, counting down, with temporary HP and Stamina: a fall in it is damage taken. */
  vitality(actor: Actor): number | undefined;

  /** What the system cannot express stays in the description, as a reminder. */
  carry(actor: Actor, effects: WordedEffect[], failed: Reader["failed"]): Carriage;
  /** Whether this modifier or condition reaches the system's numbers, or is only a reminder. */
  automates(actor: Actor, what: Modifier | Condition): boolean;
  /**
   * The derived number that a modifier to this stat moves, with ours included and signed so that a bonus raises it.
   * Undefined where the system works it out only as it rolls. The self-test compares it before and after.
   */
  shown?(actor: Actor, stat: Stat, failed?: Reader["failed"]): number | undefined;
  hasCondition(actor: Actor, id: string): boolean;
  setCondition(actor: Actor, id: string, active: boolean): Promise<void>;

  /**
   * Has the system roll a player's check, so that its bonuses and rerolls apply. Gives the engine's answer: for a
   * d20, the system's total less the check's `onSheet` parts; else the successes. Null if the player cancelled, and
   * undefined if the system has no such roll.
   */
  promptRoll(actor: Actor, check: Check): Promise<number | null | undefined>;
  /** An evaluated Roll in the system's special dice, for an automatic narrative check. Undefined if it has none. */
  specialRoll?(check: Check): Promise<{ roll: Roll; successes: number } | undefined>;

  /** The actor sheets that get a Drugs tab. Any other has only the header button. Called when the first sheet opens. */
  sheets?: () => Promise<KnownSheet[]>;

  /** Seconds in each kind of rest, for the API's `rest`. */
  restSeconds(kind: "short" | "long"): number;
  /** Whether the system's own calendar is on, so that days end at midnight only. */
  hasCalendar(): boolean;
  /** Given where the system shows a clock of its own, whose midnights are not those of Foundry's calendar. */
  timeOfDay?(): TimeOfDay | undefined;
  /** Attaches the system's hooks and wrappers. Called once, at `setup`. */
  listen(events: SystemEvents, failed: Reader["failed"]): void;
}
