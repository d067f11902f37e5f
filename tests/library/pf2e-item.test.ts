import { expect, test } from "vitest";
import { writeCsv } from "../../src/library/csv";
import { parseDrugs } from "../../src/library/parse";
import { linkedEffectsOf } from "../../src/library/pf2e-item/read";
import { SAVE, drugItem, entry, link, marshGlow, translated } from "../support/pf2e-items";

const parse = (item: object): any => parseDrugs(JSON.stringify(item));
const STAGE = entry("Stage 1", "dazzled (1 hour)");
const STEALTH = [{ stat: "skill.stealth", value: 1, type: "item" }];

test.each([undefined, "aB3dE6gH9jK2mN5p"])("an item is read whole, with links to id %s", (id) => {
  const { drugs, problems } = parse(marshGlow(id));
  expect(problems).toEqual([]);
  expect(drugs[0]).toMatchObject({ id: "pf2e-marsh-glow", ruleset: "affliction", onset: "2 minutes", price: 4.5 });
  expect(drugs[0].rules).toEqual({
    ...{ dc: 17, addictionDc: 21, virulent: true, maxDuration: "5 hours", level: 3 },
    stages: [
      { duration: "20 minutes", effect: { modifiers: STEALTH } },
      { duration: "30 minutes", effect: { modifiers: STEALTH, conditions: ["clumsy 2"] } },
      { effect: { conditions: ["unconscious"] } },
    ],
  });
  expect(parseDrugs(writeCsv(drugs)).drugs).toEqual(drugs);
});

test("an older release's item is read too", () => {
  const older = { category: undefined, consumableType: { value: "drug" }, traits: { value: [] } };
  const { drugs } = parse(drugItem([entry("Saving Throw", "@Check[type:fortitude|dc:13]"), STAGE], older));
  expect(drugs[0].rules.dc).toBe(13);
});

test.each([
  ["The saving throw for addiction to it is DC 25.", { addictionDc: 25 }],
  ["Its addiction is virulent.", { virulent: true }],
  ["Its addiction is not virulent.", {}],
  ["Addiction to it never progresses beyond stage 2.", { maxStage: 2 }],
  ["When you fail a later save, its stage doesn't increase.", { onlyDosesWorsen: true }],
  ["A second dose resets the duration of stage 1.", { redoseRestarts: true }],
])("the prose %j gives %j", (prose, exception) => {
  const { stages: _stages, ...rules } = parse(drugItem([prose, SAVE, STAGE])).drugs[0].rules;
  expect(rules).toEqual({ dc: 17, level: 3, ...exception });
});

test("a drug without the poison trait is not one", () =>
  expect(parse(drugItem([SAVE, STAGE], { traits: { value: ["drug"] } })).drugs[0].rules.notPoison).toBe(true));

test.each([
  ["death", { conditions: ["dead"] }],
  ["asleep (1 hour)", { conditions: ["unconscious"] }],
  [`${link("conditionitems", "Confused", "Confusion")} (1 round)`, { conditions: ["confused"] }],
  [`${link("conditionitems", "Off-Guard")} and slowed 1 (1 round)`, { conditions: ["flatFooted", "slowed 1"] }],
  ["@Damage[2d6[poison]] (1 round)", { typedDamage: [{ dice: "2d6", type: "poison" }] }],
  ["no effect (1 day)", {}],
  [
    "quickened and can only Leap with it (1 round)",
    { conditions: ["quickened"], reminders: ["can only Leap with it"] },
  ],
  ["blindness or deafness (1 hour)", { reminders: ["blindness or deafness"] }],
  ["whenever you are sickened, sing (1 hour)", { reminders: ["whenever you are sickened, sing"] }],
  [
    "-1 status penalty to Perception rolls for initiative (1 hour)",
    { modifiers: [{ stat: "initiative", value: -1, type: "status" }] },
  ],
])("the stage %j is %j", (text, effect) =>
  expect(parse(drugItem([SAVE, entry("Stage 1", text)])).drugs[0].rules.stages[0].effect).toEqual(effect),
);

test.each([
  [translated, "problem.noStages", "Stade 1 vous brillez un peu (20 minutes)"],
  [drugItem([SAVE, entry("Onset", "a while"), STAGE]), "problem.unreadText", "a while"],
  [
    drugItem([SAVE, entry("Stage 1", "dazzled (a bit)"), entry("Stage 2", "death")]),
    "problem.unreadText",
    "Stage 1 dazzled (a bit)",
  ],
  [drugItem([SAVE, STAGE, entry("Stage 3", "death")]), "problem.unreadText", "Stage 3 death"],
  [drugItem([entry("Saving Throw", "@Check[will|dc:17]"), STAGE]), "problem.noSave", undefined],
])("text that cannot be read is named, and makes no drug (%#)", (item, key, text) => {
  const { drugs, problems } = parse(item);
  expect([drugs, problems[0].reason.key, problems[0].reason.data?.text]).toEqual([[], key, text]);
});

test("stages in a spreadsheet need only their times", () => {
  const { drugs } = parseDrugs("name,ruleset,dc,stages\nA,affliction,12,1 round: +1 Will | Stage 2: dead");
  expect(drugs[0].rules).toEqual({
    dc: 12,
    stages: [
      { duration: "1 round", effect: { modifiers: [{ stat: "will", value: 1 }] } },
      { effect: { conditions: ["dead"] } },
    ],
  });
});

test("a stage gets the effects that are linked in its line or just after it", () => {
  const effect = (name: string) => link("equipment-effects", `Effect: ${name}`);
  const item = drugItem([
    SAVE,
    entry("Stage 1", `dazzled ${effect("One")} (1 hour)`),
    STAGE.replace("1", "2"),
    effect("Two"),
    `See ${effect("Other")}.`,
  ]);
  expect(linkedEffectsOf(item).map((uuid) => uuid.split(": ")[1])).toEqual(["One", "Two"]);
});

test("a stage that is missing is an error, and the later ones are not moved up", () => {
  const { drugs, problems } = parse(drugItem([SAVE, STAGE, entry("Stage 3", "unconscious (1 hour)")]));
  expect([drugs, problems.length]).toEqual([[], 1]);
});
