import { describe, expect, test } from "vitest";
import { Character, DAY, HOUR } from "../support/character";
import { CATALOGUE, perform } from "../support/stories";
import { routine } from "./support";

/** The record is a flag's text, so it is quoted once more inside its actor. */
const bytesOf = ({ record }: Character) => Buffer.byteLength(JSON.stringify(JSON.stringify(record)));

function user(drugs: any[]) {
  const stock = Object.fromEntries(drugs.map(({ id }) => [id, 1000]));
  const character = new Character({ stock, pools: {}, profile: { con: 14, fortitude: 3, will: 3 } });
  character.roller = ({ kind }) => (kind === "death" ? 0 : undefined);
  return character;
}

const ofRuleset = (id: string) => CATALOGUE.filter(({ ruleset }) => ruleset === id);
const RULESETS = [...new Set(CATALOGUE.map(({ ruleset }) => ruleset))];
const twenty = [0, 1, 2].flatMap((index) => RULESETS.map((id) => ofRuleset(id)[index])).slice(0, 20);
const renamed = twenty.map((drug, index) => ({ ...drug, id: `наркотик-номер-${index}`, name: `麻薬の名前 ${index}` }));

describe.each([
  ...RULESETS.map((id) => [`every ${id} drug`, ofRuleset(id)] as const),
  ["twenty drugs of all rule sets", twenty],
  ["twenty drugs named in other scripts", renamed],
] as const)("with %s, a record stays under 48 kB", (_, drugs) => {
  test("through a year of daily use, with its history and a step to undo", () => {
    const character = user(drugs);
    for (let day = 0; day < 365; day++) {
      perform(character, { type: "dose", drug: drugs[day % drugs.length], secret: day % 30 === 0 });
      character.advance(DAY);
      expect(bytesOf(character)).toBeLessThan(48_000);
    }
    expect(character.record.history).toHaveLength(100);
    expect(character.order({ type: "undo" }).last).toMatchObject([{ type: "undone" }]);
  });

  test("through a year's skip, and a rewind of it", () => {
    const character = user(drugs);
    for (const drug of drugs) perform(character, { type: "setStage", drug, stage: 2 });
    routine(character, drugs[0], 1000).advance(30 * DAY);
    for (const seconds of [365 * DAY, HOUR - 365 * DAY])
      expect(bytesOf(character.advance(seconds))).toBeLessThan(48_000);
  });
});
