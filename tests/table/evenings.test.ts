// Random evenings at a table, held after every move to a plain reference for time left, stock and HP.
import fc from "fast-check";
import { expect, test } from "vitest";
import { type Potion, Reference } from "../support/reference";
import { runs } from "../support/stories";
import { openTable } from "../support/table";
import { DAY, HOUR, MINUTE, STATS, ac, hp } from "./support";

const MAX_HP = 500;
const POTIONS: Potion[] = [
  { id: "kick", onset: 0, lasts: 18, atOnset: 0, atEnd: -3, ac: 1 },
  { id: "tonic", onset: 0, lasts: 2 * HOUR, atOnset: 7, atEnd: -5, ac: 2 },
  { id: "slow", onset: 10 * MINUTE, lasts: 30 * HOUR, atOnset: -2, atEnd: -11, ac: 4 },
];
/** Works all evening, so its time left tells every second that the character has lived. */
const WATCH: Potion = { id: "watch", onset: 0, lasts: 999 * HOUR, atOnset: 0, atEnd: 0, ac: 0 };
const ALL = [...POTIONS, WATCH];

/** With no Potence, nothing is rolled, and each dose runs by itself. */
function drugOf({ id, onset, lasts, atOnset, atEnd, ac }: Potion) {
  const change = (by: number) => (by ? { [by < 0 ? "damage" : "healing"]: String(Math.abs(by)) } : undefined);
  return {
    ...{ id, name: id, ruleset: "dependency", rules: { potence: 0 } },
    ...{
      onset: onset ? `${onset} seconds` : undefined,
      duration: lasts < HOUR ? `${lasts} seconds` : `${lasts / HOUR} hours`,
    },
    ...{ onsetEffect: change(atOnset), crash: change(atEnd) },
    benefit: ac ? { modifiers: [{ stat: "ac", value: ac }] } : undefined,
  };
}

let savedWorld: any;

async function worldAtOne() {
  const table = await openTable({ system: "dnd5e", users: ["gm"], absent: ["player"] });
  const { api } = table.gm;
  await table.advance(13 * HOUR);
  const actor = await table.createCharacter({ owners: ["player"], stats: { ...STATS, hp: MAX_HP } });
  for (const potion of ALL) await api.give(actor, drugOf(potion), 3);
  await api.dose(actor, WATCH.id);
  await actor.update({ "system.attributes.hp.value": MAX_HP - 10 });
  await table.settle({ timers: true });
  return table.saveWorld();
}

async function openEvening(roundsMoveClock: boolean) {
  const table = await openTable({
    world: (savedWorld ??= await worldAtOne()),
    prepare: ({ Hooks, CONFIG }) => roundsMoveClock || Hooks.once("setup", () => (CONFIG.time.roundTime = 0)),
  });
  const model = new Reference(
    13 * HOUR,
    MAX_HP - 10,
    MAX_HP,
    { kick: 3, tonic: 3, slow: 3, watch: 3 },
    roundsMoveClock,
  );
  model.dose(WATCH);
  model.journal = [];
  const actor = (seat = table.gm) => seat.game.actors.getName("Navasi");
  const stacks = (id: string) => actor().items.filter(({ flags }: any) => flags.comedown?.drug?.id === id);
  return { table, model, actor, stacks, combat: () => table.gm.game.combats.contents[0] };
}
type Evening = Awaited<ReturnType<typeof openEvening>>;

interface Move<T> {
  weight: number;
  takes?: fc.Arbitrary<T>;
  when?(model: Reference): unknown;
  play(evening: Evening, choice: T): Promise<unknown>;
}
const move = <T>(move: Move<T>) => move;

const potion = fc.constantFrom(0, 1, 2);
const span = fc.oneof(
  fc.constantFrom(6, 18, MINUTE, 10 * MINUTE, HOUR, 2 * HOUR, 8 * HOUR, 11 * HOUR, DAY, 3 * DAY),
  fc.integer({ min: 1, max: 30 * HOUR }),
);
const atPeace = ({ round }: Reference) => !round;
const atEase = ({ round, dead, body }: Reference) => !round && !dead && !body.paused;

const MOVES: Record<string, Move<any>> = {
  dose: move({
    weight: 6,
    takes: potion,
    async play({ table, model, actor }, index) {
      const { id } = POTIONS[index];
      const refused = model.dead || model.body.paused || !model.stock[id];
      const { status } = await table.outcome(table.player.api.dose(actor(table.player), id));
      expect(status).toBe(refused ? "rejected" : "fulfilled");
      if (!refused) model.dose(POTIONS[index]);
    },
  }),
  "a stranger's dose": move({
    weight: 1,
    async play({ table, model }) {
      // Of a character who is then gone, so that no question about the clock concerns them.
      const stranger = await table.createCharacter({ name: "Stranger", stats: STATS });
      await table.gm.api.dose(stranger, drugOf(WATCH), { stock: false });
      await stranger.delete();
      model.tablePlaysOn();
    },
  }),
  routine: move({
    weight: 4,
    takes: fc.tuple(potion, fc.constantFrom("set", "set", "set", "stop")),
    when: ({ dead, waits }) => !dead && !waits,
    async play({ table, model, actor }, [index, order]) {
      const next = model.body.routine && order === "stop" ? undefined : POTIONS[index];
      await table.gm.api.setRoutine(actor(), next ? { drug: drugOf(next) } : null);
      model.setRoutine(next);
    },
  }),
  forward: move({
    weight: 6,
    takes: span,
    when: atPeace,
    async play({ table, model }, seconds) {
      await table.advance(seconds);
      model.moveClock(model.world + seconds);
    },
  }),
  back: move({
    weight: 4,
    takes: fc.tuple(span, fc.constantFrom("keep", "takeBack")),
    when: (model) => !model.round && model.world > model.floor,
    async play({ table, model }, [seconds, answer]) {
      const to = Math.max(model.floor, model.world - seconds);
      await table.advance(to - model.world);
      const asked = model.moveClock(to);
      if (!asked) return;
      table.gm.dialogs[0].press(answer);
      if (answer === "takeBack") model.takeBackDeeds();
    },
  }),
  "End day": move({
    weight: 2,
    when: ({ round, world }) => !round && world % DAY >= 8 * HOUR,
    async play({ table, model }) {
      await table.gm.api.endDay();
      model.moveClock(model.world - (model.world % DAY) + DAY + 8 * HOUR);
    },
  }),
  "short rest": move({
    weight: 1,
    when: atEase,
    play: ({ table, model, actor }) =>
      actor(table.player)
        .shortRest({})
        .then(() => model.shortRest()),
  }),
  "long rest": move({
    weight: 5,
    takes: fc.constantFrom("sheet", "party"),
    when: (model) => atEase(model) && model.world % DAY > 12 * HOUR,
    async play({ table, model, actor }, where) {
      await (where === "sheet" ? actor(table.player).longRest({}) : table.gm.api.restParty("long"));
      model.longRest(where === "sheet");
    },
  }),
  "End scene": move({
    weight: 1,
    when: atEase,
    play: ({ table, model }) => table.gm.api.endScene().then(() => model.endScene()),
  }),
  "a fight starts": move({
    weight: 2,
    when: atPeace,
    play: ({ table, model, actor }) => table.startCombat(actor()).then(() => model.moveRound(1)),
  }),
  "the fight ends": move({
    weight: 8,
    when: ({ round }) => round,
    play: ({ model, combat }) =>
      combat()
        .delete()
        .then(() => model.moveRound(0)),
  }),
  "next round": move({
    weight: 12,
    when: ({ round }) => round,
    play: ({ model, combat }) =>
      combat()
        .nextRound()
        .then(() => model.moveRound(model.round + 1)),
  }),
  "previous round": move({
    weight: 5,
    when: ({ round, world, floor, floorRound }) => round > Math.max(1, floorRound) && world >= floor,
    play: ({ model, combat }) =>
      combat()
        .previousRound()
        .then(() => model.moveRound(model.round - 1)),
  }),
  undo: move({
    weight: 4,
    when: ({ canUndo }) => canUndo,
    play: ({ table, model, actor }) => table.gm.api.undo(actor()).then(() => model.undo()),
  }),
  reload: move({
    weight: 1,
    takes: fc.constantFrom("gm", "gm", "player"),
    play: ({ table }, user) => table.reload(user),
  }),
  "HP are changed": move({
    weight: 2,
    takes: fc.integer({ min: -15, max: 15 }),
    play({ table, model, actor }, by) {
      model.hp = Math.min(MAX_HP, model.hp + by);
      return actor(table.player).update({ "system.attributes.hp.value": model.hp });
    },
  }),
  "stock is changed": move({
    weight: 2,
    takes: fc.tuple(potion, fc.constantFrom(-1, -1, 0, 1, 5)),
    async play({ table, model, actor, stacks }, [index, quantity]) {
      const { id } = POTIONS[index];
      const [first, ...others] = stacks(id);
      for (const stack of others) await stack.delete();
      if (first) await (quantity < 0 ? first.delete() : first.update({ "system.quantity": quantity }));
      else if (quantity > 0) await table.gm.api.give(actor(), drugOf(POTIONS[index]), quantity);
      model.stock[id] = Math.max(0, quantity);
    },
  }),
  "an effect is removed": move({
    weight: 1,
    takes: fc.boolean(),
    async play({ table, actor }, disabled) {
      const effect = actor(table.player).effects.contents.findLast(({ flags }: any) => flags.comedown?.effect);
      await (disabled ? effect?.update({ disabled }) : effect?.delete());
    },
  }),
  pause: move({
    weight: 2,
    when: ({ dead, waits, body }) => !dead && !waits && !body.paused,
    play: ({ table, model, actor }) => table.gm.api.pause(actor()).then(() => model.setPaused(true)),
  }),
  resume: move({
    weight: 8,
    when: ({ dead, waits, body }) => !dead && !waits && body.paused,
    play: ({ table, model, actor }) => table.gm.api.pause(actor(), false).then(() => model.setPaused(false)),
  }),
  "a death": move({
    weight: 1,
    when: ({ dead, waits }) => !dead && !waits,
    play: ({ model, actor }) =>
      actor()
        .toggleStatusEffect("dead", { active: true })
        .then(() => model.setDead(true)),
  }),
  "a raising": move({
    weight: 8,
    when: ({ dead }) => dead,
    play: ({ model, actor }) =>
      actor()
        .toggleStatusEffect("dead", { active: false })
        .then(() => model.setDead(false)),
  }),
};

function expectAgreement({ table, model, actor, stacks }: Evening, story: string) {
  const each = (value: (potion: Potion) => unknown) => Object.fromEntries(ALL.map((one) => [one.id, value(one)]));
  const timeLeft = (seat = table.gm) => {
    const { drugs } = seat.api.status(actor(seat));
    return each(({ id }) => (drugs[id]?.phase === "active" ? drugs[id].remaining : undefined));
  };
  const stock = each(({ id }) => stacks(id).reduce((sum: number, { system }: any) => sum + system.quantity, 0));
  const expected = each(({ id }) => model.timeLeft(id));
  const bonus = POTIONS.reduce((sum, { id, ac }) => sum + (expected[id] ? ac : 0), 0);
  expect(
    { gm: timeLeft(), player: timeLeft(table.player), stock, hp: hp(actor()), ac: ac(actor()), open: table.gm.dialogs },
    story,
  ).toEqual({ gm: expected, player: expected, stock: model.stock, hp: model.hp, ac: 10 + bonus, open: [] });
}

/** Moves that cannot be made when their turn comes are passed over, and no more are made than a record can undo. */
async function playEvening(roundsMoveClock: boolean, moves: [string, unknown?][]) {
  const evening = await openEvening(roundsMoveClock);
  const played: unknown[] = [];
  for (const [name, choice] of moves) {
    const { when = () => true, play } = MOVES[name];
    if (!when(evening.model) || played.length >= 20) continue;
    played.push([name, choice]);
    await play(evening, choice);
    // People take their time, unlike a module that fights over an effect.
    await evening.table.wait(5000);
    expectAgreement(evening, JSON.stringify([roundsMoveClock, played]));
  }
}

// Evenings that chance seldom deals.
test.each<[string, boolean, ...[string, unknown?][]]>([
  [
    "an undo plays the time since its step again",
    true,
    ["dose", 0],
    ["forward", 6],
    ["dose", 0],
    ["forward", 15],
    ["undo"],
  ],
  ["an undo follows a clock that went back", true, ["forward", 60], ["dose", 1], ["back", [18, "keep"]], ["undo"]],
  ["an undo after a death keeps the time before it", true, ["dose", 1], ["forward", 60], ["a death"], ["undo"]],
  [
    "an undo in a fight leaves a scene's hour behind",
    true,
    ["End scene"],
    ["dose", 1],
    ["a fight starts"],
    ["undo"],
    ["next round"],
  ],
  [
    "a fight that moves no clock ends a short wait for it",
    false,
    ["forward", 60],
    ["dose", 0],
    ["back", [18, "keep"]],
    ["a fight starts"],
    ["next round"],
    ["the fight ends"],
    ["forward", 6],
  ],
  [
    "so does a fight of one round, after a dose in an earlier fight",
    false,
    ["End day"],
    ["a fight starts"],
    ["dose", 0],
    ["the fight ends"],
    ["back", [6, "keep"]],
    ["a fight starts"],
    ["the fight ends"],
    ["forward", 1],
  ],
  [
    "a stranger's dose makes the next midnight a new day",
    true,
    ["long rest", "party"],
    ["a stranger's dose"],
    ["End day"],
  ],
  [
    "scenes keep their hours when the clock goes back over a midnight that a rest stood in for",
    false,
    ["long rest", "sheet"],
    ["forward", 11 * HOUR],
    ["End scene"],
    ["back", [1, "keep"]],
    ["End scene"],
    ["End day"],
  ],
  [
    "the clock catches up with a rest while the sleeper is dead",
    true,
    ["long rest", "party"],
    ["a death"],
    ["forward", 12 * HOUR],
    ["a raising"],
    ["forward", HOUR],
  ],
  [
    "a fight ends that catching up for the dead too",
    true,
    ["forward", 9 * HOUR],
    ["long rest", "party"],
    ["a death"],
    ["a fight starts"],
    ["the fight ends"],
    ["forward", 3 * HOUR],
    ["a raising"],
    ["forward", HOUR],
  ],
  ["an undo makes a deleted stack again", true, ["dose", 0], ["stock is changed", [0, -1]], ["undo"]],
])("%s", (_, roundsMoveClock, ...moves) => playEvening(roundsMoveClock, moves));

test("random evenings agree with the reference", async () => {
  const anyMove = fc.oneof(
    ...Object.entries(MOVES).map(([name, { weight, takes = fc.constant(null) }]) => ({
      weight,
      arbitrary: fc.tuple(fc.constant(name), takes),
    })),
  );
  const moves = fc.array(anyMove, { minLength: 1, maxLength: 90, size: "max" });
  await fc.assert(fc.asyncProperty(fc.boolean(), moves, playEvening), runs(50));
});
