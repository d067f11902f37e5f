import { describe, expect, test } from "vitest";
import { HYPERLEAF, KICK, STATS, drugStatus, evening, happened, stock } from "./support";

async function party() {
  const { table, actor, gm } = await evening({ users: ["gm", "player", "other"] });
  const theirs = await table.createCharacter({ name: "Theirs", owners: ["other"], stats: STATS });
  for (const each of [actor, theirs]) await gm.api.give(each, KICK, 3);
  await gm.Item.create(actor.items.contents[0].toObject());
  await table.settle();
  table.clearLog();
  return { table, gm, player: table.player, other: table.seat("other"), mine: actor, theirs };
}

/** Each command as the API takes it and as the socket carries it. */
const OWNERS: [string, unknown[], object][] = [
  ["give", [HYPERLEAF], { type: "give", drug: HYPERLEAF, quantity: 1 }],
  ["dose", ["kick"], { type: "dose", item: "kick" }],
  ["rest", ["long"], { type: "rest", kind: "long", seconds: 1 }],
  ["act", ["habit", "any"], { type: "action", ruleset: "habit", action: "any" }],
  ["answer", ["1", 20], { type: "answer", id: "1", value: 20 }],
];
const GMS: [string, unknown[], object][] = [
  ["setStage", ["kick", 0], { type: "setStage", drug: "kick", stage: 0 }],
  ["setRoutine", [null], { type: "routine", routine: null }],
  ["configure", [{ addictive: false }], { type: "configure", changes: { addictive: false } }],
  ["restParty", ["long"], { type: "restParty", kind: "long", seconds: 1 }],
  ["undo", [], { type: "undo" }],
  ["pause", [], { type: "pause", paused: true }],
  ["act", ["tracks", "restoration"], { type: "action", ruleset: "tracks", action: "restoration" }],
  ...["skipOnset", "endDrug", "cure", "reveal"].map((type): any => [type, ["kick"], { type, drug: "kick" }]),
  ...["endScene", "endSession", "endDay"].map((type): any => [type, [], { type, to: 1e6 }]),
];

describe.each([
  ["act on another's character", OWNERS, "theirs", "not-owner"],
  ["give a GM's command", GMS, "mine", "gm-only"],
] as const)("a player cannot %s", (_, commands, whose, code) => {
  test.each(commands)("%s", async (call, rest, request) => {
    const { table, gm, player, ...actors } = await party();
    const actor = player.own(actors[whose]);
    await expect(player.api[call](...(call === "restParty" ? [] : [actor]), ...rest)).rejects.toMatchObject({ code });

    // The sender's own claims about who they are count for nothing.
    const claims = { sender: gm.game.user.id, userId: gm.game.user.id };
    const message = { kind: "request", nonce: "n", request: { ...request, actor: actor.uuid }, ...claims };
    player.game.socket.emit("module.comedown", message);
    await table.settle({ timers: true });
    expect(table.messages.at(-1)).toMatchObject({ user: "gm", payload: { error: { code } } });
    expect(table.writes).toEqual([]);
  });
});

test("a player cannot spend another's stock, or dose another for free", async () => {
  const { table, player, mine, theirs } = await party();
  const from = player.own(theirs);
  await expect(player.api.dose(player.own(mine), "kick", { from })).rejects.toMatchObject({ code: "not-owner" });
  const request = { type: "dose", actor: theirs.uuid, from: mine.uuid, item: "kick", prepaid: KICK };
  player.game.socket.emit("module.comedown", { kind: "request", nonce: "n", request });
  await table.settle({ timers: true });
  expect(table.writes).toEqual([]);
});

test("malformed messages change nothing and stall nothing", async () => {
  const { table, player, mine } = await party();
  const requests = [undefined, 5, {}, { type: "dose" }, { type: "dose", actor: "Actor.none", item: "kick" }];
  for (const message of [
    null,
    "text",
    { kind: "reply" },
    ...requests.map((request) => ({ kind: "request", request })),
  ]) {
    player.game.socket.emit("module.comedown", message);
  }
  await table.settle({ timers: true });
  expect(table.writes).toEqual([]);
  await player.api.dose(player.own(mine), "kick");
  expect(stock(mine)).toBe(2);
});

describe("dosing another's character", () => {
  async function offer(options: object) {
    const context = await party();
    const { table, player, mine, theirs } = context;
    const dose = player.api.dose(player.own(theirs), "kick", { from: player.own(mine), ...options });
    dose.catch(() => undefined);
    await table.settle();
    return { ...context, dose };
  }

  test.each([
    [{}, "other"],
    [{ unwilling: true }, "gm"],
    [{ secret: true }, "gm"],
    [{ label: "Tea" }, "gm"],
  ])("with %j waits for %s to agree, and uses the giver's stock", async (options, judge) => {
    const { table, gm, mine, theirs, dose } = await offer(options);
    expect(table.seats.filter(({ dialogs }) => dialogs.length).map(({ name }) => name)).toEqual([judge]);
    await table.wait(60_000);
    expect(table.writes).toEqual([]);
    table.seat(judge).dialogs[0].press("yes");
    expect(await table.outcome(dose)).toMatchObject({ status: "fulfilled" });
    expect([stock(mine), stock(theirs), happened(gm, theirs, "dose").length]).toEqual([2, 3, 1]);
  });

  test.each(["refuses", "closes the question", "leaves", "never answers"])("fails if its owner %s", async (how) => {
    const { table, other, dose } = await offer({});
    if (how === "refuses") other.dialogs[0].press("no");
    if (how === "closes the question") other.dialogs[0].close();
    if (how === "leaves") await table.disconnect("other");
    expect(await table.outcome(dose)).toMatchObject({ reason: { code: "no-consent" } });
    expect(table.writes).toEqual([]);
  });

  test("is the GM's to allow while its owner is away, and is refused with no GM", async () => {
    const { table, gm, player, mine, theirs } = await party();
    const dose = () => player.api.dose(player.own(theirs), "kick", { from: player.own(mine) });
    await table.disconnect("other");
    const allowed = dose();
    await table.settle();
    gm.dialogs[0].press("yes");
    await allowed;
    expect(drugStatus(gm, theirs, "kick").phase).toBe("active");

    await table.connect("other");
    await table.disconnect("gm");
    expect(await table.outcome(dose())).toMatchObject({ reason: { code: "needs-gm" } });
  });

  test("is undone into the giver's stock", async () => {
    const { gm, mine, theirs } = await party();
    await gm.api.dose(theirs, "kick", { from: mine });
    await gm.api.undo(theirs);
    expect([stock(mine), stock(theirs)]).toEqual([3, 3]);
  });
});

test.each([
  ["no-stock", (api: any, actor: any) => api.dose(actor, HYPERLEAF)],
  ["no-stock", (api: any, actor: any) => api.dose(actor, "kick", { doses: 4 })],
  ["dose-count", (api: any, actor: any) => api.dose(actor, "kick", { doses: 101 })],
  ["bad-input", (api: any, actor: any) => api.dose(actor, "kick", { input: { route: "ear" } })],
  ["bad-input", (api: any, actor: any) => api.dose(actor, undefined)],
  ["bad-input", (api: any, actor: any) => api.give(actor, KICK, 0)],
  ["bad-input", (api: any, actor: any) => api.rest(actor, "nap")],
  ["bad-input", (api: any, actor: any) => api.configure(actor, { profile: { con: "high" } })],
  ["bad-stage", (api: any, actor: any) => api.setStage(actor, "kick", 3)],
  ["invalid-drug", (api: any, actor: any) => api.give(actor, { ...KICK, rules: {} })],
  ["unknown-drug", (api: any, actor: any) => api.give(actor, "constructor")],
  ["not-in-record", (api: any, actor: any) => api.cure(actor, "__proto__")],
  ["nothing-to-undo", (api: any, actor: any) => api.undo(actor)],
  ["no-actor", (api: any) => api.dose(undefined, "kick")],
  ["no-actor", (api: any) => api.rest("Navasi", "long")],
])("bad input is refused as %s, in words, and changes nothing (%#)", async (code, call) => {
  const { table, gm, mine } = await party();
  const { reason } = await table.outcome(call(gm.api, mine));
  expect(reason).toMatchObject({ code, message: expect.stringMatching(/^[A-Z][^{}]+ [^{}]+$/) });
  expect(table.writes).toEqual([]);
});

test("comedown.preDose can cancel a dose, and comedown.event tells each client what its user may know", async () => {
  const { table, player, other, mine } = await party();
  const veto = player.Hooks.on("comedown.preDose", (_: unknown, drug: any) => drug.id !== "kick");
  await expect(player.api.dose(player.own(mine), "kick")).rejects.toMatchObject({ code: "cancelled" });
  expect(table.writes).toEqual([]);

  player.Hooks.off("comedown.preDose", veto);
  const heard: string[] = [];
  for (const seat of [player, other]) {
    seat.Hooks.on("comedown.event", (_: unknown, { type }: any) => heard.push(`${seat.name} ${type}`));
  }
  await player.api.dose(player.own(mine), "kick");
  expect(heard).toEqual(["player dose", "player cost", "player active"]);
});

test("a dose by a drug's name, or from a deleted item, does not claim that the stock ran short", async () => {
  const { actor, gm } = await evening();
  const item = await gm.api.give(actor, KICK, 3);
  const refusal = (id: string) => ({
    code: "no-stock",
    message: `Navasi carries no drug or item with the id "${id}".`,
  });
  await expect(gm.api.dose(actor, "Kick")).rejects.toMatchObject(refusal("Kick"));
  await item.delete();
  await expect(gm.api.dose(actor, item)).rejects.toMatchObject(refusal(item.id));
});
