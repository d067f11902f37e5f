// Time passing for a party in which everyone has an addiction.
import type { Hands } from "../hands";
import { type Row, type Scene, noting, repeat, timed } from "../scene";
import type { Step } from "../stage";

const afresh: Step = (hands) => hands.reset();
const onRoutines: Step = (hands) => hands.reset().then(() => hands.startRoutines());
const atDashboard: Step = (hands) => hands.reset().then(hands.api.openDashboard);

/** Notes the chat that a skip stores, and who waits on a death and so has not played all of it. */
const countingHeld = (row: Row): Row =>
  noting(row, ({ api, party }) => ({
    held: party.filter((actor) => api.status(actor).pending.length).length,
    "chat kB": JSON.stringify(game.messages.map((message) => message.toObject())).length / 1000,
  }));

function overNetwork(arrange: Step, step: Step): Row {
  return (stage) =>
    repeat(3, async () => {
      await stage.play("gm", arrange);
      await stage.box.setLatency(stage.size);
      return stage.measure("gm", step).finally(() => stage.box.setLatency(0));
    });
}

/** Everyone is high on the first drug that they carry. */
async function inCombat(hands: Hands): Promise<void> {
  if (hands.turn) return;
  await hands.reset();
  for (const [index, actor] of hands.party.entries()) await hands.api.dose(actor, hands.usualOf(index));
  const combatants = hands.party.map(({ id }) => ({ actorId: id }));
  await (await Combat.create({ active: true, combatants } as never))?.startCombat();
}

export const party: Scene = {
  unit: "characters",
  sizes: [6, 60],
  users: ["gm", "player"],
  counts: (characters) => ({ characters }),
  rows: {
    "Skip 30 days, hook": countingHeld(timed((hands) => hands.advanceDays(30), { arrange: afresh })),
    "Skip 30 days of daily doses, hook": countingHeld(timed((hands) => hands.advanceDays(30), { arrange: onRoutines })),
    "Rewind 3 days, hook": timed((hands) => hands.advanceDays(-3), {
      arrange: (hands) => hands.reset().then(() => hands.advanceDays(3)),
    }),
    "Combat round, hook": timed(() => game.combats.contents[0]?.nextRound(), { arrange: inCombat, runs: 5 }),
    "End the day, API": timed(({ api }) => api.endDay(), { arrange: afresh }),
    "End the day, dashboard click": timed((hands) => hands.click("[data-ending=endDay]"), { arrange: atDashboard }),
    "Long rest for all, dashboard click": timed((hands) => hands.click("[data-action=rest][data-kind=long]"), {
      arrange: atDashboard,
    }),
    "End the scene, API": timed(({ api }) => api.endScene(), { arrange: afresh }),
    "Open the dashboard, API": timed(({ api }) => api.openDashboard(), { arrange: (hands) => hands.closeWindows() }),
    "Export records, API": timed(({ api }) => api.exportRecords(), { arrange: (hands) => hands.closeWindows() }),
    "Leave, then restore, API": timed(
      async ({ api }) => {
        const exported = await api.exportRecords();
        await api.leave(exported);
        await api.restoreRecords(exported);
      },
      { runs: 1 },
    ),
  },
};

export const downtime: Scene = {
  unit: "days",
  sizes: [30, 300],
  users: ["gm", "player"],
  counts: () => ({ characters: 6 }),
  rows: {
    "Skip daily doses for 6 characters, hook": countingHeld(
      timed((hands) => hands.advanceDays(hands.size), { arrange: onRoutines }),
    ),
  },
};

export const network: Scene = {
  unit: "ms round trip",
  sizes: [20],
  users: ["gm"],
  counts: () => ({ characters: 6 }),
  rows: {
    "One day for 1 character, hook": overNetwork(
      (hands) => hands.reset(1),
      (hands) => hands.advanceDays(1),
    ),
    "365 days for 6 characters, hook": countingHeld(overNetwork(afresh, (hands) => hands.advanceDays(365))),
    "One day of daily doses for 1 character, hook": overNetwork(
      (hands) => hands.reset(1).then(() => hands.startRoutines()),
      (hands) => hands.advanceDays(1),
    ),
    "365 days of daily doses for 6 characters, hook": countingHeld(
      overNetwork(onRoutines, (hands) => hands.advanceDays(365)),
    ),
  },
};
