// Drugs made from a game system's own items: bottles, potions that heal, and things not yet identified.
import { describe, expect, test } from "vitest";
import { cardsFor } from "../table/support";
import { openWith, plainDrug } from "./contract/support";

const DND5E = {
  bottle: { "system.uses.max": "5" },
  stock: ({ system }: any) => [system.quantity, 5 - system.uses.spent],
  heals: { "system.activities.comedownTakeDose.type": "heal" },
  use: (item: any) => item.use(),
  unidentified: { "system.identified": false, "system.unidentified.name": "Murky vial" },
  identified: { "system.identified": true },
};
const COUNTED = { stock: ({ system }: any) => [system.quantity, system.uses.value] };

const SYSTEMS = [
  { system: "dnd5e", version: 5, ...DND5E },
  { system: "dnd5e", version: 6, generation: 14 as const, ...DND5E },
  {
    ...{ system: "pf2e", ...COUNTED, bottle: { "system.uses": { value: 5, max: 5 } } },
    heals: { "system.damage": { formula: "1d8" } },
    use: (item: any) => item.consume(),
    unidentified: { "system.identification": { status: "unidentified", unidentified: { name: "Murky vial" } } },
    identified: { "system.identification.status": "identified" },
  },
  {
    ...{ ...DND5E, system: "sfrpg", ...COUNTED, bottle: { "system.uses": { value: 5, max: "5" } } },
    heals: { "system.actionType": "heal", "system.damage.parts": [{ formula: "1d8" }] },
    use: (item: any) => item.useItem(),
    // This system has no second name, so the GM renames the item.
    unidentified: { "system.identified": false, name: "Murky vial" },
  },
  {
    ...{ ...DND5E, system: "pf1", ...COUNTED, bottle: { "system.uses": { per: "charges", value: 5, max: 5 } } },
    heals: { "system.actions": [{ _id: "drink", damage: { parts: [{ formula: "1d8" }] } }] },
  },
];

describe.each(SYSTEMS)("$system $version", ({ bottle, stock, heals, use, unidentified, identified, ...options }) => {
  async function holding(quantity: number, ...changes: object[]) {
    const { table, actor } = await openWith(options);
    const drug = plainDrug("lotus", { modifiers: [{ stat: "ac", value: 1 }] });
    const { id } = await table.gm.api.give(actor, drug, quantity);
    const item = () => actor.items.get(id);
    for (const change of changes) await item().update(change);
    await table.settle();
    const as = async (deed: (api: any, actor: any, item: any) => unknown) => {
      await deed(table.player.api, table.player.own(actor), table.player.own(item()));
      await table.settle();
    };
    const undo = () => table.gm.api.undo(actor).then(() => table.settle());
    const doses = () => table.gm.api.history(actor).filter(({ type }: any) => type === "dose").length;
    return { table, actor, item, as, undo, doses };
  }
  const take = (api: any, actor: any, item: any) => api.take(actor, item);

  test("a dose is one use of a bottle, the next is opened when that is empty, and undo pours it back", async () => {
    const { item, as, undo } = await holding(2, bottle);
    await as(take);
    expect(stock(item())).toEqual([2, 4]);
    await as((api, actor, item) => api.dose(actor, item, { doses: 5 }));
    expect(stock(item())).toEqual([1, 4]);
    await undo();
    expect(stock(item())).toEqual([2, 4]);
  });

  test("a bottle gives five doses and no more", async () => {
    const { as, doses } = await holding(1, bottle);
    await as((api, actor, item) => api.dose(actor, item, { doses: 5 }));
    await expect(as(take)).rejects.toMatchObject({ code: "no-stock" });
    expect(doses()).toBe(5);
  });

  test("undo returns the one use that the system spent", async () => {
    const { item, as, undo } = await holding(1, bottle, heals);
    await as((_api, _actor, item) => use(item));
    expect(stock(item())).toEqual([1, 4]);
    await undo();
    expect(stock(item())).toEqual([1, 5]);
  });

  test("Take runs a potion's own action, as Use does, for one dose", async () => {
    const { table, item, as, doses } = await holding(3, heals);
    const theirs = () => table.gm.game.messages.filter(({ flags }: any) => !flags.comedown).length;
    const before = theirs();
    await as(take);
    expect([theirs() - before, doses(), item().system.quantity]).toEqual([1, 1, 2]);
  });

  test("Take neither runs nor spends a potion whose dose would be refused", async () => {
    const { table, actor, item, as } = await holding(3, heals);
    await table.gm.api.pause(actor);
    await expect(as(take)).rejects.toMatchObject({ code: "paused" });
    expect(item().system.quantity).toBe(3);
  });

  test("an unidentified item is known only by its label, until it is identified", async () => {
    const { table, actor, item, as } = await holding(2, unidentified);
    const names = () =>
      [...actor.effects, ...actor.items].filter(({ flags }) => flags.comedown?.effect).map(({ name }) => name);
    const known = () => Object.keys(table.player.api.status(table.player.own(actor)).drugs);
    await as(take);
    expect([names(), known()]).toEqual([["Murky vial"], []]);
    expect(cardsFor(table.player).join()).not.toMatch(/lotus/i);
    await item().update(identified);
    await table.settle();
    expect([names(), known()]).toEqual([[item().name], ["lotus"]]);
  });

  test("doses that are given do not join an unidentified stack", async () => {
    const { table, actor, item } = await holding(2, unidentified);
    const given = await table.gm.api.give(actor, plainDrug("lotus", { modifiers: [{ stat: "ac", value: 1 }] }), 3);
    expect([item().system.quantity, given.system.quantity]).toEqual([2, 3]);
  });

  test("the last unidentified potion, which the system spends itself, keeps its secret", async () => {
    const { table, actor, as, doses } = await holding(1, heals, unidentified);
    await as((_api, _actor, item) => use(item));
    expect([doses(), table.player.api.status(table.player.own(actor)).drugs]).toEqual([1, {}]);
  });
});
