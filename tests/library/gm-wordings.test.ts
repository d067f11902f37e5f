// The ways in which a GM types a drug. Every sentence here was written for these tests.
import { describe, expect, it } from "vitest";
import { Draft } from "../../src/library/draft";
import { parseEffect, printEffect } from "../../src/library/effect-text/text";
import { HouseDraft } from "../../src/library/house/draft";
import { PRESETS } from "../../src/rulesets/house/presets";
import { parseDrugs } from "../../src/library/parse";
import { ABILITY_NAMES, vocabularyOf } from "../../src/library/vocabulary";

const words = (prefix: string, names: string) =>
  names.split(" ").map((name) => ({ id: prefix + name.toLowerCase(), name })) as any[];
const abilities = (kind: string) =>
  Object.entries(ABILITY_NAMES).map(([id, name]) => ({ id: `${kind}.${id}`, name })) as any[];
const game = (stats: any[]) =>
  vocabularyOf({
    stats: [
      ...stats,
      ...abilities("ability"),
      ...words("skill.", "Stealth Perception"),
      ...["resistance.", "weakness.", "damage."].flatMap((kind) => words(kind, "Fire Cold")),
      ...words("sense.", "Darkvision"),
      { id: "hp.max", name: "maximum HP" },
    ],
    conditions: words("", "Poisoned Invisible Exhaustion"),
    damageTypes: words("", "Fire Cold"),
    bonusTypes: words("", "Status"),
  });
const SAVES_BY_ABILITY = game(abilities("save"));
const SAVES_WITH_DCS = game(words("dc.", "Reflex"));

/** In ids, with each reminder in brackets. */
function read(written: string, phase?: any, vocabulary = SAVES_BY_ABILITY) {
  const { reminders = [], ...effect } = parseEffect(written, vocabulary, "1 hour", phase);
  return [...printEffect(effect), ...reminders.map((line) => `<${line}>`)].join("; ");
}

const reads = (written: string, meaning: string) => expect(read(written)).toBe(meaning);
const isLeft = (written: string) => reads(written, `<${written}>`);

describe("a word that two rolls share", () => {
  it.each([
    ["+2 to melee attack and damage rolls", "+2 melee attacks; +2 melee damage"],
    ["+2 to melee attacks and damage", "+2 melee attacks; +2 melee damage"],
    ["+2 on melee and ranged attack and damage rolls", "+2 attacks; +2 weapon damage"],
    ["-1 to Wisdom-based checks and saving throws", "-1 Wisdom checks; -1 Will"],
    ["+2 on Strength checks and saves against fear", "+2 Strength checks; +2 saves against fear"],
    ["+2 on Con checks & saving throws vs. poison", "+2 Constitution checks; +2 saves against poison"],
    ["-1 on Dex checks & saves", "-1 Dexterity checks; -1 Reflex"],
    [
      "+1 to Wis saves and checks, and Dex saves and checks",
      "+1 Will; +1 Wisdom checks; +1 Reflex; +1 Dexterity checks",
    ],
    ["-2 on Dex- and Int-based skill checks", "-2 Dexterity checks; -2 Intelligence checks"],
    ["+1 to Strength checks and attack rolls", "+1 Strength checks; +1 attacks"],
    ["+1 on checks and saves that use Wisdom", "+1 Wisdom checks; +1 Will"],
    ["+1 on saves using Wisdom or Charisma", "+1 Will; +1 save.cha"],
    ["1d2 Con and 1d3 Wis damage", "1d2 Constitution damage; 1d3 Wisdom damage"],
    ["You deal an extra 1d6 fire damage and 1d4 cold damage", "+1d6 damage.fire; +1d4 damage.cold"],
  ])("%j", reads);

  it.each([
    ["+2 to ranged attack and damage rolls", ["rangedAttacks", "weaponDamage: for ranged damage rolls"]],
    ["-1 on mental checks and saves", ["checks: for mental checks", "saves: for mental saves"]],
    [
      "-4 on opposed Strength and Dexterity checks",
      ["strChecks: for opposed Strength checks", "dexChecks: for opposed Dexterity checks"],
    ],
    [
      "+1 on Strength checks, saving throws, and attack rolls",
      ["strChecks", "save.str", "attacks: for Strength-based attack rolls"],
    ],
    ["+1 on Stealth checks using Strength", ["skill.stealth: when using Strength"]],
    ["+1 on poison saves", ["saves: poison"]],
  ])("narrows each in %j", (written, expected) => {
    const { modifiers = [], reminders } = parseEffect(written, SAVES_BY_ABILITY);
    expect(modifiers.map(({ stat, against }) => (against ? `${stat}: ${against}` : stat))).toEqual(expected);
    expect(reminders).toBeUndefined();
  });
});

it.each([
  ["-1 to Wisdom rolls", "-1 Wisdom checks; -1 Will", "-1 Wisdom checks"],
  ["-1 to all checks", "-1 checks", "-1 all rolls"],
])("%j means what each game means by it", (written, ...meanings) =>
  expect([SAVES_BY_ABILITY, SAVES_WITH_DCS].map((one) => read(written, undefined, one))).toEqual(meanings),
);

describe("a modifier to rolls", () => {
  it.each([
    ["Whenever you make an attack roll or a save, roll a d6 and add the result to it", "+1d6 attacks; +1d6 saves"],
    ["When the user makes a Stealth check, the user has disadvantage on the roll", "disadvantage on skill.stealth"],
    ["You roll an extra d4 when making a Wisdom save", "+1d4 Will"],
    ["Subtract 1d4 from every attack roll and saving throw you make", "-1d4 attacks; -1d4 saves"],
    ["The drug lets you add 1d4 to initiative", "+1d4 initiative"],
    ["Any attack roll you make has disadvantage", "disadvantage on attacks"],
    ["Saving throws are made at disadvantage", "disadvantage on saves"],
    ["You are at a disadvantage on Dexterity saves", "disadvantage on Reflex"],
    ["Charisma checks get +2", "+2 Charisma checks"],
    ["Initiative is rolled with advantage", "advantage on initiative"],
    ["Roll Stealth with advantage", "advantage on skill.stealth"],
    ["Your attacks have disadvantage", "disadvantage on attacks"],
    ["Your weapon attacks deal an extra 1d4 damage", "+1d4 weapon damage"],
    ["Your melee attacks deal an additional 1d6 damage", "+1d6 melee damage"],
    ["Add 1 Boost to all Stealth checks", "+2 skill.stealth"],
    ["+1 die to Stealth rolls", "+1 skill.stealth"],
    ["-1 to all checks and DCs", "-1 all rolls; -1 AC; -1 spell DC; <The same to other DCs>"],
  ])("%j", reads);

  it.each([
    "When you make an attack, the target has disadvantage",
    "Whenever you make a Wisdom save, your allies have advantage",
    "Attack rolls against you are made with disadvantage",
    "Ranged attacks have disadvantage",
    "Perception checks have disadvantage",
    "Enemy attack rolls are made with disadvantage",
    "Your attacks deal an extra 1d6 damage to undead",
  ])("leaves %j to the table", isLeft);

  it("is to the roll that is named last", () =>
    expect(parseEffect("When you make an attack, add 1d4 to the damage roll").triggered).toMatchObject([
      { when: "When you make an attack", effect: { modifiers: [{ stat: "weaponDamage", dice: "+1d4" }] } },
    ]));
});

describe("a number or a condition", () => {
  it.each([
    ["STR +2 / INT -2", "+2 ability.str; -2 ability.int"],
    ["Your AC goes down by 1", "-1 AC"],
    ["Set your Strength to 21", "ability.str at least 21"],
    ["Your walking speed is doubled", "speed x2"],
    ["You lose 10 feet of movement", "-10 speed"],
    ["+1,5 m speed", "+5 speed"],
    ["Darkvision 18 metres", "+60 sense.darkvision"],
    ["+10' speed", "+10 speed"],
    ["-50% speed", "speed x0.5"],
    ["+1d6 fire damage", "+1d6 damage.fire"],
    ["Dizzy: -1 AC", 'When "Dizzy": -1 AC'],
    ["Headache (-1 to Int checks)", 'When "Headache": -1 Intelligence checks'],
    ["You take half damage from fire", "resistance.fire"],
    ["You regain hit points equal to 2d4", "2d4 healing"],
    ["1-6 damage", "1d6 damage"],
    ["2-7 points of damage", "1d6+1 damage"],
    ["Heals 3-12 hit points", "3d4 healing"],
    ["1d6-1 damage", "1d6-1 damage"],
    ["Suffer 2 wounds", "2 damage"],
    ["Gain 1 exhaustion", "condition.exhaustion 1"],
    ["You gain an additional level of exhaustion", "condition.exhaustion 1"],
    ["You are considered poisoned", "condition.poisoned"],
    ["Knocks the target unconscious", "unconscious"],
    ["Poisons the drinker", "condition.poisoned"],
    ["Reduces speed by half", "speed x0.5"],
    ["Lets you see in the dark", "sense.darkvision"],
    ["If you fail a DC 13 Will save, you are shaken", "DC 13 Will save; On a failure: shaken"],
    ["You pass out", "unconscious"],
    ["You fall asleep", "unconscious"],
    ["You feel a surge of warmth that gives you +1 AC", "+1 AC"],
    ["Save versus poison or take 1d6 damage", 'When "On a failed Save versus poison": 1d6 damage'],
    ["Your current and maximum hit points increase by 5", "+5 hp.max; <Your current hit points increase by 5>"],
  ])("%j", reads);

  it.each(["Your darkvision increases by 30 feet", "You feel dead", "You feel invisible", "You feel faint"])(
    "leaves %j to the table",
    isLeft,
  );
});

describe("words about the high", () => {
  it.each([
    ["high", "While high, you have +1 AC", "+1 AC"],
    ["high", "While high: +1 AC", "+1 AC"],
    ["high", "You have +1 AC while the drug is in your system", "+1 AC"],
    ["high", "While high in a tree, you have +1 AC", "While high in a tree: +1 AC"],
    ["high", "When you come down, you take 1d6 damage", "When it ends: 1d6 damage"],
    ["high", "You have +1 AC, and when the high ends you take 1d6 damage", "+1 AC; When it ends: 1d6 damage"],
    ["crash", "When the drug wears off, you take 1d6 damage", "1d6 damage"],
    ["crash", "When it wears off, you are poisoned", "condition.poisoned"],
    ["crash", "Crash: 1d6 damage", "1d6 damage"],
    ["crash", "During the comedown: -1 AC", "-1 AC"],
    ["crash", "You are shaken. When it wears off, you take 1d6 damage.", "shaken; When it ends: 1d6 damage"],
    ["crash", "When it ends: 1d6 damage", "When it ends: 1d6 damage"],
    ["crash", "After the high, you crave salt", "<After the high, you crave salt>"],
    ["overdose", "If you overdose, you are stunned", "stunned"],
    ["withdrawal", "While in withdrawal, you have -1 AC", "-1 AC"],
    ["addiction", "When the drug wears off, you take 1 damage", "<When the drug wears off, you take 1 damage>"],
    ["addiction", "You have -1 AC, but +1 Will while high", "<You have -1 AC, but +1 Will while high>"],
  ])("in the %s: %j", (phase, written, meaning) => expect(read(written, phase)).toBe(meaning));

  const texts = { duration: "1 hour", crash: "When the drug wears off, you are shaken for 2 hours." };
  const typed = () => {
    const draft = new Draft({ name: "A", ruleset: "plain" });
    for (const [name, text] of Object.entries(texts)) draft.write(name, text);
    return draft.read().drug;
  };
  const imported = () => parseDrugs(JSON.stringify({ name: "A", ruleset: "plain", ...texts })).drugs[0];

  it.each([typed, imported])("start a crash with the crash, and give it its time", (make) => {
    const { crash, crashDuration } = make()!;
    expect({ crash, crashDuration }).toEqual({ crash: { conditions: ["shaken"] }, crashDuration: "2 hours" });
  });

  it("are a switch in a house rule's stage, which holds between doses too", () => {
    const draft = new HouseDraft(PRESETS.blank);
    draft.write("stages.1.using", "While high, you have +1 AC");
    expect(draft.read().rule!.stages[1]!.using).toEqual({
      triggered: [{ when: "While high", effect: { modifiers: [{ stat: "ac", value: 1 }] } }],
    });
  });
});
