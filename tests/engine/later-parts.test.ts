// The parts of an effect that repeat, come after a delay, or wait for a trigger.
import { describe, expect, it } from "vitest";
import { realEvents } from "../../src/engine/secrets/hidden-events";
import { withoutSecrets } from "../../src/engine/secrets/secrecy";
import { Character, DAY, HOUR, MINUTE, drug } from "../support/character";

const ROUND = 6;
const plain = (fields: object) => drug({ name: "Brew", ruleset: "plain", ...fields });
const hp = (character: Character) => character.context.pools.hp.value;
const temp = (character: Character) => character.context.pools.temp?.value ?? character.state.kept.temp;
const withHp = (value: number) => {
  const character = new Character();
  character.context.pools.hp.value = value;
  return character;
};
const eachRound = (part: object) => ({ repeated: [{ every: "1 round", ...part }] });

describe("a repeated part", () => {
  const BURN = plain({ duration: "1 minute", benefit: eachRound({ damage: "2" }) });
  const MEND = plain({ duration: "1 minute", benefit: eachRound({ healing: "3" }) });

  it("comes ten times in a minute of rounds, the first after one round", () => {
    const character = new Character().dose(BURN);
    expect([hp(character), hp(character.advance(ROUND)), hp(character.advance(HOUR))]).toEqual([50, 48, 30]);
    expect(character.state.timers).toEqual([]);
  });

  it("keeps a time of its own, shorter than the drug's", () => {
    const timed = [{ duration: "3 rounds", ...eachRound({ damage: "2" }) }];
    expect(hp(new Character().dose(plain({ duration: "1 hour", benefit: { timed } })).advance(DAY))).toBe(44);
  });

  it("is neither doubled nor put off by a second dose", () => {
    const character = new Character().dose(BURN).advance(3).dose(BURN).advance(3);
    expect(hp(character)).toBe(48);
  });

  it("does not heal a wound with the rounds that passed before it", () => {
    const character = new Character().dose(MEND).advance(5 * ROUND);
    character.context.pools.hp.value = 20;
    expect(hp(character.advance(ROUND))).toBe(23);
  });

  it("comes only after a failed save, and is resisted", () => {
    const failure = eachRound({ typedDamage: [{ dice: "3", type: "fire" }] });
    const ember = plain({ duration: "2 rounds", benefit: { saves: [{ save: "will", dc: 10, failure }] } });
    const profile = { game: { others: [{ stat: "resistance.fire", value: 1 }] } };
    const after = (d20: number) => hp(new Character({ profile }).force("effectSave", d20).dose(ember).advance(HOUR));
    expect([after(1), after(20)]).toEqual([46, 50]);
  });

  it("stops with its drug", () => {
    const character = new Character().dose(BURN).advance(2 * ROUND);
    character.order({ type: "endDrug", drug: BURN.id });
    expect(hp(character.advance(HOUR))).toBe(46);
  });

  it("is taken back when the clock is", () => {
    expect(
      hp(
        new Character()
          .dose(BURN)
          .advance(HOUR)
          .advance(2 * ROUND - HOUR),
      ),
    ).toBe(46);
  });

  it("asks the GM before it brings anyone down off screen, and goes no further either way", () => {
    const waiting = () => withHp(5).dose(BURN).advance(HOUR);
    expect(waiting().status.pending).toMatchObject([{ kind: "death" }]);
    expect([hp(waiting().answer(0)), hp(waiting().answer(1))]).toEqual([1, 0]);
  });

  it("says so when it stops after 600 times", () => {
    const character = withHp(1);
    character.context.pools.hp.max = 5000;
    character.dose(plain({ duration: "2 hours", benefit: eachRound({ healing: "1" }) })).advance(3 * HOUR);
    expect(hp(character)).toBe(601);
    expect(character.events.filter(({ type }) => type === "repeatsCut")).toHaveLength(1);
  });

  it("is hidden for a secret dose", () => {
    const character = new Character().dose(BURN, { secret: true }).advance(2 * ROUND);
    expect(hp(character)).toBe(46);
    expect(realEvents(character.events).filter(({ secret }) => !secret)).toEqual([]);
    expect(withoutSecrets(character.state).timers).toEqual([]);
  });
});

describe("a delayed part", () => {
  const later = (effect: object, after?: string) =>
    plain({ duration: "1 hour", benefit: { delayed: [{ ...(after && { after }), effect }] } });
  const SLOW = later({ damage: "4", conditions: ["sickened"] }, "10 minutes");

  it("starts after its time, and lasts as long as its effect", () => {
    const character = new Character().dose(SLOW).advance(10 * MINUTE - 1);
    expect([hp(character), character.conditions]).toEqual([50, []]);
    expect([hp(character.advance(1)), character.conditions]).toEqual([46, ["sickened"]]);
    expect(character.advance(50 * MINUTE).conditions).toEqual([]);
    expect(character.dose(SLOW).conditions).toEqual([]);
  });

  it("comes once for each dose", () =>
    expect(hp(new Character().dose(SLOW).advance(MINUTE).dose(SLOW).advance(HOUR))).toBe(42));

  it("outlasts its drug, until the GM ends that", () => {
    const late = later({ damage: "4" }, "2 hours");
    expect(hp(new Character().dose(late).advance(DAY))).toBe(46);
    const character = new Character().dose(late).advance(90 * MINUTE);
    character.order({ type: "endDrug", drug: late.id });
    expect(hp(character.advance(DAY))).toBe(50);
  });

  it("with no time, starts as the drug wears off, however long that was put off", () => {
    const rush = later({ timed: [{ duration: "1 minute", conditions: ["stunned"] }] });
    const character = new Character()
      .dose(rush)
      .advance(30 * MINUTE)
      .dose(rush)
      .advance(HOUR - 1);
    expect([character.conditions, character.advance(1).conditions]).toEqual([[], ["stunned"]]);
    expect(character.advance(MINUTE).conditions).toEqual([]);
  });
});

describe("a triggered part", () => {
  const RASH = plain({
    duration: "1 hour",
    benefit: {
      triggered: [
        { when: "If you run", effect: { damage: "3" } },
        { when: "While wet", effect: { conditions: ["sickened"], ...eachRound({ damage: "1" }) } },
      ],
    },
  });
  const press = (character: Character, when: string) => {
    character.order({ type: "trigger", drug: RASH.id, when });
    return character;
  };

  it("happens only when pressed, each time, and is undone", () => {
    const character = new Character().dose(RASH).advance(MINUTE);
    expect([hp(character), hp(press(press(character, "If you run"), "If you run"))]).toEqual([50, 44]);
    character.order({ type: "undo" });
    expect(hp(character)).toBe(47);
  });

  it("that lasts is switched on and off", () => {
    const character = press(new Character().dose(RASH), "While wet").advance(3 * ROUND);
    expect([hp(character), character.conditions]).toEqual([47, ["sickened"]]);
    press(character, "While wet").advance(MINUTE);
    expect([hp(character), character.conditions]).toEqual([47, []]);
  });

  it("that was switched off is on again when that is undone", () => {
    const character = press(press(new Character().dose(RASH), "While wet"), "While wet");
    expect(character.order({ type: "undo" }).conditions).toEqual(["sickened"]);
  });

  it("is refused for other words, and once the drug has worn off", () => {
    expect(() => press(new Character().dose(RASH), "If you fly")).toThrow("unavailable");
    expect(() => press(new Character().dose(RASH).advance(HOUR), "If you run")).toThrow("unavailable");
  });
});

describe("temporary HP with a time of their own", () => {
  const tonic = (duration: string) => plain({ duration: "1 hour", benefit: { timed: [{ duration, tempHp: "8" }] } });

  it("go before the drug does", () => {
    const character = new Character().dose(tonic("10 minutes"));
    expect([temp(character.advance(10 * MINUTE - 1)), temp(character.advance(1))]).toEqual([8, 0]);
  });

  it("outlast the drug", () => {
    const character = new Character().dose(tonic("2 hours"));
    expect([temp(character.advance(90 * MINUTE)), temp(character.advance(HOUR))]).toEqual([8, 0]);
  });

  it("go when the drug is ended", () => {
    expect(temp(new Character().dose(tonic("2 hours")).order({ type: "endDrug", drug: "brew" }))).toBe(0);
  });

  it("leave the larger amount that another drug gave since", () => {
    const other = plain({ name: "Other", benefit: { tempHp: "12" } });
    expect(temp(new Character().dose(tonic("10 minutes")).dose(other).advance(DAY))).toBe(12);
  });
});

describe("other temporary HP", () => {
  it("go by level, rounded down", () => {
    const character = new Character({ profile: { level: 7 } });
    expect(temp(character.dose(plain({ benefit: { tempHp: "2", tempHpPerLevel: 0.5 } })))).toBe(5);
  });

  it("repeat without adding up, and are told of only when they rise", () => {
    const character = new Character().dose(plain({ duration: "1 minute", benefit: eachRound({ tempHp: "3" }) }));
    expect([temp(character), temp(character.advance(HOUR))]).toEqual([0, 3]);
    expect(character.events.filter(({ type }) => type.startsWith("tempHp"))).toHaveLength(1);
  });
});
