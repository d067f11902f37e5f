import { modifiers } from "../../engine/effects/conditions";
import { call, read } from "../host";
import type { SystemTable } from "../table";

type Table = SystemTable<never>;

/** Starfinder's penalty for fear and sickness. Any other condition that has a value gets 1. */
const VALUES: Record<string, number> = { frightened: 2, sickened: 2 };
const everyCheckAndDc = modifiers(-2, "rolls", "ac", "spellDc");

export const conditions: Table["conditions"] = {
  shaken: { immunity: "frightened" },
  exhausted: { immunity: "fatigued" },
  nauseated: { immunity: "sickened" },
  frightened: { id: "frightened", carries: everyCheckAndDc },
  panicked: { id: ["frightened", "fleeing"], carries: everyCheckAndDc },
  sickened: { id: "sickened", carries: everyCheckAndDc },
  fatigued: { id: "fatigued", carries: modifiers(-1, "saves", "ac") },
  flatFooted: { id: "off-guard", carries: true },
  staggered: { id: "slowed" },
  confused: { id: "confused" },
  stunned: { id: "stunned" },
  unconscious: { id: "unconscious", carries: modifiers(-4, "reflex", "ac") },
  dead: { id: "dead" },
};

/** Not one that another condition grants, which cannot be removed and ends when that does. */
const standalone = (actor: Actor, slug: string): Item | undefined =>
  actor.items.find(
    (item) => (item.type as string) === "condition" && read(item, "slug") === slug && !read(item, "isLocked"),
  );

/** Death is a status, and all the rest are condition items. */
export const switches: Table["switches"] = {
  has: (actor, id) => (id === "dead" ? actor.statuses.has(id) : standalone(actor, id)),
  set(actor, id, active) {
    if (id === "dead") return actor.toggleStatusEffect(id, { active, overlay: true });
    // Without a value, the system would take a granted one for ours.
    return active
      ? call(actor, "increaseCondition", id, { value: VALUES[id] ?? 1 })
      : call(actor, "decreaseCondition", standalone(actor, id), { forceRemove: true });
  },
};
