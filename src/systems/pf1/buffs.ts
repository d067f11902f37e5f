// The buff that carries each effect.
import { activeEffect, itemCarrier } from "../carriers";
import type { Carrier } from "../table";
import { isTrait, missingTrait, traitChanges, type TraitEntry } from "../traits";

export interface Change {
  target: string;
  formula: string;
  type?: string;
}

/** A line on the card of a roll. */
export interface ContextNote {
  target: string;
  text: string;
}

export type Entry = Change | ContextNote | { flag: string } | TraitEntry;

/** The switches that senses without a range have, by the system's key for the sense. */
export const SENSE_FLAGS: Record<string, string> = {
  ll: "lowLightVision",
  si: "seeInvisibility",
  sid: "seeInDarkness",
};

// The system gives an active buff its token icon.
const buffs = itemCarrier<Entry>("buff", ({ description, offToken = false, entries }) => ({
  description: { value: description },
  subType: "temp",
  active: true,
  hideFromToken: offToken,
  changes: entries
    .filter((entry) => "formula" in entry)
    .map((entry, index) => ({ _id: `change${index}`, operator: "add", type: "untyped", ...entry })),
  contextNotes: entries.filter((entry) => "text" in entry),
  // All of them, because a buff is reused for another effect.
  changeFlags: Object.fromEntries(
    Object.values(SENSE_FLAGS).map((flag) => [flag, entries.some((entry) => "flag" in entry && entry.flag === flag)]),
  ),
}));

/** A buff cannot give resistances, so one Active Effect without an icon gives them all. */
export const BUFF_CARRIER: Carrier<Entry> = {
  kind: "items",
  missing: (entry, actor) => (isTrait(entry) ? missingTrait(entry, actor) : undefined),
  pack(loads, actor) {
    const bearer = loads.find(({ entries }) => entries.some(isTrait));
    const traits = traitChanges(
      loads.flatMap(({ entries }) => entries.filter(isTrait)),
      actor,
    );
    const activeEffects = bearer ? [activeEffect({ ...bearer, offToken: true }, traits)] : [];
    return { ...buffs.pack(loads, actor), activeEffects };
  },
};
