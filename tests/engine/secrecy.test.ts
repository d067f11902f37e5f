import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { viewsOf } from "../../src/engine/rules/character-view";
import { feltEffects, isMasked, withoutSecrets } from "../../src/engine/secrets/secrecy";
import { isHidden } from "../../src/engine/secrets/hidden-events";
import { mergeBelief } from "../../src/engine/secrets/merge-belief";
import { removeRuleset, rulesetOf, setRuleset } from "../../src/engine/rules/ruleset";
import { refuse } from "../../src/engine/text";
import { forSheet } from "../../src/engine/rules/sheet-view";
import { HISTORY_LENGTH } from "../../src/engine/record/merge-steps";
import { readRecord } from "../../src/engine/record/record";
import { statusOf } from "../../src/engine/record/status";
import { Character, DAY, HOUR, MINUTE, drug } from "../support/character";
import { play, stagesNamed } from "../support/house-rules";
import { RULESETS, perform, runs, story, told } from "../support/stories";
import { count, hp, hyperleaf, prompted, rush } from "./support";

/** Everything that a player is shown, apart from the numbers that the character feels. */
function seenOf({ state: real, record, context }: Character) {
  const state = withoutSecrets(real);
  const views = viewsOf(state, context).map(forSheet);
  return {
    status: statusOf(state, null, context).drugs,
    sheet: views.flatMap((view) => view.ruleset.sheet(view)),
    risks: views.flatMap((view) => view.drugs.map((drug) => view.ruleset.risks?.(view, drug))),
    named: Object.fromEntries(
      feltEffects(real, context).flatMap(({ key, masked, drug, label }) => (masked ? [] : [[key, { drug, label }]])),
    ),
    lastEvent: record.history.findLast((entry: any) => !isHidden(real, entry)),
  };
}

const heard = ({ last, state }: Character) =>
  last.filter((event) => !isHidden(state, event)).map(({ type, check }) => check?.name ?? type);

const addictOf = (drug: any, stage = 1) => new Character().order({ type: "setStage", drug, stage });

describe.each([...RULESETS, undefined])("in stories with drugs of rule set %s", (ruleset) => {
  test("a secret dose changes nothing that a player is shown", () =>
    fc.assert(
      fc.property(story(ruleset), fc.nat(), (tale, pick) => {
        const character = told(tale, 0);
        for (const offset of [0, 1]) {
          const before = seenOf(character);
          const drug = tale.drugs[(pick + offset) % tale.drugs.length];
          perform(character, { type: "dose", drug, secret: true });
          // Being spared stops a routine, which nothing can hide.
          if (tale.deeds.some(({ type }: any) => type === "routine") && count(character, "spared")) return;
          const after = seenOf(character);
          // Hidden entries take their places in the history, and can push the last of the others out.
          const pushedOut = !after.lastEvent && character.record.history.length === HISTORY_LENGTH;
          expect(after).toEqual(pushedOut ? { ...before, lastEvent: undefined } : before);
        }
      }),
      runs(20),
    ));

  test("nothing ever names a drug that was only given in secret", () =>
    fc.assert(
      fc.property(story(ruleset), (tale) => {
        const [secret, ...drugs] = tale.drugs;
        const character = told({ ...tale, deeds: [] });
        for (const deed of tale.deeds) {
          const isEdit = deed.type === "edit" && deed.edit !== "reveal";
          const spiked = !isEdit && (deed.drug ?? deed.routine?.drug) === secret;
          perform(character, spiked ? { type: "dose", drug: secret, secret: true } : { ...deed, secret: false });
          const events = character.last.filter((event) => !isHidden(character.state, event));
          // The cause of an imagined event is kept for the engine, and taken off what players are given.
          const shown = JSON.stringify([seenOf(character), events], (key, value) =>
            key === "cause" ? undefined : value,
          );
          expect(shown).not.toContain(`"${secret.id}"`);
          for (const { id } of drugs) expect(isMasked(character.state, id)).toBe(false);
        }
      }),
      runs(20),
    ));
});

describe("a secret dose for a known addict", () => {
  test.each([
    ["tracks-hyperleaf", 2, 2, "recovery"],
    ["severity-overtime", 2, 2, "recovery-will"],
    ["habit-morphine", 2, 7, "get-clear"],
    ["craving-heroin", 2, 1, "deny"],
    ["dependency-morphine", 2, 7, "scoreFell"],
  ])("of %s leaves stage %i in view, and within %i days its %s", (id, stage, days, news) => {
    const [character, undosed] = [addictOf(drug(id), stage), addictOf(drug(id), stage)];
    character.roller = undosed.roller = ({ check }) => check && (check.mechanic === "d20" ? 40 : 1);
    character.dose(drug(id), { secret: true });
    expect(heard(character)).toEqual([]);
    expect(seenOf(character).status[id]).toMatchObject({ stage, phase: "none" });
    expect(isMasked(character.state, id)).toBe(false);

    character.advance(15 * HOUR);
    const first = heard(character);
    expect(first).toEqual(heard(undosed.advance(15 * HOUR)));
    expect(seenOf(character).status).toEqual(seenOf(undosed).status);
    expect([...first, ...heard(character.advance(days * DAY - 15 * HOUR))]).toContain(news);
  });

  test("keeps its poison hidden for as long as that lasts", () => {
    const character = addictOf(hyperleaf, 2).force("recovery", 20).dose(hyperleaf, { secret: true }).advance(DAY);
    expect(character.status.drugs[hyperleaf.id].poison).toBe(1);
    expect(seenOf(character).status[hyperleaf.id]).toMatchObject({ stage: 2, poison: 0 });
    const felt = feltEffects(character.state, character.context);
    expect(felt.map(({ key, masked }) => [key, masked])).toEqual([
      ["tracks/physical", undefined],
      ["tracks/str", true],
    ]);
    expect(heard(character)).toEqual(["recovery", "streak"]);
  });

  test("lifts the numbers of a withdrawal, and leaves its name", () => {
    const heroin = drug("craving-heroin");
    const character = addictOf(heroin)
      .force("deny", 0)
      .advance(12 * HOUR);
    expect(character.modifier("rolls")).toBe(-1);
    character.dose(heroin, { secret: true });
    const [withdrawal] = feltEffects(character.state, character.context);
    expect(withdrawal).toMatchObject({ label: { key: "craving.effect.withdrawal" }, modifiers: undefined });
  });

  test("leaves the addiction's rolls to the player", () => {
    const character = addictOf(hyperleaf).dose(hyperleaf, { secret: true });
    character.roller = (_ask, unattended) => (unattended ? undefined : "wait");
    expect(character.advance(DAY).record.waiting.question.check.name).toBe("recovery");
    expect(heard(character.answer(20))).toEqual(["recovery", "streak"]);
    expect(character.advance(DAY).record.waiting.question.check.name).toBe("recovery");
    expect(character.answer(20).record.waiting).toBeNull();
  });

  test("does not hide their routine", () => {
    const character = addictOf(hyperleaf);
    character.context.stock[hyperleaf.id] = 1;
    character.order({ type: "routine", routine: { drug: hyperleaf, doses: 1, everyDays: 1 } });
    character.dose(hyperleaf, { secret: true });
    character.context.stock[hyperleaf.id] = 1;
    expect(heard(character.advance(23 * HOUR))).toContain("dose");
  });
});

describe("a secret dose of a drug that is working", () => {
  test("shows the known time left, and wears off in plain sight", () => {
    const character = new Character()
      .force("addiction", 20, 20)
      .dose(hyperleaf)
      .advance(40 * MINUTE);
    character.dose(hyperleaf, { secret: true });
    expect(seenOf(character).status[hyperleaf.id]).toMatchObject({ remaining: 20 * MINUTE, poison: 1 });
    expect(heard(character.advance(HOUR))).toEqual(["woreOff"]);
  });
});

describe("a secret dose of a family", () => {
  const [drink, brandy] = [drug("habit-strong-drink"), drug("habit-deepdelver-brandy")];

  test("leaves the known habit in view, and its Habit check out of it", () => {
    const character = addictOf(drink).dose(brandy, { secret: true });
    expect(seenOf(character).status).toEqual({ [drink.id]: expect.objectContaining({ stage: 1 }) });
    expect(heard(character.advance(2 * HOUR))).toEqual([]);
    character.order({ type: "endSession" });
    expect([character.checks("habit").length, heard(character)]).toEqual([1, []]);
  });

  test("does not hide a habit that knowing doses go on to form", () => {
    const character = new Character().dose(brandy, { secret: true }).advance(DAY).dose(drink);
    character.force("habit", 1).order({ type: "endSession" });
    expect(heard(character)).toEqual(["habit", "worse"]);
    expect(seenOf(character).status).toEqual({ [drink.id]: expect.objectContaining({ stage: 1 }) });
  });

  test("that takes over an earlier secret's place in the record does not show it gone", () => {
    const dcChanges = [{ amount: 1, per: "doses" }];
    const ruleset = play({
      stages: stagesNamed("Clean", "Hooked"),
      checks: [{ name: "addiction", when: "dose", dcChanges }],
    });
    const [ale, gin] = [1, 2].map((dc) => drug({ name: `Drink ${dc}`, ruleset, family: "drink", rules: { dc } }));
    const character = new Character({ profile: { fortitude: 20 } }).dose(ale).dose(ale, { secret: true }).rest();
    const before = seenOf(character);
    character.dose(gin, { secret: true });
    expect([Object.keys(character.state.courses), Object.keys(before.status)]).toEqual([[gin.id], [ale.id]]);
    expect(seenOf(character)).toEqual(before);
  });
});

describe("revealing one of two secret doses", () => {
  const reveal = (character: Character, { id }: { id: string }) => character.order({ type: "reveal", drug: id });
  const stageOf = (character: Character, { id }: { id: string }) => seenOf(character).status[id]?.stage ?? 0;

  test("does not show the drunkenness that the other brought", () => {
    const [ale, gin] = ["Ale", "Gin"].map((name) => ({ ...drug("dependency-alcohol"), id: name, name }));
    const character = new Character().dose(gin, { secret: true, doses: 3 }).dose(ale, { secret: true });
    const level = ({ rules }: any) => rules.dependency?.bout?.level ?? 0;
    const real = level(character.state);
    expect(real).toBeGreaterThan(0);
    expect(level(withoutSecrets(reveal(character, ale).state))).toBe(0);
    expect(level(withoutSecrets(reveal(character, gin).state))).toBe(real);
  });

  test("does not show a stage that the other brought to their one track", () => {
    const ruleset = play({
      oneTrack: true,
      stages: ["clean", "mild", "bad"].map((id) => ({ id, name: id })),
      checks: [{ name: "addiction", when: "dose", failure: { stages: 1 } }],
    });
    const [dust, ash] = ["Dust", "Ash"].map((name) => drug({ name, ruleset, duration: "1 hour", rules: { dc: 10 } }));
    const character = new Character().force("addiction", 1, 1).dose(dust, { secret: true }).dose(ash, { secret: true });
    expect(stageOf(reveal(character, dust), dust)).toBe(0);
    expect(withoutSecrets(character.state).courses[dust.id].ends).toHaveLength(1);
    expect(stageOf(reveal(character, ash), dust)).toBe(2);
  });

  test("shows an addiction that is the drug's own", () => {
    const character = new Character().force("addiction", 1, 1).dose(hyperleaf, { secret: true });
    reveal(character.dose(drug("tracks-gravebloom"), { secret: true }), hyperleaf);
    expect(seenOf(character).status).toEqual({ [hyperleaf.id]: expect.objectContaining({ stage: 1 }) });
  });

  test.each([...RULESETS, undefined])("never names the other, and plays on, in stories of rule set %s", (ruleset) =>
    fc.assert(
      fc.property(story(ruleset), fc.nat(), (tale, pick) => {
        const [secret, known] = tale.drugs;
        fc.pre(!!known);
        const character = told({ ...tale, deeds: [] });
        for (const [index, deed] of tale.deeds.entries()) {
          if (index === pick % tale.deeds.length) {
            for (const drug of [secret, known]) perform(character, { type: "dose", drug, secret: true });
            perform(character, { type: "reveal", drug: known.id });
          }
          if ((deed.drug ?? deed.routine?.drug) !== secret) perform(character, deed);
          const { lastEvent, ...shown } = seenOf(character);
          expect(JSON.stringify(shown)).not.toContain(`"${secret.id}"`);
          expect(() => readRecord(JSON.stringify(character.record))).not.toThrow();
        }
      }),
      runs(20),
    ),
  );
});

describe("a belief", () => {
  const megaopiate = drug("tracks-megaopiate");

  test("shares each real roll, so a knowing dose has one result", () => {
    const character = new Character()
      .force("outcome", 2)
      .force("addiction", 30, 13)
      .dose(drug("tracks-dreamshiver"), { secret: true });
    // Constitution poison's −2 turns 13 into a failure against DC 12.
    expect(heard(character.dose(hyperleaf))).toEqual(["dose", "worse", "active", "addiction", "worse"]);
    expect([seenOf(character).status[hyperleaf.id].stage, character.checks("addiction").at(-1).total]).toEqual([1, 11]);
  });

  test("leaves the rolls of other addictions real, though they fall due together in another order", () => {
    const [first, second] = ["a", "b"].map((id) =>
      drug({ id, name: id, ruleset: "craving", rules: { potency: 0, addictionModifier: 0, interval: "1 hour" } }),
    );
    const character = addictOf(first).order({ type: "setStage", drug: second, stage: 1 });
    character.roller = ({ check }) => check && 1;
    const { last } = character.dose(first, { secret: true }).advance(HOUR);
    expect(last.map(({ drug, secret, imagined }) => secret ?? imagined ?? drug)).toEqual(["a", "a", "b", "b"]);
  });

  test("keeps one secret when another is revealed", () => {
    const character = new Character().dose(hyperleaf, { secret: true }).dose(megaopiate, { secret: true });
    character.order({ type: "reveal", drug: hyperleaf.id });
    expect(seenOf(character).status).toEqual({ [hyperleaf.id]: character.status.drugs[hyperleaf.id] });
    expect(character.order({ type: "reveal", drug: megaopiate.id }).state.belief).toBeUndefined();
  });

  test("ends by itself once a known addiction is as it seems", () => {
    const heroin = drug("craving-heroin");
    const character = addictOf(heroin).advance(HOUR);
    character.roller = ({ check }) => check && 1;
    expect(character.dose(heroin, { secret: true }).advance(23 * HOUR).state.belief).toBeDefined();
    expect(character.advance(DAY).state.belief).toBeUndefined();
  });

  test("never knocks out or kills someone whom the truth does not", () => {
    const character = addictOf(hyperleaf, 5).dose(hyperleaf, { secret: true }).force("recovery", 1).advance(DAY);
    expect([heard(character).includes("worse"), seenOf(character).status[hyperleaf.id].stage]).toEqual([false, 5]);
  });

  test("does not refuse a button that the secret dose has made needless", () => {
    const heroin = drug("craving-heroin");
    const character = addictOf(heroin)
      .force("deny", 1)
      .advance(12 * HOUR)
      .dose(heroin, { secret: true });
    expect(heard(character.force("compulsion", 1).act("craving", "compulsion", heroin))).toEqual([
      "compulsion",
      "heldOut",
    ]);
  });
});

test.each<any>(JSON.parse(readFileSync("tests/fixtures/secrets-format-1.json", "utf8")))(
  "format 1 keeps secret doses of $secret and $known, and what that release showed",
  ({ record, world, real, seen, known, secret }) => {
    const character = Object.assign(new Character({ world }), { record: readRecord(JSON.stringify(record)) });
    expect([character.status.drugs, seenOf(character).status]).toEqual([real, seen]);
    const { record: opened, reading, context } = character;
    const later = Object.assign(new Character(), { record: opened, reading, context }).advance(3 * DAY);
    expect(Object.keys(seenOf(later).status)).not.toContain(secret);
    character.order({ type: "undo" });
    expect(Object.keys(seenOf(character).status)).toEqual([known]);
    expect(character.order({ type: "reveal", drug: secret }).status.drugs[secret]).toBeDefined();
  },
);

describe("a secret", () => {
  test("is undone and rewound out of sight", () => {
    const character = new Character().dose(hyperleaf, { secret: true }).advance(2 * HOUR);
    character.advance(-90 * MINUTE);
    expect([character.last[0].type, heard(character)]).toEqual(["rewound", []]);
    character.order({ type: "undo" });
    expect([character.last[0].type, heard(character)]).toEqual(["undone", []]);
  });

  test("is not named to players when a step that they saw part of is undone", () => {
    const character = new Character().dose(hyperleaf, { secret: true });
    character.record = structuredClone(character.record);
    delete character.record.history.at(-1).secret;
    const { last, state } = character.order({ type: "undo" });
    const [forGm, forPlayers] = last;
    expect([isHidden(state, forGm), forGm.data]).toMatchObject([true, { name: "Hyperleaf" }]);
    expect([isHidden(state, forPlayers), forPlayers.imagined, forPlayers.data]).toEqual([false, true, undefined]);
  });

  test("keeps each dose's own label", () => {
    const character = new Character().dose(hyperleaf, { secret: true, label: "Tea" }).dose(hyperleaf, { secret: true });
    const doses = character.events.filter(({ type }) => type === "dose");
    expect(doses.map(({ data }) => data?.label)).toEqual(["Tea", undefined]);
  });

  test("hides nothing new once the drug has left the record, and its past until it is revealed", () => {
    const character = new Character()
      .force("addiction", 20)
      .dose(hyperleaf, { secret: true })
      .advance(5 * DAY);
    expect(seenOf(character).lastEvent).toBeUndefined();
    expect(heard(character.order({ type: "setStage", drug: hyperleaf, stage: 1 }))).toEqual(["stageSet"]);
    character.order({ type: "reveal", drug: hyperleaf.id });
    expect(character.events.filter((event) => isHidden(character.state, event))).toEqual([]);
  });
});

describe("a secret cure", () => {
  const antidote = drug({
    name: "Antidote",
    ruleset: "plain",
    duration: "9 hours",
    benefit: { cures: [{ ends: "drug" }] },
  });
  const cured = (known: object, hp = 50) =>
    new Character({ pools: { hp: { value: hp, max: 50 } } }).dose(known).dose(antidote, { secret: true });

  test("does not show that it ended a known drug", () => expect(heard(cured(rush))).toEqual([]));

  test("lets the player hear of the crash that they expect, but not of damage that their sheet lacks", () =>
    expect(heard(cured(rush).advance(HOUR))).toEqual(["woreOff", "crashAtOnce"]));

  test("asks the GM about no death that is only imagined, and stays secret", () => {
    const character = cured(rush, 3).advance(HOUR);
    expect([character.record.waiting, hp(character), isMasked(character.state, antidote.id)]).toEqual([null, 3, true]);
    expect(heard(character)).toEqual([]);
  });

  test("lets a dose be taken that the rules refuse only as the player sees things", () => {
    setRuleset({
      ...rulesetOf("plain"),
      id: "single",
      vet: (view, one) => void (view.working(one) && refuse("unavailable")),
    });
    onTestFinished(() => removeRuleset("single"));
    const once = drug({ name: "Once", ruleset: "single", duration: "1 hour" });
    expect(cured(once).dose(once).status.drugs.once.phase).toBe("active");
  });
});

describe("with a known addiction", () => {
  const vice = (name: string, fields = {}) => drug({ name, ruleset: "severity", rules: { dc: 99 }, ...fields });
  const poppy = vice("Poppy", { family: "poppies" });
  const addict = (stage = 1, to = poppy) => new Character().order({ type: "setStage", drug: to, stage });

  test("a night that stops for the player's roll shows nothing of a secret addiction's", () => {
    const character = addict().force("addiction", 1).dose(hyperleaf, { secret: true }).advance(DAY);
    prompted(character).advance(DAY);
    expect(character.record.waiting).not.toBeNull();
    expect(character.last.filter((event) => event.drug === hyperleaf.id && !isHidden(character.state, event))).toEqual(
      [],
    );
  });

  test("revealing one secret does not show what another did to its family", () => {
    const tar = vice("Tar", { family: "poppies" });
    const character = addict().dose(tar, { secret: true }).dose(vice("Leaf"), { secret: true });
    character.order({ type: "setStage", drug: tar, stage: 2 }).order({ type: "reveal", drug: "leaf" });
    expect([character.status.drugs.poppy.stage, seenOf(character).status.poppy.stage]).toEqual([2, 1]);
  });

  test.each([
    ["works", { duration: "100 hours" }],
    ["has its crash", { crash: { conditions: ["shaken"] }, crashDuration: "100 hours" }],
  ])("a secret dose is not found out after a day while it still %s", (_, fields) => {
    const lasting = vice("Lasting", fields);
    const character = addict(3, lasting)
      .dose(lasting, { secret: true })
      .advance(2 * DAY);
    expect(seenOf(character).status.lasting.phase).toBe("none");
  });

  test("a secret dose is not found out after a day while the day that counts it goes on", () => {
    const drink = drug("habit-strong-drink");
    const character = new Character({ world: 0 }).order({ type: "setStage", drug: drink, stage: 1 });
    character.dose(drink).dose(drink, { secret: true });
    // The scene's hour passes for the character alone, so their 24 hours are up before midnight.
    character.order({ type: "endScene", seconds: HOUR }).round(1).endCombat();
    character.advance(DAY - MINUTE).advance(MINUTE);
    expect(seenOf(character).lastEvent).toMatchObject({ type: "dayUsed", data: { doses: 1 } });
  });

  test("a secret ends by itself at the same time in one jump as hour by hour", () => {
    const gin = drug("fifth-gallows-gin");
    const dosed = () => addictOf(gin).dose(gin, { secret: true });
    const [jumped, stepped] = [dosed().advance(3 * DAY), dosed()];
    for (let hour = 0; hour < 72; hour++) stepped.advance(HOUR);
    expect(jumped.record.history).toEqual(stepped.record.history);
  });
});

test("a rebuilt belief takes from the old one each list entry and value that names a secret drug", () => {
  const real = {
    list: ["known", "secret"],
    timers: [
      { drug: "secret", at: 2 },
      { drug: "known", at: 3 },
    ],
    last: "secret",
  };
  const believed = {
    list: [],
    timers: [
      { drug: "secret", at: 1 },
      { drug: "known", at: 9 },
    ],
    last: "known",
  };
  expect(mergeBelief(real, believed, ["secret"])).toEqual({
    list: ["known"],
    timers: [
      { drug: "known", at: 3 },
      { drug: "secret", at: 1 },
    ],
    last: "known",
  });
});

test("a known drug keeps its numbers on the sheet beside a secret one", () => {
  const modifiers = [{ stat: "ac", value: 1 }];
  const known = drug({ name: "Known", ruleset: "plain", duration: "1 hour", benefit: { modifiers } });
  const { state, context } = new Character().dose(known).dose(rush, { secret: true });
  expect(feltEffects(state, context).find(({ drug }) => drug === known.id)?.modifiers).toEqual(modifiers);
});

test("what follows a routine's secret dose in the same skip is not hidden with it", () => {
  const known = drug({ name: "Known", ruleset: "plain", duration: "30 hours" });
  const character = new Character({ stock: { rush: 5 } }).dose(known).dose(rush, { secret: true });
  character.order({ type: "routine", routine: { drug: rush, doses: 1, everyDays: 1 } }).advance(2 * DAY);
  expect(heard(character)).toContain("woreOff");
});
