import { expect, test } from "vitest";
import { type Condition, CONDITIONS, type Effect, STATS } from "../../../src/engine/effects/effect";
import { libWrapper } from "../neighbours";
import { SAMPLE } from "./expectations";
import { checksOf, DURATION, GM_ALONE, plainDrug, reading, removePath, type Subject, take, watch } from "./support";

const DAY = 86_400;

const RULES = {
  tracks: { dc: 12, addictionDc: 12, poisonTracks: ["str"], addiction: ["physical"] },
  severity: { dc: 12 },
  habit: { limit: 2, potency: 2, habit: 2 },
  craving: { potency: 1, addictionModifier: 0, interval: "1 day" },
  dependency: { potence: 2 },
};

/** Taking it forces a Fortitude save. */
const LEAF = { id: "leaf", name: "Leaf", ruleset: "tracks", duration: "1 hour", rules: RULES.tracks };

/** The built module, playing in the system's model. */
export function playingContract({ adapter, expected, open }: Subject) {
  const quantityOf = (table: any, item: any) => table.gm.foundry.utils.getProperty(item, adapter.quantityPath());

  /** Doses, lets time move while it lasts, inspects, and lets it wear off. */
  async function tryEffect(effect: Effect, inspect: (actor: any, moved: object) => void, sober = (_actor: any) => {}) {
    const { table, actor } = await open(GM_ALONE);
    const moved = watch(expected, actor);
    sober(actor);
    await take(table, actor, plainDrug("effect", effect));
    await table.advance(DURATION / 2);
    inspect(actor, moved());
    const reader = reading(effect);
    expect(adapter.profile(actor, reader), "the profile without our numbers").toEqual(expected.profile);
    expect(reader.failures).toEqual([]);
    await table.advance(DURATION / 2);
    if (!effect.conditions?.includes("dead")) expect(moved(), "once it has worn off").toEqual({});
    return actor;
  }

  test.each(STATS)("a modifier to %s moves the system's numbers, once, and they move back", async (stat) => {
    const modifier = { stat, value: SAMPLE[stat] ?? -2 };
    let before: number | undefined;
    const inspect = (actor: any, moved: object) => {
      expect(moved).toEqual(expected.moves[stat] ?? {});
      expect(adapter.automates(actor, modifier)).toBe(stat in expected.moves);
      if (before !== undefined && stat in expected.moves && modifier.value < 1)
        expect(adapter.shown?.(actor, stat), "the number that the self-test watches").toBeLessThan(before);
    };
    await tryEffect({ modifiers: [modifier] }, inspect, (actor) => void (before = adapter.shown?.(actor, stat)));
  });

  test("a situational modifier moves nothing by itself", async () => {
    const modifier = { stat: "saves", value: 2, against: "fear" } as const;
    await tryEffect({ modifiers: [modifier] }, (actor, moved) => {
      expect(moved).toEqual({});
      expect(adapter.automates(actor, modifier)).toBe(expected.offers ?? false);
    });
  });

  test.each(CONDITIONS)("%s comes and goes, with its numbers counted once", async (condition) => {
    const { ids = [], moves = {} } = expected.conditions[condition] ?? {};
    const present = (actor: any) => ids.filter((id) => expected.hasCondition!(actor, id));
    const actor = await tryEffect({ conditions: [condition] }, (actor, moved) => {
      expect(present(actor)).toEqual(ids);
      expect(moved).toEqual(moves);
      expect(adapter.automates(actor, condition)).toBe(condition in expected.conditions);
    });
    expect(present(actor), "only death lasts").toEqual(condition === "dead" ? ids : []);
  });

  test("two drugs' modifiers add up", async () => {
    const { table, actor } = await open();
    const moved = watch(expected, actor);
    for (const id of ["one", "two"])
      await take(table, actor, plainDrug(id, { modifiers: [{ stat: "rolls", value: -2 }] }));
    expect(moved()).toEqual(
      Object.fromEntries(Object.entries(expected.moves.rolls!).map(([key, by]) => [key, 2 * by])),
    );
  });

  test.runIf(expected.setCondition)("a condition that was there already is not doubled, and stays", async () => {
    const { table, actor } = await open();
    const [condition, { ids, moves }] = Object.entries(expected.conditions).find(([, row]) => row.ids)!;
    await expected.setCondition!(actor, ids![0]!);
    await table.settle();
    const moved = watch(expected, actor);
    await take(table, actor, plainDrug("again", { conditions: [condition as Condition] }));
    if (adapter.table.conditions[condition as Condition]?.carries) expect(moved()).toEqual({});
    else expect(moved()).toEqual(moves ?? {});
    await table.advance(DURATION);
    expect(expected.hasCondition!(actor, ids![0]!)).toBe(true);
  });

  test("our penalty counts once in our own saves", async () => {
    const { table, actor } = await open();
    await take(table, actor, plainDrug("weak", { modifiers: [{ stat: "saves", value: -2 }] }));
    table.dice.fix(20, 19);
    await take(table, actor, LEAF);
    expect(checksOf(table, actor).at(-1).total).toBe(19 + expected.profile.fortitude! - 2);
  });

  test("an effect that somebody deletes skews no save of ours, and comes back", async () => {
    const { table, actor } = await open();
    await take(table, actor, plainDrug("weak", { modifiers: [{ stat: "rolls", value: -2 }] }));
    const ours = () => [...actor.effects, ...actor.items].filter(({ flags }) => flags.comedown?.effect);
    for (const one of ours()) await table.player.own(one).delete();
    await table.settle();
    table.dice.fix(20, 19);
    await take(table, actor, LEAF);
    expect(checksOf(table, actor).at(-1).total).toBe(19 + expected.profile.fortitude! - 2);
    expect(ours().map(({ name }) => name)).toContainEqual(expect.stringContaining("weak"));
  });

  test("effects that match the record are not written again", async () => {
    const { table, actor } = await open();
    const conditions = Object.keys(expected.conditions).slice(0, 2) as Condition[];
    await take(table, actor, plainDrug("weak", { modifiers: [{ stat: "rolls", value: -2 }], conditions }));
    table.clearLog();
    await table.reload("gm");
    expect(table.writes).toEqual([]);
  });

  test("a skip in which one effect changes and another ends takes at most 4 writes", async () => {
    const { table, actor } = await open(GM_ALONE);
    const weak = { modifiers: [{ stat: "rolls", value: -2 }] } satisfies Effect;
    await take(table, actor, plainDrug("brief", weak));
    await take(table, actor, { ...plainDrug("slump", weak), crash: weak, crashDuration: "60 days" });
    table.clearLog();
    await table.advance(30 * DAY);
    expect(table.gm.api.status(actor).drugs.slump.phase).toBe("crash");
    // Where items carry our numbers, an Active Effect is the game system's own doing.
    const theirs = adapter.table.carrier.kind === "items" && "ActiveEffect";
    const ours = table.writes.filter((write) => write.actor === actor.uuid && write.documentName !== theirs);
    expect(ours.length).toBeGreaterThan(0);
    expect(ours.length).toBeLessThanOrEqual(4);
  });

  test("a secret drug's name is on no effect or item of the system", async () => {
    const { table, actor } = await open();
    const giver = await table.createCharacter({ name: "Giver" });
    const drug = { ...plainDrug("nightshade", { modifiers: [{ stat: "rolls", value: -2 }] }), img: "nightshade.svg" };
    const moved = watch(expected, actor);
    await table.gm.api.dose(actor, await table.gm.api.give(giver, drug), { secret: true, from: giver });
    await table.settle();
    const { flags: _record, ...rest } = actor.toObject();
    expect(moved()).toEqual(expected.moves.rolls);
    expect(JSON.stringify(rest)).not.toMatch(/nightshade/i);
  });

  test("damage reaches the system's own health", async () => {
    const { table, actor } = await open();
    await take(table, actor, { ...plainDrug("burn"), onsetEffect: { damage: "2" } });
    expect(adapter.pools(actor, reading()).hp?.value).toBe(expected.pools.hp!.value - 2);
  });

  test.runIf(expected.use)("the system's own use spends one dose, and none when there is none", async () => {
    const { table, actor } = await open();
    const item = await table.gm.api.give(actor, plainDrug("used"), 2);
    await table.settle();
    const left = [];
    for (let uses = 0; uses < 3; uses++) {
      await expected.use!(table.player.own(item));
      await table.settle();
      left.push(quantityOf(table, actor.items.get(item.id)));
    }
    expect(left).toEqual([1, 0, 0]);
    expect(table.gm.api.history(actor).filter(({ type }: any) => type === "dose")).toHaveLength(2);
  });

  test.runIf(expected.use)("the system's own use of any other item is left alone", async () => {
    const { table, actor } = await open();
    const [item] = await actor.createEmbeddedDocuments("Item", [adapter.itemData(plainDrug("snack"), 2)]);
    await table.settle();
    await expected.use!(table.player.own(item));
    await table.settle();
    expect([quantityOf(table, item), table.gm.api.history(actor)]).toEqual([1, []]);
  });

  test.runIf(expected.use)("the system's own use works through libWrapper", async () => {
    const { table, actor } = await open({ modules: ["lib-wrapper"], prepare: libWrapper });
    const item = await table.gm.api.give(actor, plainDrug("used"), 2);
    await table.settle();
    await expected.use!(table.player.own(item));
    await table.settle();
    expect(table.player.client.globals.libWrapper).toHaveProperty("targets.size", expect.toSatisfy(Boolean));
    expect([quantityOf(table, item), table.gm.api.status(actor).drugs.used.phase]).toEqual([1, "active"]);
  });

  test.each(expected.rests)("a player's $reports.kind rest passes time", async ({ take: rest }) => {
    const { table, actor } = await open();
    const moved = watch(expected, actor);
    await take(table, actor, plainDrug("brief", { modifiers: [{ stat: "rolls", value: -2 }] }));
    expect(moved()).not.toEqual({});
    await rest(table.player.own(actor));
    await table.settle();
    expect(moved()).toEqual({});
  });

  test("rounds pass six seconds each", async () => {
    const { table, actor } = await open();
    const combat = await table.startCombat(actor);
    await take(table, actor, plainDrug("brief"));
    for (let round = 0; round < 3; round++) await combat.nextRound();
    await table.settle();
    expect(table.gm.api.status(actor).drugs.brief.remaining).toBe(DURATION - 18);
  });

  test.each(Object.entries(RULES))("plays %s from first dose to clean", async (ruleset, rules) => {
    const { table, actor } = await open();
    const { api } = table.gm;
    const moved = watch(expected, actor);
    const documents = actor.effects.size + actor.items.size;
    table.dice.fix(20, 20);
    table.dice.fix(10, 8);
    const benefit = { modifiers: [{ stat: "rolls", value: -2 }] };
    await take(table, actor, { id: "story", name: "Story", ruleset, duration: "1 hour", benefit, rules });
    expect(api.status(actor).drugs.story.phase).toBe("active");
    expect(moved()).not.toEqual({});

    await api.endSession();
    await api.setStage(actor, "story", 1);
    await table.advance(8 * DAY);
    expect(checksOf(table, actor).length).toBeGreaterThan(0);
    expect(api.status(actor).pending, "nothing had to be asked for").toEqual([]);

    await api.setStage(actor, "story", 0);
    await table.advance(40 * DAY);
    expect(moved()).toEqual({});
    expect(actor.effects.size + actor.items.size, "only the empty item is left").toBe(documents + 1);
    expect(table.gm.notifications.filter(({ type }) => type !== "info")).toEqual([]);
  });

  test("data that it does not expect is reported to the GM once, and the dose still counts", async () => {
    const { table, actor } = await open();
    removePath(table.gm, expected.renamed.pools.path);
    for (const id of ["one", "two"]) await take(table, actor, plainDrug(id));
    expect(table.gm.api.status(actor).drugs.two.phase).toBe("active");
    const { failed, failures } = reading();
    adapter.pools(actor, { applied: [], failed });
    const detail = failures[0]!.replace("pools: ", "");
    const told = [
      ...table.gm.notifications.map(({ message }) => message),
      ...table.gm.game.messages.map(({ content }: any) => content),
    ];
    expect(told.filter((words) => words.includes(detail))).toHaveLength(1);
  });
}
