import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { readPacks } from "../../sandbox/server/read-packs";
import { readCatalogue } from "../../scripts/catalogue";
import { writeIcons } from "../../scripts/icons";
import { drugPacks, packDocument, writePacks } from "../../scripts/packs";
import { drugFileSchema } from "../../scripts/schema";
import { allRulesets } from "../../src/engine/rules/ruleset";
import { readStoredDrug } from "../../src/library/drug";

const DUST = {
  id: "severity-dust",
  name: "Dust",
  ruleset: "severity",
  img: "modules/comedown/icons/powder.svg",
  rules: { dc: 14 },
};

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), "comedown-build-"))));
afterEach(() => rmSync(folder, { recursive: true }));

function catalogueOf(change: object) {
  mkdirSync(join(folder, "severity"));
  writeFileSync(join(folder, "severity/dust.yml"), JSON.stringify({ ...DUST, ...change }));
  return readCatalogue(folder);
}

describe("the build", () => {
  it.each([
    [{ rules: {} }, /dust\.yml: rules\.dc.*required/],
    [{ id: "dust" }, /id: must be severity-dust/],
    [{ img: "modules/comedown/icons/no-such-glyph.svg" }, /no icon for .*no-such-glyph/],
    [{ img: undefined }, /no icon/],
    [{ description: "<img>" }, /plain text/],
  ])("fails on a drug with %j", (change, message) => expect(() => catalogueOf(change)).toThrow(message));

  it("writes the drugs' icons and our own", () => {
    writeIcons(folder, [DUST.img]);
    const icons = ["overdose.svg", "pill.svg", "powder.svg", "unknown.svg"];
    const phases = ["onset", "high", "crash", "withdrawal"];
    expect(readdirSync(join(folder, "icons")).sort()).toEqual([...icons, ...phases].sort());
    for (const phase of phases) expect(readdirSync(join(folder, "icons", phase))).toEqual(icons);
    expect(readFileSync(join(folder, "icons/powder.svg"), "utf8")).toMatch(/^<svg .*<path fill="#/);
  });

  it("compiles a pack for each system id, with the system's item, our flag and a folder", async () => {
    const drugs = catalogueOf({});
    const itemData = ({ name }: any, quantity: number) => ({ name, system: { quantity }, flags: { theirs: { a: 1 } } });
    const packs = await writePacks(
      folder,
      drugPacks(drugs, [{ ids: ["one", "two"], itemData }], () => "Severity"),
    );
    expect(packs).toMatchObject(
      ["one", "two"].map((system) => ({ system, type: "Item", path: `packs/drugs-${system}` })),
    );

    writeFileSync(join(folder, "module.json"), JSON.stringify({ packs }));
    const { documents, folders } = (await readPacks(folder))["drugs-two"] as any;
    expect(folders).toMatchObject([{ name: "Severity", type: "Item" }]);
    expect(documents).toMatchObject([{ system: { quantity: 1 }, flags: { theirs: { a: 1 } }, folder: folders[0]._id }]);
    expect(readStoredDrug(documents[0].flags.comedown.drug)).toEqual(drugs[0]);
    // Links in users' worlds hold this id: the first 16 digits of the SHA-256 of the drug's.
    expect(documents[0]._id).toBe("bee49145cada0d60");
  });

  it.each([{ _key: undefined }, { _id: "short" }])("fails on a document with %j", async (damage) => {
    const documents = [{ ...packDocument("items", "a", { name: "Dust" }), ...damage }];
    const pack = { entry: { name: "test", label: "Test", type: "Item" }, documents };
    await expect(writePacks(folder, [pack])).rejects.toThrow("The pack test lost Dust");
  });

  it("describes each rule set's drugs in a JSON Schema", () => {
    const { drug, effect } = drugFileSchema().$defs as any;
    const tracks = drug.anyOf.find(({ properties }: any) => properties.ruleset.const === "tracks");
    expect(drug.anyOf).toHaveLength(allRulesets().length);
    expect(tracks.required).toEqual(["name", "ruleset", "rules"]);
    expect(tracks.properties.rules.required).toEqual(["dc", "addictionDc", "poisonTracks", "addiction"]);
    expect(tracks.properties.benefit).toEqual({ $ref: "#/$defs/effect" });
    expect(effect.anyOf.map(({ type }: any) => type)).toEqual(["string", "object"]);
  });
});
