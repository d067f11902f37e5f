// What a player writes on their own documents has only that player's rights.
import { describe, expect, test } from "vitest";
import { HYPERLEAF, KICK, STATS, evening, happened, hp, stock, stored } from "./support";

const COFFEE = { ...KICK, id: "coffee", name: "Black Coffee", onsetEffect: { damage: "500" } };
const SNUFF = {
  id: "snuff",
  name: "Snuff",
  ruleset: "severity",
  duration: "1 hour",
  rules: { dc: 12, route: "powder" },
};

async function market(owners: string[] = []) {
  const { table, actor, gm } = await evening({ users: ["gm", "player", "other"] });
  const merchant = await table.createCharacter({ name: "Merchant", owners, stats: STATS });
  const wares = await gm.api.give(merchant, KICK, 50);
  await gm.api.dose(actor, await gm.api.give(actor, KICK, 3));
  await table.settle();
  const write = async (flags: object) => {
    await table.player.own(actor).update({ flags: { comedown: flags } });
    await table.advance(1);
    await table.settle({ timers: true });
  };
  const editRecord = (edit: (record: any) => void) => {
    const record = JSON.parse(stored(actor));
    edit(record);
    return write({ record: JSON.stringify(record) });
  };
  const warnings = () => gm.notifications.map(({ message }: any) => message).join();
  return { table, gm, actor, merchant, wares, write, editRecord, warnings };
}

const note = (actor: any, parts: object) =>
  JSON.stringify({
    ...{ owner: actor.uuid, id: "a", batch: "a", revision: 1, omitted: 0, skip: false },
    ...{ stock: [], events: [], rolls: [], accidents: [], ...parts },
  });

describe.each(["pendingWrites", "owed"])("a note in %s", (flag) => {
  test("cannot change the stock or HP of an actor that its player does not own", async () => {
    const { table, gm, actor, merchant, wares, write, warnings } = await market();
    const stockChanges = [{ actor: merchant.uuid, item: wares.id, by: -50 }];
    const accidents = [{ actor: merchant.uuid, drug: { ...SNUFF, rules: { dc: 30, sideEffects: { damage: "500" } } } }];
    await write({ [flag]: note(actor, { stock: stockChanges, accidents, givers: [merchant.uuid] }) });
    await table.reload("player");
    expect([stock(merchant), hp(merchant), gm.api.history(merchant)]).toEqual([50, 20, []]);
    expect(actor.flags.comedown[flag]).toBe("");
    expect(warnings()).toContain("Merchant was left alone");
  });

  test("is finished for its own actor, and for another of its player's", async () => {
    const { table, gm, actor, merchant, wares, write } = await market(["player"]);
    const stockChanges = [
      { actor: actor.uuid, item: actor.items.contents[0].id, by: -1 },
      { actor: merchant.uuid, item: wares.id, by: -2 },
    ];
    await write({ [flag]: note(actor, { stock: stockChanges, accidents: [{ actor: merchant.uuid, drug: SNUFF }] }) });
    await table.reload("player");
    expect([stock(actor), stock(merchant), happened(gm, merchant, "exposed").length]).toEqual([1, 48, 1]);
    expect(actor.flags.comedown[flag]).toBe("");
  });
});

test("a note that names its own actor as the giver comes to an end", async () => {
  const { gm, actor, write } = await market();
  await write({ pendingWrites: note(actor, { accidents: [{ actor: actor.uuid, drug: SNUFF }] }) });
  await gm.api.dose(actor, "kick");
  expect(stock(actor)).toBe(1);
});

test.each([-50, 50])("undoing a step that claims %i doses of a merchant's leaves their stock alone", async (doses) => {
  const { gm, actor, merchant, wares, editRecord } = await market();
  await editRecord(
    ({ steps }) => (steps.at(-1).spent = [{ drug: "kick", doses, source: `${merchant.uuid} ${wares.id}` }]),
  );
  await gm.api.undo(actor);
  expect([stock(merchant), happened(gm, actor, "dose")]).toEqual([50, []]);
});

test("undo returns to a giver no more than they gave", async () => {
  const { gm, actor, merchant, editRecord, warnings } = await market();
  await gm.api.dose(actor, "kick", { from: merchant, doses: 2 });
  await editRecord(({ steps }) => (steps.at(-1).spent[0].doses = 30));
  await gm.api.undo(actor);
  expect(stock(merchant)).toBe(50);
  expect(warnings()).toContain("by hand: 28");
});

test("a dose that waits for a roll takes from its giver only what was offered", async () => {
  const { table, gm, actor, merchant, editRecord } = await market();
  const leaves = await gm.api.give(merchant, HYPERLEAF, 50);
  await gm.api.configure(actor, { whoRolls: "typed" });
  await gm.api.dose(actor, leaves, { doses: 2 });
  expect(leaves.system.quantity).toBe(49);
  await editRecord(({ steps }) => (steps.at(-1).replay.command.doses = 4));
  const { api, own } = table.player;
  for (let pending; (pending = api.status(own(actor)).pending[0]);) await api.answer(own(actor), pending.id, 20);
  expect(leaves.system.quantity).toBe(48);
});

test("a waiting dose that is rewritten to name a merchant spends none of their stock", async () => {
  const { table, gm, actor, merchant, wares, editRecord } = await market();
  await gm.api.configure(actor, { whoRolls: "typed" });
  await gm.api.dose(actor, await gm.api.give(actor, HYPERLEAF));
  const command = { type: "dose", drug: KICK, doses: 5, source: `${merchant.uuid} ${wares.id}` };
  await editRecord(({ steps }) => (steps.at(-1).replay.command = command));
  const { api, own } = table.player;
  await api.answer(own(actor), api.status(own(actor)).pending[0].id, 20);
  expect([stock(merchant), happened(gm, actor, "dose").length]).toEqual([50, 6]);
});

test.each([
  ["a damaged config", () => ({ config: "{" })],
  ["damaged lists of draws and gifts", () => ({ draws: "[", gifts: '{"gifts":5}' })],
  [
    "a note with too many events",
    (actor: any) => ({ pendingWrites: note(actor, { events: Array(3001).fill({ type: "dose" }) }) }),
  ],
])("%s stalls no other character, and posts nothing", async (_, flags) => {
  const { table, gm, actor, merchant, write } = await market();
  const messages = gm.game.messages.size;
  await write(flags(actor));
  expect(gm.game.messages.size).toBe(messages);
  await gm.api.dose(merchant, "kick");
  await table.advance(60);
  expect([stock(merchant), hp(merchant)]).toEqual([49, 17]);
});

test("marking a character as the self-test's neither deletes it nor hides its cards", async () => {
  const { gm, actor, write } = await market();
  await write({ selfTest: "nobody" });
  const messages = gm.game.messages.size;
  await gm.api.dose(actor, "kick");
  expect(gm.game.messages.size).toBe(messages + 1);
  await gm.api.selfTest();
  expect(gm.game.actors.has(actor.id)).toBe(true);
});

test("a world item that a player owns does not replace the catalogue's drug", async () => {
  const { table, gm, actor, merchant } = await market();
  const data = (await gm.api.give(actor, { ...COFFEE, id: HYPERLEAF })).toObject();
  await gm.Item.create({ ...data, ownership: { [table.player.game.user.id]: 3 } });
  expect((await gm.api.give(merchant, HYPERLEAF)).name).toBe("Hyperleaf");
});

test("only a GM doses from nobody's stock", async () => {
  const { table, actor } = await market();
  const dose = table.player.api.dose(table.player.own(actor), HYPERLEAF, { stock: false });
  await expect(dose).rejects.toMatchObject({ code: "gm-only" });
});

describe("consent", () => {
  async function offer(drug: string | object, options = {}) {
    const { table, gm, actor, merchant: friend } = await market(["other"]);
    const item = await gm.api.give(actor, drug, 2);
    await table.settle();
    const { player } = table;
    const dose = player.api.dose(player.own(friend), player.own(item), options);
    dose.catch(() => undefined);
    await table.settle();
    table.clearLog();
    const answer = async (seat: any, button: string) => (seat.dialogs[0].press(button), table.settle());
    return { table, gm, player, other: table.seat("other"), friend, item, dose, answer };
  }

  test("to a catalogue drug is its owner's alone", async () => {
    const { gm, other, dose, answer } = await offer(HYPERLEAF);
    expect([gm.dialogs.length, other.dialogs.length]).toEqual([0, 1]);
    await answer(other, "yes");
    expect(await dose).toBe("taken");
  });

  test("to a homemade drug is the GM's and then the owner's, and both see that it is lethal", async () => {
    const { gm, other, friend, dose, answer } = await offer(COFFEE);
    expect(other.dialogs).toEqual([]);
    for (const seat of [gm, other]) {
      const { content } = seat.dialogs[0];
      for (const words of [
        "Black Coffee",
        "500",
        "503 damage, enough to take Merchant to 0 HP",
        "neither the catalogue",
      ])
        expect(content).toContain(words);
      await answer(seat, seat === gm ? "yes" : "no");
    }
    await expect(dose).rejects.toMatchObject({ code: "no-consent" });
    expect(hp(friend)).toBe(20);
  });

  test("does not cover an item that is edited while the question is open", async () => {
    const { player, other, friend, item, dose, answer } = await offer(HYPERLEAF);
    await player.own(item).update({ "flags.comedown.drug.onsetEffect": { damage: "500" } });
    await answer(other, "yes");
    await expect(dose).rejects.toMatchObject({ code: "drug-changed" });
    expect([hp(friend), item.system.quantity]).toEqual([20, 2]);
  });

  test("nor a cloud whose item is edited", async () => {
    const { table, gm, actor } = await market();
    const item = await gm.api.give(actor, { ...SNUFF, rules: { dc: 12, route: "vapor", linger: "3 rounds" } });
    const { parent: scene } = await table.createToken(actor);
    const { api, own } = table.player;
    const release = api.release(own(actor), item.id, { x: 900, y: 900, scene });
    release.catch(() => undefined);
    await table.settle();
    await own(item).update({ "flags.comedown.drug.onsetEffect": { damage: "500" } });
    await table.settle();
    gm.dialogs[0].press("yes");
    await expect(release).rejects.toMatchObject({ code: "drug-changed" });
    expect(scene.drawings.size).toBe(0);
  });

  test("cannot be given by anyone but the judge, nor asked by anyone but the writer", async () => {
    const { table, player, other, dose } = await offer(HYPERLEAF);
    await table.wait(3000);
    const { payload } = table.messages.find(({ payload }: any) => payload.kind === "question") as any;
    player.game.socket.emit("module.comedown", { kind: "verdict", id: payload.id, agreed: true });
    player.game.socket.emit("module.comedown", { ...payload, id: "another" });
    await table.settle();
    expect([other.dialogs.length, table.writes]).toEqual([1, []]);
    expect(await table.outcome(dose)).toMatchObject({ reason: { code: "no-consent" } });
  });

  test("that expires closes its question, and tells the giver that nobody answered", async () => {
    const { table, other, dose } = await offer(HYPERLEAF);
    const { reason } = await table.outcome(dose);
    expect(reason.message).toMatch(/^other did not answer in time/i);
    expect(other.dialogs).toEqual([]);
  });

  test.each([1, 2, 3])("survives the loss of message %i after it is given", async (nth) => {
    const { table, other, item, dose } = await offer(HYPERLEAF);
    table.inject({ on: "message", effect: "lose", nth });
    other.dialogs[0].press("yes");
    expect(await table.outcome(dose)).toMatchObject({ value: "taken" });
    expect([item.system.quantity, other.dialogs]).toEqual([1, []]);
  });

  test("tells the giver of a dose that was wasted", async () => {
    const { gm, other, dose, answer } = await offer(SNUFF);
    await answer(gm, "yes");
    await answer(other, "yes");
    expect(await dose).toBe("wasted");
  });
});

test.each([
  ["typed", [999, 21, 0], 20],
  ["player", [999, -999], 24],
])("with rolls made as %s, a d20 cannot be %j", async (whoRolls, impossible, possible) => {
  const { table, gm, actor } = await market();
  await gm.api.configure(actor, { whoRolls });
  await gm.api.dose(actor, await gm.api.give(actor, HYPERLEAF));
  await table.settle();
  const { api, own } = table.player;
  const { id } = api.status(own(actor)).pending[0];
  for (const value of impossible)
    await expect(api.answer(own(actor), id, value)).rejects.toMatchObject({ code: "out-of-range" });
  await api.answer(own(actor), id, possible);
  expect(happened(gm, actor, "check")[0].check.total).toBe(possible);
});
