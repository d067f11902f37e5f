import { describe, expect, test } from "vitest";
import { Character, DAY, HOUR, MINUTE, drug } from "../../support/character";

const leaf = drug("tracks-hyperleaf");
const on = (track, more = {}) =>
  drug({
    ...{ id: track, name: track, ruleset: "tracks", duration: "1 hour" },
    rules: { dc: 12, addictionDc: 12, poisonTracks: [track], addiction: ["physical"], ...more },
  });
const poisoned = (d, doses, options = {}) => new Character({ addictive: false, ...options }).dose(d, { doses });
const step = (c, d = leaf) => c.status.drugs[d.id]?.poison ?? 0;
const numbers = (c) => Object.fromEntries(c.effects.flatMap((e) => e.modifiers ?? []).map((m) => [m.stat, m.value]));
const each = (value, ...stats) => Object.fromEntries(stats.map((stat) => [stat, value]));

const strength = (n) => ({ ...each(n, "strChecks", "meleeAttacks", "meleeDamage", "spellDc"), carryFactor: 1 / 3 });
const dexterity = each(-2, "reflex", "dexChecks", "rangedAttacks", "spellDc");
const constitution = { ...each(-4, "fortitude", "conChecks"), spellDc: -2 };
const intelligence = (n) => each(n, "intChecks", "spellDc");
const wisdom = (n) => each(n, "will", "wisChecks", "spellDc");
const charisma = (n) => each(n, "chaChecks", "spellDc");

describe("the poison tracks", () => {
  test.each([
    ["str", 1, "weakened", strength(-2), ["encumbered"]],
    ["str", 2, "impaired", strength(-4), ["overburdened"]],
    ["str", 3, "staggered", strength(-4), ["overburdened", "staggered"]],
    ["str", 4, "immobile", strength(-4), ["helpless", "overburdened", "staggered"]],
    ["dex", 1, "sluggish", dexterity, ["flatFooted"]],
    ["dex", 2, "stiffened", dexterity, ["flatFooted"]],
    ["dex", 3, "staggered", dexterity, ["flatFooted", "staggered"]],
    ["dex", 4, "immobile", dexterity, ["flatFooted", "helpless", "staggered"]],
    ["con", 1, "weakened", each(-2, "fortitude", "conChecks"), []],
    ["con", 2, "impaired", constitution, []],
    ["con", 3, "debilitated", constitution, []],
    ["con", 4, "unconscious", constitution, ["unconscious"]],
    ["int", 1, "weakened", intelligence(-2), []],
    ["int", 2, "impaired", intelligence(-4), []],
    ["int", 3, "animalistic", intelligence(-4), []],
    ["int", 4, "comatose", intelligence(-4), ["unconscious"]],
    ["wis", 1, "weakened", wisdom(-2), []],
    ["wis", 2, "impaired", wisdom(-4), []],
    ["wis", 3, "confused", wisdom(-4), ["confused"]],
    ["wis", 4, "comatose", wisdom(-4), ["confused", "unconscious"]],
    ["cha", 1, "weakened", charisma(-2), []],
    ["cha", 2, "impaired", charisma(-4), []],
    ["cha", 3, "pliable", charisma(-4), []],
    ["cha", 4, "catatonic", charisma(-4), ["helpless"]],
  ])("%s step %i is %s, and costs no HP", (track, doses, name, modifiers, conditions) => {
    const c = poisoned(on(track), doses);
    expect(c.effects.at(-1).label.data.step.key).toBe(`tracks.step.${name}`);
    expect(numbers(c)).toEqual(modifiers);
    expect(c.conditions).toEqual(conditions);
    expect(c.context.pools.hp.value).toBe(50);
  });

  test.each(["str", "dex", "con", "int", "wis", "cha"])("%s step 5 kills, until the GM cures it", (track) => {
    const c = poisoned(on(track), 4).force("death", 1).dose(on(track), { byOther: true });
    expect(c.conditions).toContain("dead");
    expect(c.last.map(({ type }) => type)).toContain("overdose");
    expect(() => c.act("tracks", "restoration", on(track))).toThrow("unavailable");
    expect(c.order({ type: "cure", drug: track }).effects).toEqual([]);
  });

  test("a spared character stays at step 4", () => {
    expect(step(poisoned(leaf, 4).force("death", 0).dose(leaf))).toBe(4);
  });

  test("only the last two steps make a dose risky", () => {
    const risks = (doses) => poisoned(leaf, doses).views.flatMap((view) => view.ruleset.risks(view, leaf));
    expect([2, 3, 4].map((doses) => risks(doses)[0]?.key)).toEqual([
      undefined,
      "tracks.risk.grave",
      "tracks.risk.lethal",
    ]);
  });

  test("between drugs, the worst position on a track applies", () => {
    const c = poisoned(leaf, 1).dose(on("str"), { doses: 2 });
    expect([step(c), c.modifier("strChecks")]).toEqual([1, -4]);
  });
});

describe("a dose", () => {
  test("is negated whole by immunity", () => {
    const c = new Character({ profile: { poisonImmune: true } }).dose(leaf);
    expect(c.events.map(({ type }) => type)).toEqual(["immune"]);
    expect(c.status.drugs).toEqual({});
  });

  test("when forced, is negated by a Fortitude save at the drug's DC", () => {
    const forced = (roll) => new Character().force("resist", roll).dose(on("str", { dc: 15 }), { unwilling: true });
    expect(forced(15).status.drugs).toEqual({});
    expect(forced(14).status.drugs.str).toMatchObject({ phase: "active", poison: 1 });
    expect(forced(14).checks()).toMatchObject([
      { name: "resist", dc: 15 },
      { name: "addiction", dc: 12 },
    ]);
  });

  test("renews the benefit without doubling it", () => {
    const c = poisoned(leaf, 1)
      .advance(40 * MINUTE)
      .dose(leaf);
    expect(c.status.drugs[leaf.id].remaining).toBe(HOUR);
    expect(c.modifier("saves", "mind-affecting")).toBe(2);
  });

  test("poisons at once, and then runs its onset, benefit and crash", () => {
    const slip = drug("tracks-slipstream");
    const c = poisoned(slip, 1).force("damage", 3);
    expect(c.status.drugs[slip.id]).toMatchObject({ phase: "onset", poison: 1 });
    expect(c.advance(6).modifier("speed")).toBe(10);
    expect(c.advance(30).conditions).toEqual(["fatigued"]);
    expect(c.context.pools.hp.value).toBe(47);
  });
});

describe("recovery from poison", () => {
  test.each([
    ["normal rest", "long", false, 1, [4, 3, 3, 2]],
    ["bed rest", "bed", false, 1, [3, 2, 1, 0]],
    ["normal rest with care", "long", true, 1, [3, 2, 1, 0]],
    ["bed rest with care", "bed", true, 1, [2, 0, 0, 0]],
    ["bed rest, twice as tenacious", "bed", false, 2, [4, 3, 3, 2]],
    ["bed rest with care, three times as tenacious", "bed", true, 3, [4, 3, 2, 2]],
  ])("%s", (_, kind, care, tenacity, steps) => {
    const d = on("str", { tenacity });
    const c = poisoned(d, 4);
    if (care) c.act("tracks", "longTermCare");
    expect(steps.map(() => step(c.rest(kind), d))).toEqual(steps);
    expect(c.advance(30 * DAY).record.state.rules).toEqual({});
  });

  test("nights count only once the benefit has ended", () => {
    const c = poisoned(drug({ ...leaf, duration: "2 days" }), 1);
    expect([1, 2, 3, 4].map(() => step(c.rest()))).toEqual([1, 1, 1, 0]);
  });

  test("a new dose keeps a night already counted", () => {
    expect(step(poisoned(leaf, 1).rest().dose(leaf).rest())).toBe(1);
  });

  test("restoration moves it back one step and ends the benefit, leaving the addiction", () => {
    const c = new Character().force("addiction", 1).dose(leaf, { doses: 2 }).act("tracks", "restoration", leaf);
    expect(c.status.drugs[leaf.id]).toMatchObject({ phase: "none", poison: 1, stage: 1 });
  });

  test("remove affliction clears poison, addiction, the peak DC and the benefit", () => {
    const c = new Character().force("addiction", 1).dose(leaf, { doses: 3 }).act("tracks", "removeAffliction", leaf);
    expect(c.effects).toEqual([]);
    expect(c.status.drugs[leaf.id]).toMatchObject({ phase: "none", poison: 0, stage: 0 });
    expect(c.dose(leaf).checks("addiction").at(-1).dc).toBe(12);
  });
});

describe("the published drugs", () => {
  test.each([
    ["hyperleaf", 12, ["physical"], ["str"]],
    ["dreamshiver", 18, ["physical", "mental"], ["con"]],
    ["transdimensional-pesh", 20, ["physical"], ["dex", "wis"]],
    ["megaopiate", 20, ["physical", "mental"], ["str"]],
  ])("%s", (slug, dc, addiction, poisonTracks) => {
    expect(drug(`tracks-${slug}`).rules).toMatchObject({ dc, addictionDc: dc, addiction, poisonTracks });
  });

  test("Dreamshiver brings sleep or courage", () => {
    const dream = drug("tracks-dreamshiver");
    const drawn = (outcome, time) => new Character().force("outcome", outcome).force("duration", time).dose(dream);
    const [asleep, brave] = [drawn(1, 3), drawn(2, 17)];
    expect([asleep.conditions, asleep.status.drugs[dream.id].remaining]).toEqual([["unconscious"], 3 * HOUR]);
    expect([brave.modifier("saves", "fear"), brave.status.drugs[dream.id].remaining]).toEqual([8, 17 * MINUTE]);
  });

  test("pesh moves two tracks together and gives 2 Stamina Points per level", () => {
    const pools = { stamina: { value: 1, max: 30 } };
    const c = poisoned(drug("tracks-transdimensional-pesh"), 1, { profile: { level: 6 }, pools });
    expect([c.modifier("reflex"), c.modifier("will"), c.modifier("saves", "fear")]).toEqual([-2, -2, 2]);
    expect(c.context.pools.stamina.value).toBe(13);
  });
});

test("a spell is offered for a poison that has outlasted its benefit, and for an addiction alone", () => {
  const slow = on("dex");
  expect(
    step(
      poisoned(slow, 2)
        .advance(2 * HOUR)
        .act("tracks", "restoration", slow),
      slow,
    ),
  ).toBe(1);
  const addict = new Character().order({ type: "setStage", drug: slow, stage: 2 });
  expect(() => addict.act("tracks", "restoration", slow)).toThrow("unavailable");
  expect(addict.act("tracks", "removeAffliction", slow).conditions).toEqual([]);
});

test("a dose from which the GM spares the character still gives its benefit", () => {
  const c = poisoned(on("dex"), 4)
    .advance(2 * HOUR)
    .force("death", 0)
    .dose(on("dex"), { byOther: true });
  expect(c.status.drugs.dex).toMatchObject({ poison: 4, phase: "active" });
});
