import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, inject, test } from "vitest";
import { type Seat, openTable } from "../support/table";
import { DAY, HOUR } from "./support";

const SYSTEMS = readdirSync("src/systems").filter((name) => existsSync(`src/systems/${name}/index.ts`));
/** A drug of each rule set that has addictions. */
const DRUGS = [
  "tracks-hyperleaf",
  "severity-giggle-gas",
  "habit-black-coffee",
  "craving-nicotine",
  "dependency-morphine",
  "fifth-candlewick",
  "affliction-cotton",
];

const gzipped = ({ scripts }: Seat) =>
  scripts.reduce((total, path) => total + gzipSync(readFileSync(join(inject("moduleFolder"), path))).length, 0);

test.each(SYSTEMS)("a %s world with addicts starts on at most 40 kB of gzipped script", async (system) => {
  const table = await openTable({ system });
  const actor = await table.createCharacter({ owners: ["player"] });
  const { api } = table.gm;
  await api.configure(actor, { profile: { con: 10, fortitude: 0, will: 0 } });
  for (const drug of DRUGS) await api.setStage(actor, drug, 1);
  await api.dose(actor, "tracks-hyperleaf", { stock: false });
  await table.advance(DAY + 9 * HOUR);
  await table.advance(HOUR);
  await table.settle({ timers: true });
  // A card in the log is a first use of the code that draws it.
  await table.gm.ChatMessage.deleteDocuments(table.gm.game.messages.map(({ id }: any) => id));
  table.clearLog();

  for (const name of ["gm", "player"]) {
    const seat = await table.reload(name);
    expect(seat.scripts).toContain("comedown.js");
    expect(Object.keys(seat.api.status(seat.own(actor)).drugs).length).toBeGreaterThan(3);
    expect(gzipped(seat), seat.scripts.join(" ")).toBeLessThanOrEqual(40_000);
  }
  expect(table.writes).toEqual([]);
});
