import { existsSync, readFileSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { chatLog, textsIn } from "../support/cards";
import { openTable } from "../support/table";

const TONIC = {
  ...{ id: "tonic", name: "Tonic", ruleset: "habit", rules: { potency: 1, habit: 1, limit: 3 }, duration: "1 hour" },
  benefit: { modifiers: [{ stat: "banes", value: 1 }] },
};

async function dosed(system: string, drug: object) {
  const table = await openTable({ system, users: ["gm"], absent: ["player"] });
  const actor = await table.createCharacter({ owners: ["player"], stats: { hp: 30 } });
  const dose = async () => {
    await table.gm.api.dose(actor, await table.gm.api.give(actor, drug));
    await table.settle();
    return (await chatLog(table, table.gm)).flatMap((card) => textsIn(card, ".message-content")).join(" ");
  };
  return { actor, dose };
}

test.each([
  ["dnd5e", "−2 to all rolls", false],
  ["mta", "−1 to every dice pool", false],
  ["starwarsffg", "+1 Setback on all checks", true],
])("in %s a Bane is %s, and only a game with maneuvers hears of them", async (system, line, maneuvers) => {
  const card = await (await dosed(system, TONIC)).dose();
  expect(card).toContain(line);
  expect(card.includes("maneuver")).toBe(maneuvers);
});

test("in a game without Stamina Points, a drug that restores them heals", async () => {
  const { actor, dose } = await dosed("ose", { ...TONIC, benefit: { staminaPerLevel: 2 } });
  await actor.update({ "system.hp.value": 10 });
  expect(await dose()).not.toContain("Stamina");
  // The character is of level 3.
  expect(actor.system.hp.value).toBe(16);
});

test("no rule set's words name a save, or a game's own costs, except through that game", () => {
  const strings = (node: any, path: string): string[][] =>
    typeof node === "string"
      ? [[path, node]]
      : Object.keys(node).flatMap((key) => strings(node[key], `${path}.${key}`));
  const rulesets = readdirSync("src/rulesets").filter((id) => existsSync(`lang/en/${id}.json`));
  const all = rulesets.flatMap((id) => strings(JSON.parse(readFileSync(`lang/en/${id}.json`, "utf8")), ""));
  const foreign =
    /Fortitude|Reflex|\bWill (save|against)|\bAP\b|maneuver|standard action|Stamina Points|\bfeet\b|\bBoon|\bBane/;
  expect(all.length).toBeGreaterThan(500);
  expect(all.filter(([key, words]) => !key!.includes("_") && foreign.test(words!))).toEqual([]);
});
