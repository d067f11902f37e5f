import { preset } from "../house/format";

export const FIFTH = preset({
  id: "house-fifth",
  title: "fifth.title",
  summary: "fifth.summary",
  dc: 12,
  stages: ["clean", "hooked", "dependent", "consumed"].map((id) => ({ id, name: `fifth.stage.${id}` })),
  checks: [
    {
      name: "overdose",
      when: "overLimit",
      npcs: true,
      dcChanges: [{ amount: 1, per: "overLimit", after: 1 }],
      failure: {
        effect: { typedDamage: [{ dice: "2d6", type: "poison" }], conditions: ["poisoned"] },
        duration: "1 hour",
      },
      badFailure: { by: 5, effect: { conditions: ["unconscious"] }, duration: "1 hour" },
    },
    {
      name: "addiction",
      when: "useDay",
      dcChanges: [{ amount: 1, per: "dosesToday", after: 1 }],
      failure: { stages: 1 },
    },
    {
      name: "recovery",
      when: "cleanDay",
      ignoresWithdrawal: true,
      failure: { levels: 1 },
      run: { count: 3, stages: -1 },
    },
  ],
  withdrawal: { starts: "levels", condition: "exhaustion", mostLevels: 5, levelsWithinStage: true },
  limit: { doses: 2, addsCon: true, atLeast: 1 },
  restoration: true,
});
