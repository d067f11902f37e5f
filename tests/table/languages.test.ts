import { expect, test } from "vitest";
import { readCatalogue } from "../../scripts/catalogue";
import { drawnCards } from "../support/cards";
import { GREEK_WORDS } from "../support/greek";
import { openTable } from "../support/table";

test("a drug with German times is stored in English, and each reader has its card in their own language", async () => {
  // There is no Latin translation, so that reader has our words in English.
  const table = await openTable({ users: ["gm", "player", "assistant"], lang: { gm: "de", assistant: "la" } });
  const actor = await table.createCharacter({ owners: ["player"] });
  const item = await table.gm.api.give(actor, { name: "Staub", ruleset: "plain", duration: "2 Stunden" });
  expect(item.flags.comedown.drug.duration).toBe("2 hours");
  await table.gm.api.dose(actor, item);
  await table.settle();
  const cardOf = async (user: string) => (await drawnCards(table, table.seat(user))).at(-1);
  expect(await cardOf("gm")).toContain("2 Stunden");
  expect(await cardOf("player")).toContain("It works for 2 hours.");
  expect(await cardOf("assistant")).toContain("It works for");
});

/** The catalogue's own text, which stays English. Everything else in a drug has our words. */
const PROSE = /^(reminders|chances|description)$/;
const catalogue: any[] = JSON.parse(JSON.stringify(readCatalogue()), (key, value) =>
  PROSE.test(key) ? undefined : /^name$|Feeling$/.test(key) ? "Σκόνη" : value,
);
const latinIn = (texts: string[]) => texts.flatMap((text) => text.match(/.{0,20}[a-z]+.{0,20}/gi) ?? []);

/** The game system is unknown, so it names nothing itself. */
const greekTable = () =>
  openTable({ system: "generic", users: ["gm"], absent: ["player"], lang: "el", translations: GREEK_WORDS });

test("every line of every catalogue drug is in the reader's language", async () => {
  const { api } = (await greekTable()).gm;
  const described = await Promise.all(catalogue.map((drug) => api.describe(drug)));
  const lines = described.flatMap(({ lines }) => lines.map(({ text }: any) => text));
  expect(lines.length).toBeGreaterThan(300);
  // Foundry names its own conditions.
  expect(latinIn(lines)).toEqual(["Blind", "Poison"]);
});

test("so are the cards of doses and nights under each rule set", async () => {
  const table = await greekTable();
  const { api } = table.gm;
  for (const drug of new Map(catalogue.map((drug) => [drug.ruleset, drug])).values()) {
    const actor = await table.createCharacter({ name: "Ζωή", owners: ["player"] });
    await api.configure(actor, {
      profile: { con: 12, fortitude: 0, reflex: 0, will: 0, stamina: 2, resolve: 2, composure: 2, level: 3 },
    });
    await api.dose(actor, await api.give(actor, { ...drug, id: `own-${drug.id}` }, 2), { doses: 2 });
  }
  await table.gm.game.time.advance(2 * 86_400);
  await table.settle();
  const cards = await drawnCards(table, table.gm);
  expect(cards.length).toBeGreaterThan(8);
  expect(latinIn(cards)).toEqual([]);
});

test.each([
  ["dnd5e", "+1 em salvaguardas contra medo"],
  ["pf2e", "+1 em salvamentos contra medo"],
  ["ose", "+1 em jogadas de proteção contra medo"],
])("a Brazilian reader in %s has that game's word for a save", async (system, line) => {
  const { api } = (await openTable({ system, users: ["gm"], lang: "pt-BR" })).gm;
  const drug = { name: "Pó", ruleset: "plain", duration: "1 hora", benefit: "+1 saves against fear" };
  expect((await api.describe(drug)).lines[0].text).toBe(line);
});

test("a turn is a round in Spanish, except in a game whose turns last ten minutes", async () => {
  for (const [system, durations] of Object.entries({ dnd5e: ["3 rounds"], ose: [undefined] })) {
    const { api } = (await openTable({ system, users: ["gm"], lang: "es" })).gm;
    const { drugs } = await api.parseDrugs("Nombre,Reglamento,Duración\nPolvo,No adictiva,3 turnos");
    expect(drugs.map(({ duration }: any) => duration)).toEqual(durations);
  }
});

test("a German spreadsheet's class and WAHR are read, and dice and fractions are shown as Germans write them", async () => {
  const { api } = (await openTable({ users: ["gm"], lang: "de" })).gm;
  const { drugs, problems } = await api.parseDrugs(
    "Name;Regelwerk;Klasse;Nur bei der ersten Dosis;Dauer;Nutzen\nStaub;plain;Aufputschmittel;WAHR;1h30;1d6 temp HP",
  );
  expect(problems).toEqual([]);
  expect(drugs).toMatchObject([{ class: "stimulant", onsetOnce: true, duration: "90 minutes" }]);
  const benefit = { tempHp: "1d6", modifiers: [{ stat: "speed", value: 7.5 }] };
  const { lines } = await api.describe({ ...drugs[0], benefit });
  expect(lines.map(({ text }: any) => text)).toEqual(["+7,5 Fuß Bewegungsrate", "1W6 temporäre TP"]);
});
