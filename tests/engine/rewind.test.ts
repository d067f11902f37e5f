import { describe, expect, test } from "vitest";
import { apply } from "../../src/engine/apply";
import { Character, DAY, HOUR, MINUTE } from "../support/character";
import {
  addict,
  count,
  daysEnded,
  hoursPassed,
  hp,
  hyperleaf,
  measured,
  prompted,
  routine,
  rush,
  timed,
  types,
} from "./support";

const noDice = (character: Character) => Object.assign(character, { roller: () => expect.fail("rolled again") });
const undo = (character: Character) => character.order({ type: "undo" });

/** Moves the clock, and says where from, as the table does. */
function move(character: Character, by: number) {
  const from = character.reading.world;
  character.reading = { ...character.reading, world: from + by };
  return character.order({ type: "tick", from });
}
const back = (character: Character, by: number) => move(character, -by);

function setDate(character: Character, by: number) {
  const from = character.reading.world;
  character.reading = { world: from + by };
  return character.order({ type: "setDate", from });
}

describe("when world time goes back", () => {
  test("what the clock caused after the new time is undone, HP and stock included", () => {
    const character = routine(new Character(), rush, 9).advance(5 * DAY);
    expect([hp(character), character.context.stock.rush]).toEqual([25, 4]);
    character.advance(-3 * DAY);
    expect([hp(character), character.context.stock.rush]).toEqual([40, 7]);
    expect(types(character.record.history).filter((type) => type === "dose")).toHaveLength(2);
    expect(types(character.last)).toEqual(["rewound"]);
  });

  test("damage from elsewhere stays", () => {
    const character = new Character().dose(rush).advance(HOUR);
    character.context.pools.hp.value -= 20;
    expect(hp(character.advance(-HOUR))).toBe(30);
  });

  test("the same dice stand when that time passes again, in any steps", () => {
    const character = addict()
      .advance(2 * DAY)
      .advance(3 * DAY);
    const checks = character.checks();
    expect(checks).toHaveLength(10);
    noDice(character)
      .advance(-DAY)
      .advance(-4 * DAY);
    expect(character.checks()).toEqual([]);
    expect(
      character
        .advance(DAY)
        .advance(-DAY)
        .advance(4 * DAY)
        .advance(DAY)
        .checks(),
    ).toEqual(checks);
  });

  test("a player's own roll stands too, and a rest in place of the clock rolls nothing new", () => {
    const character = prompted(addict({ world: 22 * HOUR }))
      .advance(3 * HOUR)
      .answer(7)
      .answer(13);
    noDice(character)
      .advance(-3 * HOUR)
      .rest();
    expect(character.checks().map(({ total }: any) => total)).toEqual([6, 12]);
  });

  test("days beyond those rewound get new dice", () => {
    const character = addict().advance(DAY).advance(-DAY);
    expect(prompted(character).advance(DAY).record.waiting).toBeNull();
    expect(character.advance(DAY).record.waiting).not.toBeNull();
  });

  test("a roll that the clock was waiting for is withdrawn, and a rest queued behind it is still taken", () => {
    const character = prompted(addict({ world: 22 * HOUR }))
      .advance(3 * HOUR)
      .rest("short")
      .advance(-3 * HOUR);
    expect(character.record).toMatchObject({ waiting: null, queue: [] });
    expect(count(character, "rest")).toBe(1);
  });

  test("a death is taken back, and the GM is asked again", () => {
    const character = routine(new Character(), hyperleaf, 5, { doses: 5 }).advance(DAY).answer(1);
    expect(character.conditions).toContain("dead");
    expect(character.advance(-DAY).conditions).toEqual([]);
    expect(character.advance(DAY).status.pending).toMatchObject([{ kind: "death" }]);
  });

  test("past a dose, the dose stays, the card says so, and the same time is not played again", () => {
    const character = back(new Character().dose(timed({})).advance(2 * HOUR), 5 * HOUR);
    expect(character.last).toMatchObject([{ type: "rewound" }, { data: { deed: { key: "deed.dose" } } }]);
    expect(character.status.drugs.timed).toMatchObject({ phase: "active", remaining: HOUR });
    expect(character.advance(3 * HOUR).status.drugs.timed.remaining).toBe(HOUR);
    expect(character.advance(20 * MINUTE).status.drugs.timed.remaining).toBe(40 * MINUTE);
  });

  test("under 10 minutes past a dose, nothing is said or stored", () => {
    const character = new Character().dose(timed({}));
    const { record } = character;
    expect(back(character, 10 * MINUTE - 1).record).toBe(record);
  });

  test("a day past an edit and forward again plays no day twice", () => {
    const character = addict().advance(DAY).order({ type: "endSession" }).dose(timed({}));
    expect(daysEnded(back(character, DAY).advance(DAY))).toBe(1);
    expect(daysEnded(character.advance(DAY))).toBe(2);
  });

  test.each([
    ["dose", 40, (character: Character) => character.dose(rush)],
    ["fight", 40, (character: Character) => character.round(1).endCombat()],
    ["GM's edit", 60, (character: Character) => character.order({ type: "setStage", drug: hyperleaf, stage: 1 })],
  ])("after a %s while they wait for the clock, 20 minutes leave %i of an hour", (_, minutes, deed) => {
    const character = deed(back(new Character().dose(timed({})), 5 * HOUR));
    expect(character.advance(20 * MINUTE).status.drugs.timed.remaining).toBe(minutes * MINUTE);
  });

  test("past deeds that the GM takes back, the quiet time between them goes too", () => {
    const character = new Character({ stock: { rush: 1 } }).dose(timed({})).advance(30 * MINUTE);
    back(character.dose(rush).advance(MINUTE), 21 * MINUTE).order({ type: "tick", takeBackDeeds: true });
    expect([character.status.drugs.timed.remaining, hp(character), character.context.stock.rush]).toEqual([
      3000, 50, 1,
    ]);
  });

  test.each([
    ["alone", () => undefined],
    [
      "healed and restocked on the way",
      (context: any, day: number) => {
        if (day % 8 === 7) Object.assign(context, { pools: { hp: { value: 50, max: 50 } }, stock: { rush: 8 } });
      },
    ],
  ])("60 single days of a routine, %s, rewind to any day as it was, on the same dice", (how, meddle) => {
    const character = routine(addict(how === "alone" ? { pools: {} } : {}), rush, how === "alone" ? 60 : 8);
    const seen = () => [character.status, character.record.history];
    const days = [];
    for (let day = 0; day < 60; day++) {
      days.push(seen());
      meddle(character.advance(DAY).context, day);
    }
    const { rush: left } = character.context.stock;
    noDice(character);
    for (const day of [37, 11, 0]) {
      character.advance(9 * HOUR + day * DAY - character.reading.world);
      expect([seen(), character.context.stock.rush - left]).toEqual([days[day], 60 - day]);
    }
  });

  test("past kept history, what is older stays, is named, and is not played again", () => {
    const character = addict();
    for (let day = 0; day < 25; day++) character.advance(DAY).dose(timed({}));
    character.reading = { world: 9 * HOUR };
    character.order({ type: "tick", takeBackDeeds: true });
    expect(character.last.at(-1)).toMatchObject({ type: "historyEnds", data: { time: { seconds: 15 * DAY } } });
    const kept = daysEnded(character);
    expect(daysEnded(character.advance(15 * DAY)) - kept).toBe(0);
    expect(daysEnded(character.advance(DAY)) - kept).toBe(1);
  });

  test("over a skip that was undone, nothing more is taken back, and nobody waits", () => {
    const character = undo(
      addict()
        .advance(DAY)
        .advance(30 * DAY),
    );
    expect(back(character, 30 * DAY).checks("recovery-will")).toHaveLength(1);
    expect(character.advance(DAY).checks("recovery-will")).toHaveLength(2);
  });
});

describe("changing only the date", () => {
  test.each([1000 * DAY, -1000 * DAY])("by %i seconds passes no time, and the clock goes on from there", (by) => {
    const character = setDate(measured(9).advance(HOUR), by);
    expect([hoursPassed(character), daysEnded(character)]).toEqual([1, 0]);
    expect([hoursPassed(character.advance(DAY)), daysEnded(character)]).toEqual([25, 1]);
  });

  test.each([1000 * DAY, -1000 * DAY])("by %i seconds while a roll waits loses neither it nor a queued rest", (by) => {
    const character = prompted(measured(9)).dose(hyperleaf).rest("short");
    setDate(character, by).answer(20);
    expect([hoursPassed(character), daysEnded(character), count(character, "rest")]).toEqual([1, 0, 1]);
  });
});

describe("undo", () => {
  test("takes back a dose with its stock, and leaves what came from elsewhere", () => {
    const character = new Character({ stock: { timed: 3 } }).dose(timed({ benefit: { damage: "4" } }));
    character.context.pools.hp.value -= 10;
    undo(character);
    expect([hp(character), character.context.stock.timed, character.status.drugs]).toEqual([40, 3, {}]);
    expect(character.record.history).toEqual([]);
    expect(() => undo(character)).toThrow("nothing-to-undo");
  });

  test("keeps 20 steps", () => {
    const character = new Character({ stock: { timed: 25 } });
    for (let dose = 0; dose < 25; dose++) character.dose(timed({}));
    for (let step = 0; step < 20; step++) undo(character);
    expect(character.context.stock.timed).toBe(20);
    expect(() => undo(character)).toThrow("nothing-to-undo");
  });

  test("takes a skip as one step, and waives its time", () => {
    const character = undo(measured(9).advance(30 * DAY));
    expect([hoursPassed(character), character.checks("recovery-will")]).toEqual([0, []]);
    expect(character.advance(DAY).checks("recovery-will")).toHaveLength(1);
  });

  test("takes a skip that stopped for a death as one step", () => {
    const character = undo(
      routine(new Character(), hyperleaf, 9)
        .advance(30 * DAY)
        .answer(0),
    );
    expect([character.context.stock[hyperleaf.id], types(character.record.history)]).toEqual([9, ["routineSet"]]);
  });

  test("reaches the dose before a skip, and gives back the history that the skip pushed out", () => {
    const character = addict().advance(60 * DAY);
    const { history } = character.record;
    undo(undo(character.dose(rush).advance(60 * DAY)));
    expect([character.record.history, hp(character)]).toEqual([history, 50]);
  });

  test("of a drug's end goes back to before the clock's last move, and not to the dose", () => {
    const ticked = new Character().dose(timed({}));
    for (let minute = 0; minute < 60; minute++) move(ticked, MINUTE);
    expect(undo(ticked).status.drugs.timed.remaining).toBe(MINUTE);

    const fighter = new Character().round(1).dose(rush).round(2).round(3);
    fighter.reading.combat.round = 4;
    expect(undo(move(fighter, 0)).status.drugs.rush.remaining).toBe(6);
  });

  test("drops a rest that was queued behind the step", () => {
    const character = undo(prompted(measured(9)).dose(hyperleaf).rest("short")).advance(MINUTE);
    expect([character.record.queue, count(character, "rest"), hoursPassed(character) * 60]).toEqual([
      [],
      0,
      expect.closeTo(1),
    ]);
  });

  test("withdraws a roll that waits", () => {
    const character = undo(prompted(new Character()).dose(hyperleaf));
    expect(character.status).toEqual({ drugs: {}, pending: [] });
  });
});

test.each([5 * HOUR, -5 * HOUR, 1000 * DAY + 5 * HOUR])(
  "a change of date by %i seconds while a night's roll waits finishes that night, and passes no more",
  (by) => {
    const character = prompted(measured(21))
      .advance(4 * HOUR)
      .rest("short");
    setDate(character, by).answer(1).answer(1);
    expect([hoursPassed(character), daysEnded(character), character.record.waiting]).toEqual([5, 1, null]);
  },
);

test("going back over two changes of date takes back no time, and plays none", () => {
  const character = measured(9).advance(2 * HOUR);
  setDate(setDate(character, 5 * DAY), 5 * DAY);
  expect(hoursPassed(back(back(character, 7 * DAY), 3 * DAY).advance(HOUR))).toBe(3);
});

test("taking back deeds drops a rest that was queued behind one of them", () => {
  const character = move(prompted(measured(9)), 2 * HOUR)
    .dose(hyperleaf)
    .rest("short");
  character.reading = { world: 10 * HOUR };
  character.order({ type: "tick", takeBackDeeds: true }).advance(2 * HOUR);
  expect([count(character, "rest"), character.record.waiting]).toEqual([0, null]);
});

test("taking back healing leaves 1 HP to someone hurt since, unless they were down before it", () => {
  const hpAfter = (before: number) => {
    const character = new Character({ pools: { hp: { value: before, max: 50, belowZero: true } } });
    character.dose(timed({ benefit: { healing: "10" } }), { byOther: true });
    character.context.pools.hp.value = 4;
    return hp(undo(character));
  };
  expect([hpAfter(5), hpAfter(0)]).toEqual([1, -6]);
});

test("taking back doses of two drugs from two stacks returns each to its own", () => {
  const character = move(new Character(), HOUR);
  character.dose(timed({}), { source: "a" }).dose(timed({}), { source: "b" }).dose(rush, { source: "b" });
  const order = { type: "tick", takeBackDeeds: true } as const;
  const { spent } = apply(character.record, order, { world: 9 * HOUR }, character.context, () => 1);
  expect(spent.map(({ doses, drug, source }) => `${doses} ${drug} ${source}`).sort()).toEqual([
    "-1 rush b",
    "-1 timed a",
    "-1 timed b",
  ]);
});

test("undo takes back a dose though time has been stored since in which nothing was seen", () => {
  const character = new Character()
    .dose(timed({ duration: "100 hours" }))
    .round(1)
    .endCombat();
  expect(character.record.steps.at(-1).type).toBe("clock");
  expect(undo(character).status.drugs).toEqual({});
});

test("undoing a day counts only the events that players saw", () => {
  const undone = (character: Character) => undo(character.advance(2 * HOUR)).last[0].data.count;
  const known = () => new Character().dose(rush);
  expect(undone(known().dose(timed({}), { secret: true }))).toBe(undone(known()));
});

test("a death that waits keeps what it needs to be answered, however large the record is", () => {
  const big = (index: number) =>
    timed({ name: `Big ${index}`, duration: "100 days", benefit: { reminders: Array(10).fill("x".repeat(200)) } });
  const character = new Character({ pools: { hp: { value: 3, max: 50 } } });
  for (let index = 0; index < 22; index++) character.dose(big(index));
  character.dose(rush).advance(HOUR);
  expect(JSON.stringify(character.record).length).toBeGreaterThan(48_000);
  expect(hp(character.answer(0))).toBe(1);
});

test("more single days than there are steps give back all their damage when they are rewound", () => {
  const character = routine(new Character({ pools: { hp: { value: 500, max: 500 } } }), rush, 99);
  for (let day = 0; day < 25; day++) move(character, DAY);
  expect([hp(character), hp(back(character, 25 * DAY))]).toEqual([375, 500]);
});
