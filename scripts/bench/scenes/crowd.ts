// A large world with nothing going on. One actor in ten is an addict.
import { type Scene, repeat, timed } from "../scene";

export const crowd: Scene = {
  unit: "actors",
  sizes: [20, 200, 2000],
  users: ["gm"],
  counts: (actors) => ({ characters: actors / 10, bystanders: actors - actors / 10 }),
  rows: {
    "Tick with nothing due, clock": timed(
      async () => {
        for (let tick = 0; tick < 200; tick++) await game.time.advance(10);
      },
      { times: 200 },
    ),
    // The module's part of a whole tick is too small for the profiler to find.
    "Tick with nothing due, hook alone": timed(
      () => {
        for (let tick = 0; tick < 30_000; tick++)
          Hooks.callAll("updateWorldTime", game.time.worldTime, 1, {} as never, game.user.id);
      },
      { runs: 7, times: 30_000 },
    ),
    "Give a drug in a large world, API": timed(({ api, actor, drug }) => api.give(actor, drug)),
    "Dose in a large world, API": timed(({ api, actor, drug }) => api.dose(actor, drug), {
      arrange: ({ api, actor, turn }) => turn && api.undo(actor),
    }),
    "Start-up, hook": (stage) => repeat(3, () => stage.watch(() => stage.reload("gm"))),
  },
};
