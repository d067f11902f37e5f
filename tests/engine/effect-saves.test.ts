// The parts of an effect that hang on a save, keep their own time, or are rolled once.
import { describe, expect, it } from "vitest";
import { forecast } from "../../src/engine/forecast/forecast";
import { withoutSecrets } from "../../src/engine/secrets/secrecy";
import { realEvents } from "../../src/engine/secrets/hidden-events";
import { parseEffect } from "../../src/library/effect-text/text";
import { Character, DAY, HOUR, MINUTE, drug } from "../support/character";

const read = (effect: unknown) => (typeof effect === "string" ? parseEffect(effect) : effect);
const plain = ({ benefit = {}, crash, ...fields }: any, name = "Venom") =>
  drug({ name, ruleset: "plain", ...fields, benefit: read(benefit), ...(crash && { crash: read(crash) }) });
const hp = (character: Character) => character.context.pools.hp.value;

const failure = { typedDamage: [{ dice: "3d6", type: "poison" }], conditions: ["poisoned"] };
const VENOM = plain({ duration: "1 hour", benefit: { saves: [{ save: "fortitude", dc: 13, half: true, failure }] } });
const bitten = (d20: number, options = {}, dose = {}) =>
  new Character(options).force("effectSave", d20).force("damage.poison", 11).dose(VENOM, dose);

describe("a save in an effect", () => {
  it("brings its failure for as long as the effect lasts", () => {
    const character = bitten(10, { profile: { fortitude: 2 } });
    expect([hp(character), character.conditions]).toEqual([39, ["poisoned"]]);
    expect(character.advance(HOUR).conditions).toEqual([]);
  });

  it("halves the damage on a success, rounding down, and brings nothing else", () => {
    const character = bitten(11, { profile: { fortitude: 2 } });
    expect([hp(character), character.conditions]).toEqual([45, []]);
  });

  it("halves before a resistance takes its amount off", () => {
    const game = { others: [{ stat: "resistance.poison", value: 4 }] };
    expect(hp(bitten(20, { profile: { game } }))).toBe(49);
  });

  it("counts a bonus against what the failure brings", () => {
    const antidote = plain(
      { duration: "1 hour", benefit: "+2 saves against poison; +9 saves against fear" },
      "Antidote",
    );
    const character = new Character().dose(antidote).force("effectSave", 11).dose(VENOM);
    expect(character.checks("effectSave")).toMatchObject([{ total: 13, success: true }]);
  });

  it("is made again for a second dose, whose success does not lift the first one's failure", () => {
    const character = bitten(1).force("effectSave", 20).force("damage.poison", 8).dose(VENOM);
    expect([hp(character), character.conditions]).toEqual([35, ["poisoned"]]);
  });

  it("that a second dose failed is as the first dose left it once that is undone", () => {
    const character = bitten(20).force("effectSave", 1).dose(VENOM);
    expect(character.conditions).toEqual(["poisoned"]);
    expect(character.order({ type: "undo" }).conditions).toEqual([]);
  });

  it("is not hindered by a failure that has worn off", () => {
    const sick = plain({ duration: "1 minute", benefit: "DC 10 Will save or sickened" });
    const character = new Character().force("effectSave", 1, 10).dose(sick).advance(HOUR).dose(sick);
    expect(character.checks("effectSave")).toMatchObject([{ total: 1 }, { total: 10 }]);
    expect(character.conditions).toEqual([]);
  });

  it("waits for the player's roll, and is undone with its damage", () => {
    const character = new Character().force("damage.poison", 11);
    character.roller = ({ kind }) => (kind === "check" ? "wait" : undefined);
    expect(character.dose(VENOM).status.pending).toMatchObject([{ kind: "roll" }]);
    expect([hp(character.answer(2)), character.conditions]).toEqual([39, ["poisoned"]]);
    character.order({ type: "undo" });
    expect([hp(character), character.conditions]).toEqual([50, []]);
  });

  it("is rolled unseen for a secret dose", () => {
    const character = bitten(1, {}, { secret: true });
    expect(character.conditions).toEqual(["poisoned"]);
    expect(realEvents(character.events).filter(({ secret }) => !secret)).toEqual([]);
    expect(withoutSecrets(character.state).courses).toEqual({});
  });

  it("counts in the odds", () => {
    const { state, context, reading } = new Character();
    const lethal = plain({ benefit: "DC 11 Fortitude save or 500 damage" });
    const runs = forecast(
      { state, context, world: reading.world },
      { drug: lethal, doses: 1, everyDays: 1, days: 1, heals: true },
      400,
      1,
    );
    // Half fail. Four standard errors are 40 runs.
    expect(Math.abs([...runs].at(-1)!.dead.at(-1)! - 200)).toBeLessThanOrEqual(40);
  });

  it("works in a crash, within a skip", () => {
    const crash = "DC 15 Will save\nOn a failure: exhausted\nOn a success: fatigued";
    const upper = plain({ duration: "1 hour", crash, crashDuration: "3 days" });
    const after = (d20: number) =>
      new Character()
        .force("effectSave", d20)
        .dose(upper)
        .advance(2 * DAY).conditions;
    expect([after(14), after(15)]).toEqual([["exhausted"], ["fatigued"]]);
  });
});

describe("a clause with its own time", () => {
  const JOLT = plain({ duration: "10 minutes", benefit: "+1 AC; stunned for 1 minute; -2 Will for 2 hours" });

  it("may end before the drug or outlast it", () => {
    const character = new Character().dose(JOLT);
    const now = () => [character.modifier("ac"), character.conditions, character.modifier("will")];
    expect(now()).toEqual([1, ["stunned"], -2]);
    character.advance(MINUTE);
    expect(now()).toEqual([1, [], -2]);
    character.advance(HOUR);
    expect(now()).toEqual([0, [], -2]);
    character.advance(59 * MINUTE);
    expect(now()).toEqual([0, [], 0]);
  });

  it("is renewed by a second dose and does not add up", () => {
    const character = new Character().dose(JOLT).advance(HOUR).dose(JOLT);
    expect(character.modifier("will")).toBe(-2);
    expect(character.advance(90 * MINUTE).modifier("will")).toBe(-2);
  });

  it("is ended by a cure for the drug, even after the drug has worn off", () => {
    const purge = plain({ benefit: "ends every drug" }, "Purge");
    expect(new Character().dose(JOLT).advance(HOUR).dose(purge).modifier("will")).toBe(0);
  });
});

describe("an ability score", () => {
  it("keeps damage that adds up, and regains a point each night", () => {
    const poison = plain({ benefit: "1d4 Dex damage" });
    const character = new Character().force("damage.dex", 2, 1).dose(poison).dose(poison);
    const lost = [0, 1, 1, 1].map((days) => character.advance(days * DAY).modifier("ability.dex"));
    expect(lost).toEqual([-3, -2, -1, 0]);
  });

  it("keeps drain until the GM ends it, and it counts in saves", () => {
    const character = new Character().dose(plain({ benefit: "4 Con drain" }, "Rot")).advance(30 * DAY);
    expect(character.force("effectSave", 10).dose(VENOM).checks("effectSave")).toMatchObject([{ total: 8 }]);
    expect(character.order({ type: "endDrug", drug: "rot" }).modifier("con")).toBe(0);
  });

  it.each(["ability.str", "hp.max"])("has a bonus in dice rolled once: %s", (stat) => {
    const character = new Character().force("score", 3).dose(plain({ duration: "1 hour", benefit: `+1d4 ${stat}` }));
    expect(character.advance(MINUTE).modifier(stat)).toBe(3);
    expect(character.advance(HOUR).modifier(stat)).toBe(0);
  });
});
