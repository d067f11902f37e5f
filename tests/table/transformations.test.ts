import { describe, expect, test } from "vitest";
import type { TableOptions } from "../support/table";
import { ac, DAY, drugStatus, effects, evening, happened, HOUR, hp, HYPERLEAF, KICK, STATS, stock } from "./support";

const LONG = { ...KICK, id: "long", name: "Long", duration: "1 hour" };
const temp = (actor: any) => actor.system.attributes.hp.temp;

describe.each([
  { version: 5, generation: 13 },
  { version: 6, generation: 14 },
] as const)("in dnd5e $version", (release) => {
  /** A druid of 20 HP and AC 10 with a linked token, and a wolf of 11 HP, AC 12 and Fortitude +3 to turn into. */
  async function grove(options: TableOptions = {}) {
    const { table, actor: druid, gm } = await evening({ ...release, ...options });
    const beast = await table.createCharacter({ name: "Wolf", type: "npc", stats: { hp: 11, dex: 14, fortitude: 3 } });
    const token = await table.createToken(druid, { actorLink: true });
    const transform = async (settings = {}, from = druid) => {
      await from.transformInto(beast, settings);
      await table.settle();
      return token.actor;
    };
    const revert = async (seat = gm) => {
      await seat.own(token.actor).revertOriginalForm();
      await table.settle();
    };
    const dose = async (actor: any, drug: object | string) => {
      await gm.api.dose(actor, await gm.api.give(actor, drug));
      await table.settle();
    };
    return { table, gm, druid, beast, token, transform, revert, dose };
  }

  test.each(["gm", "player"])("a dose as the wolf reaches the druid, when the %s reverts", async (who) => {
    const { table, gm, druid, transform, revert, dose } = await grove();
    const wolf = await transform();
    await dose(wolf, LONG);
    expect([ac(wolf), stock(wolf), drugStatus(table.player, wolf, "long").phase]).toEqual([14, 0, "active"]);
    await table.advance(HOUR / 2);
    await revert(table.seat(who));
    expect([ac(druid), drugStatus(gm, druid, "long").remaining]).toEqual([12, HOUR / 2]);
  });

  test("a drug goes with the druid into the wolf, and its crash hurts the body in play", async () => {
    const { table, druid, transform, revert, dose } = await grove();
    await dose(druid, LONG);
    const wolf = await transform({ effects: [] });
    expect(ac(wolf), "though the system dropped the effect").toBe(14);
    await table.advance(HOUR);
    expect([hp(wolf), ac(wolf), hp(druid)]).toEqual([8, 11, 20]);
    await revert();
    expect([hp(druid), ac(druid)]).toEqual([20, 9]);
  });

  test("damage to a form is dealt once, though the GM's page closes in the middle of the step", async () => {
    const { table, druid, transform, dose } = await grove();
    await dose(druid, LONG);
    const wolf = await transform();
    // The page closes after the wolf's HP are written, and before the step is finished.
    table.gm.Hooks.on("updateActor", (actor: any) => void (actor === wolf && table.gm.client.disconnect()));
    void table.gm.game.time.advance(HOUR);
    await table.settle();
    const gm = await table.connect("gm");
    expect([hp(gm.own(wolf)), ac(gm.own(wolf))]).toEqual([8, 11]);
  });

  test("an addict rolls once a night, with the wolf's save, and a copy left behind never does", async () => {
    const { table, gm, druid, transform, revert } = await grove();
    const twin = await table.createCharacter({ name: "Twin", stats: STATS });
    for (const addict of [druid, twin]) await gm.api.setStage(addict, HYPERLEAF, 1);
    table.dice.fix(20, 5);
    const checks = (actor = druid) => gm.api.history(actor).flatMap(({ check }: any) => check ?? []);

    await table.advance(DAY);
    const asDruid = checks().length;
    const wolf = await transform({}, druid);
    await table.advance(DAY);
    expect([asDruid, checks().length]).toEqual([1, 2]);
    expect(gm.api.status(wolf)).toEqual(gm.api.status(druid));
    expect(checks()[1].total).toBe(checks(twin)[1].total + 3);

    await revert(table.player);
    await table.reload("gm");
    await table.advance(DAY);
    const [left, original] = [table.gm.own(wolf), table.gm.own(druid)];
    expect(table.gm.api.history(original).filter(({ check }: any) => check)).toHaveLength(3);
    expect([table.gm.api.status(left).drugs, effects(left)]).toEqual([{}, []]);
  });

  test("the wolf's rounds and rests are the druid's, though the druid had no record before", async () => {
    const { table, gm, druid, token, transform, dose } = await grove();
    const wolf = await transform();
    const combat = await table.startCombat(token);
    await dose(wolf, LONG);
    await combat.nextRound();
    await table.settle();
    expect(drugStatus(gm, druid, "long").remaining).toBe(HOUR - 6);
    await combat.delete();
    await table.player.own(wolf).shortRest();
    await table.settle();
    expect([drugStatus(gm, druid, "long").phase, hp(wolf)]).toEqual(["crash", 8]);
  });

  test("in a form of a form, the latest is in play", async () => {
    const { table, druid, transform, dose } = await grove();
    const wolf = await transform();
    const bear = await transform({}, wolf);
    await dose(bear, LONG);
    await table.advance(HOUR);
    expect([hp(druid), hp(wolf), hp(bear)]).toEqual([20, 11, 8]);
  });

  test("a form whose token was swapped back by hand is out of play", async () => {
    const { table, druid, token, transform, dose } = await grove();
    const wolf = await transform();
    await token.update({ actorId: druid.id });
    await dose(druid, LONG);
    await table.advance(HOUR);
    expect([hp(druid), hp(wolf)]).toEqual([17, 11]);
  });

  test("a dose from gear that the form kept is gone from the druid's, and undo returns it", async () => {
    const { table, gm, druid, transform, revert } = await grove();
    const item = await gm.api.give(druid, LONG, 3);
    const wolf = await transform({ keep: ["items"] });
    const own = table.player.own(wolf);
    await table.player.api.dose(own, own.items.get(item.id));
    await table.settle();
    expect([stock(wolf), stock(druid)]).toEqual([2, 2]);
    await revert();
    await gm.api.undo(druid);
    expect(stock(druid)).toBe(3);
  });

  const HEALS = { "system.activities.comedownTakeDose.type": "heal" };

  test("a potion that the system spends as the wolf is spent once, and from the druid's gear too", async () => {
    const { table, gm, druid, transform } = await grove();
    const kept = await gm.api.give(druid, LONG, 3);
    await kept.update(HEALS);
    const wolf = await transform({ keep: ["items"] });
    const found = await gm.api.give(wolf, KICK, 3);
    await found.update(HEALS);
    for (const { id } of [kept, found])
      await wolf.items
        .get(id)
        .use()
        .then(() => table.settle());
    expect([kept, wolf.items.get(kept.id), found].map(({ system }) => system.quantity)).toEqual([2, 2, 2]);
  });

  test.each([
    [["items"], { Long: 2 }],
    [[], { Long: 3, Kick: 1, Own: 1 }],
  ])("an unlinked token that kept %j carries %j after it reverts", async (keep, left) => {
    const { table, gm, beast } = await grove();
    const base = await table.createCharacter({ name: "Bandit", type: "npc", stats: STATS });
    await gm.api.give(base, LONG, 3);
    await (await gm.api.give(base, KICK)).update(HEALS);
    const token = await table.createToken(base, { actorLink: false });
    await (await gm.api.give(token.actor, { ...KICK, id: "own", name: "Own" })).update(HEALS);
    await token.actor.transformInto(beast, { keep });
    for (const { id } of token.actor.items.contents) await gm.api.take(token.actor, id);
    const { actor } = await token.actor.revertOriginalForm();
    await table.settle();
    expect(Object.fromEntries(actor.items.map(({ name, system }: any) => [name, system.quantity]))).toEqual(left);
    expect(stock(base)).toBe(4);
  });

  test("a roll that waits for a player can be answered as the wolf", async () => {
    const { table, gm, druid, transform } = await grove();
    const wolf = await transform();
    await gm.api.configure(wolf, { whoRolls: "player" });
    await gm.api.dose(wolf, await gm.api.give(wolf, HYPERLEAF));
    await table.settle();
    const [{ id }] = table.player.api.status(table.player.own(wolf)).pending;
    await table.player.api.answer(table.player.own(wolf), id, 10);
    expect(gm.api.history(druid).findLast(({ check }: any) => check).check.total).toBe(13);
  });

  test("HP that the system copies back on reverting are no second wound", async () => {
    const { table, gm, druid, token, transform, revert } = await grove();
    await gm.game.settings.set("comedown", "dependency-systemShock", true);
    await table.settle();
    const combat = await table.startCombat(token);
    const wolf = await transform({ keep: ["hp"] });
    table.dice.fix(20, 20);
    await wolf.update({ "system.attributes.hp.value": 5 });
    await table.settle();
    const shocks = () => gm.api.history(druid).filter(({ check }: any) => check).length;
    expect(shocks()).toBe(1);
    await combat.nextRound();
    await revert();
    expect([hp(druid), shocks()]).toEqual([5, 1]);
  });

  test("with no GM, the owner's client keeps them one", async () => {
    const { table, druid, transform } = await grove();
    const wolf = await transform();
    await table.disconnect("gm");
    const { api, own } = table.player;
    await api.dose(own(wolf), await api.give(own(wolf), LONG));
    await own(wolf).revertOriginalForm();
    await table.settle();
    expect([ac(own(druid)), ac(own(wolf))]).toEqual([12, 12]);
    expect([effects(own(druid)).length, effects(own(wolf))]).toEqual([1, []]);
  });

  test("naming another's character as the original neither reads nor changes it", async () => {
    const { table, gm, druid, dose } = await grove({ users: ["gm", "player", "other"] });
    await dose(druid, LONG);
    const other = table.seat("other");
    const own = other.own(await table.createCharacter({ name: "Pretender", owners: ["other"], stats: STATS }));
    await own.update({ "flags.dnd5e": { isPolymorphed: true, originalActor: druid.id } });
    await table.settle();
    const before = JSON.stringify(druid.toObject());
    expect(other.api.status(own).drugs).toEqual({});
    await other.api.dose(own, await other.api.give(own, KICK));
    await table.settle();
    expect(JSON.stringify(druid.toObject())).toBe(before);
    await table.advance(HOUR);
    expect([hp(druid), hp(own), happened(gm, druid, "dose").length]).toEqual([17, 17, 1]);
  });

  test("two actors that name each other keep their own records", async () => {
    const { table, gm, druid, dose } = await grove();
    const twin = await table.createCharacter({ name: "Twin", owners: ["player"], stats: STATS });
    for (const [one, other] of [
      [druid, twin],
      [twin, druid],
    ])
      await table.player.own(one).update({ "flags.dnd5e": { isPolymorphed: true, originalActor: other.id } });
    await dose(druid, LONG);
    expect([ac(druid), gm.api.status(twin).drugs]).toEqual([12, {}]);
  });

  test("an unlinked token keeps its record, time and undo when the system makes it anew", async () => {
    const { table, gm, beast, dose } = await grove();
    const base = await table.createCharacter({ name: "Bandit", type: "npc", stats: STATS });
    const token = await table.createToken(base, { actorLink: false });
    await dose(token.actor, LONG);
    await token.actor.transformInto(beast, { effects: [] });
    await table.settle();
    expect(ac(token.actor)).toBe(14);
    await dose(token.actor, { ...LONG, id: "second", name: "Second" });
    await table.advance(HOUR / 4);
    const { actor } = await token.actor.revertOriginalForm();
    await table.settle();
    expect(actor.uuid).not.toBe(token.actor.uuid);
    expect([ac(actor), drugStatus(gm, actor, "second").remaining]).toEqual([14, 0.75 * HOUR]);
    expect(gm.api.status(base).drugs).toEqual({});
    await gm.api.undo(actor);
    expect(Object.keys(gm.api.status(actor).drugs)).toEqual(["long"]);
  });

  test("leaving while transformed clears both actors, and restoring makes them one again", async () => {
    const { table, gm, druid, transform, dose } = await grove();
    await dose(druid, LONG);
    const wolf = await transform();
    await table.advance(HOUR);
    const exported = await gm.api.exportRecords();
    expect((await gm.api.leave(exported)).skipped).toEqual([]);
    await table.settle();
    for (const body of [druid, wolf]) expect([effects(body), body.flags.comedown]).toEqual([[], {}]);
    await gm.api.restoreRecords(exported);
    await table.settle();
    expect([ac(druid), ac(wolf), drugStatus(gm, wolf, "long").phase]).toEqual([9, 11, "crash"]);
  });

  describe("concentration", () => {
    const prompts = (seat: any) => seat.game.messages.filter(({ content }: any) => content.endsWith("Concentration"));
    const CONCENTRATING = [{ name: "Bless", statuses: ["concentrating"] }];

    test.each([false, true])(
      "is tested by a drug's damage, and not by fading temporary HP (as a wolf: %s)",
      async (changed) => {
        const { table, gm, druid, transform, dose } = await grove();
        await druid.createEmbeddedDocuments("ActiveEffect", CONCENTRATING);
        const body = changed ? await transform() : druid;
        await dose(body, {
          ...LONG,
          crash: undefined,
          crashDuration: undefined,
          benefit: { tempHp: "5", tempHpFades: true },
        });
        expect(temp(body)).toBe(5);
        await table.advance(HOUR);
        expect([temp(body), prompts(gm).length]).toEqual([0, 0]);
        await dose(body, KICK);
        await table.advance(18);
        expect(prompts(gm)).toHaveLength(1);
      },
    );
  });
});
