import type { Client } from "../../foundry/client";
import type { ActorDocument } from "../../foundry/documents/actor";
import type { ItemDocument } from "../../foundry/documents/item";
import type { Data } from "../../server/types";
import type { StatusEffect } from "../model";
import type { Modifier } from "./data";

const each = (value: number, ...targets: string[]): Data[] =>
  targets.map((target) => {
    const [effectType, valueAffected = ""] = target.split("/");
    return { modifier: String(value), effectType, valueAffected, enabled: true };
  });

const weary = (value: number): Data[] => [
  ...each(value, "ac/both", "all-attacks", "melee-damage", "save/reflex", "initiative"),
  ...each(value, "ability-skills/str", "ability-skills/dex"),
];

const hampered = (value: number): Data[] => each(value, "ac/both", "save/reflex", "initiative");
const HELD = each(-1000, "all-speeds");

export const CAUSING_FLAT_FOOTED = ["blinded", "cowering", "off-kilter", "pinned", "stunned"];

/** The constant modifiers of each condition in the system's compendium. */
const CONDITIONS: Record<string, Data[]> = {
  shaken: each(-2, "all-attacks", "saves", "all-skills", "ability-checks"),
  frightened: each(-2, "all-attacks", "saves", "all-skills"),
  panicked: each(-2, "saves", "all-skills", "ability-checks"),
  sickened: each(-2, "all-attacks", "melee-damage", "ranged-damage", "saves", "all-skills", "ability-checks"),
  fatigued: [...weary(-1), ...each(-2, "bulk")],
  exhausted: [...weary(-3), ...each(-3, "bulk"), ...each(0.5, "multiply-all-speeds")],
  "flat-footed": each(-2, "ac/both"),
  encumbered: each(-10, "all-speeds"),
  overburdened: each(-5, "all-speeds"),
  deafened: each(-4, "initiative"),
  entangled: [...hampered(-2), ...each(-2, "all-attacks", "ability-skills/dex"), ...each(0.5, "multiply-all-speeds")],
  fascinated: each(-4, "all-skills"),
  grappled: [...hampered(-2), ...HELD],
  "off-kilter": [...each(-2, "all-attacks"), ...HELD],
  "off-target": each(-2, "all-attacks"),
  pinned: [...hampered(-4), ...each(-4, "all-attacks", "ability-skills/dex"), ...HELD],
  ...{ asleep: [], bleeding: [], blinded: [], burning: [], cowering: [], dazed: [], dazzled: [], dying: [] },
  ...{ invisible: [], paralyzed: [], prone: [], stable: [] },
  ...{ nauseated: [], staggered: [], confused: [], stunned: [], helpless: [], unconscious: [], dead: [] },
};

export const STATUS_EFFECTS: StatusEffect[] = Object.keys(CONDITIONS)
  .sort()
  .map((id) => ({
    id,
    name: id.replace(/./, (first) => first.toUpperCase()),
    img: `systems/sfrpg/icons/conditions/${id.replace("-", "")}.webp`,
  }));

export function getCondition(actor: ActorDocument, id: string): ItemDocument | null | undefined {
  if (id in CONDITIONS) return actor.items.find(({ system }) => system.slug === id) ?? null;
  actor.client.notifications.warn(`The condition ${id} is not valid.`);
  return undefined;
}

export async function setCondition(actor: ActorDocument, id: string, enabled: boolean): Promise<void> {
  const item = getCondition(actor, id);
  if (item === undefined || enabled === !!item) return;
  const { name, img } = STATUS_EFFECTS.find((status) => status.id === id) ?? {};
  const system = { type: "condition", slug: id, modifiers: CONDITIONS[id] };
  if (item) await item.delete();
  else await actor.createEmbeddedDocuments("Item", [{ name, img, type: "effect", system }]);
  await actor.update({ [`system.conditions.${id}`]: enabled });
  // As in the system, nobody waits for this.
  const isCaused = CAUSING_FLAT_FOOTED.some((cause) => getCondition(actor, cause));
  if (CAUSING_FLAT_FOOTED.includes(id)) void setCondition(actor, "flat-footed", isCaused);
}

const UNIT_SECONDS: Record<string, number> = { turn: 0, round: 6, minute: 60, hour: 3600, day: 86_400 };

/** Outside combat the active GM switches effects by the clock. A permanent one's end is NaN, so it goes off. */
export function switchTimedEffects({ game }: Client, now: number): void {
  if (!game.user.isActiveGM || game.combat?.started) return;
  for (const item of game.actors.contents.flatMap((actor) => actor.items.filter(({ type }) => type === "effect"))) {
    const { activeDuration, enabled, modifiers } = item.system as {
      activeDuration: { activationTime: number; value: string; unit: string };
      enabled: boolean;
      modifiers: Modifier[];
    };
    const { activationTime, value, unit } = activeDuration;
    const due = activationTime <= now && now <= activationTime + Number(value) * (UNIT_SECONDS[unit] ?? NaN);
    if (due === enabled) continue;
    void item.update({ system: { enabled: due, modifiers: modifiers.map((one) => ({ ...one, enabled: due })) } });
  }
}
