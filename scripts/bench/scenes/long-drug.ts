// One drug that does many things.
import type { Hands } from "../hands";
import { type Scene, timed } from "../scene";

/** Gives the character a drug with this many modifiers, and as many of the game system's own effects attached. */
async function giveLongDrug(hands: Hands): Promise<void> {
  await hands.reset();
  const stats = ["ac", "saves", "attacks", "checks", "speed"];
  const modifiers = Array.from({ length: hands.size }, (_, index) => ({ stat: stats[index % stats.length], value: 1 }));
  const attached = modifiers.map((_, index) => ({
    system: game.system.id,
    name: `Effect ${index}`,
    data: { changes: [{ key: "system.abilities.wis.bonuses.save", type: "add", value: "1" }] },
  }));
  const rules = { limit: 9, potency: 1, habit: 0 };
  const drug = {
    id: "long",
    name: "Long",
    ruleset: "habit",
    duration: "1 hour",
    benefit: { modifiers, attached },
    rules,
  };
  await hands.api.give(hands.actor, drug);
}

const given = { arrange: giveLongDrug, runs: 5 };

export const longDrug: Scene = {
  unit: "effects",
  sizes: [2, 20],
  users: ["gm"],
  counts: () => ({ drugsEach: 0 }),
  rows: {
    "Dose with attached effects, API": timed(({ api, actor }) => api.dose(actor, "long"), given),
    "End attached effects, hook": timed(() => game.time.advance(3600), {
      ...given,
      approach: ({ api, actor }) => api.dose(actor, "long"),
    }),
    "Describe a drug, API": timed(({ api, actor }) => api.describe(actor.items.contents[0] as Item), given),
    "Convert a drug, API": timed(({ api, actor }) => api.convert(actor.items.contents[0] as Item, "tracks"), given),
  },
};
