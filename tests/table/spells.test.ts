import { describe, expect, test } from "vitest";
import { cardsFor, drugStatus, evening } from "./support";

const RESIN = "fifth-mercy-resin";

/** A cleric whom `other` plays, beside `player`'s addict. */
async function open(options = {}) {
  const { table, actor, gm } = await evening({ users: ["gm", "player", "other"], ...options });
  const cleric = await table.createCharacter({ name: "Cleric", owners: ["other"] });
  const other = table.seat("other");
  await gm.api.setStage(actor, RESIN, 2);
  const cast = async (identifier: string, targets = [actor]) => {
    const system = { identifier, activities: { cast: { _id: "cast", type: "utility" } } };
    const [spell] = await other.own(cleric).createEmbeddedDocuments("Item", [{ name: "Gebet", type: "spell", system }]);
    other.game.user.targets = new Set(targets.map((target) => ({ actor: other.own(target) })));
    await spell.use();
    await table.settle();
  };
  return { table, actor, cleric, gm, other, cast };
}

describe.each([{}, { version: 6, generation: 14 }])("in dnd5e %j", (options) => {
  test("a player's Greater Restoration asks the GM, and cures nothing until they agree", async () => {
    const { table, actor, gm, other, cast } = await open(options);
    await cast("greater-restoration");
    expect([other.dialogs, table.player.dialogs, other.notifications]).toEqual([[], [], []]);
    expect(gm.dialogs[0]!.content).toContain("Mercy Resin. Greater Restoration: cure");
    expect(drugStatus(gm, actor, RESIN).stage).toBe(2);
    gm.dialogs[0]!.press("ok", { ruling: "0" });
    await table.settle();
    expect(drugStatus(gm, actor, RESIN)?.stage ?? 0).toBe(0);
    expect(cardsFor(other).join()).not.toContain("Mercy Resin");
  });
});

test("a spell with nothing to do asks nothing", async () => {
  const { cleric, gm, cast } = await open();
  await cast("fireball");
  await cast("lesser-restoration");
  await cast("greater-restoration", [cleric]);
  expect(gm.dialogs).toEqual([]);
});

test("with no target, Lesser Restoration offers the party's crashes, and a secret one stays secret", async () => {
  const { table, actor, gm, other, cast } = await open();
  await gm.api.give(actor, "fifth-hares-breath");
  await gm.api.dose(actor, "fifth-hares-breath", { secret: true });
  await table.advance(11 * 60);
  expect(actor.system.attributes.movement.walk).toBe(20);
  await cast("lesser-restoration", []);
  gm.dialogs[0]!.press("ok", { ruling: "0" });
  await table.settle();
  expect(actor.system.attributes.movement.walk).toBe(30);
  expect([...cardsFor(table.player), ...cardsFor(other)].join()).not.toContain("Breath");
});

test("a cast in the name of another's character, or a malformed one, is ignored", async () => {
  const { table, actor, cleric, gm } = await open();
  const cast = { kind: "spell", caster: cleric.uuid, spell: "greater-restoration", targets: [actor.uuid] };
  table.player.game.socket.emit("module.comedown", cast);
  table.player.game.socket.emit("module.comedown", { ...cast, caster: actor.uuid, targets: 3 });
  await table.settle();
  expect([gm.dialogs, gm.notifications]).toEqual([[], []]);
});
