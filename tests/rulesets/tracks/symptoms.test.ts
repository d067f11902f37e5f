import { describe, expect, test } from "vitest";
import { sum } from "../../../src/engine/text";
import { Character, MINUTE, drug } from "../../support/character";

const [body, mind, both] = [["physical"], ["mental"], ["physical", "mental"]].map((addiction) =>
  drug({
    ...{ id: addiction.join("-"), name: "Test", ruleset: "tracks" },
    rules: { dc: 10, addictionDc: 14, poisonTracks: ["con"], addiction },
  }),
);
const at = (d, stage, c = new Character()) => c.order({ type: "setStage", drug: d, stage });
const offers = (c) => c.round(1).last.flatMap((event) => event.offers ?? []);
const hp = (c) => c.context.pools.hp.value;

describe("the disease tracks", () => {
  test.each([
    [1, [], []],
    [2, ["fatigued", "sickened"], []],
    [3, ["exhausted", "sickened"], ["standardAction"]],
    [4, ["exhausted", "sickened"], ["standardAction"]],
    [5, ["exhausted", "incapacitated", "sickened"], []],
    [6, ["exhausted", "incapacitated", "sickened", "unconscious"], []],
    [7, ["dead", "exhausted", "incapacitated", "sickened", "unconscious"], []],
  ])("physical stage %i", (stage, conditions, buttons) => {
    const c = at(body, stage);
    expect([c.conditions, offers(c)]).toEqual([conditions, buttons]);
  });

  test.each([
    [1, [], 0, [], []],
    [2, ["shaken"], -2, [], []],
    [3, ["flatFooted", "shaken"], -4, [], []],
    [4, ["flatFooted", "shaken"], -4, [50], []],
    [5, ["flatFooted", "shaken"], -4, [50], ["acceptAid"]],
    [6, ["flatFooted", "shaken", "unconscious"], -4, [], []],
    [7, ["dead", "flatFooted", "shaken", "unconscious"], -4, [], []],
  ])("mental stage %i", (stage, conditions, spellDc, chances, buttons) => {
    const c = at(mind, stage);
    expect([c.conditions, c.modifier("spellDc"), offers(c)]).toEqual([conditions, spellDc, buttons]);
    expect(c.last.flatMap(({ data }) => data?.percent ?? [])).toEqual(chances);
  });

  test("an addiction on both tracks is shaken and sickened: −4 to its own save", () => {
    expect(at(both, 2).force("recovery", 17).rest().checks()).toMatchObject([{ dc: 14, total: 13 }]);
  });

  test("between addictions, the worst position on a track applies once", () => {
    expect(at(mind, 3, at(both, 2)).modifier("spellDc")).toBe(-4);
  });

  test("Befuddled loses the turn on 50 or less", () => {
    const c = at(mind, 4).force("chance", 50, 51);
    expect([1, 2].map((round) => c.round(round).last[0].type)).toEqual(["chance", "chanceMissed"]);
  });
});

describe("a standard action", () => {
  const act = (c, roll) => c.force("action", roll).act("tracks", "standardAction");

  test("while Impaired needs a Fortitude save, or is lost to a minute of nausea", () => {
    expect(act(at(body, 3), 16).conditions).not.toContain("nauseated");
    const c = act(at(body, 3), 15);
    expect(c.checks()).toEqual([{ name: "action", dc: 14, total: 13, success: false }]);
    expect(c.advance(MINUTE - 1).conditions).toContain("nauseated");
    expect(c.advance(1).conditions).not.toContain("nauseated");
  });

  test("costs 1 HP while Debilitated, unless it is lost", () => {
    expect([act(at(body, 3), 20), act(at(body, 4), 20), act(at(body, 4), 1)].map(hp)).toEqual([50, 49, 50]);
  });

  test("costs 1 HP at Constitution step 3, past temporary HP and with no save", () => {
    const pools = { hp: { value: 50, max: 50 }, temp: { value: 5 } };
    const c = act(new Character({ addictive: false, pools }).dose(body, { doses: 3 }), 20);
    expect([hp(c), c.checks()]).toEqual([49, []]);
    expect(hp(act(at(body, 4, c), 20))).toBe(47);
  });

  test("is not offered to someone whom it costs nothing", () => {
    expect(() => act(at(body, 2), 1)).toThrow("unavailable");
  });
});

test.each([
  [16, "aided"],
  [15, "aidRefused"],
])("a Disassociated addict who rolls %i on a Will save at the disease's DC is %s", (roll, type) => {
  const c = at(mind, 5, new Character({ profile: { fortitude: 9 } }));
  expect(c.force("aid", roll).act("tracks", "acceptAid").last.at(-1).type).toBe(type);
});

test("the sheet draws each track and previews the next save", () => {
  const leaf = drug("tracks-hyperleaf");
  const c = new Character().force("addiction", 1).dose(leaf, { doses: 3 });
  const [{ gauges, upcoming }] = c.views[0].ruleset.sheet(c.views[0]);
  const tracks = gauges.filter(({ kind }) => kind === "track");
  expect(tracks.map(({ steps, position }: any) => [steps.length, position])).toEqual([
    [6, 3],
    [8, 1],
  ]);
  expect(sum((upcoming[0].check as any).dc)).toBe(14);

  c.context.profile = {};
  expect(c.views[0].ruleset.sheet(c.views[0])[0].upcoming[0].check).toBeUndefined();
});

test.each([
  [body, 3],
  [mind, 5],
])("someone unconscious is offered no action on their turn (%#)", (d, stage) =>
  expect(offers(at(d, stage, new Character({ unconscious: true })))).toEqual([]),
);

test("of two addictions at one stage, the higher DC is rolled against", () => {
  const harder = { ...body, id: "harder", rules: { ...body.rules, addictionDc: 20 } };
  for (const [first, second] of [
    [body, harder],
    [harder, body],
  ])
    expect(at(second, 3, at(first, 3)).act("tracks", "standardAction").checks("action")).toMatchObject([{ dc: 20 }]);
});

test("a physical addiction loses no turns to Befuddled", () =>
  expect([body, mind].map((d) => at(d, 4).effects.flatMap(({ chances }) => chances ?? []).length)).toEqual([0, 1]));
