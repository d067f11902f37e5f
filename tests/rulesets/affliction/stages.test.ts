import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../support/character";
import { CRITICAL_FAILURE, CRITICAL_SUCCESS, FAILURE, SUCCESS, THREE } from "./support";
import { staged, stages, statusOf, unhooked } from "./support";

const INTERVAL = 10 * MINUTE;
const drug = staged({ stages: THREE, maxDuration: "1 hour" });
const stageOf = (character: any) => statusOf(character)?.poison ?? 0;

describe("the initial save", () => {
  test("is failed by choice", () => {
    const character = unhooked().dose(drug);
    expect([stageOf(character), character.checks(), character.conditions]).toEqual([1, [], ["clumsy 1"]]);
  });

  describe.each([{ unwilling: true }, { input: { resist: true } }])("with %j", (options) =>
    test.each([
      [CRITICAL_SUCCESS, 0],
      [SUCCESS, 0],
      [FAILURE, 1],
      [CRITICAL_FAILURE, 2],
    ])("of %i is stage %i", (roll, stage) =>
      expect(stageOf(unhooked().force("initial", roll).dose(drug, options))).toBe(stage),
    ),
  );

  test.each([
    [{}, 0],
    [{ notPoison: true }, 1],
  ])("with %j, someone immune to poison is at stage %i", (rules, stage) =>
    expect(stageOf(unhooked({ profile: { poisonImmune: true } }).dose(staged({ stages: THREE, ...rules })))).toBe(
      stage,
    ),
  );
});

describe.each([{ maxDuration: "1 hour" }, {}])("with %j, from stage 2 of 3", (rules) => {
  const atTwo = (more = {}) => unhooked().dose(staged({ stages: THREE, ...rules, ...more }), { doses: 2 });

  test.each([
    [CRITICAL_SUCCESS, 0],
    [SUCCESS, 1],
    [FAILURE, 3],
    [CRITICAL_FAILURE, 3],
  ])("a stage save of %i leaves stage %i", (roll, stage) => {
    const character = atTwo().force("stage", roll);
    expect(stageOf(character.advance(INTERVAL - 1))).toBe(2);
    expect(stageOf(character.advance(1))).toBe(stage);
    expect(character.conditions).toEqual(stage ? [`clumsy ${stage}`] : []);
  });

  test("drink gets no worse by itself", () =>
    expect(stageOf(atTwo({ onlyDosesWorsen: true }).force("stage", CRITICAL_FAILURE).advance(INTERVAL))).toBe(2));
});

test("the maximum duration runs from the end of the onset, and a new dose moves neither", () => {
  const slow = staged({ stages: THREE, maxDuration: "1 hour" }, { onset: "5 minutes" });
  const character = unhooked().force("stage", ...Array(9).fill(FAILURE));
  character.dose(slow).advance(4 * MINUTE);
  character.dose(slow);
  expect(statusOf(character)).toMatchObject({ phase: "onset", remaining: MINUTE, poison: 0 });
  expect(statusOf(character.advance(MINUTE))).toMatchObject({ phase: "active", remaining: HOUR, poison: 2 });
  expect(statusOf(character.advance(35 * MINUTE).dose(slow))).toMatchObject({ remaining: 25 * MINUTE, poison: 3 });
  expect(character.advance(25 * MINUTE).conditions).toEqual([]);
  expect(character.checks("stage")).toHaveLength(5);
});

test("a dose that changes the stage restarts its interval", () => {
  const character = unhooked()
    .dose(drug)
    .advance(6 * MINUTE);
  character.dose(drug).advance(INTERVAL - 1);
  expect([stageOf(character), character.checks()]).toEqual([2, []]);
  expect(character.advance(1).checks("stage")).toHaveLength(1);
});

test("a dose can restart stage 1 in place of raising it", () => {
  const restarting = staged({ stages: THREE, redoseRestarts: true });
  const character = unhooked()
    .dose(restarting)
    .advance(6 * MINUTE);
  expect(statusOf(character.dose(restarting))).toMatchObject({ poison: 1, remaining: INTERVAL });
});

test("a repeated stage repeats its damage", () => {
  const burning = staged({ stages: [{ duration: "1 round", effect: { damage: "3" } }] });
  const character = unhooked().force("stage", FAILURE, SUCCESS).dose(burning).advance(MINUTE);
  expect(character.context.pools.hp.value).toBe(50 - 2 * 3);
});

test("a stage with no interval lasts until the drug ends", () => {
  const sleeping = staged({ stages: [{ effect: { conditions: ["unconscious"] } }], maxDuration: "4 hours" });
  const character = unhooked().dose(sleeping);
  expect(character.advance(4 * HOUR - 1).conditions).toEqual(["unconscious"]);
  expect([character.advance(1).conditions, character.checks()]).toEqual([[], []]);
});

test("with no stages, the benefit lasts for the duration and the crash follows", () => {
  const effects = { benefit: { conditions: ["quickened"] }, crash: { conditions: ["slowed 1"] } };
  const character = unhooked().dose(staged({}, { duration: "1 hour", crashDuration: "1 hour", ...effects }));
  expect(character.advance(HOUR - 1).conditions).toEqual(["quickened"]);
  expect(character.advance(1).conditions).toEqual(["slowed 1"]);
});

test.each([
  [1, ["dead"]],
  [0, ["clumsy 1"]],
])("a stage that kills waits for the GM, whose answer %i leaves %j", (answer, conditions) => {
  const lethal = staged({ stages: [...stages(["clumsy 1"]), { effect: { conditions: ["dead"] } }] });
  const character = unhooked().dose(lethal);
  expect(character.views[0].ruleset.risks(character.views[0], lethal)).toEqual([{ key: "affliction.risk.lethal" }]);
  character.dose(lethal);
  expect([character.status.pending[0].kind, character.conditions]).toEqual(["death", ["clumsy 1"]]);
  expect(character.answer(answer).conditions).toEqual(conditions);
});

test("only the worst status penalty reaches a save, in any game system", () => {
  const character = unhooked().dose(staged({ stages: stages(["fatigued", "sickened 1", "drained 2"]) }));
  expect(character.force("stage", 10).advance(INTERVAL).checks("stage")[0].total).toBe(10 - 2);
});

describe("after its stage", () => {
  const after = (...conditions: string[]) =>
    unhooked()
      .dose(staged({ stages: stages(conditions), maxDuration: "1 minute" }))
      .advance(MINUTE);

  test("drained falls by 1 each night, fatigued ends with one, and clumsy is gone", () => {
    const character = after("drained 2", "fatigued", "clumsy 1");
    expect(character.conditions).toEqual(["drained 2", "fatigued"]);
    expect(character.rest().conditions).toEqual(["drained 1"]);
    expect(character.rest().conditions).toEqual([]);
    expect(character.advance(DAY).record.state.rules).toEqual({});
  });

  test("frightened falls by 1 each round", () => {
    const character = after("frightened 2");
    expect([character.advance(6).conditions, character.advance(6).conditions]).toEqual([["frightened 1"], []]);
  });

  test("sickened falls by retching, and is gone in a minute", () => {
    const character = after("sickened 2").force("retch", 16);
    expect(character.act("affliction", "retch", drug).conditions).toEqual(["sickened 1"]);
    expect(character.advance(MINUTE).conditions).toEqual([]);
  });
});

test("becoming drained costs a hurt character level × value HP, once", () => {
  const game = { conditions: { drained: { modifiers: [] } } };
  const character = unhooked({ profile: { level: 3, game }, pools: { hp: { value: 40, max: 50 } } });
  character.dose(staged({ stages: stages(["drained 1"], ["drained 2"], ["drained 2"]) }), { doses: 3 });
  expect(character.context.pools.hp.value).toBe(40 - 3 * 2);
});

test("Treat Poison helps the next save alone", () => {
  const character = unhooked().dose(drug).force("treatPoison", 14).force("stage", 5, 5);
  character.act("affliction", "treatPoison", drug).advance(2 * INTERVAL);
  expect(character.checks("stage").map(({ total }: any) => total)).toEqual([5 + 2, 5]);
});

test("someone spared from two stages on stops at the last stage before death", () => {
  const deadly = staged({ stages: stages(["clumsy 1"], ["clumsy 2"], ["dead"], ["clumsy 3"]), maxDuration: "1 hour" });
  const character = unhooked().dose(deadly).force("stage", CRITICAL_FAILURE).force("death", 0);
  expect(stageOf(character.advance(INTERVAL))).toBe(2);
});

test("a dose at the last stage does not start its interval again", () => {
  const character = unhooked()
    .dose(drug, { doses: 3 })
    .advance(INTERVAL / 2)
    .dose(drug);
  expect(character.advance(INTERVAL / 2).checks("stage")).toHaveLength(1);
});

test("a dose restarts stage 1 only from stage 1", () => {
  const restarting = staged({ stages: THREE, maxDuration: "1 hour", redoseRestarts: true });
  const character = unhooked().dose(restarting).force("stage", FAILURE).advance(INTERVAL);
  expect(stageOf(character.dose(restarting))).toBe(3);
});

test("a stage with no interval, in a drug with no maximum duration, lasts for a day", () => {
  const character = unhooked().dose(staged({ stages: [{ effect: { conditions: ["clumsy 1"] } }] }));
  expect([
    character.advance(DAY - 1).checks().length,
    character.force("stage", SUCCESS).advance(1).checks().length,
  ]).toEqual([0, 1]);
});

test("drained falls with a night's sleep that the clock passes", () => {
  const draining = staged({ stages: stages(["drained 2"]), maxDuration: "10 minutes" });
  const character = unhooked().dose(draining);
  expect([character.advance(DAY).conditions, character.advance(DAY).conditions]).toEqual([["drained 1"], []]);
});

test("drained costs no Hit Points in a game that lacks it, and passes temporary HP by in one that has it", () => {
  const poolsAfter = (game: object) => {
    const pools = { hp: { value: 20, max: 50 }, temp: { value: 9 } };
    const { context } = unhooked({ pools, profile: { level: 3, game } }).dose(
      staged({ stages: stages(["drained 2"]) }),
    );
    return [context.pools.hp.value, context.pools.temp.value];
  };
  expect([poolsAfter({}), poolsAfter({ conditions: { drained: { modifiers: [] } } })]).toEqual([
    [20, 9],
    [14, 9],
  ]);
});

test("the sheet shows the stage, and a save at its end unless the drug ends then", () => {
  const sheetOf = (maxDuration: string) => {
    const character = unhooked().dose(staged({ stages: THREE, maxDuration }), { doses: 2 });
    const [view] = character.views;
    const [{ gauges, upcoming }] = view.ruleset.sheet(view);
    return [gauges.map(({ position }: any) => position), upcoming.map(({ at }: any) => at - view.now)];
  };
  expect([sheetOf("1 hour"), sheetOf("10 minutes")]).toEqual([
    [[2], [INTERVAL]],
    [[2], []],
  ]);
});

test("drained takes no Hit Points from someone unhurt, whose maximum falls by as much", () => {
  const profile = { level: 3, game: { conditions: { drained: { modifiers: [] } } } };
  expect(unhooked({ profile }).dose(staged({ stages: stages(["drained 2"]) })).context.pools.hp.value).toBe(50);
});

test("drained costs Hit Points only for its rise, be it over the last stage's or another drug's", () => {
  const profile = { level: 3, game: { conditions: { drained: { modifiers: [] } } } };
  const character = unhooked({ pools: { hp: { value: 20, max: 50 } }, profile });
  character.dose(staged({ stages: stages(["drained 1"], ["drained 2"]) }), { doses: 2 });
  character.dose(staged({ stages: stages(["drained 2"]) }, { name: "Other" }));
  expect(character.context.pools.hp.value).toBe(14);
});
