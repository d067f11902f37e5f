import { describe, expect, it } from "vitest";
import { allRulesets } from "../../src/engine/rules/ruleset";
import { withoutSecrets } from "../../src/engine/secrets/secrecy";
import { isHidden } from "../../src/engine/secrets/hidden-events";
import { sum } from "../../src/engine/text";
import { Character, DAY, HOUR, drug } from "../support/character";
import { timed, types } from "./support";

const cure = (cures: object, duration?: string) =>
  drug({ name: "Cure", ruleset: "plain", duration, benefit: { cures: [cures] } });
const hooked = (name: string, fields = {}) => drug({ name, ruleset: "severity", rules: { dc: 99 }, ...fields });
const poppy = hooked("Poppy", { class: "opioid", family: "poppies" });
const leaf = hooked("Leaf", { class: "stimulant" });

const addict = (...habits: [object, number][]) =>
  habits.reduce((who, [drug, stage]) => who.order({ type: "setStage", drug, stage }), new Character());
const stages = ({ status }: Character, ...drugs: any[]) => drugs.map(({ id }) => status.drugs[id]?.stage ?? 0);

const HABITS: Record<string, object> = {
  tracks: { dc: 99, addictionDc: 99, poisonTracks: ["dex"], addiction: ["physical"] },
  severity: { dc: 99 },
  habit: drug("habit-morphine").rules,
  craving: drug("craving-heroin").rules,
  dependency: drug("dependency-morphine").rules,
  fifth: { dc: 30 },
  affliction: { dc: 40 },
};

describe.each(Object.keys(HABITS))("under %s", (ruleset) => {
  const vice = drug({ name: "Vice", ruleset, duration: "1 hour", rules: HABITS[ruleset] });
  const withdrawing = () => {
    const character = addict([vice, 2]);
    character.roller = ({ kind, check }) => (kind === "check" ? Number(check.mechanic === "d20") : undefined);
    for (let day = 0; day < 9 && !character.status.drugs[vice.id].withdrawal; day++) character.advance(DAY);
    return character;
  };

  it("lifts withdrawal for its duration, and leaves the addiction", () => {
    const character = withdrawing();
    const suffered = character.effects.filter((effect) => effect.drug === vice.id);
    const [stage] = stages(character, vice);
    expect(suffered).not.toEqual([]);
    character.dose(cure({ ends: "withdrawal" }, "10 minutes"));
    expect(character.status.drugs[vice.id]).toMatchObject({ stage, withdrawal: false });
    expect(character.effects.filter((effect) => effect.drug === vice.id)).toEqual([]);
    character.advance(600);
    expect(character.status.drugs[vice.id].withdrawal).toBe(true);
    expect(character.effects.filter((effect) => effect.drug === vice.id)).toEqual(suffered);
  });

  it("lowers an addiction, cures it, and is undone", () => {
    const character = addict([vice, 2]).dose(cure({ ends: "addiction", stages: 1 }));
    expect(stages(character, vice)).toEqual([1]);
    expect(stages(character.dose(cure({ ends: "addiction" })), vice)).toEqual([0]);
    expect(stages(character.order({ type: "undo" }), vice)).toEqual([1]);
  });
});

describe("a cure", () => {
  it("needs no field of a rule set's", () =>
    expect(allRulesets().find(({ id }) => id === "plain")?.fields).toEqual([]));

  it.each(["poppy", "Poppy", "poppies", "opioids"])("finds its drug by %s", (of) =>
    expect(stages(addict([poppy, 1], [leaf, 2]).dose(cure({ ends: "addiction", of })), poppy, leaf)).toEqual([0, 2]),
  );

  it("treats the drug chosen, even after an onset, and else the worst", () => {
    const one = { ...cure({ ends: "addiction", one: true }), onset: "1 hour" };
    const after = (input: object) =>
      stages(addict([poppy, 1], [leaf, 2]).dose(one, { input }).advance(HOUR), poppy, leaf);
    expect(after({ treats: poppy.id })).toEqual([0, 2]);
    expect(after({})).toEqual([1, 0]);
  });

  it("lifts one withdrawal, which lets a milder one show", () => {
    const character = addict([poppy, 1], [leaf, 2]).dose(cure({ ends: "withdrawal", one: true }, "1 hour"));
    expect([poppy, leaf].map(({ id }) => character.status.drugs[id].withdrawal)).toEqual([true, false]);
    expect(character.effects.find(({ key }) => key === "severity/addiction")?.drug).toBe(poppy.id);
  });

  it("lowers a family's addiction once", () => {
    const relative = hooked("Tar", { family: "poppies" });
    const character = addict([poppy, 2], [relative, 3]).dose(cure({ ends: "addiction", stages: 1 }));
    expect(stages(character, poppy)).toEqual([2]);
  });

  it("ends other drugs with no crash, or ends a crash", () => {
    const rush = timed({ crash: { conditions: ["fatigued"] }, crashDuration: "5 hours" });
    const ended = new Character().dose(rush).dose(cure({ ends: "drug" }, "1 hour"));
    expect([ended.status.drugs[rush.id].phase, ended.status.drugs.cure.phase]).toEqual(["none", "active"]);
    const crashed = new Character().dose(rush).advance(HOUR);
    expect(crashed.conditions).toEqual(["fatigued"]);
    expect(crashed.dose(cure({ ends: "crash" })).conditions).toEqual([]);
  });

  it("ends a secret dose, and tells players what it would tell them without one", () => {
    const spiked = new Character().dose(timed({}), { secret: true });
    const seen = (character: Character) => {
      character.dose(cure({ ends: "drug", one: true }));
      return types(character.last.filter((event) => !isHidden(character.state, event)));
    };
    expect(seen(spiked)).toEqual(seen(new Character()));
    expect(spiked.status.drugs.timed?.phase ?? "none").toBe("none");
    expect(Object.keys(withoutSecrets(spiked.state).courses)).toEqual(["cure"]);
  });
});

it.each(["withdrawal", "addiction"])("a cure of %s counts between two checks of its own dose", (ends) => {
  const remedy = drug({
    name: "Remedy",
    ruleset: "tracks",
    rules: HABITS.tracks,
    duration: "1 hour",
    benefit: { cures: [{ ends, of: "Poppy" }] },
  });
  const character = addict([poppy, 2]);
  const bonuses: number[] = [];
  character.roller = ({ check }) => (bonuses.push(sum(check.bonus)), 1);
  character.order({ type: "dose", drug: remedy, unwilling: true });
  // A moderate addiction is −2 on the save to resist, and is gone by the save against addiction.
  expect(bonuses).toEqual([bonuses[1]! - 2, bonuses[1]]);
});

describe("a cure leaves alone", () => {
  const withdrawal = ({ status }: Character) => status.drugs[poppy.id].withdrawal;

  it("withdrawal, while it works against something else", () =>
    expect(withdrawal(addict([poppy, 1]).dose(cure({ ends: "crash" }, "1 hour")))).toBe(true));

  it("a second drug's crash, if it treats one", () => {
    const crashing = (name: string) =>
      timed({ name, duration: "instant", crash: { conditions: ["shaken"] }, crashDuration: "5 hours" });
    const character = new Character().dose(timed({})).dose(crashing("One")).dose(crashing("Two"));
    const { drugs } = character.dose(cure({ ends: "crash", one: true })).status;
    expect([drugs.one.phase, drugs.two.phase]).toEqual(["none", "crash"]);
  });
});

it("a cure says so if nothing needed it", () =>
  expect(types(new Character().dose(timed({})).dose(cure({ ends: "addiction" })).last)).toContain(
    "cureUnneeded.addiction",
  ));

it("a cure in a crash lifts withdrawal for as long as that crash lasts", () => {
  const after = timed({ duration: "instant", crash: { cures: [{ ends: "withdrawal" }] }, crashDuration: "1 hour" });
  const character = addict([poppy, 1]).dose(after);
  const withdrawal = () => character.status.drugs[poppy.id].withdrawal;
  expect([withdrawal(), character.advance(HOUR) && withdrawal()]).toEqual([false, true]);
});

it("a cure of one addiction treats the one that the character knows of, though a secret one is worse", () => {
  const character = addict([poppy, 1]).dose(leaf, { secret: true }).order({ type: "setStage", drug: leaf, stage: 3 });
  expect(stages(character.dose(cure({ ends: "addiction", one: true })), poppy, leaf)).toEqual([0, 3]);
});
