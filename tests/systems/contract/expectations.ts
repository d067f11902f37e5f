import type { Stats } from "../../../sandbox/systems/model";
import type { Pools, Profile } from "../../../src/engine/context";
import type { Condition, Stat } from "../../../src/engine/effects/effect";
import type { Rest } from "../../../src/engine/time/rests";

/** The player character whom every system's model builds. */
export const CHARACTER: Partial<Stats> = {
  ...{ str: 12, dex: 14, con: 14, int: 10, wis: 12, cha: 8 },
  ...{ fortitude: 5, reflex: 3, will: 1, hp: 30 },
  ...{ stamina: 4, resolve: 3, composure: 1 },
};

/** The value tried for each stat: −2 but for these. */
export const SAMPLE: Partial<Record<Stat, number>> = {
  ...{ con: -4, speed: -10, speedFactor: 0.5, carryFactor: 0.5, boons: 1, banes: 1 },
};

/** How far each probe moves. One that is not named must stay still. */
export type Moves = Record<string, number>;

/**
 * What one game system should do, worked out from its rules and source and never from the adapter. It is the default
 * export of `../expectations/<first id>.ts`.
 */
export interface Expectations {
  /** Of `CHARACTER`, exactly. */
  profile: Profile;
  pools: Pools;
  /** The numbers that the system's dice use, read from the model: a path from the actor, or a function of it. */
  probes: Record<string, string | ((actor: any) => number)>;
  /** For `SAMPLE`. A stat that is left out must be a reminder, and move nothing. */
  moves: Partial<Record<Stat, Moves>>;
  /** `ids` are the system's own conditions that must be on. A condition that is left out must be a reminder. */
  conditions: Partial<Record<Condition, { ids?: string[]; moves?: Moves }>>;
  /** Whether a situational modifier is offered at the system's roll. */
  offers?: boolean;
  hasCondition?(actor: any, id: string): boolean;
  /** Sets a condition as the GM would, where they are switched one by one. */
  setCondition?(actor: any, id: string): Promise<unknown>;
  /** A type of actor that can take drugs and is no player character, and one that cannot take them. */
  npcType: string;
  unsupportedType?: string;
  /** Whether the system knows poison immunity. */
  poisonImmunity: boolean;
  /** The system's own "use". */
  use?(item: any): Promise<unknown>;
  /** Each of the system's rests, and what it must report. */
  rests: { take(actor: any): Promise<unknown>; reports: Rest }[];
  /** The actor's method for its own d20 save, if `promptRoll` uses one. */
  saveMethod?: string;
  /** Paths that an update of the system might rename. The suite removes each from the prepared actor in turn. */
  renamed: {
    profile: { path: string; loses: (keyof Profile)[] };
    pools: { path: string; loses: keyof Pools };
    /** Only where the carrier can tell. */
    modifiers?: { path: string; loses: Stat };
  };
}

export const moving = (by: number, ...probes: string[]): Moves =>
  Object.fromEntries(probes.map((probe) => [probe, by]));
