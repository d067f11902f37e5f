import * as v from "valibot";
import { afterEach, describe, expect, test } from "vitest";
import { apply } from "../../src/engine/apply";
import { readRecord } from "../../src/engine/record/record";
import { checkRuleset } from "../../src/engine/rules/check-ruleset";
import { removeRuleset, setRuleset } from "../../src/engine/rules/ruleset";
import { isMasked, withoutSecrets } from "../../src/engine/secrets/secrecy";
import { Character, DAY, HOUR, drug } from "../support/character";
import { hyperleaf, prompted, routine } from "./support";

/** The example in docs/architecture.md. */
const hooked: any = {
  id: "hooked",
  fields: [{ key: "dc", type: "number", min: 1, max: 30, required: true }],
  state: v.record(v.string(), v.number()),
  initial: () => ({}),
  stages: ["hooked.stage.0", "hooked.stage.1"],
  dose(character, drug) {
    character.take(drug);
    character.begin(drug);
    const dc = [{ label: "hooked.part.dc", value: drug.rules.dc }];
    if (!character.check(drug, { name: "hook", mechanic: "d20", save: "will", dc }).success) character.own[drug.id] = 1;
  },
  daily: () => false,
  setStage: (character, drug, stage) => (character.own[drug.id] = stage),
  cure: (character, drug) => delete character.own[drug.id],
  keeps: (view, drug) => view.own[drug.id] > 0,
  status: (view, drug) => ({ stage: view.own[drug.id] ?? 0, withdrawal: false }),
  effects: (view) =>
    view.drugs
      .filter((drug) => view.own[drug.id] && !view.working(drug))
      .map(({ id }) => ({ key: id, drug: id, label: { key: "hooked.stage.1" }, conditions: ["shaken"] })),
  sheet: () => [],
};

/** Its second version stores `{ stage }` for each drug. */
const second = {
  ...hooked,
  state: v.record(v.string(), v.object({ stage: v.number() })),
  migrations: [(part) => Object.keys(part.own).forEach((id) => (part.own[id] = { stage: part.own[id] }))],
  setStage: (character, drug, stage) => (character.own[drug.id] = { stage }),
  keeps: (view, drug) => drug.id in view.own,
  status: (view, drug) => ({ stage: view.own[drug.id]?.stage ?? 0, withdrawal: false }),
};

setRuleset(hooked);
afterEach(() => setRuleset(hooked));
const snuff = drug({ name: "Snuff", ruleset: "hooked", duration: "1 hour", rules: { dc: 25 } });

const addict = (options = {}) => new Character().force("hook", 1).force("addiction", 20, 20).dose(snuff, options);
const reload = (character: Character) =>
  Object.assign(character, { record: readRecord(JSON.stringify(character.record)) });
const stages = ({ status }: Character) => Object.entries<any>(status.drugs).map(([id, { stage }]) => `${id} ${stage}`);

test("a rule set that knows nothing of secrets keeps them", () => {
  const character = addict({ secret: true }).advance(2 * HOUR);
  expect([stages(character), withoutSecrets(character.state).courses]).toEqual([["snuff 1"], {}]);
  expect(character.events.every(({ secret }) => secret)).toBe(true);
});

describe("a new version of a rule set", () => {
  test("migrates its part once, in undo too", () => {
    const character = addict().order({ type: "cure", drug: "snuff" }).dose(hyperleaf);
    setRuleset(second);
    reload(character).order({ type: "undo" }).order({ type: "undo" });
    expect(reload(character).state.rules).toEqual({ hooked: { snuff: { stage: 1 } } });
  });

  test("does not migrate what it wrote itself, which its older version sets aside", () => {
    setRuleset(second);
    const character = new Character().order({ type: "setStage", drug: snuff, stage: 1 });
    expect(stages(reload(character))).toEqual(["snuff 1"]);
    setRuleset({ ...second, migrations: [] });
    expect(Object.keys(reload(character).state.setAside)).toEqual(["hooked"]);
  });

  test("fits a drug that was taken to a narrower range and a new field", () => {
    const character = addict();
    setRuleset({
      ...hooked,
      fields: [
        { ...hooked.fields[0], max: 20 },
        { key: "mild", type: "boolean", default: true },
      ],
    });
    expect(stages(reload(character))).toEqual(["snuff 1"]);
    expect(character.state.courses.snuff.drug.rules).toEqual({ dc: 20, mild: true });
  });
});

describe.each([
  ["is missing", () => removeRuleset("hooked")],
  ["cannot read its state", () => setRuleset({ ...second, migrations: [] })],
  ["throws in a migration", () => setRuleset({ ...second, migrations: [() => JSON.parse("{")] })],
])("a rule set that %s", (_, breakIt) => {
  test("has its part kept untouched while the rest plays on, and gets it back", () => {
    const character = addict();
    const { courses, rules } = character.state;
    breakIt();
    reload(character)
      .dose(hyperleaf)
      .advance(2 * HOUR);
    expect([stages(character), character.conditions.includes("shaken")]).toEqual([["tracks-hyperleaf 0"], false]);
    expect(character.state.setAside.hooked.part).toEqual({ courses, rules, timers: [] });
    expect(() => character.dose(snuff)).toThrow(/unknown-ruleset|set-aside/);

    setRuleset(hooked);
    expect(stages(reload(character).advance(1))).toEqual(["tracks-hyperleaf 0", "snuff 1"]);
    expect([character.conditions.includes("shaken"), character.state.setAside]).toEqual([true, undefined]);
  });

  test("lets time be rewound and steps be undone, and what is undone stays undone", () => {
    const character = addict().dose(hyperleaf).advance(DAY);
    breakIt();
    reload(character).advance(-DAY).order({ type: "undo" });
    expect(Object.keys(character.state.setAside)).toEqual(["hooked"]);
    character.order({ type: "undo" });
    setRuleset(hooked);
    expect(stages(reload(character))).toEqual([]);
  });

  test("keeps its secret and its routine", () => {
    const character = addict({ secret: true });
    character.order({ type: "routine", routine: { drug: snuff, doses: 1, everyDays: 9 } });
    breakIt();
    expect(reload(character).dose(hyperleaf).state.routine).toBeNull();
    setRuleset(hooked);
    const { state } = reload(character);
    expect([state.routine.drug, Object.keys(withoutSecrets(state).courses)]).toEqual(["snuff", [hyperleaf.id]]);
  });

  test("does not leave the character waiting for its roll", () => {
    const character = new Character();
    character.roller = () => "wait";
    expect(character.dose(snuff).record.waiting).not.toBeNull();
    breakIt();
    // A state with no entry yet is still readable.
    if (reload(character).state.setAside) expect(character.record.waiting).toBeNull();
    else expect(character.answer(20).record.waiting).toBeNull();
  });

  test("can have its part dropped by a cure", () => {
    const character = addict();
    breakIt();
    expect(reload(character).order({ type: "cure", drug: "snuff" }).state.setAside).toBeUndefined();
  });
});

describe("another module's rule set", () => {
  const refusalOf = (ruleset: unknown) => {
    try {
      return checkRuleset(ruleset, ["tracks", "panel"]);
    } catch ({ reason }: any) {
      return reason;
    }
  };

  test("is accepted if it is complete", () => expect(refusalOf(hooked)).toBeUndefined());

  test.each([
    [{ dose: undefined, sheet: 3 }, "dose, sheet"],
    [{ state: {} }, "state"],
    [{ stages: [] }, "stages"],
    [{ id: "a.b" }, "id"],
    [{ initial: () => ({ snuff: "yes" }) }, "initial"],
  ])("with %o is told what is wrong", (change, members) =>
    expect(refusalOf({ ...hooked, ...change })).toEqual({ key: "rulesets.incomplete", data: { members } }),
  );

  test.each(["tracks", "panel", "fifth", "affliction", "house-mine", "drugs", "pending"])("may not be %s", (id) =>
    expect(refusalOf({ ...hooked, id })).toEqual({ key: "rulesets.reserved", data: { id } }),
  );
});

describe("while one rule set is missing", () => {
  const withoutHooked = (character: Character) => (removeRuleset("hooked"), reload(character));
  const withHooked = (character: Character) => (setRuleset(hooked), reload(character));
  const believed = ({ state }: Character) => Object.keys(withoutSecrets(state).courses);

  test("another's secret stays secret, and its own drug leaves the player's view", () => {
    const character = withoutHooked(addict().dose(hyperleaf, { secret: true }));
    expect([believed(character), isMasked(character.state, hyperleaf.id)]).toEqual([[], true]);
    expect(believed(withHooked(character))).toEqual(["snuff"]);
  });

  test("its own secret dose of a known drug is still unknown when it comes back", () => {
    const character = new Character().force("hook", 30, 1).dose(snuff).dose(snuff, { secret: true });
    const { state } = withHooked(withoutHooked(character));
    expect([state.rules.hooked, withoutSecrets(state).rules.hooked]).toEqual([{ snuff: 1 }, {}]);
  });

  test("another's routine and waiting roll go on", () => {
    const character = prompted(routine(addict(), hyperleaf, 5));
    character.forced = {};
    withoutHooked(character.dose(hyperleaf));
    expect([character.state.routine.drug, character.status.pending.length]).toEqual([hyperleaf.id, 1]);
  });

  test("a cure of another drug does not drop its part", () => {
    const character = withoutHooked(addict().dose(hyperleaf)).order({ type: "cure", drug: hyperleaf.id });
    expect(stages(withHooked(character))).toEqual(["snuff 1"]);
  });

  test("dropping its part keeps that of a second missing rule set", () => {
    setRuleset({ ...hooked, id: "other" });
    const character = addict().order({ type: "setStage", drug: { ...snuff, id: "dust", ruleset: "other" }, stage: 1 });
    removeRuleset("other");
    withoutHooked(character).order({ type: "cure", drug: "other" });
    expect(Object.keys(character.state.setAside)).toEqual(["hooked"]);
  });

  test("a new drug with the id of one of its drugs is not overwritten when it comes back", () => {
    const character = withHooked(withoutHooked(addict()).dose({ ...hyperleaf, id: "snuff" }));
    expect([character.state.courses.snuff.drug.ruleset, Object.keys(character.state.setAside)]).toEqual([
      "tracks",
      ["hooked"],
    ]);
  });
});

test("a third version runs only its own migration on a record of the second", () => {
  setRuleset(second);
  const character = new Character().order({ type: "setStage", drug: snuff, stage: 1 });
  setRuleset({ ...second, migrations: [...second.migrations, (part) => void part.own.snuff.stage--] });
  expect(reload(character).state.rules).toEqual({ hooked: { snuff: { stage: 0 } } });
});

test("a new version migrates a part that only undo can bring back", () => {
  const character = addict().order({ type: "cure", drug: "snuff" });
  setRuleset({ ...hooked, migrations: [(part) => void (part.own.snuff &&= 0.5)] });
  const { record } = apply(reload(character).record, { type: "undo" }, character.reading, character.context, () => 1);
  expect(record.state.rules).toEqual({ hooked: { snuff: 0.5 } });
});

test("a drug whose choice a new version has lost takes the default", () => {
  const withChoices = (...choices: string[]) =>
    setRuleset({ ...hooked, fields: [...hooked.fields, { key: "form", type: "choice", choices, default: "dry" }] });
  const formAfter = (...choices: string[]) => {
    withChoices("dry", "wet");
    const character = new Character().order({
      type: "setStage",
      drug: { ...snuff, rules: { dc: 30, form: "wet" } },
      stage: 1,
    });
    setRuleset({
      ...hooked,
      fields: [
        { ...hooked.fields[0], max: 20 },
        { key: "form", type: "choice", choices, default: "dry" },
      ],
    });
    return reload(character).state.courses.snuff.drug.rules.form;
  };
  expect([formAfter("dry"), formAfter("dry", "wet")]).toEqual(["dry", "wet"]);
});

describe("an action or a signal", () => {
  const listening = {
    ...hooked,
    actions: [{ id: "quit", scope: "drug", available: () => true, run: hooked.cure }],
    listens: () => true,
    signal: (character) => character.report("heard", undefined),
  };
  const heard = (character: Character, drug?: object) =>
    character.order({ type: "signal", signal: { name: "exposed" }, drug }).last.length;

  test("is for the drug that it names", () => {
    setRuleset(listening);
    const character = addict().order({ type: "setStage", drug: { ...snuff, id: "dust" }, stage: 1 });
    expect(stages(character.act("hooked", "quit", { id: "dust" }))).toEqual(["snuff 1"]);
    expect(() => character.act("hooked", "quit", { id: "dust" })).toThrow("unavailable");
  });

  test("does not reach someone who is paused, or a part that is set aside", () => {
    setRuleset(listening);
    const [character, paused] = [addict(), addict().order({ type: "pause", paused: true })];
    expect([heard(character), heard(paused, snuff)]).toEqual([1, 0]);
    setRuleset({ ...listening, state: second.state });
    expect([heard(reload(character)), heard(character, snuff)]).toEqual([0, 0]);
  });
});
