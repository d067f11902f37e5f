import { describe, expect, test } from "vitest";
import { chatLog } from "../support/cards";
import { openTable } from "../support/table";

const GAS = {
  name: "Gas",
  ruleset: "severity",
  duration: "1 hour",
  rules: { dc: 12, route: "vapor", linger: "3 rounds" },
};
const ROUND = 6;
/** The cloud fills the space at column 10, row 10. Places are given in spaces from there. */
const at = (column: number, row = 0) => ({ x: (10 + column) * 100, y: (10 + row) * 100 });
const SPOT = { x: 1030, y: 1070 };

async function open(options = {}) {
  const table = await openTable({ system: "dnd5e", ...options });
  const thrower = await table.createCharacter({ name: "Thrower", owners: ["player"] });
  const item = await table.gm.api.give(thrower, GAS, 3);
  const own = await table.createToken(thrower, { ...at(-8), actorLink: true });
  const thug = await table.createCharacter({ name: "Thug" });
  await table.gm.api.configure(thug, { profile: { fortitude: 0 } });
  const settled = async (work) => void (await Promise.all([await work, table.settle()]));
  return {
    ...{ table, thrower, item, own, scene: own.parent },
    stand: (column: number, row = 0, data = {}) =>
      table.createToken(thug, { ...at(column, row), actorLink: false, ...data }),
    release: (drug = "gas") => settled(table.gm.api.release(thrower, drug, SPOT)),
    move: (token, ...path) => settled(token.move(path)),
    async turns(combat, count = 1) {
      for (let turn = 0; turn < count; turn++) await settled(combat.nextTurn());
    },
    /** Full doses and partial exposures. */
    got: ({ actor }) =>
      ["dose", "exposed"].map((type) => table.gm.api.history(actor).filter((event) => event.type === type).length),
  };
}

describe.each([13, 14] as const)("releasing a cloud on Foundry %i", (generation) => {
  test("it spends one dose, fills one space, and reaches those who stand there", async () => {
    const { table, item, scene, stand, release, got } = await open({ generation });
    const tokens = [await stand(0), await stand(1, 1), await stand(2), await stand(0, 0, { elevation: 10 })];
    const large = await stand(-1, -1, { width: 2, height: 2 });
    await release();
    expect(item.system.quantity).toBe(2);
    expect(scene.drawings.contents).toMatchObject([{ ...at(0), text: "Gas", shape: { width: 100, height: 100 } }]);
    await table.advance(ROUND);
    expect([...tokens, large].map((token) => got(token)[0])).toEqual([1, 0, 0, 0, 1]);
    expect(table.player.game.messages.filter(({ visible }) => visible).map(({ content }) => content)).toEqual([
      "<p>Thrower releases a cloud of Gas, which lingers for 3 rounds.</p>",
    ]);
    await table.gm.api.act(tokens[1].actor, "severity", "inhale", { drug: "gas" });
    expect(got(tokens[1])).toEqual([1, 0]);
  });
});

test("a player needs the GM's consent, and with two GMs it happens once", async () => {
  const { table, thrower, item, scene, stand, got } = await open({ users: ["gm", "assistant", "player"] });
  const victim = await stand(0);
  const ask = async (answer) => {
    const result = table.player.api
      .release(table.player.own(thrower), table.player.own(item), SPOT)
      .catch((error) => error.code);
    await table.wait(10_000);
    expect(table.seats.map(({ dialogs }) => dialogs.length)).toEqual([1, 0, 0]);
    table.gm.dialogs[0].press(answer);
    return (await table.outcome(result)).value;
  };
  expect([await ask("no"), item.system.quantity, scene.drawings.size]).toEqual(["no-consent", 3, 0]);
  expect([await ask("yes"), item.system.quantity]).toEqual([scene.drawings.contents[0].uuid, 2]);
  await table.advance(ROUND);
  expect(got(victim)).toEqual([1, 0]);
});

test("bad input is refused, and changes nothing", async () => {
  const { table, thrower, item } = await open({ users: ["gm", "player", "other"] });
  const { gm, player } = table;
  await gm.api.give(thrower, "tracks-hyperleaf");
  const code = async (seat, drug, place) =>
    (await table.outcome(seat.api.release(seat.own(thrower), drug, place))).reason?.code;
  table.clearLog();
  expect(await code(table.seat("other"), "gas", SPOT)).toBe("not-owner");
  expect(await code(gm, "tracks-hyperleaf", SPOT)).toBe("no-cloud");
  for (const place of [
    undefined,
    { x: 1 },
    { x: -1, y: 1 },
    { x: NaN, y: 1 },
    { x: 1, y: 1e6 },
    { ...SPOT, scene: {} },
  ])
    expect(await code(gm, "gas", place)).toBe("bad-input");
  expect(table.writes).toEqual([]);
  await item.update({ "system.quantity": 0 });
  expect(await code(gm, "gas", SPOT)).toBe("no-stock");
  await item.update({ "system.quantity": 1 });
  await table.disconnect("gm");
  expect(await code(player, "gas", SPOT)).toBe("needs-gm");
});

test("whichever write fails or drops the GM, there is a cloud, a dose spent and a victim reached, or none", async () => {
  for (const effect of ["fail", "disconnect-before", "disconnect-after"] as const) {
    for (let nth = 1; nth <= 8; nth++) {
      const { table, thrower, item, scene, stand } = await open();
      const victim = await stand(0);
      table.inject({ on: "write", effect, nth });
      await table.outcome(table.gm.api.release(thrower, "gas", SPOT));
      const { own, game, api } = await table.reload("gm");
      const reached = api.history(own(victim).actor).filter(({ type }) => type === "entered").length;
      const said = game.messages.filter(({ content }) => content.includes("releases a cloud")).length;
      const found = [own(scene).drawings.size, 3 - own(item).system.quantity, reached, said];
      expect(found, `${effect} ${nth}`).toEqual(Array(4).fill(effect === "disconnect-before" && nth === 1 ? 0 : 1));
    }
  }
});

describe.each([
  ["rounds move the clock", "dnd5e"],
  ["they do not", "generic"],
])("in combat, where %s", (_, system) => {
  test("one turn inside or two beside is a dose, and passing or leaving is a partial exposure", async () => {
    const { table, own, stand, release, move, turns, got } = await open({ system });
    const all = [await stand(0), await stand(1), await stand(1, 1), await stand(-3, 1), await stand(-3, 2)];
    const [, , leaver, passer, clear] = all;
    const combat = await table.startCombat(own, ...all);
    await release();
    expect(all.flatMap(got)).toEqual(Array(10).fill(0));
    await move(passer, at(3, 1));
    await move(clear, at(3, 2));
    await turns(combat, 6);
    expect(all.map((token) => got(token).join())).toEqual(["1,0", "0,0", "0,0", "0,1", "0,0"]);
    await move(leaver, at(2, 2));
    await turns(combat, 6);
    expect(all.map((token) => got(token).join())).toEqual(["1,0", "1,0", "0,1", "0,1", "0,0"]);
  });

  test("it lasts to the end of its last round, and no longer", async () => {
    const { table, own, scene, stand, release, move, turns, got } = await open({ system });
    const [last, beside] = [await stand(5), await stand(5, 1)];
    const combat = await table.startCombat(own, beside, last);
    await turns(combat, 3);
    await release();
    await turns(combat, 7);
    await move(beside, at(1));
    await turns(combat);
    await move(last, at(0));
    expect([combat.round, scene.drawings.size, got(last)]).toEqual([4, 1, [0, 0]]);
    await turns(combat);
    expect([scene.drawings.size, got(last), got(beside)]).toEqual([0, [1, 0], [0, 1]]);
  });

  test("its rounds still count once the combat is over", async () => {
    const { table, own, scene, release, turns } = await open({ system });
    await release();
    const combat = await table.startCombat(own);
    await turns(combat, 2);
    await combat.endCombat();
    await table.advance(ROUND - 1);
    expect(scene.drawings.size).toBe(1);
    await table.advance(1);
    expect(scene.drawings.size).toBe(0);
  });

  test("a turn stepped back and played again counts once, and a skipped turn still ends", async () => {
    const { table, own, stand, release, turns, got } = await open({ system });
    const beside = await stand(1);
    const combat = await table.startCombat(own, beside);
    await release();
    await turns(combat, 2);
    await combat.previousTurn();
    await turns(combat);
    expect(got(beside)).toEqual([0, 0]);
    await table.outcome(combat.nextRound());
    expect(got(beside)).toEqual([1, 0]);
  });
});

test("outside combat, whoever leaves before a round has passed has only passed through, by their real path", async () => {
  const { stand, release, move, got } = await open();
  await release();
  const after = async (...moves) => {
    const token = await stand(-4);
    for (const path of moves) await move(token, ...[path].flat());
    return got(token).join();
  };
  expect(await after(at(-1), at(0), at(1), at(2)), "a space at a time").toBe("0,1");
  expect(await after(at(-1), at(-1, 1))).toBe("0,0");
  expect(await after(at(4))).toBe("0,1");
  expect(await after([at(-2, 2), at(2, 2), at(4)]), "around it").toBe("0,0");
  expect(await after([at(-2), at(-2, 1), at(-2, 2), at(-1, 2)]), "along its edge").toBe("0,0");
  expect(await after({ ...at(4), action: "blink" })).toBe("0,0");
  expect(await after([{ elevation: 10 }, at(4)]), "over it").toBe("0,0");
});

test("outside combat, two rounds beside a cloud are a dose, or two presses of Stay", async () => {
  const { table, stand, release, got } = await open();
  const [waiter, stayer] = [await stand(1), await stand(-1)];
  await release();
  for (let turn = 0; turn < 2; turn++) await table.gm.api.act(stayer.actor, "severity", "stay", { drug: "gas" });
  await table.advance(2 * ROUND - 1);
  expect([got(waiter), got(stayer)]).toEqual([
    [0, 0],
    [1, 0],
  ]);
  await table.advance(1);
  expect(got(waiter)).toEqual([1, 0]);
});

test("in combat, walking up to a cloud is already too late to be sure of holding one's breath", async () => {
  const { table, own, stand, release, move } = await open();
  const walker = await stand(4);
  await table.startCombat(own, walker);
  await release();
  await move(walker, at(1));
  table.dice.fix(100, 51);
  await table.gm.api.act(walker.actor, "severity", "holdBreath");
  expect(table.gm.api.history(walker.actor).at(-1).type).toBe("heldTooLate");
});

test("a cloud that is moved leaves those whom it covered, and reaches others", async () => {
  const { table, scene, stand, release, got } = await open();
  const tokens = [await stand(0), await stand(6)];
  await release();
  await table.outcome(scene.drawings.contents[0].update(at(6)));
  await table.advance(ROUND);
  expect(tokens.map(got)).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test("held breath protects, and a cloud outlasts a reload and follows its drawing", async () => {
  const { table, scene, stand, release, move, got } = await open();
  const tokens = [await stand(4), await stand(4, 1)];
  await release();
  const { own, api } = await table.reload("gm");
  const [holder, breather] = tokens.map(own);
  await api.act(holder.actor, "severity", "holdBreath");
  await own(scene).drawings.contents[0].update(at(6));
  for (const token of [holder, breather]) await move(token, at(6));
  await table.advance(ROUND);
  expect([got(holder)[0], got(breather)[0]]).toEqual([0, 1]);
});

test("a cloud that stands still writes nothing, and ending the scene leaves no listener", async () => {
  const { table, scene, release } = await open();
  const listeners = () => Object.values<any>(table.gm.Hooks.events).flat().length;
  const before = listeners();
  await release();
  expect(listeners()).toBeGreaterThan(before);
  table.clearLog();
  await table.advance(1);
  expect(table.writes.map(({ documentName }) => documentName)).toEqual(["Setting"]);
  await table.outcome(table.gm.api.endScene());
  expect([scene.drawings.size, listeners()]).toEqual([0, before]);
});

test("a player's copy of a cloud, or a damaged one, is only a drawing", async () => {
  const { table, scene, stand, release, move, got } = await open();
  await release();
  const [drawing] = scene.drawings;
  const { player } = table;
  await table.gm.own(player.game.user).update({ role: 2 });
  await player.own(scene).createEmbeddedDocuments("Drawing", [{ ...drawing.toObject(), author: player.game.userId }]);
  await drawing.update({ "flags.comedown.cloud": "{" });
  const token = await stand(4);
  await move(token, at(0));
  expect([scene.drawings.size, got(token)]).toEqual([2, [0, 0]]);
  expect(table.gm.notifications.map(({ message }) => message)).toEqual([expect.stringContaining("damaged")]);
});

test("a name that looks like an inline roll stays text in the chat", async () => {
  const { table, thrower, release } = await open();
  await table.gm.api.give(thrower, { ...GAS, id: "fog", name: "[[1d6]] Fog" });
  await release("fog");
  const [{ content }] = table.player.game.messages.filter(({ visible }) => visible);
  expect(content).not.toContain("[[");
  expect(content.replaceAll("\u2060", "")).toContain("a cloud of [[1d6]] Fog,");
});

test("a cloud from an unidentified item is known only by that item's name, to those who breathe it too", async () => {
  const { table, thrower, item, own, scene, release, move, got } = await open();
  await item.update({ "flags.comedown.drug.benefit": { modifiers: [{ stat: "ac", value: 1 }] } });
  await item.update({ "system.identified": false, "system.unidentified.name": "Murky flask" });
  await release();
  await move(own, at(0));
  await table.advance(ROUND);
  expect([got(own)[0], scene.drawings.contents[0].text]).toEqual([1, "Murky flask"]);
  const { api, own: mine } = table.player;
  const shown = (await chatLog(table, table.player)).map(({ textContent }) => textContent);
  const plain = table.player.game.messages.filter(({ visible }) => visible).map(({ content }) => content);
  expect(thrower.effects.map(({ name }) => name)).toEqual(["Murky flask"]);
  const seen = JSON.stringify([shown, plain, api.status(mine(thrower))]);
  expect(seen).toContain("releases a cloud of Murky flask");
  expect(seen).not.toMatch(/gas/i);
});

test.each(["play", "date"])("a long jump of the clock clears a cloud once the GM has chosen to %s", async (choice) => {
  const { table, scene, stand, release } = await open();
  await stand(0);
  await release();
  await table.advance(100 * 86_400);
  table.gm.dialogs[0].press(choice);
  await table.settle();
  expect(scene.drawings.size).toBe(0);
});
