// The setting for invented names, in a party that carries real drugs and is addicted to them.
import type { Hands } from "../hands";
import { type Scene, timed } from "../scene";

const useRealNames = (): unknown => window.standIn?.client.game.settings.set("comedown", "inventedNames", false);

async function giveRealDrugs(hands: Hands): Promise<void> {
  if (hands.turn) return;
  for (const actor of hands.party) {
    for (const drug of ["craving-cocaine", "dependency-morphine"]) {
      await hands.api.give(actor, drug);
      await hands.api.setStage(actor, drug, 2);
    }
  }
  await hands.clearChat();
}

export const inventedNames: Scene = {
  unit: "characters",
  sizes: [6, 60],
  users: ["gm", "player"],
  counts: (characters) => ({ characters }),
  rows: {
    "Switch to invented names, setting": timed(
      () => window.standIn?.client.game.settings.set("comedown", "inventedNames", true),
      { arrange: giveRealDrugs, approach: useRealNames },
    ),
  },
};
