// Game systems whose effects are items. Loaded only with the code that attaches or applies one.
import type { Data } from "./adapter";
import { BUFF } from "./pf1/buff-item";
import { EFFECT } from "./pf2e/effect-item";

/** How an attached item is shown on a character. */
export interface ItemLook {
  /** Escaped HTML. */
  description: string;
  offToken: boolean;
  unannounced: boolean;
  /** Nothing on it may say what it is. */
  masked: boolean;
}

/** Why a part of an effect is left out. The GM is told. */
export type Omission = "script" | "choice" | "once" | "private";

/** One system's kind of effect item. All data here is the item's `system`. */
export interface EffectItem {
  systems: string[];
  type: string;
  /** The system makes no Active Effects, so this is its only kind of effect. */
  exclusive?: boolean;
  /** What the item does, without its words, its timer or anything that it is not safe to apply. */
  mechanics(system: Data, omit: (why: Omission) => void): Data;
  /** The data that is kept as given, and that which only a new item gets, because the system or a player changes it. */
  applied(mechanics: Data, look: ItemLook): { kept: Data; initial: Data };
  /** Its own duration, as a drug's would be written. */
  duration(system: Data): string | undefined;
}

const ALL = [EFFECT, BUFF];

export const effectItemOf = (system: string): EffectItem | undefined =>
  ALL.find(({ systems }) => systems.includes(system));
