// What a dose leaves in the chat log.
import type { Hands } from "../hands";
import type { Scene } from "../scene";

/** Doses a clean character with each drug in turn. Gives the largest and the median message, in bytes. */
async function weighCards(hands: Hands): Promise<Record<string, number>> {
  const sizes: number[] = [];
  for (const drug of hands.inputs.catalogue) {
    await hands.reset();
    await hands.api.dose(hands.actor, await hands.api.give(hands.actor, drug));
    await hands.api.settled();
    sizes.push(...game.messages.map((message) => new Blob([JSON.stringify(message.toObject())]).size));
  }
  sizes.sort((a, b) => a - b);
  return { largest: sizes.at(-1) ?? NaN, median: sizes[sizes.length >> 1] ?? NaN };
}

export const cards: Scene = {
  unit: "character",
  sizes: [1],
  users: ["gm"],
  counts: () => ({ drugsEach: 0 }),
  rows: { "A card for each drug in the catalogue, API": (stage) => stage.measureFinding("gm", weighCards) },
};
