// Every other command under the fault schedules: the world ends as it does with no fault, or as it began.
import { expect, test } from "vitest";
import type { Fault } from "../../sandbox/server/types";
import { EFFORT } from "../support/stories";
import { type Table, openTable } from "../support/table";
import { HOUR, HYPERLEAF, KICK, STATS, cards, effects, hp, stock } from "./support";

const SLOW = { ...KICK, id: "slow", name: "Slow", onset: "2 hours" };
const SNUFF = {
  id: "snuff",
  name: "Snuff",
  ruleset: "severity",
  duration: "1 hour",
  rules: { dc: 12, route: "powder" },
};

type Command = (api: any, ada: any, bo: any, cy: any) => Promise<unknown>;

/** Ada and Bo are on Kick, Ada has taken Slow in secret, Bo has had an accident dosing her, and Cy waits for a roll. */
const COMMANDS: Record<string, Command> = {
  "give to a stack": (api, ada) => api.give(ada, KICK, 10),
  "give a new stack": (api, ada) => api.give(ada, "severity-overtime", 10),
  "dose from the library": (api, ada) => api.dose(ada, KICK, { stock: false }),
  "dose the last one in secret": (api, ada) => api.dose(ada, "slow", { secret: true }),
  "dose with an accident": (api, ada, bo) => api.dose(ada, "snuff", { from: bo }),
  "undo a dose with an accident": (api, ada) => api.undo(ada),
  answer: (api, _ada, _bo, cy) => api.answer(cy, api.status(cy).pending[0].id, 1),
  act: (api, ada) => api.act(ada, "tracks", "longTermCare"),
  trigger: (api, ada) => api.trigger(ada, "kick", "If you run"),
  setStage: (api, ada) => api.setStage(ada, "severity-overtime", 2),
  setRoutine: (api, ada) => api.setRoutine(ada, { drug: "kick" }),
  configure: (api, ada) => api.configure(ada, { addictive: false }),
  pause: (api, ada) => api.pause(ada),
  skipOnset: (api, ada) => api.skipOnset(ada, "slow"),
  endDrug: (api, ada) => api.endDrug(ada, "kick"),
  cure: (api, ada) => api.cure(ada, "kick"),
  reveal: (api, ada) => api.reveal(ada, "slow"),
  endScene: (api) => api.endScene(),
  endSession: (api) => api.endSession(),
  restParty: (api) => api.restParty("short"),
};
const FOR_PARTY = ["endScene", "endSession", "restParty"];

let world: any;

async function prepared() {
  const table = await openTable({ system: "dnd5e", users: ["gm"], absent: ["assistant", "player", "other"] });
  const { api } = table.gm;
  await table.advance(9 * HOUR);
  const ada = await table.createCharacter({ name: "Ada", owners: ["player"], stats: STATS });
  const bo = await table.createCharacter({ name: "Bo", owners: ["other"], stats: STATS });
  const cy = await table.createCharacter({ name: "Cy", owners: ["player"], stats: STATS });
  table.dice.fix(100, 1);
  for (const actor of [ada, bo])
    await api.dose(
      actor,
      await api.give(actor, { ...KICK, drawback: "If you run: 1 damage", rules: { ...KICK.rules, habit: 2 } }, 5),
    );
  await api.give(ada, KICK, 5);
  await api.dose(ada, await api.give(ada, HYPERLEAF));
  await api.dose(ada, await api.give(ada, SLOW, 2), { secret: true });
  await api.configure(cy, { whoRolls: "typed" });
  await api.give(bo, HYPERLEAF, 2);
  await api.dose(cy, HYPERLEAF, { from: bo, doses: 2 });
  await api.dose(ada, await api.give(bo, SNUFF, 3));
  return table.saveWorld();
}

function seen({ seats: [seat] }: Table) {
  const ofActor = (actor: any) => {
    const { config, pendingWrites } = actor.flags.comedown;
    const { pending, drugs } = seat.api.status(actor);
    const history = seat.api.history(actor).map(({ type }: any) => type);
    const items = actor.items.size;
    return [hp(actor), stock(actor), items, effects(actor), drugs, pending.length, history, config, !pendingWrites];
  };
  const { actors, settings } = seat.game;
  return JSON.stringify([actors.map(ofActor), settings.get("comedown", "partyOrder")]);
}

const gmCards = ({ seats: [seat] }: Table) =>
  cards(seat).filter(({ flags }) => flags.comedown.readers !== "players").length;

/** The last of `users` gives the command. */
async function play(command: Command, users: string[], fault?: Fault) {
  const table = await openTable({ world: (world ??= await prepared()), users });
  table.dice.fix(100, 1);
  const before = seen(table);
  const seat = table.seats.at(-1)!;
  if (fault) table.inject(fault);
  const { status } = await table.outcome(command(seat.api, ...(seat.game.actors.contents as [any, any, any])));
  const struck = !table.server.faults.splice(0).length;
  for (const user of users) if (!table.seats.some(({ name }) => name === user)) await table.connect(user);
  await table.settle({ timers: true });
  return { status, struck, before, after: seen(table), cards: gmCards(table) };
}

const KINDS = [
  ...["fail", "disconnect-before", "disconnect-after"].map((effect) => ({ on: "write", effect })),
  ...["lose", "repeat", "disconnect-before", "disconnect-after"].map((effect) => ({ on: "message", effect })),
] as Fault[];

// An assistant sends again when the GM drops. A GM alone has nobody to.
const CASES = Object.keys(COMMANDS).flatMap((name) => [
  [name, ["gm", "assistant"]] as const,
  ...(EFFORT > 1 || name === "endScene" ? [[name, ["gm"]] as const, [name, ["gm", "gm"]] as const] : []),
]);

test.each(CASES)("%s among %j happens whole and once, or not at all", async (name, users) => {
  const clean = await play(COMMANDS[name], [...users]);
  expect(clean.status).toBe("fulfilled");
  expect(clean.after).not.toEqual(clean.before);
  let schedules = 0;
  // Messages are the same for every command, so the quick run loses only those of the commands with most to repeat.
  const everyKind = EFFORT > 1 || /give|accident|endScene/.test(name);
  for (const kind of KINDS.filter(({ on }) => everyKind || on === "write")) {
    for (let nth = 1; ; nth++, schedules++) {
      const { status, struck, before, after, cards } = await play(COMMANDS[name], [...users], { ...kind, nth });
      if (!struck) break;
      const allowed = { fulfilled: [clean.after], rejected: [before], pending: [before, clean.after] }[status];
      expect(allowed, `${kind.effect} at ${kind.on} ${nth}`).toContain(after);
      // A step that missed its batch's card gets its own.
      if (!FOR_PARTY.includes(name)) expect(cards).toBeLessThanOrEqual(clean.cards);
    }
  }
  expect(schedules).toBeGreaterThanOrEqual(3);
});
