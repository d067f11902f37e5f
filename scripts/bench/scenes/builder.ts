// The house-rule builder, on a rule with an effect at every stage.
import type { Hands } from "../hands";
import { type Scene, timed } from "../scene";

async function storeRule(hands: Hands): Promise<void> {
  await hands.closeWindows();
  const stages = Array.from({ length: hands.size }, (_, at) => ({
    id: `s${at}`,
    name: `Stage ${at}`,
    ...(at && { withdrawal: { modifiers: [{ stat: "rolls", value: -at }] } }),
  }));
  const checks = [
    { name: "addiction", when: "useDay", dcChanges: [{ amount: 1, per: "dosesToday" }], failure: { stages: 1 } },
    { name: "recovery", when: "cleanDay", run: { count: 3, stages: -1 } },
  ];
  const rules = JSON.stringify([{ id: "house-bench", title: "Bench", stages, checks }]);
  await window.standIn?.client.game.settings.set("comedown", "houseRules", rules);
}

async function open(hands: Hands): Promise<void> {
  await hands.api.openHouseRules();
  await hands.until(".builder-odds [role=img]");
}

async function retype(hands: Hands): Promise<void> {
  hands.type('.comedown-builder [name="stages.1.using"]', "+1 AC");
  await hands.until(".builder-track li:nth-child(2) small + small");
}

export const builder: Scene = {
  unit: "stages",
  sizes: [4, 12],
  users: ["gm"],
  counts: () => ({}),
  rows: {
    "House-rule builder to its first odds, API": timed(open, { runs: 5, arrange: storeRule }),
    // Once, because a builder with unsaved changes asks before it closes.
    "House-rule builder to its redrawn track, key": timed(retype, { runs: 1, arrange: storeRule, approach: open }),
  },
};
