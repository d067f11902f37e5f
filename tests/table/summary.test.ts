// A client starts from each record's summary, and must be no less right or safe for it.
import { describe, expect, test } from "vitest";
import { type Seat, openTable } from "../support/table";
import {
  DAY,
  HOUR,
  HYPERLEAF,
  KICK,
  MINUTE,
  ac,
  drugStatus,
  effects,
  evening,
  happened,
  setSetting,
  stored,
} from "./support";

const readsRecords = ({ scripts }: Seat) => scripts.some((path) => path.includes("reading"));
const answers = ({ api, own }: Seat, actor: any) => [api.status(own(actor)), api.history(own(actor))];

const LONG_KICK = { ...KICK, duration: "3 hours" };

async function dosed(options: Parameters<typeof evening>[0] = {}) {
  const { table, actor, gm } = await evening(options);
  await gm.api.setStage(actor, HYPERLEAF, 2);
  await gm.api.dose(actor, LONG_KICK, { stock: false });
  await table.settle({ timers: true });
  return { table, actor, gm };
}

describe("status and history are those of a client that reads the record", () => {
  const cases: Record<string, (scene: Awaited<ReturnType<typeof dosed>>) => Promise<unknown>> = {
    "as time passes": ({ table }) => table.advance(20 * MINUTE),
    "after a secret dose": ({ gm, actor }) => gm.api.dose(actor, HYPERLEAF, { stock: false, label: "Tea" }),
    "while paused": ({ gm, actor, table }) => gm.api.pause(actor).then(() => table.advance(HOUR)),
    "after a scene": ({ gm, table }) => gm.api.endScene().then(() => table.advance(90 * MINUTE)),
    "where players see only stages": ({ table }) => setSetting(table, "detail", "stages"),
    "while a roll waits": async ({ gm, actor }) => {
      await gm.api.configure(actor, { whoRolls: "player" });
      await gm.api.dose(actor, HYPERLEAF, { stock: false });
    },
    "after CON has changed": async ({ gm, actor }) => {
      await gm.api.setStage(actor, "dependency-morphine", 2);
      await actor.update({ "system.abilities.con.value": 3 });
    },
  };
  test.each(Object.keys(cases))("%s", async (name) => {
    const scene = await dosed({ users: ["gm", "player", "other"] });
    const { table, actor } = scene;
    await cases[name]!(scene);
    await table.settle({ timers: true });
    for (const user of ["gm", "player", "other"]) {
      expect(readsRecords(table.seat(user))).toBe(true);
      const expected = answers(table.seat(user), actor);
      const seat = await table.reload(user);
      expect(answers(seat, actor)).toEqual(expected);
      expect(readsRecords(seat)).toBe(false);
    }
  });
});

test("the time left follows combat rounds that are not yet stored", async () => {
  const { table, actor } = await dosed({ system: "generic" });
  const combat = await table.startCombat(actor);
  await combat.update({ round: 3 });
  await table.settle({ timers: true });
  const player = await table.reload("player");
  expect(drugStatus(player, actor, "kick").remaining).toBe(3 * HOUR - 12);
  expect(readsRecords(player)).toBe(false);
});

test("a hook on a step's first write gets the new status, before the code to read it has come", async () => {
  const { table, actor, gm } = await dosed();
  const player = await table.reload("player");
  let stage;
  player.Hooks.once("updateActor", () => (stage = drugStatus(player, actor, HYPERLEAF).stage));
  await gm.api.setStage(actor, HYPERLEAF, 3);
  await table.settle();
  expect(stage).toBe(3);
});

test("the clock moves without that code until something falls due", async () => {
  const { table, actor } = await dosed();
  const gm = await table.reload("gm");
  await table.advance(2 * HOUR);
  expect([drugStatus(gm, actor, "kick").remaining, readsRecords(gm)]).toEqual([HOUR, false]);
  await table.advance(HOUR);
  expect(drugStatus(gm, actor, "kick").phase).toBe("crash");
  await table.advance(DAY);
  expect(happened(gm, actor, "recovery")).toHaveLength(1);
});

test("a morning on which nothing happened is not played again at the next start", async () => {
  const { table, actor, gm } = await evening();
  await gm.api.setStage(actor, "dependency-morphine", 1);
  await gm.api.dose(actor, "dependency-morphine", { stock: false });
  await table.advance(44 * HOUR);
  const before = stored(actor);
  await table.advance(4 * HOUR);
  expect(stored(actor)).toBe(before);
  expect(readsRecords(await table.reload("gm"))).toBe(false);
});

/** Changes the character while no client runs the module, and gives the GM's next tab. */
async function whileOff({ table, actor }: Awaited<ReturnType<typeof dosed>>, change: (actor: any) => Promise<unknown>) {
  for (const name of ["player", "gm"]) await table.disconnect(name);
  await change((await table.connect("gm", { script: false })).own(actor));
  return table.reload("gm");
}

describe("a change made while the module was off", () => {
  test.each([
    ["deleted", (effect: any) => effect.delete()],
    ["disabled", (effect: any) => effect.update({ disabled: true })],
    ["edited", (effect: any) => effect.update({ changes: [] })],
  ])("an effect that was %s returns", async (_, change) => {
    const scene = await dosed();
    const before = [ac(scene.actor), effects(scene.actor)];
    const gm = await whileOff(scene, (actor) => change(actor.effects.find(({ name }: any) => name.includes("Kick"))));
    expect([ac(gm.own(scene.actor)), effects(gm.own(scene.actor))]).toEqual(before);
    expect(readsRecords(await scene.table.reload("gm"))).toBe(false);
  });

  test("modifiers that the system keeps on the actor return", async () => {
    const scene = await dosed({ system: "sfrpg" });
    const before = scene.actor.toObject().system.modifiers;
    expect(before).not.toEqual([]);
    const gm = await whileOff(scene, (actor) => actor.update({ "system.modifiers": [] }));
    expect(gm.own(scene.actor).toObject().system.modifiers).toEqual(before);
  });

  test("a condition that the system switches returns", async () => {
    const scene = await dosed({ system: "pf2e" });
    await scene.gm.api.dose(
      scene.actor,
      { ...LONG_KICK, id: "ill", benefit: { conditions: ["sickened"] } },
      { stock: false },
    );
    const sickness = (actor: any) => actor.items.filter(({ type }: any) => type === "condition");
    const before = sickness(scene.actor).length;
    const gm = await whileOff(scene, (actor) => Promise.all([...actor.items].map((item: any) => item.delete())));
    expect(sickness(gm.own(scene.actor))).toHaveLength(before);
    expect(gm.own(scene.actor).hasCondition("sickened")).toBe(true);
  });

  test("a damaged record is reported at start", async () => {
    const scene = await dosed();
    const gm = await whileOff(scene, (actor) => actor.update({ "flags.comedown.record": stored(actor).slice(0, -1) }));
    expect(gm.notifications.map(({ message }) => message).join()).toContain("Navasi");
    expect(() => gm.api.status(gm.own(scene.actor))).toThrow(expect.objectContaining({ code: "damaged-record" }));
  });

  test.each(["", "{", '{"entry":null}'])("a summary of %j is made again, in one write", async (summary) => {
    const scene = await dosed();
    const expected = answers(scene.gm, scene.actor);
    const gm = await whileOff(scene, async (actor) => {
      await actor.update({ "flags.comedown.summary": summary });
      scene.table.clearLog();
    });
    expect(answers(gm, scene.actor)).toEqual(expected);
    expect(scene.table.writes).toHaveLength(1);
    expect(readsRecords(await scene.table.reload("gm"))).toBe(false);
  });
});

test("effects are worded again when the GM's language has changed", async () => {
  const { table, actor } = await dosed();
  const german = await openTable({ world: table.saveWorld(), lang: "de", users: ["gm"] });
  expect(effects(german.gm.own(actor))).not.toEqual(effects(actor));
});

test("a rule set's setting reaches a character with no record, on a client that has read none", async () => {
  const { table, actor } = await evening();
  await setSetting(table, "dependency-systemShock", true);
  await table.startCombat(actor);
  const gm = await table.reload("gm");
  expect(readsRecords(gm)).toBe(false);
  await gm.own(actor).update({ "system.attributes.hp.value": 1 });
  await table.settle();
  expect(gm.api.history(gm.own(actor)).filter(({ check }: any) => check)).toHaveLength(1);
});
