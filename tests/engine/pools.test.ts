import { expect, test } from "vitest";
import { Character, HOUR, drug } from "../support/character";
import { hp, types } from "./support";

const giving = (benefit: object, more = {}) =>
  drug({ name: "Tonic", ruleset: "plain", duration: "1 hour", benefit, ...more });
const values = ({ context }: Character) => Object.values<any>(context.pools).map(({ value }) => value);

test.each([
  [40, 45],
  [48, 50],
])("5 healing at %i of 50 HP leaves %i", (value, left) =>
  expect(hp(new Character({ pools: { hp: { value, max: 50 } } }).dose(giving({ healing: "5" })))).toBe(left),
);

test("typed damage meets the sheet's resistance, and then temporary HP, Stamina and HP in turn", () => {
  const pools = { hp: { value: 50, max: 50 }, temp: { value: 2 }, stamina: { value: 3, max: 9 } };
  const character = new Character({ pools, profile: { game: { others: [{ stat: "resistance.fire", value: 4 }] } } });
  character.dose(giving({ typedDamage: [{ dice: "10", type: "fire" }] }));
  expect(values(character)).toEqual([49, 0, 0]);
  expect(character.last.slice(-2).map(({ data }) => data)).toEqual([
    { rolled: 10, amount: 6 },
    { amount: 6, temp: 2, stamina: 3, hp: 1 },
  ]);
});

test("damage is left to the table where the game system hides HP, and the record keeps temporary HP", () => {
  const character = new Character({ pools: {} }).dose(giving({ damage: "1", tempHp: "4" }));
  expect([types(character.last).includes("byHand"), character.state.kept.temp]).toEqual([true, 4]);
  expect(types(new Character().dose(giving({ damage: "1" })).last)).not.toContain("byHand");
});

test("the GM is not asked about damage to someone who is already at 0 HP", () => {
  const character = new Character({ pools: { hp: { value: 0, max: 50 } } });
  expect(character.dose(giving({}, { crash: { damage: "5" } })).advance(HOUR).record.waiting).toBeNull();
});

const [fading, lasting] = [true, false].map(
  (tempHpFades) => (tempHp: string) =>
    giving({ tempHp, tempHpFades }, { name: `Tonic ${tempHp}`, duration: `${tempHp} hours` }),
);

test.each([
  ["that fade go with their drug", [fading!("2")], 0],
  ["that do not fade stay", [lasting!("2")], 2],
  ["that fade still go after a smaller grant changed nothing", [fading!("2"), lasting!("1")], 0],
  ["stay when a smaller grant that changed nothing fades", [lasting!("2"), fading!("1")], 2],
])("temporary HP %s", (_, drugs, left) => {
  const character = drugs.reduce((who: Character, one) => who.dose(one), new Character());
  expect(character.advance(3 * HOUR).context.pools.temp.value).toBe(left);
});
