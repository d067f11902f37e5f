import { CONDITION_NUMBERS, modifiers } from "../../engine/effects/conditions";
import { call } from "../host";
import type { SystemTable } from "../table";
import { CONDITION_KEYS, registered } from "./words";

type Table = SystemTable<never>;

/** The system's ids of those that set Dexterity or its modifier, where others take something off it. */
export const WITHOUT_DEXTERITY = [
  "helpless",
  "unconscious",
  "paralyzed",
  "petrified",
  "sleep",
  "dying",
  "stable",
  "pinned",
];

const hampered = [...modifiers(-4, "ability.dex"), ...modifiers(-2, "attacks")];

export const conditions: Table["conditions"] = {
  shaken: { id: "shaken", carries: true },
  frightened: { id: "frightened", carries: true },
  panicked: { id: "panicked", carries: CONDITION_NUMBERS.frightened },
  sickened: { id: "sickened", carries: true },
  // The system leaves speed alone.
  fatigued: { id: "fatigued", carries: modifiers(-2, "ability.str", "ability.dex") },
  exhausted: {
    id: "exhausted",
    carries: modifiers(-6, "ability.str", "ability.dex"),
    standIn: modifiers(0.5, "speedFactor"),
  },
  entangled: { id: "entangled", carries: hampered, standIn: modifiers(0.5, "speedFactor") },
  grappled: { id: "grappled", carries: hampered },
  flatFooted: { id: "flatFooted", carries: [] },
  ...Object.fromEntries(
    ["nauseated", "staggered", "confused", "stunned", "helpless", "unconscious", "dead"].map((id) => [id, { id }]),
  ),
  incapacitated: { id: "dazed" },
};

export const condition: Table["condition"] = (slug) => {
  const id = CONDITION_KEYS[slug] ?? slug;
  return registered("conditions").some((one) => one.id === id) ? { id } : undefined;
};

/** Switching a condition on removes the others of its track, which must not lighten what somebody else imposed. */
const WORSE: Record<string, string[]> = {
  shaken: ["frightened", "panicked"],
  frightened: ["panicked"],
  fatigued: ["exhausted"],
  ...{ disabled: ["stable", "dying", "dead"], stable: ["dying", "dead"], dying: ["dead"] },
};
const hasWorse = (actor: Actor, id: string): boolean => !!WORSE[id]?.some((worse) => actor.statuses.has(worse));

export const switches: Table["switches"] = {
  has: (actor, id) => actor.statuses.has(id),
  counts: (actor, id) => actor.statuses.has(id) || hasWorse(actor, id),
  // Foundry would otherwise float its name over the token, even for a secret dose.
  set: (actor, id, active) =>
    (active && hasWorse(actor, id)) || call(actor, "setCondition", id, active, { animate: false }),
};
