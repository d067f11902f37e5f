// The buff that carries each effect.
import { itemCarrier } from "../carriers";
import type { Carrier } from "../table";
import { isTrait, missingTrait, type TraitEntry } from "../traits";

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

export const BUFF_CARRIER: Carrier<Entry> = {
  kind: "items",
  missing: (entry, actor) => (isTrait(entry) ? missingTrait(entry, actor) : undefined),
  pack: (loads, actor) => ({
    items: buffs.pack(loads, actor).items?.map(({ key, data }, index) => ({
      key,
      // Written even if empty, because a buff is reused for another effect.
      data: { ...data, flags: { comedown: { traits: loads[index]?.entries.filter(isTrait) } } },
    })),
  }),
};
